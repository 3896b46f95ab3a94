"""Stars, levels and the next opponent to try. All follow from the stored matches."""

from typing import Final

from tictacdice.engine.levels import level_of
from tictacdice.engine.opponents import ladder
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Result

MOST_STARS: Final = 3
_A_FEW = 3


class Standing:
    """One player's, in one game."""

    def __init__(self, archive: Archive, game: str) -> None:
        self._results, self._game = archive.results, game

    def wins(self) -> dict[str, int]:
        """Without help, by opponent. Each of the first `MOST_STARS` is a star."""
        return self._results(lambda table: table.wins().get(self._game, {}), dict[str, int]())

    def level(self) -> str | None:
        return level_of(self._game, self._results(lambda table: table.latest_stakes(self._game), []))

    def star_for(self, entry: Entry) -> int:
        """Which star this match has earned, or 0 for none."""
        opponent = entry.match.seating.opponent
        wins = self._results(lambda table: table.first_wins(self._game, opponent, MOST_STARS), list[str]())
        return wins.index(entry.uid) + 1 if entry.uid in wins and opponent in ladder() else 0

    def next_to_try(self, entry: Entry) -> str | None:
        """One rung up after a few wins in a row against this match's opponent, and one down after a few losses."""
        rungs, opponent = ladder(), entry.match.seating.opponent
        latest = self._results(lambda table: table.latest_results(self._game, _A_FEW), list[Result]())
        if len(latest) < _A_FEW or latest[0].uid != entry.uid or opponent not in rungs:
            return None
        step = latest[0].step
        run = all((each.opponent, each.step) == (opponent, step) for each in latest)
        rung = rungs.index(opponent) + step
        return rungs[rung] if run and step and 0 <= rung < len(rungs) else None


def level_in(game: str, player: Player, archive: Archive) -> str | None:
    """As their matches have measured it, or until then as it was picked for them."""
    return Standing(archive.of_player(player.id), game).level() or player.choices.level
