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
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import fingerprint, new_uid, now


def sql(paths, statement, *parameters):
    with closing(sqlite3.connect(paths.database, isolation_level=None, timeout=0)) as connection:
        return connection.execute(statement, parameters).fetchall()


def everything(paths):
    tables = sql(paths, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: sql(paths, f"SELECT * FROM {table} ORDER BY rowid") for (table,) in tables}


def computer(folder):
    return Paths.within(folder, folder, folder)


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
        for match in matches:
            outcome, rolls = match.outcome, [0] * 36
            for turn in match.turns:
                for slot in (*turn.roll, 6 + sum(turn.roll)):
                    rolls[18 * turn.player + slot - 1] += 1
            place = new_uid(), 1, now(), imported, not imported, 0, None, fingerprint(match)
            people = match.record.game, match.players[1].kind, *(player.name for player in match.players)
            result = outcome and (2 if outcome.winner is None else outcome.winner)
            ending = match.record.assisted, result, *((outcome and outcome.totals) or (None, None))
            row = *place, *people, *ending, str(rolls), 0.25, msgspec.json.encode(match.record).decode()
            connection.execute(f"INSERT INTO matches VALUES (NULL{', ?' * len(row)})", row)


def multiply(paths, times):
    """Every match that many times, in a database of any format."""
    with closing(sqlite3.connect(paths.database)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        columns, of_sides = (
            ", ".join(row[1] for row in connection.execute(f"PRAGMA table_info({table})").fetchall()[first:])
            for table, first in (("matches", 2), ("sides", 1))
        )
        (last,) = connection.execute("SELECT max(id) FROM matches").fetchone()
        for copy in range(1, times):
            connection.execute(
                f"""INSERT INTO matches SELECT id + {copy * last}, uid || '-{copy}', {columns} FROM matches
                WHERE id <= {last}"""
            )
            if of_sides:
                connection.execute(
                    f"INSERT INTO sides SELECT match + {copy * last}, {of_sides} FROM sides WHERE match <= {last}"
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
