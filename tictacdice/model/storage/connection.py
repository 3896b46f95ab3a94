"""Opens the SQLite file, and tells a fault of the disk from a fault of ours."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of
from tictacdice.model.storage.schema import newest_format, upgrade

_OWNER_ONLY = 0o600
_PAGES_AT_ONCE = 2000


class StorageError(Exception):
    """Its text is the reason, which fits after "because"."""


class Locked(StorageError):
    def __init__(self) -> None:
        super().__init__(tr("another program is holding the database"))


class Damaged(StorageError):
    def __init__(self) -> None:
        super().__init__(tr("the database is damaged"))


class TooNew(StorageError):
    def __init__(self) -> None:
        super().__init__(tr("the database is from a newer version of tictacdice"))


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Turns the faults of this file and its disk into `StorageError`. Any other error is our bug, and passes."""
    try:
        yield
    except OSError as error:
        raise StorageError(reason_of(error)) from error
    except sqlite3.Error as error:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY:
                raise Locked from error
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                raise Damaged from error
            case sqlite3.SQLITE_ERROR if not _has_its_tables(path):
                raise Damaged from error
            case sqlite3.SQLITE_FULL:
                raise StorageError(tr("the disk is full")) from error
            case sqlite3.SQLITE_READONLY:
                raise StorageError(tr("the data folder is read-only")) from error
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                raise StorageError(tr("the data folder cannot be written to")) from error
            case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_PROTOCOL | sqlite3.SQLITE_NOLFS:
                raise StorageError(tr("the disk reports a fault")) from error
        raise


def connect(path: Path | str, patience: float = 5) -> sqlite3.Connection:
    """Waits `patience` seconds for a lock."""
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    # A deleted match is then really gone, and a rescue cannot bring it back.
    connection.execute("PRAGMA secure_delete = ON")
    # Reading must work on a full disk.
    connection.execute("PRAGMA temp_store = MEMORY")
    # Without it, a Mac can lose a commit in a power cut.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def make_private(path: Path) -> None:
    """Makes the file if there is none. It holds the keys of friendships, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(_OWNER_ONLY)
    elif path.stat().st_mode & 0o077:
        # Not every file system has modes.
        with suppress(OSError):
            path.chmod(_OWNER_ONLY)


@contextmanager
def drafted(path: Path) -> Iterator[tuple[sqlite3.Connection, Path]]:
    """A new database beside the path, for the caller to rename. A full disk or a kill then spoils nothing."""
    draft = path.with_name(f".{path.name}.draft")
    draft.unlink(missing_ok=True)
    make_private(draft)
    try:
        with closing(connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")
            yield connection, draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def format_of(connection: sqlite3.Connection) -> int:
    """0 for an empty file."""
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    version, tables = connection.execute(query).fetchone()
    if version > newest_format():
        raise TooNew
    if version < 0 or bool(tables) != bool(version):
        raise Damaged
    return int(version)


def upgraded_copy(source: sqlite3.Connection | None, *, in_memory: bool = True) -> sqlite3.Connection:
    """A passing copy in the newest format, which leaves the file as it is. Without a source it is empty."""
    copy = sqlite3.connect(":memory:" if in_memory else "", isolation_level=None)
    try:
        copy.execute("PRAGMA cache_size = -64")
        if source:
            copy.text_factory = source.text_factory
            source.backup(copy, pages=_PAGES_AT_ONCE, progress=_give_up_on_a_lock)
        upgrade(copy)
    except BaseException:
        copy.close()
        raise
    return copy


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """For the command line: any format reads as the newest, nothing is changed, and memory stays level."""
    with storage_errors(path), closing(connect(path if path.exists() else ":memory:")) as connection:
        connection.execute("PRAGMA cache_size = -64")
        if format_of(connection) == newest_format():
            yield connection
        else:
            with closing(upgraded_copy(connection, in_memory=False)) as copy:
                yield copy


def _give_up_on_a_lock(status: int, _left: int, _pages: int) -> None:
    """Python would try again for ever."""
    if status == sqlite3.SQLITE_BUSY:
        raise Locked


def _has_its_tables(path: Path) -> bool:
    from tictacdice.model.storage.layout import layout_of, layouts

    if not path.exists():
        return True
    try:
        with closing(connect(path, patience=0.2)) as connection:
            version, found = format_of(connection), layout_of(connection)
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return not version or all(found.get(table) == columns for table, columns in layouts()[version - 1].items())
