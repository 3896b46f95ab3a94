"""Those who are picked for a match or a cup that has yet to begin."""

from dataclasses import dataclass

from tictacdice.engine.opponents import PERSON
from tictacdice.model.messages.names import tidy_name, usual_names
from tictacdice.model.play.last_setup import with_people
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.preferences import Preferences


@dataclass(eq=False)
class Participant:
    """A computer, a player or a guest. Two guests are two, even before they have names."""

    kind: str = PERSON
    player: Player | None = None
    typed: str = ""
    """A guest's name."""
    answer: str | None = None
    """Their level, where it has had to be asked for."""

    @property
    def is_guest(self) -> bool:
        return self.kind == PERSON and self.player is None

    @property
    def key(self) -> tuple[str, int | None]:
        """The same for all guests."""
        return self.kind, self.player.id if self.player else None

    def as_player(self, players: Players) -> Player | None:
        """A guest who has a player's name is that player."""
        return self.player or (players.named(self.typed) if self.typed else None)

    def name(self, players: Players) -> str:
        if self.kind != PERSON:
            return usual_names(self.kind)[1]
        return player.label if (player := self.as_player(players)) else tidy_name(self.typed)


def last_pair(preferences: Preferences, levels: tuple[str, str] | None) -> list[Participant]:
    """The two who last played at this screen. `levels` are theirs, if that match was made even."""
    pair = with_people(Setup(opponent=PERSON), preferences)
    return [
        Participant(player=player)
        if (player := preferences.players.get(seat))
        else Participant(typed=name, answer=level)
        for seat, name, level in zip(pair.seats, pair.names, levels or (None, None), strict=True)
    ]
