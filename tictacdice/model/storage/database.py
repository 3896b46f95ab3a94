"""Opens the SQLite file and checks its format."""

import sqlite3
from pathlib import Path

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of
from tictacdice.model.storage.migrations import FORMAT, read_as_upgraded, upgrade


class NewerDatabase(Exception):
    pass


class DamagedDatabase(Exception):
    pass


STORAGE_ERRORS = (sqlite3.Error, OSError, NewerDatabase, DamagedDatabase)


def connect(path: Path, *, create: bool, patience: float, try_upgrade: bool = False) -> sqlite3.Connection | None:
    """Waits `patience` seconds for a lock.

    With `create`, the file is made or upgraded as needed. Without, it is None when nothing has been
    stored yet, and an older format is only read, unless `try_upgrade` is on and succeeds.
    """
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.exists():
        return None
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        connection.text_factory = lenient_text
        version = _format_of(connection)
        if not (version or create):
            connection.close()
            return None
        # A deleted match is then really gone, and a rescue cannot bring it back.
        connection.execute("PRAGMA secure_delete = ON")
        # Reading must work on a full disk.
        connection.execute("PRAGMA temp_store = MEMORY")
        if version < FORMAT:
            if create:
                upgrade(connection)
            elif not (try_upgrade and _upgraded(connection)):
                read_as_upgraded(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _format_of(connection: sqlite3.Connection) -> int:
    """0 for an empty file."""
    version, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT:
        raise NewerDatabase
    if version < 0 or bool(tables) != bool(version):
        raise DamagedDatabase
    return int(version)


def _upgraded(connection: sqlite3.Connection) -> bool:
    try:
        upgrade(connection)
    except sqlite3.Error as error:
        if is_damage(error):
            raise
        return False
    return True


def lenient_text(data: bytes) -> str:
    return data.decode(errors="replace")


def is_damage(error: Exception) -> bool:
    # A plain SQLITE_ERROR, from our fixed statements, means that a table or a column is gone.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedDatabase) or _code_of(error) in codes


def is_lock(error: Exception) -> bool:
    return _code_of(error) == sqlite3.SQLITE_BUSY


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def reason_for(error: Exception) -> str:
    if isinstance(error, NewerDatabase):
        return tr("the database is from a newer version of tictacdice")
    if isinstance(error, OSError):
        return reason_of(error)
    if is_damage(error):
        return tr("the database is damaged")
    return {
        sqlite3.SQLITE_FULL: tr("the disk is full"),
        sqlite3.SQLITE_READONLY: tr("the data folder is read-only"),
        sqlite3.SQLITE_CANTOPEN: tr("the data folder cannot be written to"),
        sqlite3.SQLITE_BUSY: tr("another program is holding the database"),
    }.get(_code_of(error), str(error))
