"""All that one player has won. It follows from the stored matches and cups."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.feats import Feat
from tictacdice.engine.opponents import ladder
from tictacdice.model.play.standing import MOST_STARS
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.statistics import Counts, Rivalry, Runs


class Rival(Struct, frozen=True):
    name: str
    player: Player | None
    """None for a friend elsewhere."""
    counts: Counts


class Shelf(Struct, frozen=True):
    stars: dict[str, dict[str, int]] = {}
    """By game and opponent."""
    cups: tuple[date, ...] = ()
    """The oldest first."""
    feats: dict[Feat, int] = {}
    runs: Runs = Runs()
    rivals: tuple[Rival, ...] = ()

    @property
    def star_count(self) -> int:
        return sum(sum(by_opponent.values()) for by_opponent in self.stars.values())

    @property
    def hats(self) -> list[str]:
        return [kind for kind in ladder() if any(stars.get(kind) for stars in self.stars.values())]

    def next_hat(self, level: str | None) -> str | None:
        """The easiest that is left, from the player's own level up if there is one there."""
        left = [kind for kind in ladder() if kind not in self.hats]
        from_level = ladder()[ladder().index(level) :] if level in ladder() else ()
        return next(iter([kind for kind in from_level if kind in left] or left), None)


def shelf_of(archive: Archive, players: Players) -> Shelf:
    def read(table: ResultTable) -> Shelf:
        stars = {
            game: {kind: min(won, MOST_STARS) for kind, won in wins.items() if kind in ladder()}
            for game, wins in table.wins().items()
        }
        rivals = tuple(_rival(each, players) for each in table.rivalries())
        return Shelf(stars, feats=table.feats(), runs=table.runs(), rivals=rivals)

    cups = sorted(date.fromtimestamp(cup.changed_at) for cup in archive.cups_won())
    return replace(archive.results(read, Shelf()), cups=tuple(cups))


def _rival(rivalry: Rivalry, players: Players) -> Rival:
    player = players.get(rivalry.player)
    return Rival(player.label if player else rivalry.name, player, Counts(rivalry.wins, rivalry.losses, rivalry.draws))
