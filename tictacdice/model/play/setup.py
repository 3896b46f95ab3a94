"""Makes new matches."""

from msgspec import Struct

from tictacdice.engine.fair_dice import first_starter, new_seed
from tictacdice.engine.games import GAMES
from tictacdice.engine.match import Match
from tictacdice.engine.record import Marker, Player, Record
from tictacdice.model.launch_request import OpponentKind, Starter
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import now


class Setup(Struct, frozen=True):
    game: str = "dice"
    opponent: OpponentKind = "alden"
    names: tuple[str, str] = ("", "")
    marker: Marker = "X"
    starter: Starter = "chance"
    seed: str | None = None

    @property
    def full_names(self) -> tuple[str, str]:
        """The names given, or else the usual ones."""
        defaults = default_names(self.opponent)
        return self.names[0] or defaults[0], (self.names[1] if self.opponent == "human" else "") or defaults[1]


def computer_name(kind: str) -> str:
    return {"beginner": tr("Beginner"), "alden": tr("Alden"), "perfect": tr("Perfect")}.get(kind, kind)


def default_names(opponent: OpponentKind) -> tuple[str, str]:
    return (tr("Player 1"), tr("Player 2")) if opponent == "human" else (tr("You"), computer_name(opponent))


def new_match(setup: Setup) -> Match:
    first_name, second_name = setup.full_names
    markers: tuple[Marker | None, Marker | None] = (None, None)
    first = None
    if GAMES[setup.game].rules.shared_board:
        markers = ("X", "O") if setup.marker == "X" else ("O", "X")
        first = {"first": 0, "second": 1}.get(setup.starter)
    players = (Player(first_name, "human", markers[0]), Player(second_name, setup.opponent, markers[1]))
    return _begin(setup.game, players, first, setup.seed)


def rematch(match: Match) -> Match:
    first = 1 - match.record.first if match.rules.shared_board else None
    return _begin(match.record.game, match.players, first, None)


def _begin(game: str, players: tuple[Player, Player], first: int | None, chosen_seed: str | None) -> Match:
    seed = new_seed() if chosen_seed is None else chosen_seed
    first = first_starter(seed) if first is None else first
    grid = GAMES[game].rules.deal(seed)
    return Match.replay(Record(1, game, seed, players, first, (), now(), assisted=chosen_seed is not None, grid=grid))
