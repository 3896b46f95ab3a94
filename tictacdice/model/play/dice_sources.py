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
    """Real dice, whose faces a person types in one by one."""

    typed = True

    def __init__(self) -> None:
        self.faces: Roll = ()
        self._wanted = 0
        self._deliver: Callable[[Roll], None] | None = None

    @property
    def waiting(self) -> bool:
        return self._deliver is not None

    def ask(self, match: Match, deliver: Callable[[Roll], None]) -> None:
        self.faces, self._wanted, self._deliver = (), match.rules.dice, deliver

    def cancel(self) -> None:
        self.faces, self._deliver = (), None

    def add(self, face: int) -> None:
        self.faces += (face,)
        if self._deliver and len(self.faces) == self._wanted:
            deliver, roll = self._deliver, self.faces
            self.cancel()
            deliver(roll)
