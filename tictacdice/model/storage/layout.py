"""Tables and rows of whatever shape, for the code that must carry all of them: the rescue and backups."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing

from msgspec import Struct

from tictacdice.model.storage.upgrade.steps import upgrade


class Column(Struct, frozen=True):
    name: str
    type: str
    required: bool
    is_rowid: bool


Layout = dict[str, list[Column]]
Value = int | float | str | bytes | None
Row = tuple[int, list[Value]]
"""As the file holds it: the rowid, and each column's value, with None for a column that is the rowid."""
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,), "BLOB": (bytes,)}


def layout_of(connection: sqlite3.Connection) -> Layout:
    query = """SELECT tables.name, columns.name, columns.type, "notnull", pk AND columns.type = 'INTEGER'
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT GLOB 'sqlite_*' ORDER BY tables.rowid, cid"""
    layout: Layout = {}
    for table, name, kind, required, is_rowid in connection.execute(query):
        layout.setdefault(table, []).append(Column(name, kind, bool(required), bool(is_rowid)))
    return layout


def layouts() -> list[Layout]:
    """Of each format, from the first."""
    found: list[Layout] = []
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        upgrade(connection, after_step=lambda _: found.append(layout_of(connection)))
    return found


def fits(values: list[Value], columns: list[Column]) -> bool:
    """By the number and the types of its values."""
    return len(values) == len(columns) and all(
        not column.required if value is None else not column.is_rowid and isinstance(value, _PYTHON_TYPES[column.type])
        for value, column in zip(values, columns, strict=True)
    )


def count_rows(connection: sqlite3.Connection, table: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {table} NOT INDEXED").fetchone()[0])


def rows_of(connection: sqlite3.Connection, table: str, columns: list[Column]) -> Iterator[Row]:
    names = ", ".join("NULL" if column.is_rowid else column.name for column in columns)
    for rowid, *values in connection.execute(f"SELECT rowid, {names} FROM {table} NOT INDEXED ORDER BY rowid"):
        yield rowid, values


def insert_rows(
    connection: sqlite3.Connection, table: str, columns: list[Column], rows: Iterable[Row], on_conflict: str = ""
) -> None:
    named = [place for place, column in enumerate(columns) if not column.is_rowid]
    names = ", ".join(columns[place].name for place in named)
    connection.executemany(
        f"INSERT {on_conflict} INTO {table} (rowid, {names}) VALUES (?{', ?' * len(named)})",
        ([rowid, *(values[place] for place in named)] for rowid, values in rows),
    )
