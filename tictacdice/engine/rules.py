"""The protocol that every game follows, and the values it passes around."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Final, Protocol, Self, TypeVar

from msgspec import Meta, Struct

from tictacdice.engine.bits import cells_of, covers
from tictacdice.engine.errors import Cause, Problem, check_range

T = TypeVar("T")

Move = int
"""A set of cells, as a bit mask."""
Roll = tuple[int, ...]
Pair = tuple[int, int]
PlayerNumber = Annotated[int, Meta(ge=0, le=1)]
Grid = tuple[tuple[int, ...], ...]
"""Rows of numbers, for a game whose numbers lie in a new order each match."""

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
    """Penalties so far, in a game that has them."""
    wins: Pair = (0, 0)
    """Rounds won so far, in a game that goes by them."""

    @property
    def leader(self) -> int | None:
        """The side that is ahead over the rounds so far, by rounds won or by the lower penalty."""
        first, second = ((wins, -penalty) for wins, penalty in zip(self.wins, self.totals, strict=True))
        return None if first == second else int(second > first)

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
    wins: Pair | None = None

    def score(self, player: int) -> float:
        return 0.5 if self.winner is None else float(self.winner == player)


class Start(Struct, frozen=True, omit_defaults=True):
    """Where a match begins, as a record writes it."""

    marks: tuple[str, str] | None = None
    starter: PlayerNumber | None = None
    round: int | None = None
    totals: Pair | None = None
    wins: Pair | None = None


class Rules(ABC):
    """A game has to give its cells, its lines and three methods. The rest suits one round on a shared board."""

    name: str
    family: str
    """Games of one family share a tab and a match in progress. It is the name of the first of them."""
    cell_names: tuple[str, ...]
    layout: tuple[tuple[int, ...], ...]
    """The cells as they lie, row by row."""
    lines: tuple[int, ...]
    dice = 1
    rounds = 1
    """The most that a match can have."""
    shared_board = True
    """Then the players choose their markers, and take turns to start rematches."""
    deals_grid = False
    """Then each match has a grid of its own, from `deal`."""
    beginner_care = 0.1
    """How often Beginner thinks as Alden does, so that it seems to have a plan."""

    @abstractmethod
    def moves(self, position: Position, roll: Roll) -> tuple[Move, ...]:
        """Every legal move; just `PASS` when there is no other."""

    @abstractmethod
    def play(self, position: Position, roll: Roll, move: Move) -> Step:
        """Applies a move that `moves` listed."""

    @abstractmethod
    def outcome(self, position: Position) -> Outcome | None: ...

    def start(self, first: int) -> Position:
        """The empty position. A match gets its own from `start.start_position`."""
        return Position(mover=first, starter=first)

    def is_roll(self, roll: Roll) -> bool:
        return len(roll) == self.dice and all(1 <= face <= 6 for face in roll)

    def roll_of(self, total: int) -> Roll:
        """Any dice that give the total."""
        check_range("roll", total, self.dice, 6 * self.dice)
        return tuple((total + die) // self.dice for die in range(self.dice))

    def deal(self, seed: str) -> Grid | None:
        return None

    def arranged(self, grid: Grid | None) -> Self:
        """These rules on one match's grid. Refuses a grid that the game cannot have."""
        if grid is not None:
            raise Problem(Cause.FIELDS_DISAGREE, field="grid", other="game")
        return self

    def head_starts(self, player: int) -> tuple[Start, ...]:
        """In this side's favour, smallest first."""
        return ()

    def check(self, position: Position) -> None:
        """Refuses a position, typed in or read from a file, that no match could be waiting in."""
        if self.shared_board and (shared := position.mine & position.theirs):
            raise Problem(Cause.BAD_CELL, cell=self.cell_names[cells_of(shared)[0]])
        if any(map(self.full_lines, position.marks)):
            raise Problem(Cause.FINISHED_LINE)
        self.check_totals(position)
        self.check_wins(position)
        check_range("round", position.round, 1, self.rounds)
        if self.outcome(position):
            raise Problem(Cause.FULL_BOARD)

    def check_totals(self, position: Position) -> None:
        if any(position.totals):
            raise Problem(Cause.FIELDS_DISAGREE, field="start.totals", other="game")

    def check_wins(self, position: Position) -> None:
        if any(position.wins):
            raise Problem(Cause.FIELDS_DISAGREE, field="start.wins", other="game")

    def full_lines(self, marks: int) -> tuple[int, ...]:
        return tuple(line for line in self.lines if covers(marks, line))

    def threats(self, position: Position, player: int) -> tuple[int, ...]:
        """This side's lines that lack one mark, and that the other side has not blocked."""
        marks, blocked = position.marks[player], position.marks[1 - player] if self.shared_board else 0
        return tuple(line for line in self.lines if (line & ~marks).bit_count() == 1 and not line & blocked)

    def certain_winner(self, position: Position) -> int | None:
        """The side that wins an unfinished match whatever is rolled or played."""
        return None

    def can_clinch(self, position: Position, player: int) -> bool:
        """Whether, with rounds to follow, winning this one could make the match this side's."""
        return False

    def appeal(self, position: Position, roll: Roll, move: Move) -> float:
        """How much Alden likes a move that does not win at once."""
        return 0


class Solver(Protocol):
    def score(self, position: Position) -> float:
        """The mover's score before rolling."""

    def move_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]: ...

    def round_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        """As `move_scores`, but for this round alone, whatever the match stands at."""


def wins_round(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    ended = rules.play(position, roll, move).ended
    return ended is not None and ended.winner == position.mover
