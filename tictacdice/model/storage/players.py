"""Everyone who plays at this computer."""

from collections.abc import Mapping, Sequence
from functools import partial
from sqlite3 import Connection

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.opponents import DEFAULT_OPPONENT
from tictacdice.model.messages.names import tidy_name
from tictacdice.model.storage import player_table
from tictacdice.model.storage.avatars import Avatar, avatar_of, free_avatar
from tictacdice.model.storage.choices import YOUNGEST, Choices
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.rows import new_uid
from tictacdice.model.storage.settings import Settings

_NOTED_BY_THE_APP = {"uses_keys", "in_view", "friend_in_view", "prompts_seen"}
"""Nobody chose these, so it is worth no notice if they cannot be saved."""


class Players(QObject):
    """There is always at least one. Until something is stored, that one has no `uid`."""

    changed = Signal()
    """Who there is, or a name or a picture."""

    def __init__(self, database: Database, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._database, self._settings = database, settings
        self.all = [Player(settings.values.player)]
        self.reload()
        database.reloaded.connect(self.reload)

    @property
    def last(self) -> Player:
        return self.get(self._settings.values.player) or self.all[0]

    def get(self, number: int | None) -> Player | None:
        return next((player for player in self.all if player.id == number), None)

    def with_uid(self, uid: str) -> Player | None:
        return next((player for player in self.all if uid and player.uid == uid), None)

    def named(self, name: str) -> Player | None:
        return player_table.named(self.all, name)

    def find_or_add(self, name: str) -> Player | None:
        """Where nobody has played or given a name, the one player who is there takes it."""
        only, *others = self.all
        played = partial(player_table.has_played, player=only.id)
        if (
            not (self.named(name) or others or only.name or self._database.read(played, False))
            and self._database.readable
        ):
            self.rename(only, name, only.picture)
        return self.named(name) or self.add(name)

    def add(self, name: str, level: str | None = None, avatar: Avatar | None = None) -> Player | None:
        """Their level is also their first opponent. With no avatar given, they get one that is free.

        None if it could not be stored, which the player has then been told.
        """
        return next(iter(self._add([name], level, avatar, adds_up=False)), None)

    def add_all(self, names: Sequence[str], level: str, *, adds_up: bool = False) -> bool:
        """All of them or none, each with a free avatar."""
        return bool(self._add(names, level, None, adds_up=adds_up))

    def _add(self, names: Sequence[str], level: str | None, chosen: Avatar | None, *, adds_up: bool) -> list[Player]:
        self.reload()
        taken, new = [*map(avatar_of, self.all)], list[Player]()
        for number, name in enumerate(names, max(other.id for other in self.all) + 1):
            taken.append(avatar := chosen or free_avatar(taken))
            choices = Choices(
                level=level,
                opponent=level or DEFAULT_OPPONENT,
                colour=avatar.colour,
                read_aloud=level == YOUNGEST,
                adds_up=adds_up,
            )
            new.append(Player(number, new_uid(), tidy_name(name), avatar.animal, choices))

        def insert(connection: Connection) -> None:
            for player in new:
                player_table.add_player(connection, player)

        added = self._database.write_or_refuse(insert)
        self.reload()
        return new if added else []

    def rename(self, player: Player, name: str, picture: str) -> None:
        renamed = replace(self.get(player.id) or player, name=tidy_name(name), picture=picture)
        self.all = [renamed if each.id == player.id else each for each in self.all]
        change = partial(player_table.rename_player, player=player.id, name=renamed.name, picture=picture)
        self._database.write(change, renamed)
        self.reload()

    def choose(self, number: int, changes: Mapping[str, object]) -> None:
        """Changes some of one player's choices."""
        player = self.get(number)
        if player and (choices := replace(player.choices, **changes)) != player.choices:
            changed = replace(player, choices=choices)
            self.all = [changed if each is player else each for each in self.all]
            subject = None if changes.keys() <= _NOTED_BY_THE_APP else changed
            self._database.write(partial(player_table.change_choices, player=number, changes=changes), subject)

    def reload(self) -> None:
        found = self._database.read(player_table.all_players, list[Player]())
        if self._database.readable:
            self.all = found or [Player()]
        self.changed.emit()
