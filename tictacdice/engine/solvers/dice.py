"""Match scores for Tic-Tac-Toe Dice: a shipped table of openings, and one round solved on demand.

Between rounds a match is only a round number and a lead. The table holds the starter's score for each, built from
round 5 backwards, for every lead that can still be caught. It also gives what winning the current round is worth, for
each penalty that the loser might take. A decided match, and a score before a round's first roll, need no solve.
"""

from collections.abc import Callable, Sequence

import numpy as np

from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.number_grid import FULL_SUM, open_sum
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.engine.solvers.dice_round import Floats, Prizes
from tictacdice.engine.solvers.solved_rounds import round_chances, scores_after, solved
from tictacdice.engine.solvers.table_file import read_table

ROUNDS = DiceRules.rounds
# A lead this large cannot be caught, so the table's edge stands for every larger one.
_MAX_LEAD = FULL_SUM * ROUNDS
_PENALTIES = np.arange(FULL_SUM + 1)


def _prizes(openings: Floats, round_number: int, lead: int) -> Prizes:
    """What winning this round is worth to its starter, who has this lead, and to the other side."""
    following, level = openings[round_number], _MAX_LEAD - lead
    return 1 - following.take(level - _PENALTIES, mode="clip"), following.take(level + _PENALTIES, mode="clip")


def _settled(prizes: Prizes) -> bool:
    """Whether the starter's score is the same however the round goes."""
    return bool(np.all(prizes[0] == prizes[0][0]) and np.all(1 - prizes[1] == prizes[0][0]))


def build_table(rules: Rules, progress: Callable[[int, int], object]) -> bytes:
    """Row `round - 1` holds the starter's score by lead; the last row is the final result."""
    leads = range(-_MAX_LEAD, _MAX_LEAD + 1)
    openings = np.tile((np.sign(leads) + 1) / 2, (ROUNDS + 1, 1)).astype("<f4")
    rounds = range(ROUNDS, 0, -1)
    wanted = [(number, lead) for number in rounds for lead in leads if abs(lead) <= FULL_SUM * (ROUNDS + 1 - number)]
    for done, (number, lead) in enumerate(wanted, 1):
        prizes = _prizes(openings, number, lead)
        score = prizes[0][0] if _settled(prizes) else solved(rules.lines, prizes).before_roll(0, 0, 0)
        openings[number - 1, _MAX_LEAD + lead] = score
        progress(done, len(wanted))
    return openings.tobytes()


class DiceSolver:
    def __init__(self, rules: Rules) -> None:
        self._lines = rules.lines
        self._openings: Floats = np.frombuffer(read_table(rules.name), "<f4").reshape(ROUNDS + 1, -1)

    def opening(self, round_number: int, lead: int) -> float:
        """The score of a round's starter before its first roll."""
        return float(self._openings[round_number - 1].take(_MAX_LEAD + lead, mode="clip"))

    def score(self, position: Position) -> float:
        side = position.mover ^ position.starter
        if side == 0 and not any(position.marks):
            return self.opening(position.round, position.lead)
        prizes = _prizes(self._openings, position.round, position.lead)
        if _settled(prizes):
            return float(prizes[side][0])
        return solved(self._lines, prizes).before_roll(side, position.mine, position.theirs)

    def move_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        prizes = _prizes(self._openings, position.round, position.lead)
        prize = float(prizes[position.mover ^ position.starter][open_sum(position.theirs)])
        if _settled(prizes):
            return [prize] * len(moves)
        return scores_after(solved(self._lines, prizes), self._lines, position, moves, prize)

    def round_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        return round_chances(self._lines, position, moves)
