"""Buttons that take focus from Tab alone and ignore repeats."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import Share, columns, inset, place_all, rows, whole
from tictacdice.ui.widgets.repeats import is_held, is_second_click
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel, smooth_painter, stroke
from tictacdice.ui.widgets.text import draw_text, text_width

PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Pressable(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter, whole(self))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt sends double clicks here too."""
        if not is_second_click(event):
            super().mousePressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Button(Pressable):
    """One that is not `available` looks it, but still takes a click, so that it can say why."""

    def __init__(self, parent: QWidget, label: str = "", key: str = "", size: float = 15) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.key = key
        self.available = True
        self.primary = False
        self._size = size
        self.label = ""
        self.set_label(label)

    def set_label(self, label: str) -> None:
        self.label = label
        # To Qt, a single ampersand marks a shortcut.
        self.setText(label.replace("&", "&&"))

    def set_key(self, key: str) -> None:
        if key != self.key:
            self.key = key
            self.update()

    def set_state(self, *, available: bool = True, primary: bool = False) -> None:
        if (available, primary and available) != (self.available, self.primary):
            self.available, self.primary = available, primary and available
            self.setAccessibleDescription("" if available else tr("Not available now"))
            self.update()

    def wanted_width(self) -> float:
        return max(look.target, text_width(self.label, self._size, bold=True) + look.px(28))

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
        if self.hasFocus():
            draw_focus(painter, box, radius)

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        if self.key and not look.narrow:
            box, below = rows(inset(box, 0, look.px(3)), [Share(3), Share(2)])
            draw_text(painter, below, self.key, look.line(11), note)
        draw_text(painter, box, self.label, look.line(self._size), ink, bold=True, wrap=" " in self.label)


class MenuButton(Button):
    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        painter.setPen(stroke(ink, look.px(2)))
        for step in (-1, 0, 1):
            middle = box.center() + QPointF(0, step * look.px(6))
            painter.drawLine(middle - QPointF(look.px(8), 0), middle + QPointF(look.px(8), 0))


class StepButton(Button):
    """Shows an arrow head; its label is for screen readers."""

    def __init__(self, parent: QWidget, label: str, direction: int) -> None:
        super().__init__(parent, label)
        self._direction = direction

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        painter.setPen(stroke(ink, look.line(2)))
        across, down = look.line(3) * self._direction, look.line(6)
        painter.drawPolyline(
            [box.center() + QPointF(x, y) for x, y in ((-across, -down), (across, 0), (-across, down))]
        )


class _Segment(Button):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(9)
        face = inset(box, look.px(2), look.px(4))
        if self.isChecked():
            draw_panel(painter, face, radius, colours.raised, colours.text if colours.outlined else colours.line)
        ink = colours.text if self.isChecked() or self.underMouse() else colours.dim
        self.paint_label(painter, inset(face, look.px(3), 0), ink, ink)
        if self.hasFocus():
            draw_focus(painter, face, radius)


class Segments(QWidget):
    """A row of options of which one is chosen. Left and Right move along it."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget, name: str, options: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.buttons: dict[str, Button] = {}
        for value, label in options:
            button = self.buttons[value] = _Segment(self, label, size=14)
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.clicked.connect(self._report)
        self.choose(options[0][0])

    @property
    def value(self) -> str:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: str) -> None:
        self.buttons[value].setChecked(True)
        for button in self.buttons.values():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if button.isChecked() else Qt.FocusPolicy.NoFocus)

    def wanted_width(self) -> float:
        return sum(button.wanted_width() + look.px(14) for button in self.buttons.values())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step is None:
            event.ignore()
            return
        values = list(self.buttons)
        neighbour = self.buttons[values[(values.index(self.value) + step) % len(values)]]
        neighbour.click()
        neighbour.setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        buttons = list(self.buttons.values())
        box = inset(whole(self), look.px(2), 0)
        wanted = [button.wanted_width() for button in buttons]
        cramped = [box.width() * width / sum(wanted) < TOUCH_TARGET + 2 for width in wanted]
        sizes = [TOUCH_TARGET if small else Share(width) for small, width in zip(cramped, wanted, strict=True)]
        place_all(buttons, columns(box, sizes))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(painter, whole(self), look.px(12), look.colours.tray)

    def _report(self) -> None:
        self.choose(self.value)
        self.chosen.emit(self.value)
