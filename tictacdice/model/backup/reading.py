"""Reads a backup, or a bare database of any format, into a passing database of our own making.

Neither is trusted. Only values are taken from them: every table, index and statement is ours.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.record import MAX_NAME, MAX_TURNS
from tictacdice.model.backup.contents import (
    MANIFEST,
    MAX_GIGABYTES,
    MAX_PLAYERS,
    MAX_ROW_BYTES,
    BackupError,
    Manifest,
    Report,
    member_for,
)
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import SQLITE_HEADER, reason_of
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.layout import Column, Row, count_rows, fits, insert_rows, layout_of, layouts, rows_of
from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.player_table import tables_of_players
from tictacdice.model.storage.schema import newest_format, upgrade

_COPYING_SHARE = 0.1
_DISK_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_ROW = msgspec.json.Decoder(tuple[int, list[int | float | str | None]])


class _Unsound(Exception):
    pass


class _Source(Struct, frozen=True):
    manifest: Manifest
    rows: Callable[[str, list[Column]], Iterator[Row]]


def look_at(path: Path) -> None:
    """Quickly refuses what is plainly no backup that this version can read."""
    with _refusing(), _opened(path):
        pass


@contextmanager
def staged(path: Path, report: Report) -> Iterator[tuple[sqlite3.Connection, Manifest]]:
    """Its rows in the newest format, with every match replayed."""
    with closing(sqlite3.connect("", isolation_level=None)) as stage:
        with _refusing(), _opened(path) as source:
            upgrade(stage, partial(_fill, stage, source, count(1), report))
            FriendshipTable(stage).delete_ended()
            _check(stage, report)
        yield stage, source.manifest


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (
        *(_Unsound, Problem, sqlite3.Error, BadZipFile, zlib.error, EOFError, KeyError),
        # zipfile raises the last two for a method or a password that we never use.
        *(ValueError, OverflowError, RecursionError, NotImplementedError, RuntimeError),
    ) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_FAULTS:
            raise BackupError(
                tr("There is no room on the disk to unpack the backup, so nothing was restored.")
            ) from error
        raise BackupError(tr("The backup is damaged or cut off, so nothing was restored.")) from error
    except OSError as error:
        sentence = tr("The backup cannot be read, so nothing was restored: {reason}.")
        raise BackupError(sentence.format(reason=reason_of(error))) from error


@contextmanager
def _opened(path: Path) -> Iterator[_Source]:
    _check_size(path.stat().st_size)
    with path.open("rb") as file, ExitStack() as stack:
        head = file.read(len(SQLITE_HEADER))
        if head == SQLITE_HEADER:
            address = f"{path.absolute().as_uri()}?immutable=1"
            yield _bare_database(stack.enter_context(closing(sqlite3.connect(address, uri=True))))
        elif head.startswith(b"PK"):
            yield _archive(stack.enter_context(ZipFile(file)))
        else:
            raise _foreign()


def _archive(archive: ZipFile) -> _Source:
    def rows(table: str, _columns: list[Column]) -> Iterator[Row]:
        with archive.open(member_for(table)) as member:
            for line in iter(partial(member.readline, MAX_ROW_BYTES), b""):
                rowid, values = _ROW.decode(line)
                yield rowid, [*values]

    if MANIFEST not in archive.namelist():
        raise _foreign()
    # zipfile unpacks no more than a member says it holds.
    _check_size(sum(member.file_size for member in archive.infolist()))
    with archive.open(MANIFEST) as member:
        manifest = msgspec.json.decode(member.read(MAX_ROW_BYTES), type=Manifest)
    _check_format(manifest.format)
    return _Source(manifest, rows)


def _bare_database(connection: sqlite3.Connection) -> _Source:
    connection.set_authorizer(_allow_plain_reading)
    connection.execute("PRAGMA cell_size_check = ON")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    # A view or a virtual table has no page of its own.
    tables = {
        name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage")
    }
    if version < 1 or "matches" not in tables:
        raise _foreign()
    _check_format(version)
    for table, columns in layouts()[version - 1].items():
        # A generated column is a hidden one.
        found = connection.execute(f"PRAGMA table_xinfo({table})") if table in tables else ()
        if [(name, hidden) for _, name, *_, hidden in found] != [(column.name, 0) for column in columns]:
            raise _foreign()
    return _Source(Manifest(version), partial(rows_of, connection))


def _allow_plain_reading(action: int, _first: object, name: str | None, _database: object, view: str | None) -> int:
    # Newer versions of SQLite also ask about the functions in a column's default.
    in_our_default = action == sqlite3.SQLITE_FUNCTION and name in ("lower", "hex", "randomblob")
    plain = in_our_default or action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_PRAGMA)
    return sqlite3.SQLITE_OK if plain and view is None else sqlite3.SQLITE_DENY


def _fill(stage: sqlite3.Connection, source: _Source, steps: Iterator[int], report: Report) -> None:
    """At the source's own format, so that the later steps upgrade it."""

    def checked(rows: Iterator[Row], columns: list[Column]) -> Iterator[Row]:
        for number, (rowid, values) in enumerate(rows):
            # The number of rows is not known yet.
            report(_COPYING_SHARE * number / (number + 50_000))
            if not fits(values, columns):
                raise _Unsound
            yield rowid, values

    if next(steps) == source.manifest.format:
        for table, columns in layout_of(stage).items():
            stage.execute(f"DELETE FROM {table}")
            insert_rows(stage, table, columns, checked(source.rows(table, columns), columns), replacing=False)


def _check(stage: sqlite3.Connection, report: Report) -> None:
    if (players := count_rows(stage, "players")) > MAX_PLAYERS:
        raise BackupError(tr("The backup has more players than the limit of {limit}.").format(limit=MAX_PLAYERS))
    faults = [f"{table} WHERE player NOT IN (SELECT id FROM players)" for table in tables_of_players(stage)]
    faults += [f"matches WHERE seat{side} NOT IN (SELECT id FROM players)" for side in (0, 1)]
    faults.append(
        f"players WHERE max(length(name), length(uid), length(picture)) > {MAX_NAME} OR id NOT BETWEEN 1 AND 1e9"
    )
    if not players or any(stage.execute(f"SELECT 1 FROM {fault}").fetchone() for fault in faults):
        raise _Unsound
    total, table = count_rows(stage, "matches"), MatchTable(stage, 0)
    stage.execute("BEGIN")
    with stage:
        for done, (uid,) in enumerate(stage.execute("SELECT uid FROM matches")):
            report(_COPYING_SHARE + (1 - _COPYING_SHARE) * done / total)
            match = table.derive_again(uid)
            if len(match.turns) > MAX_TURNS or any(len(player.name) > MAX_NAME for player in match.players):
                raise _Unsound


def _check_size(size: int) -> None:
    if size > MAX_GIGABYTES * 10**9:
        raise BackupError(tr("The backup is larger than the limit of {size} GB.").format(size=MAX_GIGABYTES))


def _check_format(version: int) -> None:
    if version > newest_format():
        raise BackupError(tr("The backup is from a newer version of tictacdice, so update this one to restore it."))


def _foreign() -> BackupError:
    return BackupError(tr("The file is not a tictacdice backup."))
