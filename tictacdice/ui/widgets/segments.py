"""A row of options of which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, inset, rows, whole
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import draw_text


class Segment(Button):
    def __init__(self, parent: QWidget, value: str, label: str) -> None:
        super().__init__(parent, label, size=14)
        self.value = value
        self.note = ""
        """A second, fainter line."""
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def set_note(self, note: str) -> None:
        self.note = note
        self.setAccessibleDescription(note)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, round(look.line(14)) if self.note else 0)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(9)
        face = inset(box, look.px(2), look.px(4))
        if self.isChecked():
            draw_panel(painter, face, radius, colours.raised, colours.text if colours.outlined else colours.line)
        ink = colours.text if self.isChecked() or self.underMouse() else colours.dim
        text = inset(face, look.px(2), 0)
        if self.note:
            text, below = rows(inset(text, 0, 1), [REST, look.line(17)])
            draw_text(painter, below, self.note, look.line(12), ink)
        self.paint_label(painter, text, ink, ink)
        self.paint_flag(painter, face)
        if self.hasFocus():
            draw_focus(painter, face, radius)


class Segments(QWidget):
    """Left and Right move along it."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget, name: str, options: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(2, 0, 2, 0)
        layout.setSpacing(0)
        self.buttons = {value: self.make_segment(value, label) for value, label in options}
        for button in self.buttons.values():
            layout.addWidget(button)
            button.clicked.connect(self._report)
        self.choose(options[0][0])

    def make_segment(self, value: str, label: str) -> Segment:
        return Segment(self, value, label)

    @property
    def value(self) -> str:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: str) -> None:
        self.buttons[value].setChecked(True)
        for button in self.buttons.values():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if button.isChecked() else Qt.FocusPolicy.NoFocus)

    def offer(self, values: Sequence[str]) -> None:
        """Hides the other options."""
        for value, button in self.buttons.items():
            button.setVisible(value in values)
        if self.value not in values:
            self.choose(values[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step is None:
            event.ignore()
            return
        values = [value for value, button in self.buttons.items() if not button.isHidden()]
        step *= -1 if self.isRightToLeft() else 1
        neighbour = self.buttons[values[(values.index(self.value) + step) % len(values)]]
        neighbour.setFocus(Qt.FocusReason.TabFocusReason)
        neighbour.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(painter, whole(self), look.px(12), look.colours.tray)

    def _report(self) -> None:
        self.choose(self.value)
        self.chosen.emit(self.value)
