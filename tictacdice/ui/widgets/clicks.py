"""Tells the second half of a double click from a new press."""

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent

_SAME_SPOT = 16
_last_press = QPointF()


def is_repeat(event: QMouseEvent) -> bool:
    """Qt reports any two quick taps as a double click, however far apart, so the place must match too."""
    spot = event.globalPosition()
    same_spot = (spot - _last_press).manhattanLength() <= _SAME_SPOT
    _last_press.setX(spot.x())
    _last_press.setY(spot.y())
    return same_spot and event.type() == QEvent.Type.MouseButtonDblClick
