"""How near a grid of numbers is to a line."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import cast

from tictacdice.engine.games.number_grid import WAYS, NumberGridRules, legal_sets, sum_of
from tictacdice.engine.gauges import Gauge, Reading
from tictacdice.engine.highlights import Highlight, Highlights
from tictacdice.engine.rules import PASS, Position, Rules

_ROLLS = sum(WAYS.values())


class DiceMeasure(Enum):
    WINNING_ROLLS = auto()
    """Of the 36, those that would finish a line next turn."""
    TWO_TURNS = auto()
    """The chance of a line within two turns, to a whole percent, for a player who aims at just that."""


@lru_cache(maxsize=4096)
def winning_ways(rules: Rules, marks: int) -> int:
    if rules.full_lines(marks):
        return _ROLLS
    return sum(WAYS[total] for total in cast(NumberGridRules, rules).winning_totals(marks))


def needs_of(line: int, marks: int, side: int) -> Highlight:
    return Highlight(line, side, needs=sum_of(line & ~marks))


def cheapest_line(lines: Iterable[int], marks: int) -> int:
    return min(lines, key=lambda line: sum_of(line & ~marks))


def lines_in_reach(rules: Rules, marks: int, side: int) -> Highlights:
    """Each with the totals that would finish it. One that adds no total to those before it is left out."""
    found, covered = [], set[int]()
    for line in sorted(rules.lines, key=lambda line: sum_of(line & ~marks)):
        need = sum_of(line & ~marks)
        totals = tuple(total for total in WAYS if total >= need and legal_sets(marks | line, total - need))
        if not covered.issuperset(totals):
            covered.update(totals)
            found.append(Highlight(line, side, wins_on=totals))
    return tuple(found)


def _winning_rolls(rules: Rules, position: Position, side: int) -> Reading:
    marks = position.marks[side]
    return Reading(winning_ways(rules, marks), lines_in_reach(rules, marks, side))


def _two_turns(rules: Rules, position: Position, side: int) -> Reading:
    marks = position.marks[side]
    ways = sum(
        count * max(winning_ways(rules, marks | move) for move in legal_sets(marks, total) or (PASS,))
        for total, count in WAYS.items()
    )
    return Reading(round(ways / _ROLLS**2, 2), (needs_of(cheapest_line(rules.lines, marks), marks, side),))


DICE_GAUGES = (Gauge(DiceMeasure.WINNING_ROLLS, _winning_rolls), Gauge(DiceMeasure.TWO_TURNS, _two_turns))
