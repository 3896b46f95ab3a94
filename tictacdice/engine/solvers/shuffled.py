"""Match scores for Shuffled. A round's prize is the same however it is won, so one solve serves a match."""

from collections.abc import Sequence

from tictacdice.engine.games.shuffled import WINS_NEEDED
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.engine.solvers.solved_rounds import round_chances, round_only


def _opening(edge: float, own: int, other: int) -> float:
    """The match score of a round's starter, from each side's wins. `edge` is a starter's chance of the round."""
    if WINS_NEEDED in (own, other):
        return float(own == WINS_NEEDED)
    return 1 - edge * _opening(edge, other, own + 1) - (1 - edge) * _opening(edge, other + 1, own)


class ShuffledSolver:
    def __init__(self, rules: Rules) -> None:
        self._lines = rules.lines

    def score(self, position: Position) -> float:
        chance = round_only(self._lines).before_roll(0, position.mine, position.theirs)
        return self._match_scores(position, [chance])[0]

    def move_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        return self._match_scores(position, round_chances(self._lines, position, moves))

    def round_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        return round_chances(self._lines, position, moves)

    def _match_scores(self, position: Position, chances: Sequence[float]) -> list[float]:
        """Turns the mover's chances of this round into scores for the match."""
        edge = round_only(self._lines).before_roll(0, 0, 0)
        own, other = position.wins[position.mover], position.wins[1 - position.mover]
        if position.mover == position.starter:
            won, lost = 1 - _opening(edge, other, own + 1), 1 - _opening(edge, other + 1, own)
        else:
            won, lost = _opening(edge, own + 1, other), _opening(edge, own, other + 1)
        return [lost + chance * (won - lost) for chance in chances]
