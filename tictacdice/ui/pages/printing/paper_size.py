"""The sizes of paper on offer, and the one that the system is set to."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

_ID = QPageSize.PageSizeId
PAPER_SIZES = {"a4": _ID.A4, "letter": _ID.Letter, "legal": _ID.Legal, "a5": _ID.A5, "a3": _ID.A3}
"""By the names that libpaper gives them."""
SYSTEM_FILE = Path("/etc/papersize")
_LETTER_COUNTRIES = {"US", "CA", "MX", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "SV", "VE"}


def paper_size(name: str) -> QPageSize:
    """An empty name gives the system's."""
    return QPageSize(PAPER_SIZES[name or next(each for each in _settings() if each in PAPER_SIZES)])


def name_of(size: QPageSize) -> str:
    """Qt's full name for Letter is "Letter / ANSI A"."""
    return size.name().partition(" / ")[0]


def _settings() -> Iterator[str]:
    """The user's own come first. Windows and macOS have none but the last, their region."""
    yield os.environ.get("PAPERSIZE", "").lower()
    yield from _named_in(Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "papersize"))
    if (locale := QLocale(os.environ.get("LC_PAPER", "C"))).language() != QLocale.Language.C:
        yield _usual_in(locale)
    yield from _named_in(SYSTEM_FILE)
    yield _usual_in(QLocale.system())


def _named_in(file: Path) -> Iterator[str]:
    with suppress(OSError):
        yield from map(str.strip, file.read_text(encoding="utf-8", errors="replace").lower().splitlines())


def _usual_in(locale: QLocale) -> str:
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else "a4"
