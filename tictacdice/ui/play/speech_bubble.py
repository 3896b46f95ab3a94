"""What an opponent says, beside their face."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, inset
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_ground, draw_panel, fill_with
from tictacdice.ui.widgets.text import CENTRE, draw_text


class SpeechBubble(Picture):
    def __init__(self, parent: QWidget, size: float = 13, align: int = CENTRE) -> None:
        super().__init__(parent)
        self._size, self._align = size, align
        self._side = 1
        self.hide()

    def say(self, text: str, side: int) -> None:
        if side != self._side:
            self._side = side
            self.update()
        self.setText(text)
        self.setVisible(bool(text))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        tail, body = columns(box, [look.px(7), REST])
        # It covers whatever the card has there.
        draw_ground(painter, box, colours.card)
        draw_panel(painter, body, min(look.px(14), box.height() / 2.4), colours.tints[self._side])
        tip, base = (tail.right(), tail.left() - 1) if tail.x() > body.x() else (tail.left(), tail.right() + 1)
        middle, half = box.center().y(), look.px(5)
        fill_with(painter, colours.tints[self._side])
        painter.drawPolygon([QPointF(tip, middle), QPointF(base, middle - half), QPointF(base, middle + half)])
        inner = inset(body, min(look.px(14), box.height() / 5), 0)
        draw_text(painter, inner, self.text(), look.line(self._size), colours.text, self._align, wrap=True)
