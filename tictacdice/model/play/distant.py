"""A match with a friend elsewhere. The screen shows its first turns, and catches up turn by turn."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.engine.match import Match
from tictacdice.engine.rules import PASS, Move, Roll
from tictacdice.model.friends.friendship import Connection, Friendship, Reaction, Stage
from tictacdice.model.play.dice_sources import DiceSource
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.play.seats import Deliver, Seat
from tictacdice.model.play.snapshot import FriendNews
from tictacdice.model.storage.rows import Entry

_TURNS_A_REACTION_STAYS = 2


class DistantMatch(QObject):
    changed = Signal()

    def __init__(self, friendship: Friendship, whole: Entry, seen: int, pacer: Pacer) -> None:
        """`seen` is the number of turns that have been shown before."""
        super().__init__(pacer)
        self.friendship, self.entry = friendship, whole
        """`entry` has the turns that have been shown."""
        self._reaction: tuple[Reaction, int] | None = None
        self._on_hold = friendship.on_hold
        self.show(seen, whole.shown_roll if seen == len(whole.match.turns) and friendship.our_move else ())
        self.seat, self.dice = _FriendSeat(self, pacer), _SharedDice(self)
        # Queued, since our own move changes the friendship in the middle of a turn.
        friendship.changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        friendship.reacted.connect(self._hear)

    @property
    def whole(self) -> Entry:
        return self.friendship.entry_for(self.entry.uid) or self.entry

    @property
    def is_current(self) -> bool:
        """False once a rematch has begun."""
        return (current := self.friendship.entry) is not None and current.uid == self.entry.uid

    @property
    def is_outdated(self) -> bool:
        """Whether play has to be opened afresh: there is a rematch, or it was put on hold or taken off."""
        return not self.is_current or self._on_hold != self.friendship.on_hold

    @property
    def news(self) -> FriendNews:
        friendship, turns = self.friendship, len(self.entry.match.turns)
        reaction, said_at = self._reaction or (None, 0)
        left = self.is_current and friendship.stage is Stage.LEFT
        return FriendNews(
            connected=friendship.connection is Connection.CONNECTED,
            present=friendship.friend_present,
            delivered=friendship.delivered or friendship.received,
            trouble=friendship.trouble,
            on_hold=friendship.on_hold,
            roll_known=self.roll_of(turns) is not None,
            left_by=friendship.side ^ friendship.left_by_friend if left else None,
            rematch_offered=friendship.rematch_offered,
            other_game=friendship.other_game_offered,
            reaction=reaction.value if reaction and turns < said_at + _TURNS_A_REACTION_STAYS else "",
        )

    def roll_of(self, turn: int) -> Roll | None:
        """The friend's roll is shown only together with their move."""
        turns = self.whole.match.turns
        return (
            turns[turn].roll
            if turn < len(turns)
            else self.friendship.next_roll
            if self._awaits_our_move(turn)
            else None
        )

    def submit(self, move: Move) -> bool:
        """False if it comes too late: the friend has just left, say."""
        in_time = self._awaits_our_move(len(self.entry.match.turns))
        if in_time:
            self.friendship.play(move)
        return in_time

    def show(self, turns: int, roll: Roll) -> None:
        if roll and self._awaits_our_move(turns):
            self.friendship.note_roll_shown()
        whole = self.whole
        self.entry = replace(whole, match=whole.match.first_turns(turns), shown_roll=roll)

    def _awaits_our_move(self, turn: int) -> bool:
        return self.is_current and self.friendship.our_move and turn == len(self.whole.match.turns)

    def _follow(self) -> None:
        self.dice.try_again()
        self.changed.emit()

    def _hear(self, reaction: Reaction) -> None:
        self._reaction = reaction, len(self.whole.match.turns)
        self.changed.emit()


class _SharedDice(DiceSource):
    def __init__(self, distant: DistantMatch) -> None:
        self._distant = distant
        self._asked: tuple[int, Callable[[Roll], None]] | None = None

    def ask(self, match: Match, deliver: Callable[[Roll], None]) -> None:
        self._asked = len(match.turns), deliver
        self.try_again()

    def cancel(self) -> None:
        self._asked = None

    def try_again(self) -> None:
        if self._asked and (roll := self._distant.roll_of(self._asked[0])):
            (_, deliver), self._asked = self._asked, None
            deliver(roll)


class _FriendSeat(Seat):
    allows_help = False
    waits_to_be_started = False

    def __init__(self, distant: DistantMatch, pacer: Pacer) -> None:
        self._distant, self._pacer = distant, pacer

    def ask(self, match: Match, roll: Roll, deliver: Deliver) -> None:
        move = self._distant.whole.match.turns[len(match.turns)].move
        self._pacer.after(0 if move == PASS else Beat.LOOK, partial(deliver, move))

    def cancel(self) -> None:
        """Only the pacer is ever waited for."""
