"""Match scores for Tic-Tac-Toe Dice: a shipped table of openings, and one round solved on demand."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.number_grid import FULL_SUM, open_sum
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.engine.solvers.dice_round import Floats, RoundSolution
from tictacdice.engine.solvers.table_file import read_table

ROUNDS = DiceRules.rounds
_RULES = DiceRules()
_MAX_LEAD = FULL_SUM * ROUNDS
_PENALTIES = np.arange(FULL_SUM + 1)


def _prizes(openings: Floats, round_number: int, lead: int) -> tuple[Floats, Floats]:
    """What winning this round is worth to its starter, who has this lead, and to the other side."""
    following = openings[round_number]
    return 1 - following[_MAX_LEAD - lead - _PENALTIES], following[_MAX_LEAD - lead + _PENALTIES]


def _settled(prizes: tuple[Floats, Floats]) -> bool:
    """Whether the starter's score is the same however the round goes."""
    return bool(np.all(prizes[0] == prizes[0][0]) and np.all(1 - prizes[1] == prizes[0][0]))


def build_table(rules: Rules, progress: Callable[[int, int], object]) -> bytes:
    """Row `round - 1` holds the starter's score by lead; the last row is the final result."""
    openings = np.tile((np.sign(np.arange(-_MAX_LEAD, _MAX_LEAD + 1)) + 1) / 2, (ROUNDS + 1, 1)).astype("<f4")
    # Larger leads either cannot have arisen or cannot be caught.
    reach = {number: FULL_SUM * min(number - 1, ROUNDS + 1 - number) for number in range(ROUNDS, 0, -1)}
    wanted = [(number, lead) for number, most in reach.items() for lead in range(-most, most + 1)]
    for done, (number, lead) in enumerate(wanted, 1):
        solution = RoundSolution(_prizes(openings, number, lead))
        openings[number - 1, _MAX_LEAD + lead] = _clamp(solution.before_roll(0, 0, 0))
        progress(done, len(wanted))
    return openings.tobytes()


@cache
def round_only() -> RoundSolution:
    """Chances of winning the round when nothing else counts."""
    everything = np.ones(FULL_SUM + 1, np.float32)
    return RoundSolution((everything, everything))


class DiceSolver:
    def __init__(self, table: bytes) -> None:
        self._openings: Floats = np.frombuffer(table, "<f4").reshape(ROUNDS + 1, -1)
        self._solved: dict[tuple[int, int], RoundSolution] = {}

    def opening(self, round_number: int, lead: int) -> float:
        """The score of a round's starter before its first roll."""
        return float(self._openings[round_number - 1, _MAX_LEAD + lead])

    def score(self, position: Position) -> float:
        solution, side = self._solution(position), position.mover ^ position.starter
        if solution is None:
            return self._prize(position)
        return _clamp(solution.before_roll(side, position.mine, position.theirs))

    def move_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        return _scores(self._solution(position), position, moves, self._prize(position))

    def tie_breaks(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        return _scores(round_only(), position, moves, 1.0)

    def _prize(self, position: Position) -> float:
        prizes = _prizes(self._openings, position.round, position.lead)
        return float(prizes[position.mover ^ position.starter][open_sum(position.theirs)])

    def _solution(self, position: Position) -> RoundSolution | None:
        """None when the match is decided. A solution is 37 MB, so only the latest is kept."""
        key = (position.round, position.lead)
        if key not in self._solved:
            prizes = _prizes(self._openings, *key)
            if _settled(prizes):
                return None
            self._solved.clear()
            self._solved[key] = RoundSolution(prizes)
        return self._solved[key]


def _scores(solution: RoundSolution | None, position: Position, moves: Sequence[Move], prize: float) -> list[float]:
    side = position.mover ^ position.starter
    return [
        prize
        if solution is None or _RULES.full_lines(position.mine | move)
        else _clamp(solution.after_move(side, position.mine | move, position.theirs))
        for move in moves
    ]


def _clamp(score: float) -> float:
    return min(1.0, max(0.0, score))


def make_solver(rules: Rules) -> DiceSolver:
    return DiceSolver(read_table(rules.name))
