"""Reads a backup, or a bare database of any format, into a passing database of our own making.

Neither is trusted. Only values are taken from them: every table, index and statement is ours.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.record import MAX_NAME
from tictacdice.model.backup.contents import (
    MANIFEST,
    MAX_GIGABYTES,
    MAX_ROW_BYTES,
    BackupError,
    Manifest,
    Report,
    member_for,
)
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import connect_without_locks
from tictacdice.model.storage.files import SQLITE_HEADER, reason_of
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.layout import Column, Row, count_rows, fits, insert_rows, layout_of, layouts, rows_of
from tictacdice.model.storage.match_table import derive_again
from tictacdice.model.storage.mending import mend_references
from tictacdice.model.storage.schema import FORMAT
from tictacdice.model.storage.upgrade.former_files import NO_FILES, FormerFiles
from tictacdice.model.storage.upgrade.steps import upgrade

_COPYING_SHARE, _UPGRADING_SHARE = 0.1, 0.3
_DISK_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_LONGEST_TEXTS = {
    ("players", "uid"): 100,
    ("players", "name"): MAX_NAME,
    ("players", "picture"): 100,
    ("players", "choices"): 100_000,
    ("aliases", "uid"): 100,
    ("aliases", "name"): 20 * MAX_NAME,
    ("sides", "name"): MAX_NAME,
    ("entrants", "name"): MAX_NAME,
    ("puzzle_answers", "puzzle"): 1000,
    ("mistakes", "puzzle"): 1000,
    ("mistakes", "card"): 1000,
}
"""These are read many at a time, so each is cut to more than the app ever stores there."""
_ROW = msgspec.json.Decoder(tuple[int, list[int | float | str | None]])


class _Unsound(Exception):
    pass


class _Source(Struct, frozen=True):
    manifest: Manifest
    rows: Callable[[str, list[Column]], Iterator[Row]]


def look_at(paths: Sequence[Path]) -> None:
    """Quickly refuses what is plainly no backup that this version can read."""
    for path in paths:
        with naming(path, among=paths), _refusing(), _opened(path):
            pass


@contextmanager
def naming(path: Path, among: Sequence[Path]) -> Iterator[None]:
    """Of several files, a refusal says which one it is about."""
    try:
        yield
    except BackupError as error:
        if len(among) == 1:
            raise
        sentence = tr("{name} was not opened: {cause}")
        raise BackupError(sentence.format(name=isolated(path.name), cause=error)) from error


def staged(path: Path, report: Report, former: FormerFiles = NO_FILES) -> tuple[sqlite3.Connection, Manifest]:
    """Its rows in the newest format, with every match replayed. The caller closes the connection, on any thread."""
    with ExitStack() as on_failure, _refusing(), _opened(path) as source:
        stage = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        on_failure.callback(stage.close)
        upgrade(
            stage,
            former,
            report=lambda done: report(_COPYING_SHARE + (_UPGRADING_SHARE - _COPYING_SHARE) * done),
            after_step=partial(_fill, stage, source, report),
        )
        _check(stage, report)
        on_failure.pop_all()
    return stage, source.manifest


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
            yield _bare_database(stack.enter_context(closing(connect_without_locks(path))))
        elif head.startswith(b"PK"):
            yield _archive(stack.enter_context(ZipFile(file)))
        else:
            raise _foreign()


def _archive(archive: ZipFile) -> _Source:
    def rows(table: str, _columns: list[Column]) -> Iterator[Row]:
        with archive.open(str(folder / member_for(table))) as member:
            for line in iter(partial(member.readline, MAX_ROW_BYTES), b""):
                rowid, values = _ROW.decode(line)
                yield rowid, [*values]

    # Unzipped and zipped again, the files are inside a folder.
    manifests = [path for path in map(PurePosixPath, archive.namelist()) if path.name == MANIFEST]
    if len(manifests) != 1:
        raise _foreign()
    folder = manifests[0].parent
    # zipfile unpacks no more than a member says it holds.
    _check_size(sum(member.file_size for member in archive.infolist()))
    with archive.open(str(manifests[0])) as member:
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


def _fill(stage: sqlite3.Connection, source: _Source, report: Report, version: int) -> None:
    """At the source's own format, so that the later steps upgrade it."""

    def checked(rows: Iterator[Row], columns: list[Column]) -> Iterator[Row]:
        for number, (rowid, values) in enumerate(rows):
            # The number of rows is not known yet.
            report(_COPYING_SHARE * number / (number + 50_000))
            if not fits(values, columns):
                raise _Unsound
            yield rowid, values

    if version == source.manifest.format:
        for table, columns in layout_of(stage).items():
            stage.execute(f"DELETE FROM {table}")
            insert_rows(stage, table, columns, checked(source.rows(table, columns), columns))


def _check(stage: sqlite3.Connection, report: Report) -> None:
    stage.execute("PRAGMA foreign_keys = OFF")
    stage.execute("BEGIN")
    with stage:
        FriendshipTable(stage).keep_only_what_travels()
        for (table, column), most in _LONGEST_TEXTS.items():
            stage.execute(f"UPDATE {table} SET {column} = substr({column}, 1, {most}) WHERE length({column}) > {most}")
        mend_references(stage)
        total = count_rows(stage, "matches")
        for done, (number,) in enumerate(stage.execute("SELECT id FROM matches")):
            report(_UPGRADING_SHARE + (1 - _UPGRADING_SHARE) * done / total)
            if any(len(player.name) > MAX_NAME for player in derive_again(stage, number).players):
                raise _Unsound


def _check_size(size: int) -> None:
    if size > MAX_GIGABYTES * 10**9:
        raise BackupError(tr("The backup is larger than the limit of {size} GB.").format(size=MAX_GIGABYTES))


def _check_format(version: int) -> None:
    if version > FORMAT:
        raise BackupError(tr("The backup is from a newer version of tictacdice, so update this one to restore it."))


def _foreign() -> BackupError:
    return BackupError(tr("The file is not a tictacdice backup."))
