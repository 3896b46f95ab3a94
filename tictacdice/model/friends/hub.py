"""Every player's friendships. With none stored, it makes no file, thread, timer or connection."""

import os
import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.friendship_table import FriendshipRow, FriendshipTable
from tictacdice.model.storage.rows import new_uid
from tictacdice.model.storage.schema import FIRST_PLAYER

if TYPE_CHECKING:
    from tictacdice.model.friends.code import Code
    from tictacdice.model.friends.friendship import Friendship
    from tictacdice.model.friends.state import State


class Friends(QObject):
    """Friendships are read, and the rest of the package imported, on first use. So the first paint does not pay."""

    changed = Signal()
    turn_arrived = Signal(object)
    """It has become our move in this `Friendship`, of any player."""
    matches_changed = Signal(int)
    """Those in the History of this player."""

    def __init__(self, database: Database, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._database, self._notices = database, notices
        self._player = FIRST_PLAYER
        self._friendships: list[Friendship] = []
        self._agreements: list[tuple[int | None, str]] = []
        self._held_back: set[str] = set()
        self._watched: Friendship | None = None
        self._loaded = self._started = self._watching_all = False
        database.reloaded.connect(self.reload)

    @property
    def player(self) -> int:
        return self._player

    @player.setter
    def player(self, player: int) -> None:
        self._player = player
        self.watch(None)
        if self._loaded:
            self.changed.emit()

    @property
    def all(self) -> "list[Friendship]":
        """The current player's, oldest first."""
        return [each for each in self.of_everyone if each.player == self._player]

    @property
    def of_everyone(self) -> "list[Friendship]":
        self._load()
        return [each for each in self._friendships if not each.state.forgotten]

    @property
    def has_any(self) -> bool:
        """Whether `all` would list one."""
        if self._loaded:
            return bool(self.all)
        return self._database.read(lambda connection: FriendshipTable(connection).has_any(self._player), False)

    @property
    def awaited_players(self) -> set[int]:
        """Those whose move it is, or who have been offered a rematch."""
        awaited = (each for each in self.of_everyone if each.our_move or each.rematch_offered == (False, True))
        return {each.player for each in awaited if each.player}

    @property
    def relays_agreed(self) -> tuple[str, ...]:
        """By the current player."""
        self._load()
        return self._agreed_by(self._player)

    def agree_to(self, relay: str) -> None:
        if relay not in self.relays_agreed:
            self._note_agreement(relay, agreed=True)

    def stop_using(self, relay: str) -> None:
        self._note_agreement(relay, agreed=False)

    def invite(self, game: str, name: str, relay: str, code: str | None = None) -> "Friendship":
        """An empty relay is the default. A code that was made beforehand names its own."""
        from tictacdice.model.friends.code import new_code, read_code

        invitation = read_code(code or new_code(relay))
        return self._with_code(invitation) or self._begin(invitation, name, game)

    def join(self, code: "Code", name: str) -> "Friendship":
        from tictacdice.model.friends.code import CodeError
        from tictacdice.model.friends.state import HOST

        known = self._with_code(code)
        if known is None:
            return self._begin(code, name, None)
        if known.side == HOST:
            raise CodeError(tr("This is your own invitation, so send the code to your friend."))
        if known.friend_name or (known.is_open and known.relay == code.relay):
            if known.relay != code.relay and known.entry is None:
                known.change_relay(code.relay)
            return known
        # The first try found nobody: it was given up, or its code lacked the relay.
        known.forget()
        return self._begin(code, name, None)

    def of_entry(self, uid: str) -> "Friendship | None":
        """The friendship whose current match this is."""
        current = ((each, each.state.current) for each in self.all)
        return next((each for each, match in current if match and each.state.uid_of(match) == uid), None)

    def hold_back(self, players: set[int]) -> None:
        """For players who are about to be deleted: their friends hear nothing at all until `release`."""
        self._load()
        for friendship in [each for each in self._friendships if each.player in players]:
            friendship.close()
            friendship.deleteLater()
            self._friendships.remove(friendship)
            self._held_back.add(friendship.id)

    def release(self) -> None:
        """Each friendship goes on if its player is back. Otherwise the friend is told that it has ended."""
        self._held_back.clear()
        self.reload()

    def start(self) -> None:
        self._load()
        self._started = True
        self._attend()

    def watch(self, friendship: "Friendship | None", *, everyone: bool = False) -> None:
        """Only those in view learn that the player is there. `everyone` is all of the current player's friends."""
        self._watched, self._watching_all = friendship, everyone
        self._attend()

    def reload(self) -> None:
        """Takes up the rows that a restore has added or changed, and puts back any that the database has lost."""
        if self._loaded:
            self._read_rows()
            self._attend()
            self.changed.emit()

    def close(self) -> None:
        for friendship in self._friendships:
            friendship.close()

    def _load(self) -> None:
        if not self._loaded:
            self._loaded = True
            self._read_rows()

    def _read_rows(self) -> None:
        stored = self._database.read(lambda connection: FriendshipTable(connection).all(), list[FriendshipRow]())
        rows = {row.id: row for row in stored if row.id not in self._held_back}
        self._agreements = self._database.read(lambda db: FriendshipTable(db).agreements(), self._agreements)
        self._friendships = [each for each in self._friendships if not each.is_spent]
        for friendship in self._friendships:
            friendship.follow_row(rows.pop(friendship.id, None))
        for row in rows.values():
            self._take_up(row)

    def _take_up(self, row: FriendshipRow) -> None:
        from tictacdice.model.friends.stored import read_state

        if state := read_state(row):
            friendship = self._add(state, row.player, restored=row.restored)
            friendship.open()
            if row.player is None and not state.forgotten:
                friendship.forget()
        else:
            self._database.write(lambda connection: FriendshipTable(connection).set_aside(row.id))
            self.matches_changed.emit(row.player or 0)
            sentence = tr("What was stored about a friend is damaged. Your matches stay in History.")
            self._notices.post(Topic.FRIENDS, sentence)

    def _agreed_by(self, player: int | None) -> tuple[str, ...]:
        return tuple(relay for each, relay in self._agreements if each == player)

    def _note_agreement(self, relay: str, *, agreed: bool) -> None:
        own = player, _ = self._player, relay
        self._agreements = [each for each in self._agreements if each != own] + [own] * agreed
        self._database.write(lambda connection: FriendshipTable(connection).set_agreement(player, relay, agreed=agreed))
        self._attend()
        self.changed.emit()

    def _attend(self) -> None:
        for each in self._friendships if self._started else ():
            in_view = each is self._watched or (self._watching_all and each.player == self._player)
            each.attend(self._agreed_by(each.player), in_view=in_view)

    def _with_code(self, code: "Code") -> "Friendship | None":
        from tictacdice.model.friends.code import read_code

        return next((each for each in self.all if read_code(each.code).letters == code.letters), None)

    def _begin(self, code: "Code", name: str, game: str | None) -> "Friendship":
        from tictacdice.engine.shared_dice import new_secret
        from tictacdice.model.friends.protocol import begin

        state = begin(new_uid(), str(code), name, game, os.urandom(32), new_secret(), time.time())
        friendship = self._add(state, self._player)
        friendship.follow_row(None)
        self._attend()
        return friendship

    def _add(self, state: "State", player: int | None, *, restored: bool = False) -> "Friendship":
        from tictacdice.model.friends.friendship import Friendship

        friendship = Friendship(state, player, self._database, self, restored=restored)
        friendship.changed.connect(self.changed)
        friendship.turn_arrived.connect(self.turn_arrived)
        friendship.matches_changed.connect(self.matches_changed)
        self._friendships.append(friendship)
        return friendship
