"""The one owner of a friendship's state, which saves each change together with its match."""

import time
from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.model.friends import lifetimes, stored
from tictacdice.model.friends.state import MatchState, State
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.friendship_table import FriendshipTable


class FriendshipStore(QObject):
    saved_late = Signal()
    matches_changed = Signal()

    def __init__(
        self, state: State, player: int | None, database: Database, parent: QObject, *, restored: bool
    ) -> None:
        super().__init__(parent)
        self.state, self.player, self.restored = state, player, restored
        self.on_disk = True
        self._database = database
        database.caught_up.connect(self._note_saved)

    @property
    def is_spent(self) -> bool:
        """It was forgotten, and the friend has been told or never will be."""
        return self.state.forgotten and (self.restored or not lifetimes.has_to_tell(self.state, time.time()))

    def change(self, state: State) -> None:
        before = self.state
        if state.matches != before.matches or state.withdrawn != before.withdrawn:
            state = replace(state, touched=time.time())
        self.state = state
        # While we wait, every connection sees to our letter, so the row need not say whether it has gone.
        if state != (replace(before, pending=state.pending) if state.waiting else before):
            known = set(map(_stored_part, before.matches))
            self._save([match_state for match_state in state.matches if _stored_part(match_state) not in known])

    def save(self) -> None:
        """With the match in progress. One that has ended may have been deleted from History, and stays deleted."""
        self._save([match_state for match_state in self.state.matches if not self.state.is_over(match_state)])

    def save_all(self) -> None:
        self._save(list(self.state.matches))

    def lacks_match(self) -> bool:
        """Whether History has less of the match in progress than we have, as after a rescue."""
        entry = self.state.entry
        if entry is None or not self.state.is_open:
            return False
        return self._database.read(lambda db: FriendshipTable(db).turns_stored(entry), 0) < len(entry.match.turns)

    def with_stored_matches(self) -> State:
        state = self.state
        return self._database.read(lambda db: stored.with_stored_matches(db, state), state)

    def _save(self, matches: list[MatchState]) -> None:
        state, spent, when = self.state, self.is_spent, datetime.now().astimezone()
        row = stored.row_of(state, self.player, restored=self.restored)

        def write(connection: Connection) -> None:
            stored.store(connection, state, row, matches, when)
            if spent:
                FriendshipTable(connection).delete(state.id)

        self.on_disk = self._database.write(write, state.entry)
        if any(match_state.moves for match_state in matches) or state.lacks_secret:
            self.matches_changed.emit()

    def _note_saved(self) -> None:
        if not self.on_disk:
            self.on_disk = True
            self.saved_late.emit()


def _stored_part(match_state: MatchState) -> tuple[object, ...]:
    return match_state.number, match_state.moves, match_state.left, match_state.rolled_for
