"""Where a player stands on the ladder, and the head start that evens out two levels.

Both tables are simulated by `dev.py figures`. A level is the kind of an opponent.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

import msgspec
from msgspec import Struct

from tictacdice.engine.opponents import ladder
from tictacdice.engine.review import Stakes
from tictacdice.resources import resource

MATCHES_ENOUGH: Final = 10
LATEST_MATCHES: Final = 20
_NEARLY_EVEN = 0.45

EvenTable = dict[str, dict[str, dict[str, list[float]]]]
"""By game, weaker level and stronger level: the weaker one's score with no head start, and with each size."""


class EvenStart(Struct, frozen=True):
    player: int
    """The weaker side, who gets it."""
    size: int | None
    """Its place in `Rules.head_starts`. None when the match is nearest to even without one."""
    score: float
    """That side's, when chance picks the starter."""
    enough: bool
    """False when even the largest leaves that side well short of an even match."""


@cache
def marks_of(game: str) -> dict[str, float]:
    """Each rung's accuracy, the weakest first. Empty for a game that has not been measured."""
    marks = msgspec.json.decode(resource("tables", "marks.json").read_bytes(), type=dict[str, dict[str, float]])
    return marks.get(game, {})


def nearest_level(marks: dict[str, float], stakes: Sequence[Stakes]) -> str | None:
    accuracy = sum(stakes, Stakes()).accuracy
    return None if accuracy is None else min(marks, key=lambda kind: abs(marks[kind] - accuracy), default=None)


def level_of(game: str, stakes: Sequence[Stakes]) -> str | None:
    """From a player's matches without help, newest first. None until there are enough of them."""
    return nearest_level(marks_of(game), stakes[:LATEST_MATCHES]) if len(stakes) >= MATCHES_ENOUGH else None


@cache
def _even_table() -> EvenTable:
    return msgspec.json.decode(resource("tables", "even.json").read_bytes(), type=EvenTable)


def even_start(game: str, levels: tuple[str, str]) -> EvenStart | None:
    """For the levels of players 0 and 1. None for a game or a level that has not been measured."""
    if not set(levels) <= marks_of(game).keys():
        return None
    weaker, stronger = sorted(levels, key=ladder().index)
    scores = [0.5] if weaker == stronger else _even_table()[game][weaker][stronger]
    size, score = min(zip((None, *range(len(scores) - 1)), scores, strict=True), key=lambda each: abs(each[1] - 0.5))
    return EvenStart(levels.index(weaker), size, score, enough=max(scores) >= _NEARLY_EVEN)
