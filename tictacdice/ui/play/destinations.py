"""Where a page can ask to go. Only the navigator knows how to get there."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.engine.match import Match
from tictacdice.model.storage.rows import Entry


class To(Enum):
    BACK = auto()
    PLAY = auto()
    FAIR_DICE = auto()


class Resume(Struct, frozen=True):
    entry: Entry


class Review(Struct, frozen=True):
    entry: Entry
    turn: int | None = None


class Export(Struct, frozen=True):
    match: Match


Destination = To | Resume | Review | Export
