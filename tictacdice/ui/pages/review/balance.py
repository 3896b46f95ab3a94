"""Dice against play: two bars, each reaching towards the side that it helped."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.review import Account
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.review.words import dice_text, play_text
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, rows
from tictacdice.ui.widgets.charts import card_inside
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.shapes import draw_card, draw_panel, stroke
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text
from tictacdice.ui.words.game import Words

_LEAST_REACH = 0.5
"""What a full bar stands for, unless one is longer. A small effect must look small."""


class Balance(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bars: list[tuple[str, float]] = []
        """Each with its sentence. The length runs from -1, for the other side, to 1."""
        self._sides = [(0, ""), (1, "")]

    def sizeHint(self) -> QSize:
        return QSize(round(look.line(200)), round(look.line(176 if look.narrow else 146)))

    def present(self, words: Words, account: Account | None) -> None:
        home = words.seating.home
        self._sides = [(side, words.brief_name(side)) for side in (home, 1 - home)]
        self.bars = []
        if account:
            reach = max(_LEAST_REACH, abs(account.luck), abs(account.play))
            self.bars = [
                (dice_text(account, words), account.luck / reach),
                (play_text(account, words), account.play / reach),
            ]
        self.setText(
            " ".join(sentence for sentence, _ in self.bars) or tr("Dice against moves", "luck compared with skill")
        )
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        draw_card(painter, box)
        title, *lines = rows(card_inside(box), [look.line(22), REST, REST], look.px(4))
        own, heading, other = columns(title, [REST, title.width() * 0.46, REST])
        draw_text(
            painter,
            heading,
            tr("Dice against moves", "luck compared with skill"),
            look.line(15),
            colours.text,
            bold=True,
        )
        for (side, name), spot, align in zip(self._sides, (own, other), (LEFT, RIGHT), strict=True):
            draw_name(
                painter, spot, name, [each for _, each in self._sides], look.line(14), colours.players[side], align
            )
        for (sentence, length), line in zip(self.bars, lines, strict=False):
            text, track = rows(line, [REST, look.line(16)], look.px(2))
            draw_text(painter, text, sentence, look.line(13.5), colours.text, wrap=True)
            draw_panel(painter, track, look.px(4), colours.cell)
            half = track.width() / 2
            before, after = half * max(0, length), half * max(0, -length)
            bar = columns(track, [half - before, before + after, REST])[1]
            draw_panel(painter, bar, min(look.px(4), bar.width() / 2), colours.players[self._sides[length < 0][0]])
            painter.setPen(stroke(colours.text, look.px(2)))
            middle = track.center().x()
            painter.drawLine(QPointF(middle, track.top() - 1), QPointF(middle, track.bottom() + 1))
