"""Databases in the states that tests need: old, large, locked or unwritable."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tests.support.matches import DATA
from tictacdice.engine.match import Match
from tictacdice.engine.record import RecordedPlayer
from tictacdice.model.storage.rows import derived_columns, new_uid, now


def sql(paths, statement, *parameters):
    with closing(sqlite3.connect(paths.database, isolation_level=None, timeout=0)) as connection:
        return connection.execute(statement, parameters).fetchall()


def seated(match, *kinds):
    """The same turns, played by others."""
    players = tuple(RecordedPlayer(f"{kind} {side}", kind) for side, kind in enumerate(kinds))
    return Match.replay(replace(match.record, players=players))


def released_database(paths, version=1):
    paths.database.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(DATA / f"format-{version}" / "matches.sqlite3", paths.database)


def format_1(paths, matches, imported=False):
    """The released file, holding just these matches in the way that format 1 stored them."""
    released_database(paths)
    with closing(sqlite3.connect(paths.database)) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("DELETE FROM matches")
        names = [row[1] for row in connection.execute("PRAGMA table_info(matches)")]
        for match in matches:
            row = dict.fromkeys(names) | derived_columns(match)
            row |= {"uid": new_uid(), "revision": 1, "stored_at": now(), "in_progress": 0, "loss": 0.25}
            row |= {"imported": imported, "counted": not imported, "opponent": match.players[1].kind}
            row["record"] = msgspec.json.encode(match.record).decode()
            connection.execute(f"INSERT INTO matches VALUES ({', '.join(f':{name}' for name in names)})", row)


def multiply(paths, times):
    with closing(sqlite3.connect(paths.database)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        columns = ", ".join(row[1] for row in connection.execute("PRAGMA table_info(matches)").fetchall()[2:])
        (last,) = connection.execute("SELECT max(id) FROM matches").fetchone()
        for copy in range(1, times):
            connection.execute(
                f"INSERT INTO matches SELECT NULL, uid || '-{copy}', {columns} FROM matches WHERE id <= {last}"
            )


@contextmanager
def locked(paths, kind="EXCLUSIVE"):
    with closing(sqlite3.connect(paths.database, isolation_level=None)) as holder:
        holder.execute(f"BEGIN {kind}")
        yield


@contextmanager
def hampered(monkeypatch, fault):
    """SQLite's own refusals for a `read-only` file or a `full` disk. File modes would not stop the root user."""

    def connect(path, real=sqlite3.connect, **options):
        if not isinstance(path, Path):
            return real(path, **options)
        if fault == "read-only":
            return real(f"{path.as_uri()}?mode=ro", uri=True, **options)
        connection = real(path, **options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        yield
