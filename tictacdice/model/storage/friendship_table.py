"""Every statement for friendships and their matches. Errors pass to the caller, who also opens the transaction."""

import sqlite3
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.rows import Entry

NOBODY = 0
"""The `player` of a friendship whose player was deleted, until the friend has been told."""
FORMER_FOLDER = "friends"
"""Beside the database. Version 2.0.0 kept its friendships there."""
_SET_ASIDE = "-damaged"
_IN_USE = f"id NOT GLOB '*{_SET_ASIDE}'"
# A match's uid is its friendship's id, a dash and a number. This range finds them by the index.
_ITS_MATCHES = "uid > :id || '-' AND uid < :id || '.' AND friend = :id"


class FriendshipRow(Struct, frozen=True):
    id: str
    player: int
    restored: bool
    """It came from a backup, and another computer may still be playing it."""
    state: str
    """As JSON, with the keys and secrets."""


def all_friendships(connection: sqlite3.Connection) -> list[FriendshipRow]:
    """Oldest first."""
    query = f"""SELECT CAST(id AS TEXT), CAST(player AS INTEGER), restored, CAST(state AS TEXT) FROM friendships
        WHERE {_IN_USE} ORDER BY rowid"""
    return [FriendshipRow(key, player, bool(mark), state) for key, player, mark, state in connection.execute(query)]


class FriendshipTable:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def has_any(self, player: int) -> bool:
        query = f"""SELECT 1 FROM friendships WHERE player = ? AND {_IN_USE}
            AND iif(json_valid(state), json_extract(state, '$.forgotten'), 1) IS NOT 1"""
        return bool(self._db.execute(query, (player,)).fetchall())

    def put(self, row: FriendshipRow) -> None:
        self._db.execute(
            """INSERT INTO friendships VALUES (:id, :player, :restored, :state)
            ON CONFLICT (id) DO UPDATE SET player = :player, restored = :restored, state = :state""",
            asdict(row),
        )

    def delete(self, friendship: str) -> None:
        self._db.execute("DELETE FROM friendships WHERE id = ?", (friendship,))

    def delete_ended(self) -> None:
        """For a copy: only the computer that forgot a friend needs the row, to tell them."""
        forgotten = "json_valid(state) AND json_extract(state, '$.forgotten')"
        self._db.execute(f"DELETE FROM friendships WHERE player = {NOBODY} OR NOT {_IN_USE} OR {forgotten}")

    def set_aside(self, friendship: str) -> None:
        self._db.execute("UPDATE OR REPLACE friendships SET id = id || ? WHERE id = ?", (_SET_ASIDE, friendship))
        self.close_matches(friendship)

    def match_lengths(self, friendship: str) -> dict[str, int]:
        """The number of turns, by uid."""
        query = (
            f"SELECT uid, json_array_length(record, '$.turns') FROM matches WHERE {_ITS_MATCHES} AND json_valid(record)"
        )
        return {uid: turns or 0 for uid, turns in self._db.execute(query, {"id": friendship})}

    def put_match(self, player: int, entry: Entry, when: datetime, *, is_open: bool, left_by_us: bool = False) -> None:
        """Never in place of a longer one."""
        if self.match_lengths(entry.friend).get(entry.uid, 0) > len(entry.match.turns):
            return
        matches = MatchTable(self._db, player)
        matches.put(entry, when)
        if left_by_us:
            matches.leave(entry.uid, when)
        matches.set_open(entry.uid, with_friend=is_open)

    def close_matches(self, friendship: str, but: str = "") -> None:
        """They stay in History as unfinished."""
        statement = f"UPDATE matches SET in_progress = 0 WHERE {_ITS_MATCHES} AND in_progress < 0 AND uid != :but"
        self._db.execute(statement, {"id": friendship, "but": but})
