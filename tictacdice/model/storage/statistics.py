"""Figures about many matches, from their stored summaries alone and from the home side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby

import msgspec
from msgspec import Struct

from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.model.storage.rows import DRAW, FACES, ROLL_SLOTS, Summary

_ROLLS = msgspec.json.Decoder(list[int])


class Counts(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    unfinished: int = 0
    with_help: int = 0
    """How many of the finished ones had help."""

    @property
    def finished(self) -> int:
        return self.wins + self.losses + self.draws


class RollCounts(Struct, frozen=True):
    chances: dict[int, float]
    seen: tuple[list[int], list[int]]
    """For the home side and the other, in the order of `chances`."""


def tally(results: Iterable[tuple[int, int | None, int, int]]) -> Counts:
    """Each is whether it had help, the `result` column, the side that is counted for, and how many such matches."""
    seen, helped = Counter[int | None](), 0
    for assisted, result, side, matches in results:
        seen[int(result != side) if result in (0, 1) else result] += matches
        helped += matches if assisted and result is not None else 0
    return Counts(seen[0], seen[1], seen[DRAW], seen[None], helped)


def counts_of(summaries: Sequence[Summary]) -> Counts:
    return tally((s.assisted, s.result, s.home, 1) for s in summaries if s.in_counts)


def streaks(summaries: Sequence[Summary]) -> tuple[int, int]:
    """The current and the longest run of wins, in the order in which matches ended. Summaries come newest first.

    A win with help adds nothing. Any other result ends a run, and so does leaving a match after one's first move.
    """
    endings: list[tuple[float, bool]] = []
    for summary in summaries:
        if summary.counted and summary.side is not None:
            won = summary.result == summary.side
            if summary.result is not None and not (won and summary.assisted):
                endings.append((summary.ended_at, won))
            for left in summary.left_at.split():
                with suppress(ValueError):
                    endings.append((float(left), False))
    endings.sort(key=lambda ending: -ending[0])
    runs = [len(list(run)) if won else 0 for won, run in groupby(won for _, won in endings)] or [0]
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
