"""A hand that points at what to press next."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import place
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.shapes import smooth_painter, stroke

_SKIN, _INK = "#FFD166", "#1F2430"
# On a square of side 24: the first finger, the three that are folded, and the palm. Each has its rounding last.
_PARTS = ((7, 1, 4.4, 16, 2.2), (11, 8, 4, 9, 2), (14.6, 9, 3.8, 9, 1.9), (18, 10.5, 3.6, 8, 1.8), (7, 12, 14.6, 11, 5))
_THUMB = ((8.5, 21), (2.4, 14), (3, 12.2), (5, 12), (8.5, 15))
_TIP = QPointF(9.2, 1) / 24


def _hand() -> QPainterPath:
    hand = QPainterPath()
    hand.addPolygon([QPointF(*corner) for corner in _THUMB])
    hand.closeSubpath()
    for x, y, width, height, rounding in _PARTS:
        part = QPainterPath()
        part.addRoundedRect(QRectF(x, y, width, height), rounding, rounding)
        hand = hand.united(part)
    return hand


class Pointer(QWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: QWidget | None = None
        self._page, self._shape = page, _hand()
        self._motion = Motion(self, self.arrange)
        self._from = QPointF()
        self.hide()

    def point_at(self, target: QWidget | None, milliseconds: int) -> None:
        """It glides there, and then keeps still."""
        if target is not self.target:
            self._from, self.target = self.pos().toPointF(), target
            self._motion.start(0 if self.isHidden() else milliseconds)
        self.setVisible(target is not None)
        self.raise_()
        self.arrange()

    def arrange(self) -> None:
        if self.target:
            size, box = look.px(40 if look.compact else 56), self.target.rect()
            # Off to the side, where it hides no label.
            across, down = max(box.width() * 0.8, box.width() - size * 0.55), min(box.height() * 0.6, size * 1.4)
            tip = self.target.mapTo(self._page, QPointF(across, down))
            goal = tip - _TIP * size
            goal = QPointF(min(goal.x(), self._page.width() - size), min(goal.y(), self._page.height() - size))
            corner = self._from + (goal - self._from) * (1 - (1 - self._motion.progress) ** 3)
            place(self, QRectF(corner.x(), corner.y(), size, size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.scale(self.width() / 24, self.height() / 24)
            painter.setPen(stroke(_INK, 1))
            painter.setBrush(QColor(_SKIN))
            painter.drawPath(self._shape)
            for x in (11.3, 14.9, 18.3):
                painter.drawLine(QPointF(x, 11), QPointF(x, 13.5))
