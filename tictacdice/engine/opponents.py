"""The computer players. Each gets a position, a roll and a generator of its own, never the seed."""

from collections.abc import Callable
from random import Random
from typing import Final

from msgspec import Struct

from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.rules import Move, Position, Roll, Rules, wins_round

Choose = Callable[[Rules, Position, Roll, Random], Move]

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


def _winning_moves(rules: Rules, position: Position, roll: Roll) -> list[Move]:
    wins = [move for move in rules.moves(position, roll) if wins_round(rules, position, roll, move)]
    # A move that carries on after its line is complete would look odd.
    return [move for move in wins if not any(other != move and other & move == other for other in wins)]


def _beginner(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    if generator.random() < rules.beginner_care:
        return _alden(rules, position, roll, generator)
    return generator.choice(_winning_moves(rules, position, roll) or rules.moves(position, roll))


def aldens_choices(rules: Rules, position: Position, roll: Roll) -> list[Move]:
    if wins := _winning_moves(rules, position, roll):
        return wins
    appeal = {move: rules.appeal(position, roll, move) for move in rules.moves(position, roll)}
    best = max(appeal.values())
    return [move for move, worth in appeal.items() if worth > best - 1e-9]


def _alden(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    return generator.choice(aldens_choices(rules, position, roll))


def _perfect(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    return rank_moves(rules, position, roll)[0].move


OPPONENTS: dict[str, Opponent] = {
    "beginner": Opponent(_beginner, record_format=1),
    "alden": Opponent(_alden, record_format=1),
    "perfect": Opponent(_perfect, record_format=1, needs_solver=True),
    "random": Opponent(_at_random, record_format=1, on_ladder=False),
}
"""By kind, the ladder from its weakest. A new one is registered here, and in `ui/play/characters.py`."""


def ladder() -> list[str]:
    return [kind for kind, opponent in OPPONENTS.items() if opponent.on_ladder]


def offered_kinds() -> list[str]:
    """Whom a person can start a match against at this screen."""
    return [*ladder(), "human"]


def offered_kind(kind: str) -> str:
    """For another match like one that came from a record."""
    return kind if kind in offered_kinds() else DEFAULT_OPPONENT
