"""Speaks through the player's screen reader."""

import sys
from functools import cache
from typing import cast

from PySide6 import QtGui
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

# QtGui's classes are reached through the module, so that they are not loaded before the first paint.
from tictacdice.model.timers import single_shot

_GATHER_MS = 120
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


def is_running() -> bool:
    """Qt's bridge is also woken by a touch keyboard, or by a desktop that always has it on."""
    if not QtGui.QAccessible.isActive():
        return False
    if sys.platform == "win32":
        return _runs_on_windows()
    if not _has_accessibility_bus():
        return True
    from tictacdice.ui.desktop.atspi import has_screen_reader

    return has_screen_reader()


def tell(source: QWidget, sentence: str) -> None:
    if QtGui.QAccessible.isActive():
        _gatherer().add(sentence)
    else:
        _send(source, sentence)


class _Gatherer(QObject):
    """Holds sentences for a moment and says them as one.

    A screen reader stops talking when the focus moves, and some do at the next announcement.
    """

    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self._waiting: list[str] = []
        self._timer = single_shot(self, self._speak, _GATHER_MS)

    def add(self, sentence: str) -> None:
        if self._waiting[-1:] != [sentence]:
            self._waiting.append(sentence)
        if not self._timer.isActive():
            self._timer.start()

    def _speak(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        focused = QApplication.focusWidget()
        if focused and _ignores_announcements():
            _describe(focused, text)
        elif source := focused or next((w for w in QApplication.topLevelWidgets() if w.isVisible()), None):
            _send(source, text)


class _KeptDescription(QObject):
    """Gives a widget its description back once the focus has left it, so that it is not read out."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._description = widget, widget.accessibleDescription()
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._restore)

    def _restore(self) -> None:
        if not self._widget.accessibleDescription():
            self._widget.setAccessibleDescription(self._description)
        self.deleteLater()


@cache
def _gatherer() -> _Gatherer:
    return _Gatherer()


def _send(source: QWidget, text: str) -> None:
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


def _describe(focused: QWidget, text: str) -> None:
    """An Orca that ignores announcements does read out a new description of whatever has the focus."""
    if focused.accessibleDescription():
        _KeptDescription(focused)
    focused.setAccessibleDescription(text)
    focused.setAccessibleDescription("")


def _has_accessibility_bus() -> bool:
    return sys.platform == "linux" and QApplication.platformName() != "offscreen"


if sys.platform == "win32":

    def _runs_on_windows() -> bool:
        """Others set a flag of the system's. Narrator holds a mutex instead."""
        from ctypes import byref, c_int, windll

        flag = c_int()
        windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, byref(flag), 0)
        if narrator := windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            windll.kernel32.CloseHandle(narrator)
        return bool(flag.value or narrator)


def _ignores_announcements() -> bool:
    if not _has_accessibility_bus():
        return False
    from tictacdice.ui.desktop.atspi import ignores_announcements

    return ignores_announcements()
