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


def announce(source: QWidget, sentence: str) -> None:
    if not (sentence and source.isVisible()):
        return
    if QtGui.QAccessible.isActive():
        _voice().add(sentence)
    else:
        _send(source, sentence)


class _Voice(QObject):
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
def _voice() -> _Voice:
    return _Voice()


def _send(source: QWidget, text: str) -> None:
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


def _describe(focused: QWidget, text: str) -> None:
    """An Orca that ignores announcements does read out a new description of whatever has the focus."""
    if focused.accessibleDescription():
        _KeptDescription(focused)
    focused.setAccessibleDescription(text)
    focused.setAccessibleDescription("")


def _ignores_announcements() -> bool:
    if sys.platform != "linux" or QApplication.platformName() == "offscreen":
        return False
    from tictacdice.ui.desktop.atspi import ignores_announcements

    return ignores_announcements()
