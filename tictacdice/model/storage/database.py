"""Opens the SQLite file and checks its format."""

import sqlite3
from pathlib import Path

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of

FORMAT = 1
PAGE_SIZE = 4096

# `record` is the truth, and comes last so that listing matches never reads it. The columns from
# `fingerprint` to `loss` are derived from it.
SCHEMA = f"""
PRAGMA page_size = {PAGE_SIZE};
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    stored_at TEXT NOT NULL,
    imported INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    in_progress INTEGER NOT NULL,
    origin TEXT,
    fingerprint TEXT NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    name0 TEXT NOT NULL,
    name1 TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    result INTEGER,
    total0 INTEGER,
    total1 INTEGER,
    rolls TEXT NOT NULL,
    loss REAL,
    record TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS for_counts ON matches (game, opponent, assisted, result, name0, name1)
    WHERE counted = 1 AND in_progress = 0;
CREATE INDEX IF NOT EXISTS for_resuming ON matches (in_progress) WHERE in_progress > 0;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class NewerDatabase(Exception):
    pass


class DamagedDatabase(Exception):
    pass


STORAGE_ERRORS = (sqlite3.Error, OSError, NewerDatabase, DamagedDatabase)


def connect(path: Path, *, create: bool, patience: float) -> sqlite3.Connection | None:
    """None when nothing has been stored yet and `create` is off. Waits `patience` seconds for a lock."""
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.exists():
        return None
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        connection.text_factory = lenient_text
        version, tables = connection.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if version > FORMAT:
            raise NewerDatabase
        if tables and version != FORMAT:
            raise DamagedDatabase
        # A deleted match is then really gone, and a rescue cannot bring it back.
        connection.execute("PRAGMA secure_delete = ON")
        if not tables:
            if not create:
                connection.close()
                return None
            connection.executescript(SCHEMA)
    except BaseException:
        connection.close()
        raise
    return connection


def lenient_text(data: bytes) -> str:
    return data.decode(errors="replace")


def is_damage(error: Exception) -> bool:
    # A plain SQLITE_ERROR, from our fixed statements, means that a table or a column is gone.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedDatabase) or getattr(error, "sqlite_errorcode", 0) & 0xFF in codes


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
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
