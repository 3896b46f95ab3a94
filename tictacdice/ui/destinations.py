"""Where a page can ask to go. Only the shell knows how to get there."""

from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Position, Roll
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.rows import Entry

if TYPE_CHECKING:
    from tictacdice.engine.lessons import Lesson
    from tictacdice.model.learn.puzzle_sessions import PuzzleSession


class To(StrEnum):
    """The destinations that need no details."""

    BACK = auto()
    PLAY = auto()
    RESULT = auto()
    NEW_MATCH = auto()
    NEW_MATCH_WITH_FRIEND = auto()
    CUP = auto()
    BACK_TO_CUP = auto()
    """From one of its matches, and as the player who was at the table before it."""
    HISTORY = auto()
    FAIR_DICE = auto()
    LEARN = auto()
    PAST_DAYS = auto()
    FRIENDS = auto()
    ABOUT = auto()
    PLAYERS = auto()
    CLASS = auto()
    ADD_NAMES = auto()
    SHELF = auto()
    BACK_UP = auto()
    RESTORE = auto()
    RESTORE_FROM_FILES = auto()
    WHO_IS_WHO = auto()
    PRINT = auto()


class SwitchGame(Struct, frozen=True):
    family: str


class Resume(Struct, frozen=True):
    entry: Entry
    agreed: bool = False
    """Whether the player has agreed to end a run of wins for it."""


class PlayAs(Struct, frozen=True):
    """A match that is this player's, whoever's turn it was at this computer."""

    player: int
    entry: Entry


class ChangeEntrant(Struct, frozen=True):
    place: int
    """In the cup that is under way. One after the last adds someone."""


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


class Solve(Struct, frozen=True):
    puzzles: "PuzzleSession"


class TakeLesson(Struct, frozen=True):
    lesson: "Lesson"


class YourPlay(Struct, frozen=True):
    game: str


class Help(Struct, frozen=True):
    topic: str


TAUGHT_GAMES = ("dice", "tactician")
"""Those that have a tutorial."""


class Tutorial(Struct, frozen=True):
    game: str

    @property
    def prompt(self) -> str:
        """The name by which it is remembered, once it has been played through."""
        return f"{self.game}-tutorial"


class SwitchPlayer(Struct, frozen=True):
    player: int


class EditPlayer(Struct, frozen=True):
    player: Player | None
    """None for a new one."""


class DeletePlayers(Struct, frozen=True):
    players: tuple[Player, ...]


class OfferBackups(Struct, frozen=True):
    paths: tuple[Path, ...]


class RestoreCopy(Struct, frozen=True):
    path: Path


Destination = (
    To
    | SwitchPlayer
    | EditPlayer
    | DeletePlayers
    | OfferBackups
    | RestoreCopy
    | SwitchGame
    | Resume
    | PlayAs
    | ChangeEntrant
    | Review
    | Export
    | Analyse
    | Solve
    | TakeLesson
    | YourPlay
    | Help
    | Tutorial
)
