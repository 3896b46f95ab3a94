"""What the match model emits: everything that the window needs to draw one moment of play."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.engine.comparison import Compared
from tictacdice.engine.match import Match, Played
from tictacdice.engine.rules import Move, Roll, RoundEnd


class ToRoll(Struct, frozen=True):
    """Play waits for a person to roll."""

    passes: tuple[Played, ...] = ()
    """Those that the player is being told of."""
    faces: Roll | None = None
    """With real dice, those that have been typed in."""


class Waiting(Struct, frozen=True):
    """A side that is not at this screen is about to roll."""

    passes: tuple[Played, ...] = ()


class Rolling(Struct, frozen=True):
    roll: Roll


class Adding(Struct, frozen=True):
    """A person who adds up for themselves has yet to give the total."""

    roll: Roll
    wrong_totals: tuple[int, ...] = ()


class Choosing(Struct, frozen=True):
    roll: Roll
    moves: tuple[Move, ...]
    added_up: bool
    """Whether the person gave the total themselves."""
    selection: int = 0

    def selecting(self, cells: int) -> "Choosing":
        return Choosing(self.roll, self.moves, self.added_up, cells)


class Watching(Struct, frozen=True):
    """A side that is not at this screen has rolled. Its move is shown as a selection before it is played."""

    roll: Roll
    selection: int = 0


class Coaching(Struct, frozen=True):
    objection: Compared | None = None
    """None while the coach is looking."""


class RoundOver(Struct, frozen=True):
    revealing: bool


class MatchOver(Struct, frozen=True):
    revealing: bool


class Left(Struct, frozen=True):
    """One of two distant friends has left the match."""


Phase = ToRoll | Waiting | Rolling | Adding | Choosing | Watching | Coaching | RoundOver | MatchOver | Left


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
    OTHER_GRID = auto()
    INCOMPLETE = auto()
    NOTHING_SELECTED = auto()
    PLAY_IS_PAUSED = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    RESULT_COUNTED = auto()
    NO_HELP = auto()


class Misfit(Struct, frozen=True):
    """A cell was picked that fits no move."""

    cell: int


class Dropped(Struct, frozen=True):
    """A pick has replaced these selected cells."""

    cells: int


Feedback = Refusal | Misfit | Dropped | None


class FriendNews(Struct, frozen=True):
    """How things stand with a friend elsewhere."""

    connected: bool
    present: bool
    delivered: bool
    """Whether every move has reached the relay or the friend."""
    trouble: str
    on_hold: bool
    """Nothing can be played here, and `trouble` says why."""
    roll_known: bool
    """Whether the next turn can begin."""
    left_by: int | None
    rematch_offered: tuple[bool, bool]
    """By us, and by the friend."""
    other_game: str | None
    """That of the offer, unless it is the same again."""
    reaction: str


class Snapshot(Struct, frozen=True):
    match: Match
    phase: Phase
    event: Event
    feedback: Feedback
    """On the request that led to this snapshot."""
    friend: FriendNews | None
    in_cup: bool = False

    @property
    def roll(self) -> Roll:
        """The dice on the table: this turn's, those of the pass that is being told, or else the last turn's."""
        if isinstance(self.phase, Rolling | Adding | Choosing | Watching):
            return self.phase.roll
        turns = self.passes or self.match.turns
        return turns[-1].roll if turns and (self.ended or not turns[-1].ended) else ()

    @property
    def rolled(self) -> bool:
        return isinstance(self.phase, Rolling | Adding | Choosing | Watching)

    @property
    def tumbling(self) -> bool:
        return isinstance(self.phase, Rolling)

    @property
    def busy(self) -> bool:
        return self.tumbling or (isinstance(self.phase, RoundOver | MatchOver) and self.phase.revealing)

    @property
    def choosing(self) -> bool:
        return isinstance(self.phase, Choosing)

    @property
    def watching(self) -> bool:
        """Whether a side that is not at this screen is taking its turn."""
        local = self.match.seating.local[self.match.position.mover]
        return isinstance(self.phase, Waiting | Rolling | Watching) and not local

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.phase.moves if isinstance(self.phase, Choosing) else ()

    @property
    def selection(self) -> int:
        return self.phase.selection if isinstance(self.phase, Choosing | Watching) else 0

    @property
    def move_to_confirm(self) -> Move | None:
        """A forced move needs no selecting."""
        move = self.selection or (self.moves[0] if len(self.moves) == 1 else None)
        return move if move in self.moves else None

    @property
    def faces(self) -> Roll | None:
        return self.phase.faces if isinstance(self.phase, ToRoll) else None

    @property
    def passes(self) -> tuple[Played, ...]:
        return self.phase.passes if isinstance(self.phase, ToRoll | Waiting) else ()

    @property
    def coached(self) -> Compared | None:
        return self.phase.objection if isinstance(self.phase, Coaching) else None

    @property
    def ended(self) -> RoundEnd | None:
        """The finished round that is on screen."""
        return self.match.turns[-1].ended if isinstance(self.phase, RoundOver | MatchOver) else None

    @property
    def round(self) -> int:
        return self.match.turns[-1].before.round if self.ended else self.match.position.round

    @property
    def certain_winner(self) -> int | None:
        return self.match.rules.certain_winner(self.match.position)
