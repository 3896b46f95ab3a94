"""Storing and loading single matches. Errors pass to the caller, who also opens the transaction."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from tictacdice.engine.errors import Problem
from tictacdice.engine.feats import Feat
from tictacdice.engine.match import Match
from tictacdice.engine.opponents import PERSON
from tictacdice.engine.registry import GAMES, games_of
from tictacdice.engine.review import Grade
from tictacdice.model.storage.player_table import ensure_player
from tictacdice.model.storage.rows import (
    UNGRADED,
    Entry,
    PlaceInCup,
    fingerprint,
    graded_columns,
    match_columns,
    read_roll,
    read_stored,
    side_columns,
)
from tictacdice.model.storage.schema import NEWEST_FIRST
from tictacdice.model.storage.sql import Values, dicts, insert, to_json, update

_ID = "(SELECT id FROM matches WHERE uid = :uid)"
_OPEN_HERE = "open_matches CROSS JOIN matches ON id = match WHERE player = :player AND friendship IS NULL"


class MatchTable:
    """From one player's screen."""

    def __init__(self, connection: sqlite3.Connection, player: int) -> None:
        self._db = connection
        self._player = player

    def put(self, entry: Entry, when: datetime, before: Match | None = None) -> None:
        """`before` is the version that this one replaces. With it, turns that another window played are kept."""
        columns = match_columns(entry.match) | {"shown_roll": to_json(entry.shown_roll)}
        ended = {"ended_at": when.timestamp() if entry.match.outcome else None}
        found = self._run("SELECT id, fingerprint FROM matches WHERE uid = :uid", uid=entry.uid).fetchall()
        if not found:
            self._insert(entry, when, columns | ended)
            return
        ((number, stored),) = found
        if stored == columns["fingerprint"]:
            update(self._db, "matches", columns, id=number)
        elif before is None or stored == fingerprint(before) or self._has_less_than(entry):
            update(self._db, "matches", columns | ended, id=number)
            for row in sides_of(self._db, number):
                # Played on, a match counts again, even if it was reset or deleted while it was left.
                changes = side_columns(entry.match, row["side"], row["player"]) | UNGRADED | {"reset": 0, "deleted": 0}
                update(self._db, "sides", changes, match=number, side=row["side"])
            self._db.execute("DELETE FROM mistakes WHERE match = ?", (number,))
        elif before.turns != entry.match.turns:
            version = replace(entry, uid=f"{entry.uid}-{os.getpid()}", imported=True, origin=None, cup=None)
            self.put(version, when)
            update(self._db, "matches", {"version_of": entry.uid}, uid=version.uid)

    def bring_to_front(self, entry: Entry, when: datetime) -> None:
        """Leaves any other match of its family. A finished match is not kept open."""
        for uid in self.in_progress(entry.match.record.game):
            if uid != entry.uid:
                self.leave(uid, when)
        self.close(entry.uid)
        self.open(entry.uid, when)

    def open(self, uid: str, when: datetime) -> None:
        # It comes to the front even if the clock has been set back.
        self._run(
            """INSERT OR IGNORE INTO open_matches
            SELECT id, :player, max(:when, (SELECT coalesce(max(in_front_at), 0) + 0.001 FROM open_matches))
            FROM matches WHERE uid = :uid AND NOT finished AND :player IN (SELECT id FROM players)""",
            uid=uid,
            when=when.timestamp(),
        )

    def close(self, uid: str) -> bool:
        """Whether it was open. Unlike leaving, this ends no run of wins."""
        return self._run(f"DELETE FROM open_matches WHERE match = {_ID}", uid=uid).rowcount > 0

    def leave(self, uid: str, when: datetime) -> None:
        with suppress(Problem):
            if self.close(uid) and (entry := load_match(self._db, uid)) and not entry.match.outcome:
                for side in {entry.match.turns[index].player for index in entry.match.decisions()}:
                    statement = f"INSERT OR IGNORE INTO departures VALUES ({_ID}, :side, :when)"
                    self._run(statement, uid=uid, side=side, when=when.timestamp())

    def in_progress(self, like: str | None = None) -> list[str]:
        """Of that game's family or of all, from the one that was last in front. Those with a friend are left out."""
        found = self._run(f"SELECT uid, game FROM {_OPEN_HERE} ORDER BY in_front_at DESC")
        return [uid for uid, game in found if like is None or game in games_of(GAMES[like].rules.family)]

    def find(self, wanted: str) -> Entry | None:
        """The match with this fingerprint, or one that was resumed from it. A damaged one does not count."""
        query = f"""SELECT uid FROM matches WHERE :wanted IN (fingerprint, file_fingerprint)
            AND id IN (SELECT match FROM listings WHERE player = :player) {NEWEST_FIRST}, id DESC"""
        for (uid,) in self._run(query, wanted=wanted).fetchall():
            with suppress(Problem):
                return load_match(self._db, uid)
        return None

    def delete(self, uid: str) -> None:
        """From this player's History. It is gone once nobody lists it."""
        mine = f"match = {_ID} AND player = :player"
        self._run(f"UPDATE sides SET deleted = 1 WHERE {mine}", uid=uid)
        for table in ("mistakes", "open_matches"):
            self._run(f"DELETE FROM {table} WHERE {mine}", uid=uid)
        others = f"SELECT 1 FROM listings WHERE match = {_ID} AND player != :player"
        self._run(f"DELETE FROM matches WHERE uid = :uid AND NOT EXISTS ({others})", uid=uid)

    def holds(self, entry: Entry) -> bool:
        """With these very turns."""
        query = "SELECT 1 FROM matches WHERE uid = :uid AND fingerprint = :wanted"
        return bool(self._run(query, uid=entry.uid, wanted=fingerprint(entry.match)).fetchall())

    def put_grades(self, entry: Entry, grades: Sequence[Grade]) -> list[tuple[int, int]]:
        """Returns each side on which a player sat for whom the match counts, and that player."""
        (number,) = self._run(f"SELECT {_ID}", uid=entry.uid).fetchone()
        for side in (0, 1):
            update(self._db, "sides", graded_columns(entry.match, side, grades), match=number, side=side)
        return self._db.execute("SELECT side, player FROM results WHERE match = ?", (number,)).fetchall()

    def _insert(self, entry: Entry, when: datetime, columns: Values) -> None:
        # A file that was opened while the database could not be read may be in it already.
        if entry.origin == columns["fingerprint"] and self.find(str(entry.origin)):
            return
        ensure_player(self._db, self._player)
        row = {
            "uid": entry.uid,
            "set_up_by": self._player,
            "imported": entry.imported,
            "file_fingerprint": entry.origin,
            "cup": entry.cup.cup if entry.cup else None,
            "cup_stage": entry.cup.stage if entry.cup else None,
            "friendship": entry.friend or None,
            "number": entry.number,
            "played_at": self._time_in_record(entry) or when.isoformat(timespec="seconds"),
        }
        number = insert(self._db, "matches", row | columns).lastrowid
        for side, person in enumerate(entry.match.players):
            player = entry.seats[side] if entry.imported else entry.player_at(side, self._player)
            if not self._db.execute("SELECT 1 FROM players WHERE id = ?", (player,)).fetchall():
                player = None
            seat = {"match": number, "side": side, "name": person.name}
            entrant = {"entrant": entry.cup.entrants[side] if entry.cup else None}
            insert(self._db, "sides", seat | entrant | side_columns(entry.match, side, player))

    def _time_in_record(self, entry: Entry) -> str | None:
        """An imported match is listed at the time of its play, if SQLite can make that out."""
        started = entry.match.record.started
        query = "SELECT :started GLOB '[0-9][0-9][0-9][0-9]-*' AND julianday(:started)"
        return started if entry.imported and self._run(query, started=started).fetchone()[0] else None

    def _has_less_than(self, entry: Entry) -> bool:
        with suppress(Problem):
            stored = load_match(self._db, entry.uid)
            return stored is None or stored.match.turns == entry.match.turns[: len(stored.match.turns)]
        return True

    def _run(self, statement: str, **values: object) -> sqlite3.Cursor:
        return self._db.execute(statement, {"player": self._player, **values})


