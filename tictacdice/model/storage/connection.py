"""Opens the SQLite file, and tells a fault of the disk from a fault of ours."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import exists, reason_of
from tictacdice.model.storage.schema import FORMAT

_OWNER_ONLY = 0o600
_PAGES_AT_ONCE = 256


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
    connection.text_factory = _decoded
    # A deleted match is then really gone, and a rescue cannot bring it back.
    connection.execute("PRAGMA secure_delete = ON")
    # Reading must work on a full disk.
    connection.execute("PRAGMA temp_store = MEMORY")
    # Without it, a Mac can lose a commit in a power cut.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def connect_without_locks(path: PurePath) -> sqlite3.Connection:
    """To read a file that must not be changed, not even by a journal beside it."""
    connection = sqlite3.connect(f"{address_of(path)}?immutable=1", uri=True, check_same_thread=False)
    connection.text_factory = _decoded
    return connection


def address_of(path: PurePath) -> str:
    """SQLite refuses an address that names a host, so the server of a Windows share goes into the path."""
    from urllib.parse import quote

    absolute = path.absolute() if isinstance(path, Path) else path
    return f"file://{quote(os.fsencode('/' * absolute.drive.endswith(':') + absolute.as_posix()), safe='/:')}"


def make_private(path: Path) -> None:
    """Makes the file if there is none. It holds the keys of friendships, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not exists(path):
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
    if version > FORMAT:
        raise TooNew
    if version < 0 or bool(tables) != bool(version):
        raise Damaged
    return int(version)


def is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT integrity_check = 'ok' FROM pragma_integrity_check").fetchone()[0])


def copy_into(target: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """A few pages at a time, so that a writer hardly waits. SQLite starts afresh if one does write."""
    source.backup(target, pages=_PAGES_AT_ONCE, progress=_give_up_on_a_lock)


def _decoded(data: bytes) -> str:
    return data.decode(errors="replace")


def _give_up_on_a_lock(status: int, _left: int, _pages: int) -> None:
    """Python would try again for ever."""
    if status == sqlite3.SQLITE_BUSY:
        raise Locked


def _has_its_tables(path: Path) -> bool:
    from tictacdice.model.storage.layout import layout_of, layouts

    try:
        if not exists(path):
            return True
        with closing(connect(path, patience=0.2)) as connection:
            version, found = format_of(connection), layout_of(connection)
    except OSError:
        return True
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return not version or all(found.get(table) == columns for table, columns in layouts()[version - 1].items())
