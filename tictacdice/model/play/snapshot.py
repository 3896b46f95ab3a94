"""What the match model emits: everything that the window needs to draw one moment of play."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.engine.match import Match, Played
from tictacdice.engine.rules import Move, Roll, RoundEnd


class Phase(Enum):
    TO_ROLL = auto()
    CHOOSING = auto()
    COMPUTER = auto()
    COACH = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


class Event(Enum):
    """What has just happened, for animation, sound and speech."""

    OPENED = auto()
    THROWN = auto()
    SETTLED = auto()
    SELECTED = auto()
    PLAYED = auto()
    REFUSED = auto()
    REWOUND = auto()
    MOVED_ON = auto()
    NOTHING = auto()


class Refusal(Enum):
    """Why a request could not count."""

    ROLL_FIRST = auto()
    ALREADY_ROLLED = auto()
    FITS_NO_MOVE = auto()
    OTHER_GRID = auto()
    INCOMPLETE = auto()
    NOTHING_SELECTED = auto()
    PLAY_IS_PAUSED = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    RESULT_COUNTED = auto()


class Snapshot(Struct, frozen=True):
    match: Match
    phase: Phase
    event: Event = Event.OPENED
    roll: Roll = ()
    """The dice on the table: this turn's, or else the last turn's."""
    rolled: bool = False
    """Whether `roll` belongs to the turn that is under way."""
    busy: bool = False
    """The dice are tumbling, or a result is being revealed."""
    moves: tuple[Move, ...] = ()
    selection: int = 0
    passes: tuple[Played, ...] = ()
    """The passes since a person last acted."""
    refusal: Refusal | None = None
    refused_cell: int = 0
    coached_loss: float | None = None

    @property
    def ended(self) -> RoundEnd | None:
        """The finished round that is on screen."""
        return self.match.turns[-1].ended if self.phase in (Phase.ROUND_OVER, Phase.MATCH_OVER) else None

    @property
    def round(self) -> int:
        return self.match.turns[-1].before.round if self.ended else self.match.position.round

    @property
    def choosing(self) -> bool:
        return self.phase is Phase.CHOOSING and not self.busy

    @property
    def certain_winner(self) -> int | None:
        return self.match.rules.certain_winner(self.match.position)
