"""Rows as dictionaries. The names of tables and columns are always our own, and values are always bound."""

import sqlite3
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

Values = dict[str, Any]


def dicts(cursor: sqlite3.Cursor) -> Iterator[Values]:
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def insert(db: sqlite3.Connection, table: str, row: Mapping[str, object], on_conflict: str = "") -> sqlite3.Cursor:
    """`on_conflict` is "OR IGNORE" or "OR REPLACE"."""
    return db.execute(f"INSERT {on_conflict} INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def update(db: sqlite3.Connection, table: str, changes: Mapping[str, object], **where: object) -> None:
    if changes:
        assignments = ", ".join(f"{name} = ?" for name in changes)
        condition = " AND ".join(f"{name} = ?" for name in where)
        db.execute(f"UPDATE {table} SET {assignments} WHERE {condition}", (*changes.values(), *where.values()))


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
