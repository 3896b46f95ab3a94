"""How near a grid of numbers is to a line."""

from enum import Enum, auto
from functools import lru_cache
from typing import cast

from tictacdice.engine.games.number_grid import WAYS, NumberGridRules, legal_sets, sum_of
from tictacdice.engine.gauges import Gauge, Reading
from tictacdice.engine.rules import PASS, Position, Rules

_ROLLS = sum(WAYS.values())


class DiceMeasure(Enum):
    WINNING_ROLLS = auto()
    """Of the 36, those that would finish a line next turn."""
    TWO_TURNS = auto()
    """The chance of a line within two turns, to a whole percent, for a player who aims at just that."""


@lru_cache(maxsize=4096)
def winning_ways(rules: NumberGridRules, marks: int) -> int:
    return _ROLLS if rules.full_lines(marks) else sum(WAYS[total] for total in rules.winning_totals(marks))


def _winning_rolls(rules: Rules, position: Position, side: int) -> Reading:
    marks = position.marks[side]
    in_reach = tuple(line for line in rules.lines if sum_of(line & ~marks) <= max(WAYS))
    return Reading(winning_ways(cast(NumberGridRules, rules), marks), in_reach)


def _two_turns(rules: Rules, position: Position, side: int) -> Reading:
    marks, grid = position.marks[side], cast(NumberGridRules, rules)
    ways = sum(
        count * max(winning_ways(grid, marks | move) for move in legal_sets(marks, total) or (PASS,))
        for total, count in WAYS.items()
    )
    nearest = min(rules.lines, key=lambda line: sum_of(line & ~marks))
    return Reading(round(ways / _ROLLS**2, 2), (nearest,))


DICE_GAUGES = (Gauge(DiceMeasure.WINNING_ROLLS, _winning_rolls), Gauge(DiceMeasure.TWO_TURNS, _two_turns))
