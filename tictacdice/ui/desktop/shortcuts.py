"""Finds the menus' shortcuts on a keyboard of any script."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from tictacdice.ui.desktop.keyboard import letter_of, number_of


def latin_shortcut(event: QKeyEvent) -> QKeySequence:
    """The combination as a US keyboard would give it. Qt finds that itself only if a Latin layout is installed."""
    char = letter_of(event) or (str(number) if (number := number_of(event)) and number < 10 else "")
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(char.upper())))) if char else QKeySequence()
