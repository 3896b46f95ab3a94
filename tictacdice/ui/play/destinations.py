"""Where a page can ask to go. Only the navigator knows how to get there."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Position, Roll
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.widgets.page import Page


class To(Enum):
    BACK = auto()
    PLAY = auto()
    FAIR_DICE = auto()
    FRIENDS = auto()
    NEW_MATCH_WITH_FRIEND = auto()


class Resume(Struct, frozen=True):
    entry: Entry


class Review(Struct, frozen=True):
    entry: Entry
    turn: int | None = None


class Export(Struct, frozen=True):
    match: Match


class Analyse(Struct, frozen=True):
    """The analysis board; an empty one if nothing is given."""

    match: Match | None = None
    """Gives the rules, the grid, the names and the markers."""
    position: Position | None = None
    roll: Roll | None = None


class ShowPage(Struct, frozen=True):
    """A page that belongs to the one that asks, and has the same parent."""

    page: Page


Destination = To | Resume | Review | Export | Analyse | ShowPage
