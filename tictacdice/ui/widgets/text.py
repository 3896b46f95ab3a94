"""Draws plain text that always stays inside its box."""

import re
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from tictacdice.ui.style.language import font_families, language_in_use, on_change
from tictacdice.ui.style.look import SMALLEST_TEXT, look
from tictacdice.ui.widgets.shapes import stroke

LEFT: Final = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
RIGHT: Final = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
CENTRE: Final = int(Qt.AlignmentFlag.AlignCenter)
UNMIRRORED: Final = int(Qt.AlignmentFlag.AlignAbsolute)
"""Added to `LEFT` or `RIGHT` on a board or a plot."""
_WRAP: Final = int(Qt.TextFlag.TextWordWrap)

_NUMBER = r"\d+(?:\.\d+)*%?"
_SUM = rf"[+−]?{_NUMBER}(?: ?[+−=×/] ?{_NUMBER})+|[+−]{_NUMBER}"
_SPACE_AFTER_WIDE_STOP = re.compile("(?<=[\u3002\uff01\uff1f]) ")
# A word in kanji, katakana or digits, then its ending and particles in hiragana. The particle "o" always closes it.
_JAPANESE_PHRASE = r"[\u30a1-\u30fa\u30fc\u3005\u4e00-\u9fff0-9A-Za-z%]*[\u3041-\u3091\u3093\u30fc]*\u3092?"
_LONGEST_PHRASE = 10
"""One with more characters might be wider than its line, so it may still break."""


def _forget_fonts() -> None:
    for cache in (font_of, _width, _height, fit_text):
        cache.cache_clear()


# The fonts that stand in for Inter depend on the language.
on_change.append(_forget_fonts)


@lru_cache(maxsize=128)
def font_of(pixels: int, bold: bool = False) -> QFont:
    font = QFont(font_families())
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def pixels_of(size: float) -> int:
    return max(SMALLEST_TEXT, round(look.line(size)))


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _width(text, pixels_of(size), bold)


def wrapped_height(text: str, size: float, width: float, bold: bool = False) -> float:
    return _height(text, pixels_of(size), width - overhang(), bold) if text else 0


def overhang() -> float:
    """Qt pushes a wrapped right-to-left line out to the left, by the space at which it broke."""
    return look.line(5) if look.mirrored else 0


@lru_cache(maxsize=1024)
def _width(text: str, pixels: int, bold: bool) -> float:
    return QFontMetricsF(font_of(pixels, bold)).horizontalAdvance(text)


@lru_cache(maxsize=1024)
def _height(text: str, pixels: int, width: float, bold: bool) -> float:
    return (
        QFontMetricsF(font_of(pixels, bold)).boundingRect(QRectF(0, 0, width, 1e6), _WRAP, typeset(text)).height() + 1
    )


def unmirrored(text: str) -> str:
    """A code, a path or a sum, which runs from the left in every language."""
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if look.mirrored else text


def _unbroken(found: re.Match[str]) -> str:
    """Japanese has no spaces, and Qt would end a line after any character."""
    phrase = found[0]
    return phrase if phrase.isascii() or len(phrase) > _LONGEST_PHRASE else "\N{WORD JOINER}".join(phrase)


def typeset(text: str) -> str:
    """A sum runs from the left in every language and keeps to one line. A wide full stop needs no space after it."""
    text = _SPACE_AFTER_WIDE_STOP.sub("", text)
    if language_in_use() == "ja":
        text = re.sub(_JAPANESE_PHRASE, _unbroken, text)
    if look.mirrored:
        text = re.sub(_SUM, unmirrored(r"\g<0>"), text)
    return text.replace(" + ", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}")


@lru_cache(maxsize=1024)
def fit_text(text: str, width: int, height: int, pixels: int, bold: bool, wrap: bool, elide: bool) -> tuple[int, str]:
    """The largest size up to `pixels` at which the text fits, and the text, shortened as a last resort."""
    pixels = max(SMALLEST_TEXT, pixels)
    smallest = max(SMALLEST_TEXT, round(pixels * 0.75) if elide else 0)
    while True:
        metrics = QFontMetricsF(font_of(pixels, bold))
        if wrap:
            needed = metrics.boundingRect(QRectF(0, 0, width, 1e6), _WRAP, text)
            fits = needed.width() <= width and needed.height() <= height + 1
        else:
            fits = metrics.horizontalAdvance(text) <= width and pixels * 1.15 <= height + 2
        if fits:
            return pixels, text
        if pixels <= smallest:
            room = width * (max(1, height // metrics.height()) * 0.9 if wrap else 1)
            return pixels, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        pixels = max(smallest, pixels - max(1, pixels // 14))


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: float,
    colour: str,
    align: int = CENTRE,
    *,
    bold: bool = False,
    wrap: bool = False,
    elide: bool = False,
) -> None:
    """`elide` is for a player's own text, which is shortened rather than made tiny."""
    if text:
        whole = typeset(text)
        if wrap and look.mirrored:
            box, align = box.adjusted(overhang(), 0, 0, 0), align | Qt.TextFlag.TextDontClip
        size, shown = fit_text(whole, int(box.width()), int(box.height()), round(pixels), bold, wrap, elide)
        # Left to itself, Qt would take the direction from the first letter, which may be a name's.
        painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft if look.mirrored else Qt.LayoutDirection.LeftToRight)
        painter.setFont(font_of(size, bold))
        painter.setPen(stroke(colour, 1))
        painter.drawText(box, align | (_WRAP if wrap else 0), shown)
