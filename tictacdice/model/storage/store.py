"""Every statement that reads or writes matches. Errors pass to the caller."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import Record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Outcome
from tictacdice.engine.seating import Seating
from tictacdice.model.storage.migrations import MAY_BE_HELPED, SEED_OR_START
from tictacdice.model.storage.progress import Mistake, Progress
from tictacdice.model.storage.rows import (
    DRAW,
    FRIEND,
    OPEN_WITH_FRIEND,
    UNGRADED,
    Entry,
    Summary,
    derived_columns,
    new_uid,
    now,
    outcome_of,
    read_roll,
    read_stored,
    seated,
    side_of,
    write_roll,
)

_NEXT_TURN_IN_FRONT = "SELECT coalesce(max(in_progress), 0) + 1 FROM matches WHERE in_progress > 0"
_SAME_PAIRING = """counted = 1 AND in_progress = 0 AND game = :game AND opponent = :opponent AND side IS NOT NULL
    AND (:opponent != 'friend' OR friend = :friend)
    AND (:opponent != 'human' OR name0 = :name0 AND name1 = :name1 OR name0 = :name1 AND name1 = :name0)"""
_AMONG_UIDS = "uid IN (SELECT value FROM json_each(:uids))"
_RECORDS_AT_ONCE = 50
_LAST_ID = 2**63 - 1

Result = tuple[int, int | None, int, int]
"""Whether assisted, the `result` column, the side that is counted for, and how many such matches."""


class Pairing(Struct, frozen=True):
    """The matches that are counted together."""

    game: str
    opponent: str | None
    name0: str = ""
    name1: str = ""
    friend: str = ""

    @classmethod
    def of(cls, record: Record) -> Self:
        """Its game and opponent, or its two people in either seat. Two computers have no opponent, and no counts."""
        seating, (first, second) = Seating.of(record), record.players
        return cls(record.game, None if side_of(seating) is None else seating.opponent, first.name, second.name)

    @classmethod
    def with_friend(cls, friend: str, game: str) -> Self:
        return cls(game, FRIEND, friend=friend)


class Tally(Struct, frozen=True):
    """From the home side."""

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


def tally(results: Iterable[Result]) -> Counts:
    seen = Counter[tuple[bool, int | None]]()
    for assisted, result, side, matches in results:
        seen[bool(assisted), int(result != side) if result in (0, 1) else result] += matches
    return Counts(*(Tally(*(seen[helped, result] for result in (0, 1, DRAW, None))) for helped in (False, True)))


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self.progress = Progress(connection)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def save(self, entry: Entry) -> None:
        uid, revision, imported = entry.uid, entry.revision, entry.imported
        played_on = entry.written is None or entry.match.record != entry.written.record
        shown = {"shown_roll": write_roll(entry.shown_roll)}
        with self.transaction():
            stored = self._db.execute("SELECT revision, fingerprint FROM matches WHERE uid = ?", (uid,)).fetchone()
            overtaken = stored is not None and stored[0] != revision
            if overtaken and played_on and entry.friend:
                # The friendship's own file decides, so there is never a second line of play to keep.
                revision = stored[0]
            elif overtaken and played_on:
                # Another copy of the app played on in this match. Keep both, and count only theirs.
                uid, imported, stored = new_uid(), True, None
            if stored is None and (played_on or entry.in_progress):
                revision += 1
                columns = derived_columns(entry.match)
                origin = (entry.origin or columns["fingerprint"]) if entry.imported else None
                place = {"uid": uid, "stored_at": now(), "imported": imported, "origin": origin, "in_progress": 0}
                place["friend"] = entry.friend
                self.insert("matches", {**place, "revision": revision, "counted": not imported, **columns, **shown})
            elif stored and played_on:
                revision += 1
                columns = derived_columns(entry.match)
                ungraded = {} if columns["fingerprint"] == stored[1] else UNGRADED
                self._update(uid, {"revision": revision, **columns, **ungraded, **shown})
                if ungraded:
                    self.progress.drop_mistakes(uid)
            elif not overtaken:
                self._update(uid, shown)
            self._mark_progress(uid, entry)
        entry.uid, entry.revision, entry.imported, entry.written = uid, revision, imported, entry.match

    def insert(self, table: str, columns: Mapping[str, object]) -> None:
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        self._db.execute(f"INSERT INTO {table} ({names}) VALUES ({values})", columns)

    def _update(self, uid: str, columns: Mapping[str, object]) -> None:
        assignments = ", ".join(f"{name} = :{name}" for name in columns)
        self._db.execute(f"UPDATE matches SET {assignments} WHERE uid = :uid", {"uid": uid, **columns})

    def _mark_progress(self, uid: str, entry: Entry) -> None:
        """`in_progress` is 0, or larger the more lately the match was in front. A family has one such."""
        if not entry.under_way:
            self.abandon(uid)
            return
        if entry.friend:
            self._update(uid, {"in_progress": OPEN_WITH_FRIEND})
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
            """SELECT CAST(record AS BLOB), imported, in_progress, CAST(revision AS INTEGER), shown_roll, origin,
            CAST(coalesce(friend, '') AS TEXT), side FROM matches WHERE uid = ?""",
            (uid,),
        ).fetchone()
        if row is None:
            return None
        data, imported, in_progress, revision, roll, origin, friend, side = row
        match = seated(Match.replay(read_stored(data or b"")), friend, side)
        return Entry(
            match,
            uid,
            bool(imported),
            bool(in_progress),
            begun=True,
            revision=revision,
            written=match,
            shown_roll=read_roll(roll, match),
            origin=origin,
            friend=friend,
        )

    def abandon(self, uid: str) -> None:
        self._update(uid, {"in_progress": 0})

    def abandon_with(self, friend: str) -> None:
        self._db.execute("UPDATE matches SET in_progress = 0 WHERE friend = ? AND in_progress < 0", (friend,))

    def find(self, fingerprint: str) -> str | None:
        """The stored match that is this one, or that was resumed from it."""
        query = "SELECT uid FROM matches WHERE ? IN (fingerprint, origin) ORDER BY id DESC LIMIT 1"
        row = self._db.execute(query, (fingerprint,)).fetchone()
        return str(row[0]) if row else None

    def possible_twins(self, record: Record) -> list[str]:
        """The unfinished, unassisted matches played here that have this seed, or else this starting time."""
        rows = self._db.execute(
            f"SELECT uid FROM matches WHERE {MAY_BE_HELPED} AND {SEED_OR_START} IS ?",
            (record.started if record.seed is None else record.seed,),
        )
        return [uid for (uid,) in rows]

    def open_to_help(self) -> list[str]:
        """The unfinished, unassisted matches played here against a computer."""
        query = f"SELECT uid FROM matches WHERE {MAY_BE_HELPED} AND opponent NOT IN ('human', '{FRIEND}')"
        return [uid for (uid,) in self._db.execute(query)]

    def delete(self, uid: str) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM matches WHERE uid = ?", (uid,))
            self.progress.drop_mistakes(uid)

    def set_grades(
        self, uid: str, fingerprint: str, columns: Mapping[str, object], mistakes: Iterable[Mistake]
    ) -> None:
        """Does nothing if the stored match is no longer the one that was graded."""
        with self.transaction():
            if self._db.execute(
                "SELECT 1 FROM matches WHERE uid = ? AND fingerprint = ?", (uid, fingerprint)
            ).fetchall():
                self._update(uid, columns)
                self.progress.add_mistakes(mistakes)

    def results(self, pairing: Pairing, without: Collection[str] = ()) -> list[Result]:
        return self._db.execute(
            f"""SELECT assisted, result, CASE :opponent WHEN 'human' THEN name0 != :name0 ELSE side END, count(*)
            FROM matches WHERE {_SAME_PAIRING} AND id NOT IN (SELECT id FROM matches WHERE {_AMONG_UIDS})
            GROUP BY assisted, result, side, name0""",
            {**asdict(pairing), **_uids(without)},
        ).fetchall()

    def reset_counts(self, pairing: Pairing) -> None:
        self._db.execute(f"UPDATE matches SET counted = 0 WHERE {_SAME_PAIRING}", asdict(pairing))

    def summaries(self, only: Collection[str] | None = None) -> list[Summary]:
        """Newest first. A row that makes no sense is left out."""
        found, wanted = [], "" if only is None else f"WHERE {_AMONG_UIDS}"
        query = f"SELECT {', '.join(Summary.__struct_fields__)} FROM matches {wanted} ORDER BY id DESC"
        for row in self._db.execute(query, _uids(only or ())).fetchall():
            try:
                summary = msgspec.convert(row, Summary)
            except msgspec.ValidationError:
                continue
            if summary.game in GAMES and summary.side in (0, 1, None):
                found.append(summary)
        return found

    def records(self) -> Iterator[tuple[Record, Outcome | None] | None]:
        """Newest first, with None for a row that cannot be read. No lock is held between two of them."""
        query = f"""SELECT id, CAST(record AS BLOB), result, total0, total1, wins0, wins1
            FROM matches WHERE id < ? ORDER BY id DESC LIMIT {_RECORDS_AT_ONCE}"""
        below = _LAST_ID
        while rows := self._db.execute(query, (below,)).fetchall():
            yield from (_record_and_outcome(*row[1:]) for row in rows)
            below = rows[-1][0]


def result_in_pairing(summary: Summary, pairing: Pairing) -> Result | None:
    """What `Store.results` would say of a match that is not stored yet."""
    if not summary.counted or summary.in_progress or summary.side is None:
        return None
    if (summary.game, summary.opponent, summary.friend) != (pairing.game, pairing.opponent, pairing.friend):
        return None
    if not summary.two_people:
        return summary.assisted, summary.result, summary.side, 1
    same_people = {summary.name0, summary.name1} == {pairing.name0, pairing.name1}
    return (summary.assisted, summary.result, int(summary.name0 != pairing.name0), 1) if same_people else None


def _record_and_outcome(data: bytes, *result: int | None) -> tuple[Record, Outcome | None] | None:
    with suppress(Problem):
        if all(isinstance(value, int | None) for value in result):
            return read_stored(data or b""), outcome_of(*result)
    return None


def _uids(uids: Collection[str]) -> dict[str, str]:
    return {"uids": msgspec.json.encode(list(uids)).decode()}
