"""The protocol that every game follows, and the values it passes around."""

from collections.abc import Hashable
from typing import Final, Protocol, TypeVar

from msgspec import Struct

T = TypeVar("T")

Move = int
"""A set of cells, as a bit mask."""
Roll = tuple[int, ...]
Pair = tuple[int, int]

PASS: Final[Move] = 0


def by_player(player: int, own: T, other: T) -> tuple[T, T]:
    """Orders one player's value and the other side's as (player 0, player 1)."""
    return (other, own) if player else (own, other)


class Position(Struct, frozen=True):
    """The whole state of a match between two turns."""

    marks: Pair = (0, 0)
    mover: int = 0
    starter: int = 0
    round: int = 1
    totals: Pair = (0, 0)

    @property
    def mine(self) -> int:
        return self.marks[self.mover]

    @property
    def theirs(self) -> int:
        return self.marks[1 - self.mover]

    @property
    def lead(self) -> int:
        """How many penalty points the starter of this round is ahead."""
        return self.totals[1 - self.starter] - self.totals[self.starter]


class RoundEnd(Struct, frozen=True):
    marks: Pair
    winner: int | None
    lines: tuple[int, ...] = ()
    penalties: Pair = (0, 0)


class Step(Struct, frozen=True):
    position: Position
    ended: RoundEnd | None = None


class Outcome(Struct, frozen=True, omit_defaults=True):
    winner: int | None
    totals: Pair | None = None

    def score(self, player: int) -> float:
        return 0.5 if self.winner is None else float(self.winner == player)


class Rules(Hashable, Protocol):
    name: str
    family: str
    """Forms of one game share a tab, a match in progress, and the modules of this name."""
    dice: int
    rounds: int
    cell_names: tuple[str, ...]
    lines: tuple[int, ...]
    players_choose_sides: bool
    """Whether markers and the starter are a choice, or chance picks the starter."""

    def start(self, first: int) -> Position: ...

    def moves(self, position: Position, roll: Roll) -> tuple[Move, ...]:
        """Every legal move; just `PASS` when there is no other."""

    def play(self, position: Position, roll: Roll, move: Move) -> Step:
        """Applies a move that `moves` listed."""

    def outcome(self, position: Position) -> Outcome | None: ...

    def certain_winner(self, position: Position) -> int | None:
        """The side that wins an unfinished match whatever is rolled or played."""

    def appeal(self, position: Position, roll: Roll, move: Move) -> float:
        """How much Alden likes a move that does not win at once."""


def wins_round(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    ended = rules.play(position, roll, move).ended
    return ended is not None and ended.winner == position.mover
