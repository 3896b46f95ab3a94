"""Sets a damaged database aside and carries every match that can still be read into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import read_record
from tictacdice.model.storage.database import PAGE_SIZE, SCHEMA, lenient_text
from tictacdice.model.storage.files import name_for_damaged
from tictacdice.model.storage.rows import derived_columns
from tictacdice.model.storage.store import Store

_KEPT = {
    "uid": str,
    "revision": int,
    "stored_at": str,
    "imported": int,
    "counted": int,
    "in_progress": int,
    "origin": str | None,
}
_TABLE_LEAF = 0x0D
_PAGE_COUNT = slice(28, 32)


def rescue(path: Path) -> tuple[Path, int]:
    """Returns the damaged file's new name, and how many matches were kept."""
    rows = _readable_rows(path.read_bytes())
    # Build the new file first, so that a full disk or a kill leaves the old one to try again.
    draft = path.with_suffix(".rescue")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        connection.executescript(SCHEMA)
        store = Store(connection)
        with store.transaction():
            for row in rows:
                store.insert(row)
    aside = name_for_damaged(path)
    path.rename(aside)
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    draft.rename(path)
    return aside, len(rows)


def _readable_rows(damaged: bytes) -> list[dict[str, object]]:
    found: dict[object, dict[str, object]] = {}
    for _, data, *kept in sorted(_rows_by_page(damaged), key=lambda row: row[0]):
        if data and all(isinstance(value, kind) for value, kind in zip(kept, _KEPT.values(), strict=True)):
            with suppress(Problem):
                derived = derived_columns(Match.replay(read_record(data)))
                found[kept[0]] = {**dict(zip(_KEPT, kept, strict=True)), **derived}
    return list(found.values())


def _rows_by_page(damaged: bytes) -> Iterator[tuple[Any, ...]]:
    """Reads each page of rows as if it were the whole table, behind a sound first page.

    That needs neither the damaged file's header nor the pages that lead to the rows.
    """
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        copy.text_factory = lenient_text
        copy.executescript(SCHEMA)
        sound = copy.serialize()
        pages = -(-max(len(damaged), len(sound)) // PAGE_SIZE)
        image = bytearray((sound[:PAGE_SIZE] + damaged[PAGE_SIZE:]).ljust(pages * PAGE_SIZE, b"\0"))
        image[_PAGE_COUNT] = pages.to_bytes(4, "big")
        copy.deserialize(image)
        copy.execute("PRAGMA writable_schema = ON")
        copy.execute("DELETE FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL")
        for page in range(2, pages + 1):
            if image[(page - 1) * PAGE_SIZE] != _TABLE_LEAF:
                continue
            with suppress(sqlite3.DatabaseError):
                copy.execute("PRAGMA writable_schema = ON")
                copy.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = 'matches'", (page,))
                copy.execute("PRAGMA writable_schema = RESET")
                yield from copy.execute(f"SELECT id, CAST(record AS BLOB), {', '.join(_KEPT)} FROM matches NOT INDEXED")
