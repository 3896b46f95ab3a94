"""Scores for Tic Tactician, looked up in a shipped table.

It holds the sorted keys of the classes as gaps, and the scores as 16-bit integers, so a score is within 0.00001.
A board is seen from the mover's side, and is looked up by the smallest key among its symmetric copies.
"""

from collections.abc import Callable, Sequence
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from tictacdice.engine.games.tactician import marks_after
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.engine.solvers.symmetry import class_keys, has_line
from tictacdice.engine.solvers.table_file import read_table
from tictacdice.engine.solvers.tactician_iteration import solve

_STEPS = 0xFFFF


def _size(rules: Rules) -> int:
    return isqrt(len(rules.cell_names))


def build_table(rules: Rules, progress: Callable[[int, int], object]) -> bytes:
    """Six planes of bytes: four of the gaps between sorted keys, two of the 16-bit scores.

    Like bytes side by side compress far better than whole numbers do.
    """
    keys, scores = solve(_size(rules), progress)
    gaps = np.diff(keys, prepend=0).astype("<u4")
    steps = np.rint(scores * _STEPS).astype("<u2")
    return b"".join(numbers[:, None].view(np.uint8).T.tobytes() for numbers in (gaps, steps))


class TacticianSolver:
    def __init__(self, rules: Rules) -> None:
        planes = np.frombuffer(read_table(rules.name), np.uint8).reshape(6, -1)
        self._size = _size(rules)
        self._keys = np.cumsum(np.stack(list(planes[:4]), axis=1).view("<u4"), dtype=np.uint32)
        self._steps = np.stack(list(planes[4:]), axis=1).view("<u2").ravel()

    def score(self, position: Position) -> float:
        return float(self._look_up(np.array([position.mine]), np.array([position.theirs]))[0])

    def move_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        before = position.mine, position.theirs
        mine, theirs = np.array([marks_after(*before, move) for move in moves]).T
        scores = 1 - self._look_up(theirs, mine)
        scores[mine | theirs == (1 << self._size**2) - 1] = 0.5
        scores[has_line(self._size)[mine]] = 1
        listed: list[float] = scores.tolist()
        return listed

    def round_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        return self.move_scores(position, roll, moves)

    def _look_up(self, movers: NDArray[np.intp], others: NDArray[np.intp]) -> NDArray[np.float64]:
        """A finished board is not in the table and gets a neighbour's score, for the caller to replace."""
        found = self._keys.searchsorted(class_keys(self._size, movers, others))
        return np.asarray(self._steps.take(found, mode="clip") / _STEPS)
