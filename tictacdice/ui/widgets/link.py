"""A button that looks like a line of text."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import inset
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.shapes import draw_focus
from tictacdice.ui.widgets.text import LEFT, draw_text, text_width

_SIZE = 14


class Link(Button):
    def __init__(self, parent: QWidget, label: str = "") -> None:
        super().__init__(parent, label, size=_SIZE)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(max(look.target, text_width(self.label, _SIZE, bold=True) + 8)), round(look.target))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = look.colours.text if self.underMouse() else look.colours.players[0]
        draw_text(
            painter, inset(box, 2 * self.hasFocus()), self.label, look.line(_SIZE), ink, LEFT, bold=True, wrap=True
        )
        if self.hasFocus():
            draw_focus(painter, box, look.px(6))
