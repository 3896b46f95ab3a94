"""The solved rounds that Dice and Shuffled keep. They are large, so all solvers share one budget."""

from collections.abc import Sequence

import numpy as np

from tictacdice.engine.bits import covers
from tictacdice.engine.games.number_grid import FULL_SUM
from tictacdice.engine.rules import Move, Position
from tictacdice.engine.solvers.dice_round import Prizes, RoundSolution, solution_bytes

# A classic round (37 MB) and one round solved for its own sake (19 MB), or three of those.
_BUDGET = 57_000_000
_EVERYTHING = np.ones(FULL_SUM + 1, np.float32)

_kept: dict[tuple[tuple[int, ...], bytes, bytes], tuple[RoundSolution, int]] = {}


def solved(lines: tuple[int, ...], prizes: Prizes) -> RoundSolution:
    """A caller must not hold on to the answer, or dropping it here would free nothing."""
    key = (lines, prizes[0].tobytes(), prizes[1].tobytes())
    if key in _kept:
        _kept[key] = _kept.pop(key)
    else:
        needed = solution_bytes(lines, prizes)
        _make_room(_BUDGET - needed)
        _kept[key] = RoundSolution(lines, prizes), needed
    return _kept[key][0]


def _make_room(spare: int) -> None:
    """What cannot stay even alone goes first, and then the least recently used."""
    for key in sorted(_kept, key=lambda key: _kept[key][1] <= spare):
        if sum(size for _, size in _kept.values()) > spare:
            del _kept[key]


def round_only(lines: tuple[int, ...]) -> RoundSolution:
    """Chances of winning the round when nothing else counts."""
    return solved(lines, (_EVERYTHING, _EVERYTHING))


def round_chances(lines: tuple[int, ...], position: Position, moves: Sequence[Move]) -> list[float]:
    return scores_after(round_only(lines), lines, position, moves, 1.0)


def scores_after(
    solution: RoundSolution, lines: tuple[int, ...], position: Position, moves: Sequence[Move], prize: float
) -> list[float]:
    """The mover's score after each move; `prize` after one that wins."""
    side = position.mover ^ position.starter
    return [
        prize if any(covers(marks, line) for line in lines) else solution.after_move(side, marks, position.theirs)
        for marks in (position.mine | move for move in moves)
    ]
