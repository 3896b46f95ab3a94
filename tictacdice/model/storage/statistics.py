"""Figures about many matches, from their stored summaries alone."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import msgspec
from msgspec import Struct

from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.model.storage.rows import DRAW, FACES, ROLL_SLOTS, Summary
from tictacdice.model.storage.store import Counts, Tally

_ROLLS = msgspec.json.Decoder(list[int])


class RollCounts(Struct, frozen=True):
    chances: dict[int, float]
    seen: tuple[list[int], list[int]]
    """For each side, in the order of `chances`."""


def counts_of(summaries: Sequence[Summary]) -> Counts:
    results = Counter((bool(s.assisted), s.result) for s in summaries if s.counted and not s.in_progress)
    return Counts(*(Tally(*(results[helped, r] for r in (0, 1, DRAW, None))) for helped in (False, True)))


def streaks(summaries: Sequence[Summary]) -> tuple[int, int]:
    """Player 0's current and longest run of unassisted wins. Summaries come newest first."""
    wins = (s.result == 0 for s in summaries if s.counted and not s.assisted and s.result is not None)
    runs = [len(list(run)) if won else 0 for won, run in groupby(wins)] or [0]
    return runs[0], max(runs)


def gradable(summaries: Sequence[Summary], most: int) -> list[Summary]:
    """The latest finished matches that were played here, newest first."""
    return [s for s in summaries if s.result is not None and not s.imported][:most]


def roll_counts(summaries: Sequence[Summary], dice: int) -> RollCounts:
    """Counts single faces when `dice` is 1, and totals otherwise."""
    rows = [[0] * (2 * ROLL_SLOTS)]
    for summary in summaries:
        try:
            row = _ROLLS.decode(summary.rolls)
        except msgspec.DecodeError:
            continue
        if len(row) == 2 * ROLL_SLOTS and not summary.imported:
            rows.append(row)
    sums = [sum(column) for column in zip(*rows, strict=True)]
    chances = {total: ways / FACES**dice for total, ways in ways_to_roll(dice).items()}
    first = -1 if dice == 1 else FACES - 1
    own, other = ([sums[side * ROLL_SLOTS + first + total] for total in chances] for side in (0, 1))
    return RollCounts(chances, (own, other))
