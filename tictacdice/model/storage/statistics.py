"""Figures about many matches, from their stored summaries alone and from the home side."""

from collections.abc import Sequence
from itertools import groupby

import msgspec
from msgspec import Struct

from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.model.storage.rows import FACES, ROLL_SLOTS, Summary
from tictacdice.model.storage.store import Counts, tally

_ROLLS = msgspec.json.Decoder(list[int])


class RollCounts(Struct, frozen=True):
    chances: dict[int, float]
    seen: tuple[list[int], list[int]]
    """For the home side and the other, in the order of `chances`."""


def counts_of(summaries: Sequence[Summary]) -> Counts:
    counted = (s for s in summaries if s.counted and not s.in_progress and s.side is not None)
    return tally((s.assisted, s.result, s.home, 1) for s in counted)


def streaks(summaries: Sequence[Summary]) -> tuple[int, int]:
    """The current and the longest run of wins. Summaries come newest first.

    An assisted win adds nothing, but whatever is not a win ends a run.
    """
    finished = (s for s in summaries if s.counted and s.result is not None and s.side is not None)
    wins = (s.result == s.side for s in finished if not (s.assisted and s.result == s.side))
    runs = [len(list(run)) if won else 0 for won, run in groupby(wins)] or [0]
    return runs[0], max(runs)


def roll_counts(summaries: Sequence[Summary], dice: int) -> RollCounts:
    """Counts single faces when `dice` is 1, and totals otherwise."""
    rows = [[0] * (2 * ROLL_SLOTS)]
    for summary in summaries:
        try:
            row = _ROLLS.decode(summary.rolls)
        except msgspec.DecodeError:
            continue
        if len(row) == 2 * ROLL_SLOTS and not summary.imported and summary.side is not None:
            rows.append(row[ROLL_SLOTS:] + row[:ROLL_SLOTS] if summary.side else row)
    sums = [sum(column) for column in zip(*rows, strict=True)]
    chances = {total: ways / FACES**dice for total, ways in ways_to_roll(dice).items()}
    first = -1 if dice == 1 else FACES - 1
    own, other = ([sums[side * ROLL_SLOTS + first + total] for total in chances] for side in (0, 1))
    return RollCounts(chances, (own, other))
