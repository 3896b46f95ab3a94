"""A few numbers to answer with, drawn as digits or as the faces of a die."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, inset, place_all, rows, whole
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.shapes import draw_die, draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import draw_text


class _NumberKey(Button):
    counts_repeats = True

    def __init__(self, pad: "Keypad", number: int) -> None:
        super().__init__(pad, str(number))
        self.number = number
        self._pad = pad
        self.clicked.connect(self._report)

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        draw_text(painter, box, self.label, min(box.width(), box.height()) * 0.5, ink, bold=True)

    def _report(self) -> None:
        self._pad.given.emit(self.number)


class _FaceKey(_NumberKey):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.width(), box.height())
        draw_die(
            painter, box.center(), side * (0.82 if self.isDown() else 0.98 if self.underMouse() else 0.9), self.number
        )
        if self.hasFocus():
            draw_focus(painter, box, side * 0.2)


class Keypad(QWidget):
    given = Signal(int)

    def __init__(self, parent: QWidget, name: str, numbers: Sequence[int], *, as_dice: bool = False) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._numbers, self._as_dice = numbers, as_dice
        self.hide()

    @cached_property
    def keys(self) -> dict[int, _NumberKey]:
        """Most matches never show them."""
        return {number: (_FaceKey if self._as_dice else _NumberKey)(self, number) for number in self._numbers}

    def resizeEvent(self, event: QResizeEvent) -> None:
        box, count = inset(whole(self), 2 if self._as_dice or look.low else look.px(6)), len(self.keys)
        gap = 0 if self._as_dice else look.gap * 0.4
        across = max(range(1, count + 1), key=lambda n: min(box.width() / n, box.height() / ceil(count / n)))
        lines = rows(box, [REST] * ceil(count / across), gap)
        boxes = [part for line in lines for part in columns(line, [REST] * across, gap, mirror=False)]
        place_all(list(self.keys.values()), boxes[:count])

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(painter, whole(self), look.radius, look.colours.tray, look.colours.tray)
