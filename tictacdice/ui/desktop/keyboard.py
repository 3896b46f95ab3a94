"""Reads keys by their place on the keyboard, so that they work on any layout."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ARROWS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}

_TOP_ROW = "1234567890-="
_NUMBER_PAD = "1234567890-+"
# Keys by the character that they carry on a US keyboard. Windows reports PC scan codes, X11 and
# Wayland the same plus 8, and macOS numbers of its own.
_PC_ROWS = {2: _TOP_ROW, 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm"}
_PC_KEYS = {first + step: char for first, row in _PC_ROWS.items() for step, char in enumerate(row)}
_MAC_KEYS = dict(enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm"))


def scan_code_of(char: str) -> int:
    return next(code for code, carried in _PC_KEYS.items() if carried == char) + (0 if sys.platform == "win32" else 8)


def place_of(event: QKeyEvent) -> str | None:
    """What the key carries on a US keyboard; None for an event that comes from no real key."""
    if sys.platform == "darwin":
        # Code 0 is the key A, and also what an event from no key has. No layout has a number there.
        code = event.nativeVirtualKey()
        return _MAC_KEYS.get(code, "") if code or _is_letter(event) else None
    code = event.nativeScanCode()
    return _PC_KEYS.get(code - (0 if sys.platform == "win32" else 8), "") if code else None


def _is_letter(event: QKeyEvent) -> bool:
    return event.key() <= sys.maxunicode and chr(event.key()).isalpha()


def _character(event: QKeyEvent) -> str:
    """Unlike the event's text, this does not depend on Caps Lock."""
    return chr(event.key()).lower() if 0 < event.key() < 0x80 else ""


def number_of(event: QKeyEvent) -> int | None:
    """1 to 12 from the top row or the number pad."""
    row, char = _TOP_ROW, place_of(event)
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier:
        row, char = _NUMBER_PAD, _character(event)
    elif char is None:
        char = _character(event)
    return row.index(char) + 1 if char and char in row else None


def letter_of(event: QKeyEvent) -> str:
    """The Latin letter on the key; on a layout of another script, the one that a US keyboard has there."""
    char = _character(event)
    if not char and _is_letter(event):
        char = place_of(event) or ""
    return char if char.isalpha() else ""


class CellTyping:
    """Turns keys into a cell: a number, or a column's letter and then a row's number."""

    def __init__(self, cell_names: Sequence[str]) -> None:
        self._names = cell_names
        self.column = ""

    def take(self, event: QKeyEvent) -> int | None:
        name, letter = f"{self.column}{number_of(event)}", letter_of(event)
        self.column = letter if letter and f"{letter}1" in self._names else ""
        return self._names.index(name) if name in self._names else None

    def forget(self) -> None:
        self.column = ""
