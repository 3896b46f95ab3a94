"""Buttons that take focus from Tab alone and ignore repeats."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.icons import Icon, draw_icon
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.repeats import is_held, is_repeated_click
from tictacdice.ui.widgets.shapes import draw_chevron, draw_focus, draw_panel, draw_tick_box, smooth_painter, stroke
from tictacdice.ui.widgets.text import LEFT, draw_text, overhang, text_width

PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Pressable(QAbstractButton):
    counts_repeats = False
    """Whether a double click is two presses, as it is on a keypad."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def appearance(self) -> Hashable:
        """Everything that `paint` shows, for a widget whose pictures come up often enough to be kept."""
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            pixmap_cache.draw(painter, whole(self), self.paint, type(self), self.appearance())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt sends double clicks here too."""
        if not is_repeated_click(event) or self.counts_repeats:
            super().mousePressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Button(Pressable):
    """One that is not `available` looks it, but still takes a click, so that it can say why."""

    def __init__(
        self, parent: QWidget, label: str = "", key: str = "", size: float = 15, *, picture: Icon | None = None
    ) -> None:
        super().__init__(parent)
        self.picture = picture
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.key = key
        self.available = True
        self.primary = False
        self.flagged = False
        self._size = size
        self.label = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_label(label)

    def set_label(self, label: str) -> None:
        self.label = label
        # To Qt, a single ampersand marks a shortcut.
        self.setText(label.replace("&", "&&"))

    def set_picture(self, picture: Icon | None) -> None:
        if picture != self.picture:
            self.picture = picture
            self.update()

    def set_key(self, key: str) -> None:
        if key != self.key:
            self.key = key
            self.update()

    def set_flag(self, reason: str) -> None:
        """A dot shows that something is waiting here."""
        if (bool(reason), reason) != (self.flagged, self.accessibleDescription()):
            self.flagged = bool(reason)
            self.setAccessibleDescription(reason)
            self.update()

    def set_state(self, *, available: bool = True, primary: bool = False) -> None:
        if (available, primary and available) != (self.available, self.primary):
            self.available, self.primary = available, primary and available
            self.setAccessibleDescription("" if available else tr("Not available now"))
            self.update()

    def sizeHint(self) -> QSize:
        width = text_width(self.label, self._size, bold=True) + look.px(20 if look.compact else 32)
        if self.picture and not look.compact:
            width += self._picture_room() - look.px(8)
        height = max(look.target, look.line(58)) if self.key and not look.compact else look.target
        return QSize(round(max(look.target, width)), round(height))

    def minimumSizeHint(self) -> QSize:
        """A label of several words can take two lines."""
        words = self.label.split()
        breaks = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) + 1))
        width = min(max(text_width(line, 0, bold=True) for line in lines) for lines in breaks)
        return QSize(round(max(look.target, width + look.px(14))), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif not is_held(event):
            self.click()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(12)
        touched = self.isDown() or self.underMouse()
        if self.primary:
            ink = note = colours.on_player
            draw_panel(painter, inset(box, 1 if self.isDown() else 0), radius, colours.players[0])
        elif self.available:
            ink, note = colours.text, colours.dim
            fill = colours.cell if self.isDown() else colours.card
            draw_panel(painter, box, radius, fill, colours.dim if touched else colours.line, 1 + colours.outlined)
        else:
            ink = note = colours.dim
            draw_panel(painter, box, radius, colours.tray, dashed=True)
        self.paint_label(painter, inset(box, look.px(6), look.px(4)), ink, note)
        self.paint_flag(painter, box)
        if self.hasFocus():
            draw_focus(painter, box, radius)

    def paint_flag(self, painter: QPainter, box: QRectF) -> None:
        if self.flagged:
            side = look.px(8)
            dot = columns(inset(box, side / 2), [REST, side])[1]
            dot.setHeight(side)
            draw_panel(painter, dot, side / 2, look.colours.players[0], look.colours.players[0])

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        if self.key and look.shows_keys:
            box, below = rows(inset(box, 0, look.px(3)), [Share(3), Share(2)])
            draw_text(painter, below, self.key, look.line(12), note)
        size = self._size
        if self.picture:
            room, width = self._picture_room(), text_width(self.label, size, bold=True) + 2
            if room + width <= box.width():
                spot, box = columns(centred(box, room + width, box.height()), [room, REST])
                draw_icon(painter, columns(spot, [look.line(size * 1.2), REST])[0], self.picture, ink)
            elif text_width(self.label, 12, bold=True) <= box.width() and box.height() >= look.line(32):
                # Where the two cannot stand side by side, the picture goes on top; failing that, the words matter more.
                size = 12
                spot, box = rows(centred(box, box.width(), min(box.height(), look.line(38))), [REST, look.line(16)])
                draw_icon(painter, spot, self.picture, ink)
        draw_text(painter, box, self.label, look.line(size), ink, bold=True, wrap=" " in self.label)

    def _picture_room(self) -> float:
        return look.line(self._size * 1.2 + 6)


class PlayButton(Button):
    """One that comes on and off with every turn."""

    def appearance(self) -> Hashable:
        touch = self.isDown(), self.underMouse(), self.hasFocus()
        return self.label, self.picture, self.key, self._size, self.available, self.primary, self.flagged, touch


class MenuButton(Button):
    def sizeHint(self) -> QSize:
        return QSize(round(look.target), round(look.target))

    minimumSizeHint = sizeHint

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        painter.setPen(stroke(ink, look.px(2)))
        for step in (-1, 0, 1):
            middle = box.center() + QPointF(0, step * look.px(6))
            painter.drawLine(middle - QPointF(look.px(8), 0), middle + QPointF(look.px(8), 0))


class StepButton(MenuButton):
    """Shows an arrow head; its label is for screen readers."""

    counts_repeats = True

    def __init__(self, parent: QWidget, label: str, direction: int) -> None:
        super().__init__(parent, label)
        self._direction = direction

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        painter.setPen(stroke(ink, look.line(2)))
        across, down = look.line(3) * self._direction, look.line(6)
        painter.drawPolyline(
            [box.center() + QPointF(x, y) for x, y in ((-across, -down), (across, 0), (-across, down))]
        )


class Toggle(Button):
    """A box to tick, with its label beside it."""

    counts_repeats = True

    def __init__(self, parent: QWidget, label: str = "") -> None:
        super().__init__(parent, label, size=14)
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.label, 14) + look.line(44) + overhang()), round(look.target))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        left, text = columns(inset(box, look.px(4), 0), [look.line(24), REST], look.px(10))
        draw_tick_box(painter, centred(left, left.width()), ticked=self.isChecked(), hovered=self.underMouse())
        draw_text(painter, text, self.label, look.line(14), colours.text, LEFT, wrap=True)
        if self.hasFocus():
            draw_focus(painter, box, look.px(9))


class Disclosure(Toggle):
    """Folds a part of a page away."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        accent = look.colours.players[0]
        left, text = columns(inset(box, look.px(4), 0), [look.line(24), REST], look.px(10))
        draw_chevron(painter, left.center(), accent, up=self.isChecked())
        draw_text(painter, text, self.label, look.line(14), accent, LEFT, bold=True, wrap=True)
        if self.hasFocus():
            draw_focus(painter, box, look.px(9))
