"""The three small cards, each with a picture of what it leads to."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.rules import Position
from tictacdice.ui.play.titles import percent
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.shapes import draw_mark, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text


class _Thumbnail(QWidget):
    """Only an ornament, so screen readers are told nothing of it."""

    def sizeHint(self) -> QSize:
        return QSize(round(look.line(112)), round(look.line(112)))

    minimumSizeHint = sizeHint

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter, whole(self))


class SmallBoard(_Thumbnail):
    """A shared board, or the mover's grid."""

    def __init__(self, blank: str) -> None:
        super().__init__()
        self._blank = Puzzle(blank, None, Position(), ())
        self._puzzle = self._blank

    def present(self, puzzle: Puzzle | None) -> None:
        self._puzzle = puzzle or self._blank
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rules, marks, colours = self._puzzle.rules, self._puzzle.position.marks, look.colours
        across, down = len(rules.layout[0]), len(rules.layout)
        side = min(box.width() / across, box.height() / down)
        for cells, line in zip(
            rules.layout, rows(centred(box, side * across, side * down), [REST] * down), strict=True
        ):
            for cell, spot in zip(cells, columns(line, [REST] * across, mirror=False), strict=True):
                holder = next((p for p in range(1 + rules.shared_board) if marks[p] >> cell & 1), None)
                fill = colours.cell if holder is None else colours.tints[holder]
                draw_panel(painter, inset(spot, side * 0.05), side * 0.2, fill)
                if holder is not None:
                    draw_mark(painter, centred(spot, side * 0.38), "XO"[holder], colours.players[holder])
                elif not rules.shared_board:
                    draw_text(painter, spot, rules.cell_names[cell], look.line(12), colours.text, bold=True)


class SmallWorths(_Thumbnail):
    _EXAMPLE = (("2 + 4", 0.62), ("1 + 5", 0.55), ("6", 0.41))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(7)
        bars = rows(centred(box, box.width(), min(box.height(), look.line(100))), [REST] * 3, look.px(5))
        for (move, score), bar in zip(self._EXAMPLE, bars, strict=True):
            draw_panel(painter, bar, radius, colours.cell)
            draw_panel(painter, columns(bar, [Share(score), Share(1 - score)])[0], radius, colours.tints[0])
            draw_text(painter, inset(bar, radius, 0), move, look.line(12), colours.text, LEFT, bold=True)
            draw_text(painter, inset(bar, radius, 0), percent(score), look.line(12), colours.dim, RIGHT)


class PracticeCard(Card):
    def __init__(self, parent: QWidget, heading: str, action: str, picture: QWidget) -> None:
        super().__init__(parent)
        self.heading = Label(self, 19, heading, bold=True, wrap=True)
        self.sentence = Label(self, 14, dim=True, wrap=True)
        self.button = Button(self, action)
        self.picture = picture
        text = column(self.heading, self.sentence, None, self.button, gap=6)
        self.setLayout(row((text, 1), picture, gap=14, margin=18))

    def text(self) -> str:
        return f"{self.heading.text()}\n{self.sentence.text()}"

    def say(self, sentence: str, *, available: bool = True) -> None:
        self.sentence.setText(sentence)
        self.button.set_state(available=available)
        self.button.setAccessibleDescription(self.text())
