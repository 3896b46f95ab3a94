"""The computer players. Each gets a position, a roll and a generator of its own, never the seed."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random
from typing import Final

from msgspec import Struct

from tictacdice.engine.evaluator import rank_moves, solver_for
from tictacdice.engine.rules import Move, Position, Roll, Rules, wins_round

Choose = Callable[[Rules, Position, Roll, Random], Move]

PERSON: Final = "human"
"""The kind of a side that is no computer."""
DEFAULT_OPPONENT: Final = "alden"


class Opponent(Struct, frozen=True):
    choose: Choose
    record_format: int
    """The first format whose readers know its kind."""
    needs_solver: bool = False
    """Then `choose` may be slow, or raise `Problem`."""
    on_ladder: bool = True


def _at_random(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    return generator.choice(rules.moves(position, roll))


def winning_moves(rules: Rules, position: Position, roll: Roll) -> list[Move]:
    wins = [move for move in rules.moves(position, roll) if wins_round(rules, position, roll, move)]
    # A move that carries on after its line is complete would look odd.
    return [move for move in wins if not any(other != move and other & move == other for other in wins)]


def _beginner(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    if generator.random() < rules.beginner_care:
        return _alden(rules, position, roll, generator)
    return generator.choice(winning_moves(rules, position, roll) or rules.moves(position, roll))


def aldens_choices(rules: Rules, position: Position, roll: Roll) -> list[Move]:
    if wins := winning_moves(rules, position, roll):
        return wins
    appeal = {move: rules.appeal(position, roll, move) for move in rules.moves(position, roll)}
    best = max(appeal.values())
    return [move for move, worth in appeal.items() if worth > best - 1e-9]


def _alden(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    return generator.choice(aldens_choices(rules, position, roll))


def _perfect(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    return rank_moves(rules, position, roll)[0].move


def _dreamer(attention: float) -> Choose:
    """Plays as Beginner on this share of its turns. On the others it picks blindly, and may overlook a win."""

    def choose(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
        return (_beginner if generator.random() < attention else _at_random)(rules, position, roll, generator)

    return choose


class Judge(Struct, frozen=True, kw_only=True):
    """Takes a win. Otherwise a move is e times rarer for each such share of the round that it gives away.

    It looks at the round alone, so that it plays the same whether it leads or trails.
    """

    own_grids: float
    shared_board: float

    def weights(self, rules: Rules, round_scores: Sequence[float]) -> list[float]:
        blur = self.shared_board if rules.shared_board else self.own_grids
        return [exp(score / blur) for score in round_scores]

    def choose(self, rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
        if wins := winning_moves(rules, position, roll):
            return generator.choice(wins)
        moves = rules.moves(position, roll)
        return generator.choices(moves, self.weights(rules, solver_for(rules).round_scores(position, roll, moves)))[0]


JUDGES = {
    "cat": Judge(own_grids=0.22, shared_board=0.12),
    "fox": Judge(own_grids=0.115, shared_board=0.06),
    "owl": Judge(own_grids=0.042, shared_board=0.01),
}

OPPONENTS: dict[str, Opponent] = {
    "chick": Opponent(_dreamer(0.1), record_format=3),
    "pup": Opponent(_dreamer(0.55), record_format=3),
    "beginner": Opponent(_beginner, record_format=1),
    "cat": Opponent(JUDGES["cat"].choose, record_format=3, needs_solver=True),
    "fox": Opponent(JUDGES["fox"].choose, record_format=3, needs_solver=True),
    "alden": Opponent(_alden, record_format=1),
    "owl": Opponent(JUDGES["owl"].choose, record_format=3, needs_solver=True),
    "perfect": Opponent(_perfect, record_format=1, needs_solver=True),
    "random": Opponent(_at_random, record_format=1, on_ladder=False),
}
"""By kind, the ladder from its weakest. A new one is registered here, and in `ui/words/characters.py`."""


def ladder() -> list[str]:
    return [kind for kind, opponent in OPPONENTS.items() if opponent.on_ladder]


def offered_kinds() -> list[str]:
    """Whom a person can start a match against at this screen."""
    return [*ladder(), PERSON]


def offered_kind(kind: str) -> str:
    """For another match like one that came from a record."""
    return kind if kind in offered_kinds() else DEFAULT_OPPONENT
