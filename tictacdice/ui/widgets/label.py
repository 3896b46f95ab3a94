"""Widgets that only show something."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import PLAYER_ROLES
from tictacdice.ui.widgets.boxes import inset, whole
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.shapes import draw_card, draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import LEFT, draw_text, font_of, pixels_of, text_width, typeset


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


class Label(QLabel):
    """Plain text in the window's colours and scale, which Qt measures, wraps and paints."""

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
        self._size, self._bold = size, bold
        self._ink = QPalette.ColorRole.PlaceholderText if dim else QPalette.ColorRole.WindowText
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setAlignment(Qt.AlignmentFlag(align))
        self.setForegroundRole(self._ink)
        self.restyle()
        self.setText(text)

    def restyle(self) -> None:
        """Headings give way in a compact window."""
        size = 15 + (self._size - 15) * 0.55 if look.compact and self._size > 15 else self._size
        self.setFont(font_of(pixels_of(size), self._bold))

    @property
    def player(self) -> int | None:
        """The side whose colour it takes."""
        return PLAYER_ROLES.index(self.foregroundRole()) if self.foregroundRole() in PLAYER_ROLES else None

    @player.setter
    def player(self, side: int | None) -> None:
        self.setForegroundRole(self._ink if side is None else PLAYER_ROLES[side])

    def text(self) -> str:
        return self.accessibleName()

    def setText(self, text: str) -> None:
        self.setAccessibleName(text)
        # Left to itself, Qt would take the direction from the first letter, which may be a name's.
        direction = "\N{RIGHT-TO-LEFT MARK}" if look.mirrored else "\N{LEFT-TO-RIGHT MARK}"
        super().setText(text and direction + typeset(text))

    def say(self, text: str) -> None:
        """Hides it while it has no text."""
        self.setText(text)
        self.setVisible(bool(text))

    def sizeHint(self) -> QSize:
        """Qt would wrap even two short words."""
        line = self.fontMetrics().size(0, super().text() or " ") + QSize(2, 0)
        return QSize(min(line.width(), round(look.line(260))), line.height()) if self.wordWrap() else line

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut text that a large system font or a long name leaves no room for. It shrinks instead."""
        if super().minimumSizeHint().width() <= self.width() and self.heightForWidth(self.width()) <= self.height():
            super().paintEvent(event)
            return
        ink, size = self.palette().color(self.foregroundRole()).name(), self.font().pixelSize()
        with smooth_painter(self) as painter:
            draw_text(
                painter, whole(self), self.text(), size, ink, self.alignment(), bold=self._bold, wrap=self.wordWrap()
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
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.text(), self._size, self._bold) + look.px(18)), round(look.line(22)))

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
