"""Speaks through the player's screen reader."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, sentence: str) -> None:
    if sentence and source.isVisible():
        # Through the module, so that these classes are not loaded before the first paint.
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, sentence))
