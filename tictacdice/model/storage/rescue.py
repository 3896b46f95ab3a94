"""Sets a damaged database aside, and fills a new one with every row that can be read and then from a copy."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from tictacdice.engine.errors import Problem
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import (
    StorageError,
    connect,
    connect_without_locks,
    drafted,
    format_of,
    is_sound,
    transaction,
)
from tictacdice.model.storage.copies import Copy, list_copies
from tictacdice.model.storage.files import name_for_damaged
from tictacdice.model.storage.layout import Row, count_rows, fits, insert_rows, layout_of, rows_of
from tictacdice.model.storage.match_table import derive_again, sides_of
from tictacdice.model.storage.mending import mend_references
from tictacdice.model.storage.merge import merge_own_copy
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.player_table import all_players, has_played
from tictacdice.model.storage.progress import read_puzzle
from tictacdice.model.storage.schema import FIRST_PLAYER, FORMAT
from tictacdice.model.storage.sql import dicts, update
from tictacdice.model.storage.sqlite_pages import rows_in
from tictacdice.model.storage.upgrade.former_files import clear_former_files, read_former_files
from tictacdice.model.storage.upgrade.steps import upgrade
from tictacdice.model.storage.upgrading import upgraded_copy

_SIDES_WITHOUT_A_ROW = """SELECT id, column1 FROM matches, (VALUES (0), (1))
    WHERE NOT EXISTS (SELECT 1 FROM sides WHERE match = id AND side = column1)"""


def rescue(paths: Paths) -> str:
    """Returns what to tell the player."""
    path, aside = paths.database, name_for_damaged(paths.database)
    rows = list(rows_in(path.read_bytes()))
    with drafted(path) as (connection, draft), ExitStack() as stack:
        # Each row goes in at the format that wrote it, and the later steps upgrade it like any other.
        upgrade(connection, read_former_files(paths), after_step=partial(_place, rows, set(), connection))
        connection.execute("PRAGMA foreign_keys = OFF")
        with transaction(connection):
            without_a_row = connection.execute(_SIDES_WITHOUT_A_ROW).fetchall()
            lost = _tables_with_losses(path, connection) | _drop_what_makes_no_sense(connection)
            copy, source = _newest_sound_copy(paths, stack) if lost else (None, None)
            if source and "players" in lost:
                columns = layout_of(source)["players"]
                insert_rows(connection, "players", columns, rows_of(source, "players", columns), "OR IGNORE")
            for number, side in without_a_row:
                _replace_side(connection, source, number, side)
            mend_references(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        if source:
            with transaction(connection):
                merge_own_copy(connection, source)
        kept = count_rows(connection, "matches")
        connection.close()
        path.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{path}-journal").rename(f"{aside}-journal")
        draft.rename(path)
    clear_former_files(paths)
    told = tr("The database was damaged: %n match(es) could be kept, and the file is now {path}.", "", kept)
    return f"{told.format(path=aside)} {_losses(lost, copy)}"


def table_contents() -> dict[str, str]:
    things = {
        tr("matches", "in a list of what is stored"): ("matches", "sides", "open_matches", "departures"),
        tr("the players' names, pictures and choices"): ("players", "aliases", "relay_agreements"),
        tr("answers to each day’s five, and your days in a row"): ("daily_answers",),
        tr("answers to puzzles"): ("puzzle_answers", "adding_answers"),
        tr("your progress with your slips"): ("mistakes",),
        tr("your friends elsewhere, who would need a new code"): ("friendships",),
        tr("cups", "in a list of what is stored"): ("cups", "entrants", "cup_results"),
    }
    return {table: thing for thing, tables in things.items() for table in tables}


def _losses(lost: set[str], copy: Copy | None) -> str:
    if not lost:
        return tr("Nothing was lost.")
    between = tr("; ", "between the items of a list, when each has several parts")
    things = between.join(dict.fromkeys(thing for table, thing in table_contents().items() if table in lost))
    if copy is None:
        return tr("Some or all of these may be lost: {things}.").format(things=things)
    sentence = tr("The rest comes from the copy of {date}. Of these, anything newer may be missing: {things}.")
    return sentence.format(date=f"{copy.made:%Y-%m-%d %H:%M}", things=things)


def _place(rows: list[Row], players_read: set[int], connection: sqlite3.Connection, version: int) -> None:
    """A page does not name its table. So the rows that fit a table as it is now leave the list, and go into it."""
    if version == FORMAT and FIRST_PLAYER not in players_read:
        # The steps make a first player, whom the file may have deleted or whose own row is lost.
        for first in all_players(connection)[:1]:
            if first.id == FIRST_PLAYER and not (first.name or has_played(connection, first.id)):
                connection.execute("DELETE FROM players WHERE id = ?", (first.id,))
    for table, columns in layout_of(connection).items():
        others, found = list[Row](), list[Row]()
        for row in rows:
            (found if fits(row[1], columns) else others).append(row)
        rows[:] = others
        players_read.update(rowid for rowid, _ in found if table == "players")
        insert_rows(connection, table, columns, found, "OR REPLACE")


def _drop_what_makes_no_sense(connection: sqlite3.Connection) -> set[str]:
    """Any value may have been read wrongly. Returns the tables that have lost rows by this."""
    connection.create_function("is_puzzle", 1, lambda text: read_puzzle(text) is not None)
    lost = {"mistakes"} if connection.execute("DELETE FROM mistakes WHERE NOT is_puzzle(puzzle)").rowcount else set()
    for (number,) in connection.execute("SELECT id FROM matches").fetchall():
        try:
            derive_again(connection, number)
        except Problem:
            connection.execute("DELETE FROM matches WHERE id = ?", (number,))
            lost.add("matches")
    # A match whose mistakes were lost is graded again.
    connection.execute(
        """UPDATE sides SET slips = NULL WHERE player IS NOT NULL
        AND slips > (SELECT count(*) FROM mistakes WHERE match = sides.match AND player = sides.player)"""
    )
    return lost


def _replace_side(connection: sqlite3.Connection, copy: sqlite3.Connection | None, number: int, side: int) -> None:
    """For a side whose row was lost. The copy knows who sat there, and without it the match's own row may."""
    for match in list(dicts(connection.execute("SELECT * FROM matches WHERE id = ?", (number,)))):
        query = "SELECT sides.* FROM sides JOIN matches ON id = match WHERE uid = ? AND side = ?"
        if known := list(dicts(copy.execute(query, (match["uid"], side)))) if copy else []:
            seat = {name: known[0][name] for name in ("player", "name", "entrant", "reset", "deleted")}
        elif match["friendship"]:
            query = """SELECT player FROM friendships WHERE id = ?
                AND iif(json_valid(state), json_extract(state, '$.side'), NULL) = ?"""
            seat = {"player": next(iter(connection.execute(query, (match["friendship"], side)).fetchall()), [None])[0]}
        else:
            alone = any(each["computer"] for each in sides_of(connection, number))
            seat = {"player": match["set_up_by"] if alone and not (match["imported"] or match["cup"]) else None}
        update(connection, "sides", seat, match=number, side=side)
        derive_again(connection, number)


def _newest_sound_copy(paths: Paths, stack: ExitStack) -> tuple[Copy, sqlite3.Connection] | tuple[None, None]:
    for copy in list_copies(paths):
        with (
            suppress(sqlite3.Error, StorageError, OSError),
            closing(connect_without_locks(copy.paths.database)) as file,
        ):
            if format_of(file) and is_sound(file):
                return copy, stack.enter_context(closing(upgraded_copy(file, copy.paths)))
    return None, None


def _tables_with_losses(damaged: Path, rescued: sqlite3.Connection) -> set[str]:
    """Those that had more rows than were kept, or that SQLite can no longer count."""
    lost = set(layout_of(rescued))
    with suppress(sqlite3.DatabaseError), closing(connect(damaged, patience=0)) as connection:
        present = layout_of(connection)
        is_older = 0 < connection.execute("PRAGMA user_version").fetchone()[0] < FORMAT
        for table in set(lost):
            with suppress(sqlite3.DatabaseError):
                if (is_older and table not in present) or count_rows(connection, table) <= count_rows(rescued, table):
                    lost.remove(table)
    return lost
