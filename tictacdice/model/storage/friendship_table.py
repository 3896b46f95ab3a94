"""Every statement for friendships and their matches. Errors pass to the caller, who also opens the transaction."""

import sqlite3
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.player_table import ensure_player
from tictacdice.model.storage.rows import Entry

_FORGOTTEN = "iif(json_valid(state), json_extract(state, '$.forgotten'), 1) IS 1"
_ITS_MATCHES = "friendship = :id AND version_of IS NULL"
_LONGEST_STATE = 200_000


class FriendshipRow(Struct, frozen=True):
    id: str
    player: int | None
    """None once they have been deleted."""
    restored: bool
    """It came from a backup, and another computer may still be playing it."""
    state: str
    """As JSON, with the keys and secrets."""


class FriendshipTable:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def all(self) -> list[FriendshipRow]:
        """In the order in which they came to this computer."""
        query = f"""SELECT CAST(id AS TEXT), player, restored, substr(CAST(state AS TEXT), 1, {_LONGEST_STATE})
            FROM friendships WHERE NOT damaged ORDER BY rowid"""
        return [FriendshipRow(key, player, bool(mark), state) for key, player, mark, state in self._db.execute(query)]

    def has_any(self, player: int) -> bool:
        query = f"SELECT 1 FROM friendships WHERE player = ? AND NOT damaged AND NOT {_FORGOTTEN}"
        return bool(self._db.execute(query, (player,)).fetchall())

    def put(self, row: FriendshipRow) -> None:
        if row.player:
            ensure_player(self._db, row.player)
        self._db.execute(
            """INSERT INTO friendships VALUES (:id, :player, :restored, 0, :state)
            ON CONFLICT (id) DO UPDATE SET player = :player, restored = :restored, damaged = 0, state = :state""",
            asdict(row),
        )

    def give_back(self, friendship: str, player: int) -> None:
        """To a deleted player who has been restored, unless the friend is being told already."""
        statement = f"UPDATE friendships SET player = ? WHERE id = ? AND player IS NULL AND NOT {_FORGOTTEN}"
        self._db.execute(statement, (player, friendship))

    def delete(self, friendship: str) -> None:
        self._db.execute("DELETE FROM friendships WHERE id = ?", (friendship,))
        self.drop_spent_agreements()

    def keep_only_what_travels(self) -> None:
        """For a backup. Agreeing to a relay is for each person to do, and a forgotten friend is told from here."""
        self._db.execute(f"DELETE FROM friendships WHERE player IS NULL OR damaged OR {_FORGOTTEN}")
        self._db.execute("DELETE FROM relay_agreements")

    def set_aside(self, friendship: str) -> None:
        self._db.execute("UPDATE friendships SET damaged = 1 WHERE id = ?", (friendship,))
        self.close_matches(friendship)

    def agreements(self) -> list[tuple[int | None, str]]:
        """Each player and a relay that they have agreed to."""
        return self._db.execute("SELECT player, CAST(relay AS TEXT) FROM relay_agreements ORDER BY relay").fetchall()

    def set_agreement(self, player: int, relay: str, *, agreed: bool) -> None:
        ensure_player(self._db, player)
        self._db.execute("DELETE FROM relay_agreements WHERE player = ? AND relay = ?", (player, relay))
        if agreed:
            self._db.execute("INSERT INTO relay_agreements VALUES (?, ?)", (player, relay))

    def drop_spent_agreements(self) -> None:
        """A deleted player's agreement lasts only until their friends have been told."""
        # A code ends in its relay, unless that is the default one.
        owed = """SELECT 1 FROM (SELECT json_extract(state, '$.code') AS code FROM friendships
            WHERE player IS NULL AND json_valid(state))
            WHERE code NOT LIKE '%@%' OR substr(code, instr(code, '@') + 1) = relay"""
        once = "SELECT min(rowid) FROM relay_agreements WHERE player IS NULL GROUP BY relay"
        self._db.execute(
            f"DELETE FROM relay_agreements WHERE player IS NULL AND (NOT EXISTS ({owed}) OR rowid NOT IN ({once}))"
        )

    def matches(self, friendship: str) -> dict[int, tuple[str, int]]:
        """By number, the uid of each and how many turns it has."""
        query = f"""SELECT number, uid, json_array_length(record, '$.turns') FROM matches
            WHERE {_ITS_MATCHES} AND typeof(number) = 'integer' AND json_valid(record)"""
        return {number: (uid, turns or 0) for number, uid, turns in self._db.execute(query, {"id": friendship})}

    def turns_stored(self, entry: Entry) -> int:
        return dict(self.matches(entry.friend).values()).get(entry.uid, 0)

    def put_match(self, player: int, entry: Entry, when: datetime, *, is_open: bool, left_by_us: bool = False) -> None:
        """Never in place of a longer one."""
        if self.turns_stored(entry) > len(entry.match.turns):
            return
        matches = MatchTable(self._db, player)
        matches.put(entry, when)
        if left_by_us:
            matches.leave(entry.uid, when)
        matches.open(entry.uid, when) if is_open else matches.close(entry.uid)

    def close_matches(self, friendship: str, but: str = "") -> None:
        """They stay in History as unfinished."""
        closing = f"SELECT id FROM matches WHERE {_ITS_MATCHES} AND uid != :but"
        self._db.execute(f"DELETE FROM open_matches WHERE match IN ({closing})", {"id": friendship, "but": but})
