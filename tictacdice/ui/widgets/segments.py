"""A row of options of which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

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


class _Lines(QVBoxLayout):
    """Knows its height at any width beforehand. Otherwise a scroll bar could come and go for ever."""

    def __init__(self, segments: "Segments") -> None:
        super().__init__(segments)
        self._segments = segments

    def hasHeightForWidth(self) -> bool:
        return self._segments.may_wrap

    def heightForWidth(self, width: int) -> int:
        return sum(max(button.sizeHint().height() for button in line) for line in self._segments.lines_at(width))


class Segments(QWidget):
    """Left and Right move along it. It takes a second line when its labels do not fit one."""

    chosen = Signal(str)
    may_wrap = True

    def __init__(self, parent: QWidget, name: str, options: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.buttons: dict[str, Segment] = {}
        layout = _Lines(self)
        layout.setContentsMargins(2, 0, 2, 0)
        layout.setSpacing(0)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._lines = QHBoxLayout(), QHBoxLayout()
        for line in self._lines:
            layout.addLayout(line)
            # An empty line would hold the whole to its least width.
            line.addItem(QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed))
        self.buttons = {value: self.make_segment(value, label) for value, label in options}
        for button in self.buttons.values():
            self._lines[0].addWidget(button)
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
        self._share_out()
        if self.value not in values:
            self.choose(values[0])

    def lines_at(self, width: int) -> list[list[Segment]]:
        first, second = self._halves()
        lines = [first, second] if _least_width(first + second) > width else [first + second]
        return [line for line in lines if line]

    def minimumSizeHint(self) -> QSize:
        width = max(map(_least_width, self._halves()))
        return QSize(width, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()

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

    def _halves(self) -> tuple[list[Segment], list[Segment]]:
        """A pair stays side by side."""
        shown = [button for button in self.buttons.values() if not button.isHidden()]
        middle = max(2, (len(shown) + 1) // 2) if self.may_wrap else len(shown)
        return shown[:middle], shown[middle:]

    def _share_out(self) -> None:
        below = [button for line in self.lines_at(self.width())[1:] for button in line]
        if any((self._lines[1].indexOf(button) >= 0) != (button in below) for button in self.buttons.values()):
            for button in self.buttons.values():
                for line in self._lines:
                    line.removeWidget(button)
                self._lines[button in below].addWidget(button)
            self.updateGeometry()

    def _report(self) -> None:
        self.choose(self.value)
        self.chosen.emit(self.value)


def _least_width(buttons: Sequence[Segment]) -> int:
    return sum(button.minimumSizeHint().width() for button in buttons) + 4
