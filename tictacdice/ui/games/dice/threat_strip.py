"""The totals 2 to 12 under a grid, lit where that roll would win the round now."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.number_grid import WAYS
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.dice.words import NumberGridWords
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, columns, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text, text_width
from tictacdice.ui.words.titles import listed


class ThreatStrip(Picture):
    def __init__(self, parent: QWidget, player: int) -> None:
        super().__init__(parent)
        self.totals: list[int] = []
        self._player = player
        self._caption = ""
        self._shown: object = None

    @staticmethod
    def wanted_height() -> float:
        return look.line(20) if look.narrow else look.line(16) + look.px(18 if look.low else 34)

    def present(self, marks: int | None, words: NumberGridWords) -> None:
        """`marks` is None once the round is over."""
        shown = (marks, words.rules, words.match.players)
        if shown != self._shown:
            self._shown = shown
            self.totals = [] if marks is None else words.rules.winning_totals(marks)
            self._caption = tr("The round is over") if marks is None else words.winning_rolls(marks, self._player)
            self.setText(f"{self._caption}: {listed(self.totals)}" if self.totals else self._caption)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, accent = look.colours, look.colours.players[self._player]
        ink, count = accent if self.totals else colours.dim, sum(WAYS[total] for total in self.totals)
        if look.narrow:
            chips = box
        else:
            text, chips = rows(box, [Share(1), Share(1.15)])
            fits = text_width(self._caption, 13, bold=True) <= text.width()
            caption = (
                self._caption if fits else tr("{ways} of 36 rolls win", "they would win the round").format(ways=count)
            )
            draw_text(painter, text, caption, look.line(13), ink, LEFT, bold=bool(self.totals))
        pixmap_cache.draw(painter, chips, self._paint_chips, ThreatStrip, (self._player, *self.totals))

    def _paint_chips(self, painter: QPainter, box: QRectF) -> None:
        pixmap_cache.draw(painter, box, _draw_unlit, ThreatStrip, ())
        for total, chip in _chips(box).items():
            if total in self.totals:
                _draw_chip(painter, chip, total, look.colours.players[self._player])


def _chips(box: QRectF) -> dict[int, QRectF]:
    return dict(zip(WAYS, columns(box, [REST] * len(WAYS), look.px(1 if look.low else 2.5), mirror=False), strict=True))


def _draw_unlit(painter: QPainter, box: QRectF) -> None:
    for total, chip in _chips(box).items():
        _draw_chip(painter, chip, total, None)


def _draw_chip(painter: QPainter, chip: QRectF, total: int, light: str | None) -> None:
    colours = look.colours
    draw_panel(painter, chip, look.px(4 if look.compact else 6), light or colours.cell)
    ink = colours.on_player if light else colours.dim
    draw_text(painter, chip.adjusted(-4, 0, 4, 0), str(total), look.px(12), ink, bold=bool(light))
