"""Asks the system what is printed on the keys for 10, 11 and 12. Qt has no way to."""

import sys

from PySide6.QtGui import QGuiApplication

from tictacdice.ui.desktop.keyboard import scan_code_of

_US_LABELS = "0-="
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}
_XKB_CORE_KEYBOARD = 0x100


def labels_of_last_three() -> list[str]:
    """Where the system cannot say, there are no labels: none is better than a wrong one."""
    codes = [scan_code_of(char) for char in _US_LABELS]
    try:
        labels = _ask_x11(codes) if QGuiApplication.platformName() == "xcb" else _ask_windows(codes)
    except OSError:
        labels = []
    return [label if label.isprintable() else "" for label in labels] or [""] * len(codes)


def _ask_windows(codes: list[int]) -> list[str]:
    if sys.platform == "win32":
        import ctypes

        code_to_key, key_to_character = 1, 2
        translate = ctypes.windll.user32.MapVirtualKeyW
        return [chr(translate(translate(code, code_to_key), key_to_character) & 0xFFFF) for code in codes]
    return []


def _ask_x11(codes: list[int]) -> list[str]:
    import ctypes

    x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    x11.XkbKeycodeToKeysym.restype = ctypes.c_ulong
    # A connection of its own, because Xlib keeps the first layout that it sees on one.
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return []
    state = ctypes.create_string_buffer(64)
    x11.XkbGetState(display, _XKB_CORE_KEYBOARD, state)
    group = state.raw[0]
    symbols = [
        x11.XkbKeycodeToKeysym(display, code, group, 0) or x11.XkbKeycodeToKeysym(display, code, 0, 0) for code in codes
    ]
    x11.XCloseDisplay(display)
    return [_DEAD_KEYS.get(symbol) or chr(xkb.xkb_keysym_to_utf32(symbol)) for symbol in symbols]
