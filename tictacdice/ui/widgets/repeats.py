"""Tells a held key and the second half of a double click from a new press."""

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QKeyEvent, QMouseEvent

_SAME_SPOT = 16


class _Last:
    press = QPointF()
    release = (0, 0)


def is_second_click(event: QMouseEvent) -> bool:
    """Qt reports any two quick taps as a double click, however far apart, so the place must match too."""
    previous, _Last.press = _Last.press, event.globalPosition()
    return event.type() == QEvent.Type.MouseButtonDblClick and (_Last.press - previous).manhattanLength() <= _SAME_SPOT


def note_release(event: QKeyEvent) -> None:
    _Last.release = (event.nativeScanCode(), event.timestamp())


def is_held(event: QKeyEvent) -> bool:
    """X11 repeats a key as a release and a press with one time stamp, and Qt fails to flag many of those."""
    return event.isAutoRepeat() or (
        event.nativeScanCode() != 0 and (event.nativeScanCode(), event.timestamp()) == _Last.release
    )
