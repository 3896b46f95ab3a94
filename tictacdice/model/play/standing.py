"""Stars, levels and the next opponent to try. All follow from the stored matches."""

from collections.abc import Callable
from typing import Final, TypeVar

from tictacdice.engine.levels import level_of
from tictacdice.engine.opponents import ladder
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.ladder_table import LadderTable

T = TypeVar("T")

MOST_STARS: Final = 3
_A_FEW = 3


class Standing:
    """One player's, in one game."""

    def __init__(self, database: Database, player: int, game: str) -> None:
        self._database, self._player, self._game = database, player, game

    def wins(self) -> dict[str, int]:
        """Without help, by opponent. Each of the first `MOST_STARS` is a star."""
        return self._read(LadderTable.wins, dict[str, int]())

    def level(self) -> str | None:
        return level_of(self._game, self._read(LadderTable.latest_stakes, []))

    def next_to_try(self, opponent: str) -> str | None:
        """One rung up after a few wins in a row against this opponent, and one down after a few losses."""
        rungs = ladder()
        latest = self._read(lambda table: table.latest_results(_A_FEW), list[tuple[str, bool, bool]]())
        step = (latest == [(opponent, True, False)] * _A_FEW) - (latest == [(opponent, False, True)] * _A_FEW)
        if step and opponent in rungs and 0 <= (rung := rungs.index(opponent) + step) < len(rungs):
            return rungs[rung]
        return None

    def _read(self, query: Callable[[LadderTable], T], nothing: T) -> T:
        return self._database.read(lambda connection: query(LadderTable(connection, self._player, self._game)), nothing)
