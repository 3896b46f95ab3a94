"""Speaks through the player's screen reader."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, sentence: str) -> None:
    if sentence and source.isVisible():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, sentence))
