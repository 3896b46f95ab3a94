"""Sets a damaged database aside and carries every row that can still be read into a new one."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import connect, drafted, transaction
from tictacdice.model.storage.files import name_for_damaged
from tictacdice.model.storage.friendship_table import NOBODY
from tictacdice.model.storage.layout import Row, count_rows, fits, insert_rows, layout_of
from tictacdice.model.storage.match_table import rebuild_derived_columns
from tictacdice.model.storage.player_table import tables_of_players
from tictacdice.model.storage.progress import read_puzzle
from tictacdice.model.storage.schema import upgrade
from tictacdice.model.storage.sqlite_pages import rows_in


def rescue(path: Path) -> str:
    """Returns what to tell the player."""
    rows, aside = list(rows_in(path.read_bytes())), name_for_damaged(path)
    with drafted(path) as (connection, draft):
        # Each row goes in at the format that wrote it, and the later steps upgrade it like any other.
        upgrade(connection, lambda: _place(rows, connection))
        with transaction(connection):
            connection.create_function("is_puzzle", 1, lambda text: read_puzzle(text) is not None)
            connection.execute("DELETE FROM mistakes WHERE NOT is_puzzle(puzzle)")
            rebuild_derived_columns(connection)
            _replace_lost_players(connection)
        kept = {table: count_rows(connection, table) for table in layout_of(connection)}
        connection.close()
        lost = _tables_with_losses(path, kept)
        path.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{path}-journal").rename(f"{aside}-journal")
        draft.rename(path)
    told = tr("The database was damaged: %n match(es) could be kept, and the file is now {path}.", "", kept["matches"])
    contents = table_contents()
    between = tr("; ", "between the items of a list, when each has several parts")
    missing = between.join(contents.get(table, table) for table in lost)
    losses = tr("Some or all of these may be lost: {things}.").format(things=missing)
    return f"{told.format(path=aside)} {losses if lost else tr('Nothing was lost.')}"


def table_contents() -> dict[str, str]:
    return {
        "matches": tr("matches", "in a list of what is stored"),
        "players": tr("the players' names, pictures and choices"),
        "daily_answers": tr("answers to the daily five, and with them the streak"),
        "puzzle_answers": tr("answers to puzzles"),
        "mistakes": tr("your progress with your mistakes"),
        "friendships": tr("your friends elsewhere, who would need a new code"),
        "cups": tr("a cup that was under way"),
    }


def _place(rows: list[Row], connection: sqlite3.Connection) -> None:
    """A page does not name its table. So the rows that fit a table as it is now leave the list, and go into it."""
    for table, columns in layout_of(connection).items():
        others, found = list[Row](), list[Row]()
        for row in rows:
            (found if fits(row[1], columns) else others).append(row)
        rows[:] = others
        insert_rows(connection, table, columns, found, replacing=True)


def _replace_lost_players(connection: sqlite3.Connection) -> None:
    for table in tables_of_players(connection):
        connection.execute(
            f"INSERT OR IGNORE INTO players (id) SELECT DISTINCT player FROM {table} WHERE player != {NOBODY}"
        )


def _tables_with_losses(damaged: Path, kept: dict[str, int]) -> list[str]:
    """Those that had more rows than were kept, or that SQLite can no longer count."""
    lost = dict(kept)
    with suppress(sqlite3.DatabaseError), closing(connect(damaged, patience=0)) as connection:
        present = layout_of(connection)
        for table in kept:
            with suppress(sqlite3.DatabaseError):
                if (present and table not in present) or count_rows(connection, table) <= kept[table]:
                    del lost[table]
    return list(lost)
