"""Every statement that reads or writes matches. Errors pass to the caller."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import msgspec
from msgspec import Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.games import GAMES
from tictacdice.engine.match import Match
from tictacdice.engine.record import Record, read_record
from tictacdice.engine.rules import Outcome
from tictacdice.model.storage.rows import (
    DRAW,
    Entry,
    Summary,
    derived_columns,
    fingerprint,
    new_uid,
    now,
    outcome_of,
)

_NEXT_TURN_IN_FRONT = "SELECT coalesce(max(in_progress), 0) + 1 FROM matches WHERE in_progress > 0"
_SAME_PAIRING = """counted = 1 AND in_progress = 0 AND game = :game AND opponent = :opponent
    AND (:opponent != 'human' OR name0 = :name0 AND name1 = :name1 OR name0 = :name1 AND name1 = :name0)"""


class Tally(Struct, frozen=True):
    """From player 0's side."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    unfinished: int = 0

    @property
    def finished(self) -> int:
        return self.wins + self.losses + self.draws


class Counts(Struct, frozen=True):
    plain: Tally = Tally()
    assisted: Tally = Tally()


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def save(self, entry: Entry) -> None:
        uid, revision, imported = entry.uid, entry.revision, entry.imported
        with self.transaction():
            if entry.match is not entry.written:
                stored = self._db.execute("SELECT revision FROM matches WHERE uid = ?", (uid,)).fetchone()
                if stored and stored[0] != revision:
                    # Another copy of the app played on in this match. Keep both, and count only theirs.
                    uid, imported, stored = new_uid(), True, None
                revision += 1
                columns = {"revision": revision, "counted": not imported, **derived_columns(entry.match)}
                if stored:
                    assignments = ", ".join(f"{name} = :{name}" for name in columns)
                    self._db.execute(f"UPDATE matches SET {assignments} WHERE uid = :uid", {"uid": uid, **columns})
                else:
                    origin = columns["fingerprint"] if entry.imported else None
                    place = {"uid": uid, "stored_at": now(), "imported": imported, "origin": origin}
                    self.insert({**place, "in_progress": 0, **columns})
            self._mark_progress(uid, entry)
        entry.uid, entry.revision, entry.imported, entry.written = uid, revision, imported, entry.match

    def insert(self, columns: Mapping[str, object]) -> None:
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        self._db.execute(f"INSERT INTO matches ({names}) VALUES ({values})", columns)

    def _mark_progress(self, uid: str, entry: Entry) -> None:
        """`in_progress` is 0, or larger the more lately the match was in front. A family has one such."""
        if not entry.in_progress or entry.match.outcome:
            self._db.execute("UPDATE matches SET in_progress = 0 WHERE uid = ?", (uid,))
            return
        for game, registered in GAMES.items():
            if registered.rules.family == entry.match.rules.family:
                self._db.execute(
                    "UPDATE matches INDEXED BY for_resuming SET in_progress = 0 WHERE in_progress > 0 AND game = ?",
                    (game,),
                )
        self._db.execute(
            f"UPDATE matches SET in_progress = ({_NEXT_TURN_IN_FRONT}) WHERE uid = ? AND result IS NULL",
            (uid,),
        )

    def in_progress(self) -> list[str]:
        """The match that was last in front comes first."""
        rows = self._db.execute("SELECT uid FROM matches WHERE in_progress > 0 ORDER BY in_progress DESC")
        return [uid for (uid,) in rows]

    def load(self, uid: str) -> Entry | None:
        """Raises `Problem` for a record that cannot be replayed."""
        row = self._db.execute(
            "SELECT CAST(record AS BLOB), imported, in_progress, CAST(revision AS INTEGER) FROM matches WHERE uid = ?",
            (uid,),
        ).fetchone()
        if row is None:
            return None
        match = Match.replay(read_record(row[0] or b""))
        return Entry(match, uid, bool(row[1]), bool(row[2]), begun=True, revision=row[3], written=match)

    def abandon(self, uid: str) -> None:
        self._db.execute("UPDATE matches SET in_progress = 0 WHERE uid = ?", (uid,))

    def find(self, match: Match) -> str | None:
        """The stored match that is this one, or that was resumed from it."""
        row = self._db.execute(
            "SELECT uid FROM matches WHERE ? IN (fingerprint, origin)", (fingerprint(match),)
        ).fetchone()
        return str(row[0]) if row else None

    def delete(self, uid: str) -> None:
        self._db.execute("DELETE FROM matches WHERE uid = ?", (uid,))

    def set_loss(self, uid: str, loss: float) -> None:
        self._db.execute("UPDATE matches SET loss = ? WHERE uid = ? AND result IS NOT NULL", (loss, uid))

    def counts(self, record: Record) -> Counts:
        """The results of this record's game and opponent, or of its two people in either seat."""
        tallies = [[0] * 4, [0] * 4]
        rows = self._db.execute(
            f"""SELECT assisted, result, count(*), sum(:opponent = 'human' AND name0 != :name0)
            FROM matches WHERE {_SAME_PAIRING} GROUP BY assisted, result""",
            _pairing(record),
        )
        for assisted, result, matches, swapped in rows:
            tally = tallies[bool(assisted)]
            if result in (0, 1):
                tally[result] += matches - swapped
                tally[1 - result] += swapped
            else:
                tally[2 if result == DRAW else 3] += matches
        return Counts(*(Tally(*tally) for tally in tallies))

    def reset_counts(self, record: Record) -> None:
        self._db.execute(f"UPDATE matches SET counted = 0 WHERE {_SAME_PAIRING}", _pairing(record))

    def summaries(self) -> list[Summary]:
        """Newest first. A row that makes no sense is left out."""
        found = []
        for row in self._db.execute(f"SELECT {', '.join(Summary.__struct_fields__)} FROM matches ORDER BY id DESC"):
            try:
                summary = msgspec.convert(row, Summary)
            except msgspec.ValidationError:
                continue
            if summary.game in GAMES:
                found.append(summary)
        return found

    def records(self) -> list[tuple[Record, Outcome | None] | None]:
        """Newest first, with None for a row that cannot be read."""
        rows = self._db.execute("SELECT CAST(record AS BLOB), result, total0, total1 FROM matches ORDER BY id DESC")
        return [_record_and_outcome(*row) for row in rows.fetchall()]


def _record_and_outcome(data: bytes, *result: int | None) -> tuple[Record, Outcome | None] | None:
    with suppress(Problem):
        if all(isinstance(value, int | None) for value in result):
            return read_record(data or b""), outcome_of(*result)
    return None


def _pairing(record: Record) -> dict[str, str]:
    first, second = record.players
    return {"game": record.game, "opponent": second.kind, "name0": first.name, "name1": second.name}
