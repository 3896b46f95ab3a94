"""Solves Tic Tactician by value iteration over the classes of symmetric boards.

Removals make cycles, so the scores are swept until they settle. The 32 symmetries of the 4×4 board reduce 33,801,749
boards to 1,072,742 classes. Classes with equal marker counts have equally many moves, so each such block is one gather.
"""

from collections.abc import Callable
from math import log

import numpy as np
from numpy.typing import NDArray

from tictacdice.engine.solvers.symmetry import Keys, class_keys, has_line, images

Masks = NDArray[np.intp]

# A table entry is rounded to 1.5e-5, far more than is left once a sweep changes this little.
_CONVERGED = 1e-8


def _all_classes(size: int) -> Keys:
    """The key of every class with no line and an empty cell, ascending."""
    masks = np.arange(1 << size * size)
    lineless = masks[~has_line(size)]
    found = []
    for mover in lineless[images(size)[lineless].min(axis=1) == lineless]:
        others = lineless[(lineless & mover == 0) & (lineless | mover != masks[-1])]
        keys = class_keys(size, np.array([mover]), others)
        found.append(keys[keys & 0xFFFF == others])
    return np.concatenate(found)


def _single_cells(masks: Masks) -> Masks:
    """Splits masks of equally many cells into one row per cell."""
    rows = []
    while masks[0]:
        rows.append(masks & -masks)
        masks = masks ^ rows[-1]
    return np.array(rows, np.intp).reshape(len(rows), len(masks))


class _Classes:
    """Finds any board's class. Two extra numbers stand for a won game and a drawn one."""

    def __init__(self, size: int, keys: Keys) -> None:
        self.movers, self.others = (keys >> 16).astype(np.intp), (keys & 0xFFFF).astype(np.intp)
        self.won, self.drawn = len(keys), len(keys) + 1
        self.full = (1 << size * size) - 1
        self._has_line = has_line(size)
        cells = np.arange(size * size)
        self._ternary = (np.arange(self.full + 1)[:, None] >> cells & 1) @ 3**cells
        self._number = np.full(3 ** (size * size), self.drawn, np.int32)
        for image in images(size).T:
            ternary = self._ternary[image]
            self._number[ternary[self.movers] + 2 * ternary[self.others]] = np.arange(len(keys))

    def find(self, movers: Masks, others: Masks) -> NDArray[np.int32]:
        number = self._number[self._ternary[movers] + 2 * self._ternary[others]]
        return np.where(self._has_line[movers], np.int32(self.won), number)


class _Block:
    """Classes with equal marker counts, so that their moves form rectangular arrays."""

    def __init__(self, classes: _Classes, members: Masks) -> None:
        movers, others = classes.movers[members], classes.others[members]
        self.members = members
        self.swapped = classes.find(others, movers)
        self.placed = classes.find(movers | _single_cells(classes.full & ~(movers | others)), others)
        # With nothing to remove, the one move is a pass, which leads to the same board.
        self.own_removed = classes.find(movers ^ _single_cells(movers), others) if movers[0] else members[None]
        self.other_removed = classes.find(movers, others ^ _single_cells(others)) if others[0] else members[None]


def solve(size: int, progress: Callable[[int, int], object]) -> tuple[Keys, NDArray[np.float64]]:
    """Every class's key, and its mover's score before the roll."""
    keys = _all_classes(size)
    classes = _Classes(size, keys)
    own, other = np.bitwise_count(classes.movers).astype(int), np.bitwise_count(classes.others).astype(int)
    # Fuller boards first: most rolls add markers, so new scores then travel far in one sweep.
    block_of = (own + other) * 32 + own
    blocks = [_Block(classes, np.flatnonzero(block_of == block)) for block in np.unique(block_of)[::-1]]

    scores = np.full(len(keys), 0.5)
    # For the side whose markers come first: its score when its move is done, and with one marker
    # still to place. The latter turns a 4 into two single steps.
    after_move = np.append(scores, [1.0, 0.5])
    one_to_place = after_move.copy()
    change = 1.0
    while change > _CONVERGED:
        previous = scores.copy()
        for block in blocks:
            one = one_to_place[block.members] = after_move.take(block.placed).max(axis=0)
            two = one_to_place.take(block.placed).max(axis=0)
            own_removed = after_move.take(block.own_removed).max(axis=0)
            other_removed = after_move.take(block.other_removed).max(axis=0)
            fresh = scores[block.members] = (3 * one + two + own_removed + other_removed) / 6
            after_move[block.swapped] = 1 - fresh
        change = float(np.abs(scores - previous).max())
        progress(round(100 * log(max(change, _CONVERGED)) / log(_CONVERGED)), 100)
    return keys, scores
