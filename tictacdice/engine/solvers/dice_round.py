"""Solves one round of Tic-Tac-Toe Dice for given stakes.

Marks only grow, so pairs of grids are solved from full to empty, one block of equal mark counts at
a time. Within a block the only dependency is a pass by both sides, which has a closed form.
"""

from functools import lru_cache
from itertools import pairwise, zip_longest

import numpy as np
from numpy.typing import NDArray

from tictacdice.engine.games.number_grid import CELLS, FULL_SUM, WAYS, sets_adding_to

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Prizes = tuple[Floats, Floats]

_MASKS = np.arange(1 << CELLS)
_OPEN_SUM = FULL_SUM - (_MASKS[:, None] >> np.arange(CELLS) & 1) @ np.arange(1, CELLS + 1)
_CHANCE = np.array(list(WAYS.values())) / 36
# A row of sets for each roll, padded with empty ones.
_SETS = np.array(list(zip_longest(*map(sets_adding_to, WAYS), fillvalue=0))).T.copy()


def _ragged_columns(values: Indices, present: NDArray[np.bool_]) -> list[Indices]:
    """Entry k of each row that has one. Rows must come longest first, so each result is a prefix."""
    lengths = present.sum(axis=1)
    starts = np.cumsum(lengths) - lengths
    flat = values[present]
    return [flat[starts[lengths > k] + k] for k in range(lengths.max(initial=0))]


class _Level:
    """The grids with one number of marks, and where each roll can take them."""

    def __init__(self, grids: Indices, first_slot: int, slot: Indices, has_line: NDArray[np.bool_]) -> None:
        reached = grids[:, None, None] | _SETS
        legal = np.logical_and(_SETS != 0, grids[:, None, None] & _SETS == 0)
        # Waiting can only shrink the loser's penalty, so a roll that can win needs no other move.
        wins = np.any(legal & has_line[reached], axis=2)
        goes_on = np.any(legal, axis=2) & ~wins

        order = np.argsort(-goes_on.sum(axis=1), kind="stable")
        grids, reached = grids[order], reached[order]
        legal, wins, goes_on = legal[order], wins[order], goes_on[order]
        self.slots = slice(first_slot, first_slot + len(grids))
        slot[grids] = np.arange(first_slot, self.slots.stop)
        self.open_sum = _OPEN_SUM[grids]
        self.win_chance = (wins @ _CHANCE).astype(np.float32)
        self.pass_chance = ((~wins & ~goes_on) @ _CHANCE).astype(np.float32)

        # A choice is a grid with a roll that it can play without winning.
        grid_of, roll_of = np.nonzero(goes_on)
        order = np.argsort(-legal[grid_of, roll_of].sum(axis=1), kind="stable")
        grid_of, roll_of = grid_of[order], roll_of[order]
        self.options = _ragged_columns(slot[reached[grid_of, roll_of]], legal[grid_of, roll_of])
        self.choice_chance = _CHANCE[roll_of].astype(np.float32)[:, None]
        choice_at = np.zeros(goes_on.shape, np.intp)
        choice_at[grid_of, roll_of] = np.arange(len(grid_of))
        self.choices = _ragged_columns(choice_at, goes_on)

    def unless_passing(self, after_move: Floats, prize: Floats) -> Floats:
        """Sums chance × best score over the playable rolls, for each grid here against each opposing one."""
        total: Floats = self.win_chance[:, None] * prize
        if not self.options:
            return total
        best = after_move[self.options[0]]
        for option in self.options[1:]:
            head = best[: len(option)]
            np.maximum(head, after_move[option], out=head)
        best *= self.choice_chance
        for choice in self.choices:
            total[: len(choice)] += best[choice]
        return total


@lru_cache(maxsize=2)
def _plan(lines: tuple[int, ...]) -> tuple[list[_Level], Indices]:
    """The levels, fullest first, and each grid's row in a table."""
    slot = np.zeros(len(_MASKS), np.intp)
    marks = np.bitwise_count(_MASKS)
    has_line = np.any([_MASKS & line == line for line in lines], axis=0)
    live = _MASKS[~has_line]
    live = live[np.argsort(-marks[live].astype(int), kind="stable")]
    edges = [0, *(np.flatnonzero(np.diff(marks[live])) + 1).tolist(), len(live)]
    return [_Level(live[first:last], first, slot, has_line) for first, last in pairwise(edges)], slot


def solution_bytes(lines: tuple[int, ...], prizes: Prizes) -> int:
    grids: int = _plan(lines)[0][-1].slots.stop
    return (1 if np.array_equal(*prizes) else 2) * grids**2 * np.dtype(np.float32).itemsize


class RoundSolution:
    """Scores for every pair of grids. Side 0 is the round's starter.

    `prizes[side][penalty]` is that side's score when it wins and the loser takes that penalty.
    """

    def __init__(self, lines: tuple[int, ...], prizes: Prizes) -> None:
        levels, self._slot = _plan(lines)
        size = levels[-1].slots.stop
        # With equal prizes it does not matter who started, and half the work will do.
        mirrored = np.array_equal(*prizes)
        first: Floats = np.empty((size, size), np.float32)
        second = first if mirrored else np.empty_like(first)
        self._after_move = (first, second)
        for index, own in enumerate(levels):
            for other in levels[: index + 1] if mirrored else levels:
                played = own.unless_passing(first[:, other.slots], prizes[0][other.open_sum])
                replied = other.unless_passing(second[:, own.slots], prizes[1][own.open_sum]).T
                # x = played + p (1 - y) and y = replied + q (1 - x), where p and q are the chances of a pass.
                p, q = own.pass_chance[:, None], other.pass_chance
                waiting = (1 - q) - replied
                x = (played + p * waiting) / (1 - p * q)
                first[own.slots, other.slots] = waiting + q * x
                second[other.slots, own.slots] = (1 - x).T

    def after_move(self, side: int, own: int, other: int) -> float:
        """The score of a side that has just moved without winning."""
        return min(1.0, max(0.0, float(self._after_move[side][self._slot[own], self._slot[other]])))

    def before_roll(self, side: int, own: int, other: int) -> float:
        return 1 - self.after_move(1 - side, other, own)
