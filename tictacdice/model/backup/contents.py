"""What a backup is: a zip archive of a manifest and, for each table, its rows as lines of JSON."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

MANIFEST = "tictacdice.json"
MAX_GIGABYTES = 2
"""Unpacked. That is about a million matches."""
MAX_ROW_BYTES = 8_000_000

Report = Callable[[float], object]
"""Is told the share that is done, often. It may raise, which cancels the work and leaves things as they were."""


class BackupError(Exception):
    """Holds a sentence for the player."""


class Manifest(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)]
    """The database's."""
    settings: dict[str, object] = {}


def member_for(table: str) -> str:
    return f"{table}.jsonl"
