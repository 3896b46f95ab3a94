"""Widgets that only show something."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import inset, whole
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.shapes import draw_card, draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import LEFT, draw_text, overhang, text_width, wrapped_height


class Picture(QLabel):
    """Paints itself, and gives screen readers its text form.

    QLabel supplies the role but never gets the text: it would guess at markup, and lay it out for nothing.
    """

    least: tuple[float, float] = (0, 0)
    """The width and height that it needs in a layout, before scaling."""

    def sizeHint(self) -> QSize:
        return QSize(*(round(look.line(length)) for length in self.least))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def text(self) -> str:
        return self.accessibleName()

    def setText(self, text: str) -> None:
        if text != self.text():
            self.setAccessibleName(text)
            self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def appearance(self) -> Hashable:
        """Everything that `paint` shows, for a widget whose pictures come up often enough to be kept."""
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            pixmap_cache.draw(painter, whole(self), self.paint, type(self), self.appearance())
            if self.hasFocus():
                draw_focus(painter, whole(self), min(look.radius, self.height() / 3))


class Label(Picture):
    def __init__(
        self,
        parent: QWidget,
        size: float,
        text: str = "",
        *,
        bold: bool = False,
        dim: bool = False,
        wrap: bool = False,
        align: int = LEFT,
    ) -> None:
        super().__init__(parent)
        self.player: int | None = None
        """The side whose colour it takes."""
        self._size, self._align, self._bold, self._dim, self._wrap = size, align, bold, dim, wrap
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(wrap)
        self.setSizePolicy(policy)
        self.setText(text)

    @property
    def text_size(self) -> float:
        """Headings give way in a compact window."""
        return 15 + (self._size - 15) * 0.55 if look.compact and self._size > 15 else self._size

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.updateGeometry()

    def say(self, text: str) -> None:
        """Hides it while it has no text."""
        self.setText(text)
        self.setVisible(bool(text))

    def sizeHint(self) -> QSize:
        width = text_width(self.text(), self.text_size, self._bold) + 2 + (overhang() if self._wrap else 0)
        return QSize(round(min(width, look.line(260)) if self._wrap else width), self._height_of("M", 1000))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def hasHeightForWidth(self) -> bool:
        return self._wrap

    def heightForWidth(self, width: int) -> int:
        return self._height_of(self.text() or "M", width) if self._wrap else -1

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        ink = colours.players[self.player] if self.player is not None else colours.dim if self._dim else colours.text
        size = look.line(self.text_size)
        draw_text(painter, box, self.text(), size, ink, self._align, bold=self._bold, wrap=self._wrap)

    def _height_of(self, text: str, width: int) -> int:
        return round(wrapped_height(text, self.text_size, width, self._bold)) + 1


class Bubble(Picture):
    """A short remark on a tinted ground. It is hidden while it has none."""

    def __init__(self, parent: QWidget, size: float, *, bold: bool = False) -> None:
        super().__init__(parent)
        self._size, self._bold = size, bold
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.text(), self._size, self._bold) + look.px(18)), round(look.line(22)))

    def grow_to_fit(self) -> None:
        """Over its neighbours, and away from the nearer edge of the page."""
        page, box = self.parentWidget(), self.geometry()
        needed = round(wrapped_height(self.text(), 0, box.width() - look.px(28)) + look.px(10))
        if page and needed > box.height():
            top = box.top() if box.center().y() < page.height() / 2 else box.bottom() + 1 - needed
            self.setGeometry(box.x(), top, box.width(), needed)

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
