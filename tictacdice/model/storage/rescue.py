"""Sets a damaged database aside and carries every row that can still be read into a new one."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.feats import Feat
from tictacdice.engine.match import Match
from tictacdice.model.storage.files import name_for_damaged
from tictacdice.model.storage.migrations import upgrade
from tictacdice.model.storage.pages import Value, rows_in
from tictacdice.model.storage.progress import TABLES, read_puzzle
from tictacdice.model.storage.rows import (
    FEAT_BITS,
    UNGRADED,
    derived_columns,
    feat_bits,
    read_roll,
    read_stored,
    seated,
    write_roll,
)
from tictacdice.model.storage.store import Store

Found = Mapping[str, Value]


class _Place(Struct):
    """What a match's record cannot tell."""

    uid: str
    revision: int
    stored_at: str
    imported: int
    counted: int
    in_progress: int
    origin: str | None
    record: str
    friend: str = ""


def _mend_match(found: Found) -> dict[str, object]:
    place = msgspec.convert(found, _Place)
    match = seated(Match.replay(read_stored(place.record.encode())), place.friend, found.get("side"))
    derived = derived_columns(match)
    row = msgspec.structs.asdict(place) | derived
    row["shown_roll"] = write_roll(read_roll(found.get("shown_roll"), match))
    if found.get("side") == derived["side"]:
        row |= {name: found[name] for name in UNGRADED if isinstance(found.get(name), int | float)}
    if isinstance(feats := found.get("feats"), int):
        row["feats"] = feat_bits(match, flawless=bool(feats & FEAT_BITS[Feat.FLAWLESS]))
    return row


def _mend_progress(kind: type[Struct], found: Found) -> dict[str, object]:
    row: dict[str, object] = msgspec.to_builtins(msgspec.convert(found, kind, strict=False))
    if "puzzle" in row and read_puzzle(str(row["puzzle"])) is None:
        raise msgspec.ValidationError("this is no position")
    return row


_MENDERS: dict[str, Callable[[Found], Mapping[str, object]]] = {
    "matches": _mend_match,
    **{table: partial(_mend_progress, kind) for kind, table in TABLES.items()},
}
"""For each table, turns the values found into a sound row.

A page does not name its table, so each mender sees every row under its own table's column names, and
must raise `ValidationError` or `Problem` for one that is not its own. Columns added since may be missing.
"""


def rescue(path: Path) -> tuple[Path, int]:
    """Returns the damaged file's new name, and how many matches were kept."""
    # Build the new file first, so that a full disk or a kill leaves the old one to try again.
    draft = path.with_suffix(".rescue")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        upgrade(connection)
        rows = [values for _, values in sorted(rows_in(path.read_bytes()), key=lambda row: row[0])]
        store = Store(connection)
        with store.transaction():
            for table, mend in _MENDERS.items():
                names = [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
                for values in rows:
                    with suppress(msgspec.ValidationError, Problem, sqlite3.IntegrityError):
                        store.insert(table, mend(dict(zip(names, values, strict=False))))
            # A match whose mistakes were lost is graded again.
            connection.execute(
                "UPDATE matches SET slips = NULL WHERE imported = 0 AND opponent != 'human'"
                " AND slips > (SELECT count(*) FROM mistakes WHERE uid = matches.uid)"
            )
        (kept,) = connection.execute("SELECT count(*) FROM matches").fetchone()
    aside = name_for_damaged(path)
    path.rename(aside)
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    draft.rename(path)
    return aside, kept
