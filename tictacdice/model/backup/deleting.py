"""Deletes players, and brings them back from the copy that was made just before."""

import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial

from PySide6.QtCore import QObject, Signal

from tictacdice.model.backup.automatic import AutomaticCopies
from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.names import isolated, shown_name
from tictacdice.model.messages.notices import NoticeButton, Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import StorageError, connect_without_locks, is_sound
from tictacdice.model.storage.copies import Copy, CopyKind, make_copy
from tictacdice.model.storage.database import Change, Database
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.merge import merge_own_copy
from tictacdice.model.storage.player_table import Player, add_player, all_players, delete_players, has_played
from tictacdice.model.storage.rows import new_uid


class PlayerDeletion(QObject):
    """Their friends are told only once Undo is no longer on offer, since that cannot be taken back."""

    changed = Signal()
    """Players have gone, or are back."""

    def __init__(
        self, database: Database, copies: AutomaticCopies, friends: Friends, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._database, self._copies, self._friends, self._notices = database, copies, friends, notices
        self._on_offer = False
        notices.changed.connect(self._follow_notice)

    def delete(self, players: Sequence[Player]) -> bool:
        self._notices.withdraw(Topic.UNDO)
        self._copies.wait()
        # Whatever waits to be saved belongs in the copy.
        if not self._database.write_or_refuse(lambda _: None):
            return False
        try:
            copy = make_copy(self._database.paths, CopyKind.BEFORE_DELETING)
        except StorageError as error:
            self._notices.post(Topic.FILE, tr("Nothing was changed, because {reason}.").format(reason=error))
            return False
        self._friends.hold_back({player.id for player in players})
        # If everyone goes, the computer is left as it was before anyone played.
        stand_in = Player(uid=new_uid())
        if not self._database.write_or_refuse(partial(_delete, players, stand_in)):
            self._friends.release()
            return False
        self.changed.emit()
        # A rescue takes what it lacks from the newest copy, which must not bring them back.
        self._copies.copy_in_background()
        sentence = tr("%n player(s) deleted.", "", len(players))
        if len(players) == 1:
            sentence = tr("{name} was deleted.").format(name=isolated(shown_name(players[0].label)))
        bring_back = partial(_bring_back, copy, {player.uid for player in players}, stand_in)
        self._notices.post(Topic.UNDO, sentence, NoticeButton(tr("Undo"), partial(self._undo, bring_back)))
        self._on_offer = True
        return True

    def _undo(self, bring_back: Change) -> None:
        self._copies.wait()
        if self._database.write_or_refuse(bring_back):
            self._notices.withdraw(Topic.UNDO)
            self.changed.emit()

    def _follow_notice(self) -> None:
        if self._on_offer and not self._notices.has(Topic.UNDO):
            self._on_offer = False
            self._friends.release()


def _delete(players: Sequence[Player], stand_in: Player, connection: sqlite3.Connection) -> None:
    delete_players(connection, players)
    FriendshipTable(connection).drop_spent_agreements()
    if not all_players(connection):
        add_player(connection, stand_in)


def _bring_back(copy: Copy, uids: set[str], stand_in: Player, connection: sqlite3.Connection) -> None:
    with ExitStack() as stack:
        try:
            source = stack.enter_context(closing(connect_without_locks(copy.path)))
            if not is_sound(source):
                raise sqlite3.DatabaseError
        except sqlite3.Error as error:
            # A fault of the copy must not be taken for damage to the database.
            raise StorageError(tr("the copy cannot be read")) from error
        for player in all_players(connection):
            if player.uid == stand_in.uid and not (player.name or has_played(connection, player.id)):
                delete_players(connection, [player])
        merge_own_copy(connection, source, uids)
