"""Draws a person's name so that it is never cut down to the same text as another's."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from tictacdice.model.messages.names import cut_apart, without_isolates
from tictacdice.ui.style.language import on_change
from tictacdice.ui.style.look import SMALLEST_TEXT
from tictacdice.ui.widgets.text import LEFT, draw_text, font_of


@lru_cache(maxsize=128)
def fitted_names(names: tuple[str, ...], width: int, pixels: int) -> dict[str, str]:
    metrics = QFontMetricsF(font_of(pixels, True))
    too_wide = [name for name in names if metrics.horizontalAdvance(name) > width]
    cuts: dict[str, str] = {}
    for longest in range(min(width // 4, max(map(len, too_wide), default=0)), 1, -1):
        cuts = cut_apart(too_wide, longest)
        if all(metrics.horizontalAdvance(cut) <= width for cut in cuts.values()):
            break
    return {name: cuts.get(name, name) for name in names}


on_change.append(fitted_names.cache_clear)


def draw_name(
    painter: QPainter, box: QRectF, name: str, among: Sequence[str], pixels: float, colour: str, align: int = LEFT
) -> None:
    """It shrinks by up to a quarter before it is cut."""
    name = without_isolates(name)
    alike = tuple(sorted({name, *(other for other in map(without_isolates, among) if other[:1] == name[:1])}))
    shown = fitted_names(alike, int(box.width()), max(SMALLEST_TEXT, round(round(pixels) * 0.75)))[name]
    draw_text(painter, box, shown, pixels, colour, align, bold=True, elide=True)
