"""What the match model emits: everything that the window needs to draw one moment of play."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.engine.comparison import Compared
from tictacdice.engine.match import Match, Played
from tictacdice.engine.rules import Move, Roll, RoundEnd


class Phase(Enum):
    TO_ROLL = auto()
    ADDING = auto()
    """A person who adds up for themselves has yet to give the total."""
    CHOOSING = auto()
    WATCHING = auto()
    """It is the turn of a side that is not at this screen."""
    COACH = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()
    LEFT = auto()
    """One of two distant friends has left the match."""


class Event(Enum):
    """What has just happened, for animation, sound and speech."""

    OPENED = auto()
    TYPED = auto()
    THROWN = auto()
    SETTLED = auto()
    SELECTED = auto()
    PLAYED = auto()
    REFUSED = auto()
    REWOUND = auto()
    MOVED_ON = auto()
    HEARD = auto()
    """There is news of a friend, other than a move."""
    CONCLUDED = auto()
    """The last move of the match has been seen."""
    NOTHING = auto()


class Refusal(Enum):
    """Why a request could not count."""

    ROLL_FIRST = auto()
    TYPE_THE_ROLL = auto()
    NOT_A_FACE = auto()
    ADD_UP_FIRST = auto()
    WRONG_TOTAL = auto()
    ALREADY_ROLLED = auto()
    FITS_NO_MOVE = auto()
    OTHER_GRID = auto()
    INCOMPLETE = auto()
    NOTHING_SELECTED = auto()
    PLAY_IS_PAUSED = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    RESULT_COUNTED = auto()
    NO_HELP = auto()


class FriendNews(Struct, frozen=True):
    """How things stand with a friend elsewhere."""

    connected: bool
    present: bool
    delivered: bool
    """Whether all that we have to say has reached the relay."""
    trouble: str
    roll_known: bool
    """Whether the next turn can begin."""
    left_by: int | None
    rematch_offered: tuple[bool, bool]
    """By us, and by the friend."""
    reaction: str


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
    dropped: int = 0
    """The selection that the latest pick has replaced."""
    faces: Roll | None = None
    """While a roll of real dice is due, those of its faces that are in."""
    adds_up: bool = False
    """Whether the person to move adds up for themselves."""
    wrong_totals: tuple[int, ...] = ()
    passes: tuple[Played, ...] = ()
    """The passes since a person last acted."""
    refusal: Refusal | None = None
    refused_cell: int = 0
    coached: Compared | None = None
    """The move that the coach has stopped for."""
    friend: FriendNews | None = None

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
    def move_to_confirm(self) -> Move | None:
        """A forced move needs no selecting."""
        move = self.selection or (self.moves[0] if len(self.moves) == 1 else None)
        return move if self.choosing and move in self.moves else None

    @property
    def just_passed(self) -> bool:
        return bool(self.passes) and self.passes[-1] is self.match.turns[-1] and not self.rolled

    @property
    def tumbling(self) -> bool:
        return self.busy and self.rolled

    @property
    def total_shown(self) -> bool:
        return bool(self.roll) and not self.tumbling and not self.faces and self.phase is not Phase.ADDING

    @property
    def certain_winner(self) -> int | None:
        return self.match.rules.certain_winner(self.match.position)
