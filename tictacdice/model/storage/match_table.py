"""Every statement that reads or writes matches. Errors pass to the caller, who also opens the transaction."""

import os
import sqlite3
from array import array
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.errors import Problem
from tictacdice.engine.feats import Feat
from tictacdice.engine.match import Match
from tictacdice.engine.record import Record
from tictacdice.engine.registry import GAMES, games_of
from tictacdice.engine.rules import Outcome
from tictacdice.model.storage.rows import (
    FEAT_BITS,
    UNGRADED,
    Entry,
    Summary,
    derived_columns,
    fingerprint,
    outcome_of,
    read_roll,
    read_stored,
    seated,
    write_roll,
)
from tictacdice.model.storage.schema import DATE_BY_RECORD, FIRST_PLAYER, PLAYED, PLAYED_IN_SECONDS
from tictacdice.model.storage.statistics import Counts, tally

NEWEST_FIRST = f"ORDER BY {PLAYED} DESC, id DESC"
IN_HISTORY = """(:player IN (seat0, seat1)
    OR player = :player AND (coalesce(seat0, seat1) IS NULL OR in_progress > 0))"""
"""A match is its two players'. Whoever set it up has it too while it is open, or if only guests sat at it."""
_OPEN_WITH_FRIEND = -1
"""In the `in_progress` column. A match to resume here is above 0, and larger the more lately it was in front."""
_OPEN_HERE = "in_progress > 0 AND player = :player"
_IN_COUNTS = "counted = 1 AND in_progress = 0 AND side IS NOT NULL"
_SITS = "iif(seat{0}, seat{0} IS :seat_{1}, name{0} = :name_{1})"
"""Whether that person sat on that side. Matches from before there were players know people by name alone."""
_NAMES = {
    f"name{n}": f"coalesce(iif(seat{n}, (SELECT nullif(name, '') FROM players WHERE id = seat{n}), NULL), name{n})"
    for n in (0, 1)
}
_SUMMARY = {name: name for name in Summary.__struct_fields__} | {
    **_NAMES,
    "side": "iif(seat1 = :player, 1, side)",
    "in_counts": _IN_COUNTS,
    "ended_at": f"coalesce(ended_at, {PLAYED_IN_SECONDS}, 0)",
}


class _Pairing(Struct, frozen=True):
    """The matches that are counted together, in SQL."""

    condition: str
    side: str
    values: dict[str, object]


