"""Tells a held key, and the later clicks of a double or triple click, from a new press."""

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent

_SAME_SPOT = 16


class _Last:
    press = QPointF()
    double_click: int | None = None
    release = (0, 0)


def is_repeated_click(event: QMouseEvent) -> bool:
    """Qt reports any two quick taps as a double click, however far apart, and a third as a new press."""
    previous, _Last.press = _Last.press, event.globalPosition()
    doubled_at, _Last.double_click = _Last.double_click, None
    if (_Last.press - previous).manhattanLength() > _SAME_SPOT:
        return False
    if event.type() == QEvent.Type.MouseButtonDblClick:
        _Last.double_click = event.timestamp()
        return True
    interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
    return doubled_at is not None and 0 <= event.timestamp() - doubled_at < interval


def note_release(event: QKeyEvent) -> None:
    _Last.release = (event.nativeScanCode(), event.timestamp())


def is_held(event: QKeyEvent) -> bool:
    """X11 repeats a key as a release and a press with one time stamp, and Qt fails to flag many of those.

    While a screen reader runs, every time stamp is 0 and says nothing.
    """
    stamp = (event.nativeScanCode(), event.timestamp())
    return event.isAutoRepeat() or (all(stamp) and stamp == _Last.release)
