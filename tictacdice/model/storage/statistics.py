"""Figures about many matches."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.registry import GAMES


class Counts(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    unfinished: int = 0
    with_help: int = 0
    """How many of the finished ones had help."""

    @property
    def finished(self) -> int:
        return self.wins + self.losses + self.draws


class RollCounts(Struct, frozen=True):
    chances: dict[int, float]
    """Of each total."""
    seen: tuple[list[int], list[int]]
    """For the player and their opponents, in the order of `chances`."""

    @classmethod
    def of(cls, game: str, seen: tuple[Mapping[int, int], Mapping[int, int]]) -> Self:
        dice = GAMES[game].rules.dice
        chances = {total: ways / 6**dice for total, ways in ways_to_roll(dice).items()}
        own, other = ([counts.get(total, 0) for total in chances] for counts in seen)
        return cls(chances, (own, other))


class Runs(Struct, frozen=True):
    """Of wins in a row."""

    current: int = 0
    longest: int = 0


class Rivalry(Struct, frozen=True):
    """How a player stands against one other player or friend, in all games together."""

    player: int | None
    friendship: str | None
    name: str
    """As their latest match has it."""
    wins: int
    losses: int
    draws: int


class Result(Struct, frozen=True):
    uid: str
    opponent: str
    step: int
    """1 for a win, -1 for a loss and 0 for a draw."""