class MatchTable:
    """As one player sees it."""

    def __init__(self, connection: sqlite3.Connection, player: int) -> None:
        self._db = connection
        self._player = player

    def put(self, entry: Entry, when: datetime, before: Match | None = None) -> None:
        """`before` is the version that this one replaces. With it, turns that another window played are kept."""
        columns = derived_columns(entry.match) | {"shown_roll": write_roll(entry.shown_roll)}
        ended = {"ended_at": when.timestamp() if entry.match.outcome else None}
        (stored,) = self._run("SELECT max(fingerprint) FROM matches WHERE uid = :uid", uid=entry.uid).fetchone()
        if stored is None:
            self._insert(entry, when, columns | ended)
        elif stored == columns["fingerprint"]:
            self.update(entry.uid, {name: columns[name] for name in ("assisted", "record", "shown_roll")})
        elif before is None or stored == fingerprint(before) or self._has_less_than(entry):
            # Played on, a match counts even if the counts were reset while it was left.
            self.update(entry.uid, columns | ended | UNGRADED | {"counted": not entry.imported})
            self._run("DELETE FROM mistakes WHERE uid = :uid", uid=entry.uid)
        elif before.turns != entry.match.turns:
            self.put(replace(entry, uid=f"{entry.uid}-{os.getpid()}", imported=True, origin=None), when)

    def bring_to_front(self, entry: Entry, when: datetime) -> None:
        """Leaves any other match of its family."""
        family = msgspec.json.encode(games_of(entry.match.rules.family)).decode()
        others = f"{_OPEN_HERE} AND uid != :uid AND game IN (SELECT value FROM json_each(:games))"
        self._leave(others, when, uid=entry.uid, games=family)
        self._run(
            """UPDATE matches SET player = :player, in_progress =
            iif(result IS NULL, (SELECT coalesce(max(in_progress), 0) + 1 FROM matches WHERE in_progress > 0), 0)
            WHERE uid = :uid""",
            uid=entry.uid,
        )

    def leave(self, uid: str, when: datetime) -> None:
        self._leave("uid = :uid AND in_progress != 0", when, uid=uid)

    def set_open(self, uid: str, *, with_friend: bool) -> None:
        """Open with a friend, or else not at all. Unlike leaving, that ends no run of wins."""
        self.update(uid, {"in_progress": _OPEN_WITH_FRIEND if with_friend else 0})

    def in_progress(self) -> list[str]:
        """The match that was last in front comes first. Those with a friend are left out."""
        query = f"SELECT uid FROM matches WHERE {_OPEN_HERE} ORDER BY in_progress DESC"
        return [uid for (uid,) in self._run(query)]

    def load(self, uid: str) -> Entry | None:
        """Raises `Problem` for a record that cannot be replayed."""
        query = """SELECT CAST(record AS BLOB), imported, shown_roll, origin, CAST(coalesce(friend, '') AS TEXT), side,
            seat0, seat1 FROM matches WHERE uid = :uid"""
        if (row := self._run(query, uid=uid).fetchone()) is None:
            return None
        data, imported, roll, origin, friend, side, *seats = row
        match = seated(Match.replay(read_stored(data or b"")), friend, side)
        return Entry(match, uid, read_roll(roll, match), bool(imported), origin, friend, (seats[0], seats[1]))

    def find(self, wanted: str) -> Entry | None:
        """The match with this fingerprint, or one that was resumed from it. A damaged one does not count."""
        query = f"SELECT uid FROM matches WHERE :wanted IN (fingerprint, origin) AND {IN_HISTORY} ORDER BY id DESC"
        for (uid,) in self._run(query, wanted=wanted).fetchall():
            with suppress(Problem):
                return self.load(uid)
        return None

    def delete(self, uid: str) -> None:
        for table in ("matches", "mistakes"):
            self._run(f"DELETE FROM {table} WHERE uid = :uid", uid=uid)

    def last_pair(self) -> tuple[tuple[str, str], tuple[int | None, int | None]] | None:
        """The names and the seats of the two people who last played each other here, whoever's turn it was."""
        query = f"""SELECT {", ".join(_NAMES.values())}, seat0, seat1 FROM matches
            WHERE opponent = 'human' AND side IS NOT NULL AND NOT imported {NEWEST_FIRST} LIMIT 1"""
        row = self._run(query).fetchone()
        return (row[:2], row[2:]) if row else None

    def holds(self, entry: Entry) -> bool:
        """With these very turns."""
        query = "SELECT 1 FROM matches WHERE uid = :uid AND fingerprint = :wanted"
        return bool(self._run(query, uid=entry.uid, wanted=fingerprint(entry.match)).fetchall())

    def update(self, uid: str, columns: Mapping[str, object]) -> None:
        assignments = ", ".join(f"{name} = :{name}" for name in columns)
        self._run(f"UPDATE matches SET {assignments} WHERE uid = :uid", uid=uid, **columns)

    def derive_again(self, uid: str, *, assisted: bool = False) -> Match:
        """Puts right whatever disagrees with the record. Raises `Problem` if that cannot be replayed."""
        cursor = self._run("SELECT * FROM matches WHERE uid = :uid", uid=uid)
        row = dict(zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True))
        match = seated(Match.replay(read_stored(str(row["record"]).encode())), row["friend"], row["side"])
        flawless = bool((row["feats"] or 0) & FEAT_BITS[Feat.FLAWLESS])
        derived = derived_columns(match.assisted() if assisted else match, flawless=flawless)
        if wrong := {name: value for name, value in derived.items() if row[name] != value}:
            self.update(uid, wrong)
        return match

    def counts(self, like: Entry) -> Counts:
        """Of this match's game and opponent, or of its two people in either seat."""
        pairing = _pairing_of(like)
        query = f"""SELECT assisted, result, {pairing.side} AS home, count(*) FROM matches WHERE {pairing.condition}
            GROUP BY assisted, result, home"""
        return tally(self._run(query, **pairing.values))

    def reset_counts(self, like: Entry) -> None:
        pairing = _pairing_of(like)
        self._run(f"UPDATE matches SET counted = 0 WHERE {pairing.condition}", **pairing.values)

    def summaries(self) -> list[Summary]:
        """Newest first. A row that makes no sense is left out."""
        found = []
        query = f"SELECT {', '.join(_SUMMARY.values())} FROM matches WHERE {IN_HISTORY} {NEWEST_FIRST}"
        for row in self._run(query).fetchall():
            try:
                summary = msgspec.convert(row, Summary)
            except msgspec.ValidationError:
                continue
            if summary.game in GAMES and summary.side in (0, 1, None):
                found.append(summary)
        return found

    def _insert(self, entry: Entry, when: datetime, columns: dict[str, object]) -> None:
        # A file that was opened while the database could not be read may be in it already.
        if entry.origin == columns["fingerprint"] and self.find(str(entry.origin)):
            return
        place = {"uid": entry.uid, "revision": 0, "played_at": when.isoformat(timespec="seconds"), "in_progress": 0}
        source = {"imported": entry.imported, "counted": not entry.imported, "origin": entry.origin}
        people = {"player": self._player, "friend": entry.friend, "seat0": entry.seats[0], "seat1": entry.seats[1]}
        row = place | source | people | columns
        self._db.execute(f"INSERT INTO matches ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
        self._run(f"{DATE_BY_RECORD} AND uid = :uid", uid=entry.uid)

    def _has_less_than(self, entry: Entry) -> bool:
        with suppress(Problem):
            stored = self.load(entry.uid)
            return stored is None or stored.match.turns == entry.match.turns[: len(stored.match.turns)]
        return True

    def _leave(self, which: str, when: datetime, **values: object) -> None:
        times = "iif(moved AND result IS NULL, trim(left_at || ' ' || :when), left_at)"
        statement = f"UPDATE matches SET in_progress = 0, left_at = {times} WHERE {which}"
        self._run(statement, when=str(when.timestamp()), **values)

    def _run(self, statement: str, **values: object) -> sqlite3.Cursor:
        return self._db.execute(statement, {"player": self._player, **values})


def _pairing_of(like: Entry) -> _Pairing:
    columns = derived_columns(like.match)
    # Two computers have no side, and so no counts.
    values = {"game": columns["game"], "opponent": None if columns["side"] is None else columns["opponent"]}
    condition = f"{_IN_COUNTS} AND game = :game AND opponent = :opponent"
    if like.friend:
        return _Pairing(f"{condition} AND friend = :friend", "side", values | {"friend": like.friend})
    if values["opponent"] != "human":
        return _Pairing(f"{condition} AND player = :player", "side", values)
    for side, player in enumerate(like.match.players):
        values |= {f"seat_{side}": like.seats[side], f"name_{side}": player.name}
    as_now, swapped = (f"{_SITS.format(0, first)} AND {_SITS.format(1, 1 - first)}" for first in (0, 1))
    condition += " AND (player = :player OR coalesce(seat0, seat1) IS NOT NULL)"
    return _Pairing(f"{condition} AND ({as_now} OR {swapped})", f"NOT ({as_now})", values)


def records(connection: sqlite3.Connection, player: int | None) -> Iterator[tuple[Record, Outcome | None] | None]:
    """One player's or everyone's, newest first, with None for a damaged row. No lock is held between two of them."""
    listing = f"SELECT id FROM matches {'' if player is None else f'WHERE {IN_HISTORY}'} {NEWEST_FIRST}"
    query = "SELECT CAST(record AS BLOB), result, total0, total1, wins0, wins1 FROM matches WHERE id = ?"
    for number in array("i", (number for (number,) in connection.execute(listing, {"player": player}))):
        for data, *result in connection.execute(query, (number,)).fetchall():
            found = None
            with suppress(Problem):
                if all(isinstance(value, int | None) for value in result):
                    found = read_stored(data or b""), outcome_of(*result)
            yield found


def rebuild_derived_columns(connection: sqlite3.Connection) -> None:
    """After a rescue, which may have read any of them wrongly."""
    table = MatchTable(connection, FIRST_PLAYER)
    for (uid,) in connection.execute("SELECT uid FROM matches").fetchall():
        try:
            table.derive_again(uid)
        except Problem:
            table.delete(uid)
    # A match whose mistakes were lost is graded again.
    connection.execute(
        """UPDATE matches SET slips = NULL WHERE imported = 0 AND opponent != 'human'
        AND slips > (SELECT count(*) FROM mistakes WHERE uid = matches.uid)"""
    )
