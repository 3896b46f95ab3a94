"""Who sits where. This is the one place that tells a person from a computer."""

from typing import Self

from msgspec import Struct

from tictacdice.engine.opponents import PERSON
from tictacdice.engine.record import Record


class Seating(Struct, frozen=True):
    kinds: tuple[str, str]
    local: tuple[bool, bool]
    """Whether each side is a person at this screen."""
    distant: bool = False
    """Whether the two sides are friends at different screens."""

    @classmethod
    def of(cls, record: Record, here: int | None = None) -> Self:
        first, second = (player.kind for player in record.players)
        if record.shared_dice is not None:
            return cls((first, second), (here == 0, here == 1), distant=True)
        return cls((first, second), (first == PERSON, second == PERSON))

    @property
    def you(self) -> int | None:
        """Only a lone person is spoken to as "you"."""
        return self.local.index(True) if self.local.count(True) == 1 else None

    @property
    def home(self) -> int:
        """The side that is shown first, and whose view counts and reviews take."""
        return self.you or 0

    @property
    def opponent(self) -> str:
        return self.kinds[1 - self.home]

    @property
    def against_computer(self) -> bool:
        return self.you is not None and self.is_computer(1 - self.you)

    def is_computer(self, player: int) -> bool:
        return self.kinds[player] != PERSON
