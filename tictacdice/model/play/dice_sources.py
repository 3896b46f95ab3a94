"""Where rolls come from."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Roll


class DiceSource(ABC):
    typed = False
    """Whether a person gives every roll, so that nothing is thrown on screen."""

    @abstractmethod
    def ask(self, match: Match, deliver: Callable[[Roll], None]) -> None:
        """Delivers the next turn's roll, now or later."""

    def cancel(self) -> None:  # noqa: B027 - only a source that can keep one waiting has anything to do
        """The roll that was asked for is no longer wanted."""


class SeededDice(DiceSource):
    def ask(self, match: Match, deliver: Callable[[Roll], None]) -> None:
        deliver(match.seeded_roll())


class TypedDice(DiceSource):
    """Real dice, whose faces a person types in."""

    typed = True
    give: Callable[[Roll], None]
    """Takes the roll that was asked for."""

    def ask(self, match: Match, deliver: Callable[[Roll], None]) -> None:
        self.give = deliver
