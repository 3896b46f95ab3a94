"""A match with a friend elsewhere. The friendship holds the true match, and the one on screen catches up with it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.engine.match import Match
from tictacdice.engine.rules import PASS, Roll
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
        self.friendship, self._whole = friendship, whole
        self._reaction: tuple[Reaction, int] | None = None
        roll = whole.shown_roll if seen == len(whole.match.turns) and whole.shown_roll == self.roll_of(seen) else ()
        self.entry = replace(whole, match=whole.match.first_turns(seen), shown_roll=roll)
        """The turns that have been shown."""
        self.seat, self.dice = _FriendSeat(self, pacer), _SharedDice(self)
        # Queued, since our own move changes the friendship in the middle of a turn.
        friendship.changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        friendship.reacted.connect(self._hear)

    @property
    def whole(self) -> Entry:
        self._whole = self.friendship.entry_for(self._whole.uid) or self._whole
        return self._whole

    @property
    def is_current(self) -> bool:
        """False once a rematch has begun."""
        return (current := self.friendship.entry) is not None and current.uid == self._whole.uid

    @property
    def news(self) -> FriendNews:
        friendship, turns = self.friendship, len(self.entry.match.turns)
        reaction, said_at = self._reaction or (None, 0)
        left = self.is_current and friendship.stage is Stage.LEFT
        return FriendNews(
            connected=friendship.connection is Connection.CONNECTED,
            present=friendship.friend_present,
            delivered=friendship.delivered,
            trouble=friendship.trouble,
            roll_known=self.roll_of(turns) is not None,
            left_by=friendship.side ^ friendship.left_by_friend if left else None,
            rematch_offered=friendship.rematch_offered,
            reaction=reaction.value if reaction and turns < said_at + _TURNS_A_REACTION_STAYS else "",
        )

    def roll_of(self, turn: int) -> Roll | None:
        """The friend's roll is shown only together with their move."""
        ours = self.is_current and self.friendship.our_move
        turns = self.whole.match.turns
        return turns[turn].roll if turn < len(turns) else self.friendship.next_roll if ours else None

    def save(self, match: Match, shown_roll: Roll) -> None:
        turns, known = len(match.turns), len(self.whole.match.turns)
        if self.is_current and self.friendship.our_move and turns >= known:
            self.friendship.play(match.turns[-1].move) if turns > known else self.friendship.show_roll(shown_roll)
        # Only the whole match has the links that gave the rolls. A move that crossed a leaving is not in it.
        whole = self.whole.match
        match = whole.first_turns(turns) if turns <= len(whole.turns) else match
        self.entry = replace(self.entry, match=match, shown_roll=shown_roll)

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
