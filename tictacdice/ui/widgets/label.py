"""Widgets that only show something."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import inset, whole
from tictacdice.ui.widgets.shapes import draw_card, draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import LEFT, draw_text


class Picture(QLabel):
    """Paints itself, and gives screen readers its text form.

    QLabel supplies the role but never gets the text: it would guess at markup, and lay it out for nothing.
    """

    def text(self) -> str:
        return self.accessibleName()

    def setText(self, text: str) -> None:
        if text != self.text():
            self.setAccessibleName(text)
            self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter, whole(self))
            if self.hasFocus():
                draw_focus(painter, whole(self), look.radius)


class Label(Picture):
    def __init__(
        self, parent: QWidget, size: float, *, bold: bool = False, dim: bool = False, wrap: bool = False
    ) -> None:
        super().__init__(parent)
        self.text_size = size
        self.align = LEFT
        self._bold, self._dim, self._wrap = bold, dim, wrap

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = look.colours.dim if self._dim else look.colours.text
        draw_text(
            painter,
            box,
            self.text(),
            look.line(self.text_size),
            colour,
            self.align,
            bold=self._bold,
            wrap=self._wrap,
        )


class Bubble(Picture):
    """A short remark on a tinted ground. It is hidden while it has none."""

    def __init__(self, parent: QWidget, size: float, *, bold: bool = False) -> None:
        super().__init__(parent)
        self._size, self._bold = size, bold
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        draw_panel(painter, box, min(look.radius, box.height() / 2), colours.tints[0], colours.players[0])
        margin = min(look.px(14), box.height() / 4)
        inner = inset(box, margin, margin / 3)
        draw_text(painter, inner, self.text(), look.line(self._size), colours.text, bold=self._bold, wrap=True)


class Card(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_card(painter, whole(self))