def load_match(connection: sqlite3.Connection, uid: str) -> Entry | None:
    """Raises `Problem` for a record that cannot be replayed."""
    if (row := next(dicts(connection.execute("SELECT * FROM matches WHERE uid = ?", (uid,))), None)) is None:
        return None
    sides = sides_of(connection, row["id"])
    match = replayed(row, sides)
    first, second = (next((each for each in sides if each["side"] == side), {}) for side in (0, 1))
    seats, you = (first.get("player"), second.get("player")), match.seating.you
    places = first.get("entrant") or 0, second.get("entrant") or 0
    query = "SELECT CAST(name AS TEXT) FROM entrants WHERE cup = ? AND kind = ? AND player IS NULL ORDER BY place"
    guests = tuple(name for (name,) in connection.execute(query, (row["cup"], PERSON))) if row["cup"] else ()
    return Entry(
        match,
        uid,
        read_roll(row["shown_roll"], match),
        bool(row["imported"]),
        row["file_fingerprint"],
        str(row["friendship"] or ""),
        row["number"],
        seats if you is None else (None, None),
        by_guest=you is not None and seats[you] is None and not row["imported"],
        cup=PlaceInCup(row["cup"], row["cup_stage"], places, guests) if row["cup"] else None,
    )


def sides_of(connection: sqlite3.Connection, match: int) -> list[Values]:
    return list(
        dicts(connection.execute("SELECT * FROM sides WHERE match = ? AND side IN (0, 1) ORDER BY side", (match,)))
    )


def replayed(row: Values, sides: Sequence[Values]) -> Match:
    """A record does not say which of two distant friends is at this screen, but the sides do. Raises `Problem`."""
    match = Match.replay(read_stored(str(row["record"]).encode()))
    here = next((side["side"] for side in sides if side["player"]), None)
    return replace(match, here=here) if row["friendship"] and match.record.shared_dice else match


def derive_again(connection: sqlite3.Connection, number: int, *, assisted: bool = False) -> Match:
    """Puts right whatever disagrees with the record, and makes a side that is missing a guest's.

    Raises `Problem` if the record cannot be replayed.
    """
    (row,), sides = (
        dicts(connection.execute("SELECT * FROM matches WHERE id = ?", (number,))),
        sides_of(connection, number),
    )
    match = replayed(row, sides).assisted() if assisted else replayed(row, sides)
    ended = {"ended_at": (row["ended_at"] or 0) if match.outcome else None}
    update(connection, "matches", _differing(match_columns(match) | ended, row), id=number)
    seated = set[int | None]()
    for side, person in enumerate(match.players):
        if (stored := next((each for each in sides if each["side"] == side), None)) is None:
            seat = {"match": number, "side": side, "name": person.name}
            insert(connection, "sides", seat | side_columns(match, side, None))
        else:
            player = None if stored["player"] in seated else stored["player"]
            derived = side_columns(match, side, player, flawless=Feat.FLAWLESS.value in str(stored["feats"]))
            update(connection, "sides", _differing(derived, stored), match=number, side=side)
            seated.add(derived["player"])
    return match


def _differing(wanted: Values, stored: Values) -> Values:
    return {name: value for name, value in wanted.items() if stored[name] != value}
