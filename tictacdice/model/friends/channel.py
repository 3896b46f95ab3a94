"""Carries one friendship's letters and whispers through a relay, and knows what the relay holds."""

import os
import time
from enum import Enum, auto

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.model.friends import lifetimes, protocol
from tictacdice.model.friends.allowance import Allowance
from tictacdice.model.friends.events import Arrived, Connected, Delivered, Derived, Event, Lost, Outage, Publication
from tictacdice.model.friends.letters import Fault, Letter, LiveMessage, Reaction, Refused, Report, Stamp
from tictacdice.model.friends.presence import Presence
from tictacdice.model.friends.state import Pending, Stage, State
from tictacdice.model.timers import single_shot

REPEATS_AT_ONCE, REPEATS_PER_SECOND = 10, 0.5
"""For all that others can draw from us again and again: hellos, and letters that say nothing new."""
MEND_MS = 500
"""A friend who clears the relay needs a moment for the second topic."""


class Connection(Enum):
    OFFLINE = auto()
    CONNECTING = auto()
    CONNECTED = auto()
    UNREACHABLE = auto()


class Channel(QObject):
    """It makes one client. Once closed it stays silent, whatever that client had already told."""

    changed = Signal()
    derived = Signal(object)
    """With the `Keys`."""
    check_due = Signal()
    """The relay may lack our letter."""
    delivered = Signal(object)
    """With the `State` whose duty is done."""
    letter_arrived = Signal(object)
    """The other side's, or our own as the relay holds it."""
    refused = Signal(object)
    reacted = Signal(object)
    twin_seen = Signal(float)
    """Another app wrote as our side, at this time."""
    _told = Signal(object)

    def __init__(self, state: State, stamp: Stamp, parent: QObject, *, in_view: bool) -> None:
        """A message with another writer's stamp, later than this one, is a twin's."""
        from tictacdice.model.friends.relay_client import RelayClient

        super().__init__(parent)
        self.state, self.relay, self.in_view = state, state.relay, in_view
        self.outage: Outage | None = None
        self.friend_waits = False
        """Whether the relay holds a letter that asks for our answer."""
        self._stamp = stamp
        self._presence: Presence | None = None
        self._in_flight: State | None = None
        self._held: Letter | None = None
        self._last_sent: Letter | None = None
        self._hello_due = self._holds_theirs = False
        self._repeats = Allowance(REPEATS_AT_ONCE, REPEATS_PER_SECOND)
        self._check_timer = single_shot(self, self.check_due.emit)
        self._told.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self._client: RelayClient | None = RelayClient(state, self._told.emit, in_view=in_view)

    @property
    def connection(self) -> Connection:
        if self._presence:
            return Connection.CONNECTED
        return Connection.UNREACHABLE if self.outage else Connection.CONNECTING

    @property
    def friend_present(self) -> bool:
        return self._presence is not None and self._presence.friend_present

    def send(self) -> None:
        """Whatever is due. Call it only while `state` is on the disk."""
        state = self.state
        if not self._presence:
            return
        if state.pending is not Pending.NONE and not is_same_message(state, self._in_flight):
            self._send_pending(state)
        if self._hello_due and self.in_view and state.current and self._may_repeat():
            self._hello_due = False
            self._send_live(self._presence.hello())

    def react(self, reaction: Reaction) -> bool:
        live_message = self._presence.react(reaction) if self._presence else None
        if live_message:
            self._send_live(live_message)
        return live_message is not None

    def close(self) -> None:
        self._check_timer.stop()
        if self._client:
            self._client.close()
        self._client = None

    def _send_pending(self, state: State) -> None:
        letter = protocol.write(state) if state.pending is Pending.SEND else None
        if self._in_flight is None and letter == self._held and (letter or not self._holds_theirs):
            self.delivered.emit(state)
        elif letter == self._last_sent and not self._may_repeat():
            return
        elif letter:
            self._in_flight, self._last_sent = state, letter
            seconds = lifetimes.seconds_on_relay(state, time.time())
            self._post(Publication(state.side, self._seal(letter), seconds=seconds, receipt=state))
        elif state.pending is Pending.CLEAR:
            self._in_flight, self._last_sent, self._holds_theirs = state, None, False
            self._post(Publication(state.side, b""))
            self._post(Publication(1 - state.side, b"", receipt=state))

    def _may_repeat(self) -> bool:
        allowed = self._repeats.take()
        if not (allowed or self._check_timer.isActive()):
            self._check_timer.start(round(1000 / REPEATS_PER_SECOND))
        return allowed

    def _send_live(self, live_message: LiveMessage) -> None:
        if letter := protocol.write(self.state):
            self._post(Publication(self.state.side, self._seal(replace(letter, private=live_message)), kept=False))

    def _seal(self, letter: Letter) -> bytes:
        from tictacdice.model.friends.sealing import seal

        return seal(self.state, letter, replace(self._stamp, time=time.time()))

    def _post(self, publication: Publication) -> None:
        if self._client:
            self._client.send(publication)

    def _note(self, event: Event) -> None:
        if self._client is None:
            return
        match event:
            case Derived(keys):
                self.derived.emit(keys)
            case Connected(token):
                self._presence, self.outage, self._hello_due = Presence(token), None, True
                self.check_due.emit()
            case Lost(outage):
                self._presence, self._in_flight, self.outage = None, None, outage
                self.friend_waits = self._holds_theirs = False
            case Delivered(State() as state):
                self._held = protocol.write(state) if state.pending is Pending.SEND else None
                self._in_flight = None if state is self._in_flight else self._in_flight
                self.delivered.emit(state)
            case Arrived(side) if side == self.state.side:
                self._read_ours(event)
            case Arrived():
                self._read_theirs(event)
        self.changed.emit()

    def _read_ours(self, arrived: Arrived) -> None:
        from tictacdice.model.friends.sealing import unseal_own

        letter, stamp, rival = None, None, False
        try:
            letter, stamp = unseal_own(self.state, arrived.payload)
        except Refused as refused:
            # Two guests who both hope to be taken must not take turns at writing over each other.
            rival = refused.fault is Fault.STRANGER and self.state.stage is Stage.JOINING
        if self._presence and stamp and stamp.writer != self._stamp.writer and stamp.time > self._stamp.time:
            self.twin_seen.emit(stamp.time)
        elif arrived.kept:
            may_be_due = letter != self._held or (letter is None and self.state.waiting)
            self._held = letter
            if self._presence and may_be_due and not (rival or self._check_timer.isActive()):
                self._check_timer.start(MEND_MS)
            if letter:
                self.letter_arrived.emit(letter)

    def _read_theirs(self, arrived: Arrived) -> None:
        from tictacdice.model.friends.sealing import unseal

        if arrived.kept:
            self._holds_theirs, self.friend_waits = bool(arrived.payload), False
        if self._presence:
            self._presence.note_will(arrived.payload)
        try:
            letter = unseal(self.state, arrived.payload)
        except Refused as refused:
            self.refused.emit(refused.fault)
            return
        from_friend = self.state.friend is not None and letter.greeting.key == self.state.friend.key
        if not isinstance(letter.private, LiveMessage):
            self.friend_waits |= from_friend and isinstance(letter.private, Report) and letter.private.waiting
            self.letter_arrived.emit(letter)
        elif from_friend and self._presence and self.in_view:
            self._hello_due |= self._presence.hear(letter.private)
            if reaction := self._presence.reaction_in(letter.private):
                self.reacted.emit(reaction)


def new_stamp() -> Stamp:
    return Stamp(os.urandom(16), time.time())


def is_same_message(state: State, other: State | None) -> bool:
    return other is not None and (state.pending, protocol.write(state)) == (other.pending, protocol.write(other))
