"""One friendship at work: it connects when there is cause, reads what comes, saves, and then answers."""

import time

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.model.friends import error_messages, lifetimes, older_copy, protocol
from tictacdice.model.friends.channel import Channel, Connection, is_same_message, new_stamp
from tictacdice.model.friends.events import Outage
from tictacdice.model.friends.letters import Fault, Letter, Refused, Report
from tictacdice.model.friends.state import Keys, Pending, Stage, State
from tictacdice.model.friends.store import FriendshipStore
from tictacdice.model.storage.rows import now
from tictacdice.model.timers import single_shot

UNANSWERED_MS = (120_000, 8_000)
"""For the host, and for the guest."""


class Correspondence(QObject):
    changed = Signal()
    reacted = Signal(object)

    def __init__(self, store: FriendshipStore, parent: QObject) -> None:
        super().__init__(parent)
        self.channel: Channel | None = None
        self.ahead: State | None = None
        """The match as others have it, if this copy turns out to be an older one."""
        self.open_elsewhere = False
        self.refusal = ""
        self._store, self._stamp = store, new_stamp()
        self._own_letter: Letter | None = None
        self._agreed: tuple[str, ...] | None = None
        self._in_view = self._closed = self._unanswered = False
        self._answer_timer = single_shot(self, self._note_silence)
        store.saved_late.connect(self.follow_up)

    @property
    def connection(self) -> Connection:
        return self.channel.connection if self.channel else Connection.OFFLINE

    @property
    def stands_back(self) -> bool:
        return self._store.restored or self.open_elsewhere

    @property
    def lacks_agreement(self) -> bool:
        return self._agreed is not None and self._store.state.relay not in self._agreed

    @property
    def trouble(self) -> str:
        state = self._store.state
        if state.lacks_secret or state.turned_away:
            return error_messages.ended()
        if self.stands_back or self.ahead:
            return error_messages.on_hold()
        if not self._store.on_disk:
            return error_messages.unsaved()
        if self.lacks_agreement:
            return error_messages.on_hold()
        if self.channel and self.channel.outage:
            return error_messages.outage(self.channel.outage, state.relay)
        return self.refusal or (error_messages.unanswered(state) if self._unanswered else "")

    def attend(self, agreed: tuple[str, ...], *, in_view: bool) -> None:
        """Nothing connects before the first call."""
        self._agreed, self._in_view = agreed, in_view
        self.advance(lifetimes.lapse(self._store.state, time.time(), after_a_look=False))

    def start_afresh(self) -> None:
        """Forgets what the relay and other apps have said, and compares the state with History."""
        self._hang_up()
        self._stamp = replace(self._stamp, time=max(self._stamp.time, time.time()))
        self.open_elsewhere, self.ahead, self.refusal, self._own_letter = False, None, "", None
        self._note_ahead(self._store.with_stored_matches())

    def take_up(self) -> None:
        ahead, self.ahead = self.ahead, None
        if ahead:
            self.advance(replace(ahead, pending=Pending.NONE if ahead.lacks_secret else Pending.SEND))
            # What the relay holds may now make sense.
            self.start_afresh()

    def advance(self, state: State) -> None:
        """The one way in which the state changes: save, then send, then tell."""
        if not self._closed:
            # A friend may accept a rematch that we offered before we forgot them.
            self._store.change(protocol.leave(state) if state.forgotten else state)
            self.follow_up()

    def follow_up(self) -> None:
        state, channel = self._store.state, self.channel
        allowed = self._agreed is not None and not (self._closed or self.lacks_agreement or self.stands_back)
        wanted = allowed and lifetimes.needs_relay(state, time.time(), in_view=self._in_view)
        if channel and not (wanted and channel.relay == state.relay and self._suits_view(channel)):
            self._hang_up()
        if wanted:
            channel = self.channel or self._connect()
            channel.state = state
            # An older copy must not write over the letter of a newer one.
            if self._store.on_disk and self.ahead is None:
                channel.send()
        if self.connection is not Connection.CONNECTED or state.stage not in (Stage.INVITING, Stage.JOINING):
            self._answer_timer.stop()
            self._unanswered = False
        elif not (self._unanswered or self._answer_timer.isActive()):
            self._answer_timer.start(UNANSWERED_MS[state.side])
        self.changed.emit()

    def close(self) -> None:
        self._closed = True
        self._hang_up()

    def _suits_view(self, channel: Channel) -> bool:
        """Only a new connection can set or drop the will. A relay that has refused for good is left in peace."""
        return channel.in_view == self._in_view or channel.outage is Outage.UNFIT

    def _connect(self) -> Channel:
        self.channel = channel = Channel(self._store.state, self._stamp, self, in_view=self._in_view)
        channel.changed.connect(self.follow_up)
        channel.derived.connect(self._keep_keys)
        channel.check_due.connect(self._see_to_our_letter)
        channel.delivered.connect(self._note_delivery)
        channel.letter_arrived.connect(self._read)
        channel.refused.connect(self._note_fault)
        channel.reacted.connect(self.reacted)
        channel.twin_seen.connect(self._give_way)
        return channel

    def _hang_up(self) -> None:
        self._answer_timer.stop()
        if self.channel:
            self.channel.close()
            self.channel.deleteLater()
        self.channel = None

    def _keep_keys(self, keys: Keys) -> None:
        self.advance(replace(self._store.state, keys=keys))

    def _see_to_our_letter(self) -> None:
        state = lifetimes.lapse(self._store.state, time.time(), after_a_look=True)
        self.advance(protocol.on_connection(state, friend_waits=bool(self.channel and self.channel.friend_waits)))

    def _note_delivery(self, delivered: State) -> None:
        self._own_letter = None
        if is_same_message(self._store.state, delivered):
            self.advance(replace(self._store.state, pending=Pending.NONE))

    def _read(self, letter: Letter) -> None:
        state = self._store.state
        if state.keys and letter.greeting.key == state.keys.public:
            self._own_letter = letter
        else:
            self._read_friends(state, letter)
        if self._own_letter:
            self._note_ahead(older_copy.after_own_letter(self.ahead or self._store.state, self._own_letter))

    def _read_friends(self, state: State, letter: Letter) -> None:
        try:
            known = protocol.read(state, letter, now())
        except Refused as refused:
            if refused.fault is not Fault.STRANGER and (ahead := older_copy.after_friends_letter(state, letter, now())):
                self._note_ahead(ahead)
            else:
                self._note_fault(refused.fault)
            return
        if isinstance(letter.private, Report) or known.current is None:
            self.refusal = ""
        if self.ahead and known.matches != state.matches:
            self.ahead = None
            self._store.change(known)
            self._note_ahead(self._store.with_stored_matches())
        else:
            self.advance(known)

    def _note_ahead(self, ahead: State) -> None:
        state = self._store.state
        if ahead.lacks_secret and (state.forgotten or not older_copy.lacks_anything(state, ahead)):
            self.ahead, state = None, older_copy.without_secret(state)
        elif older_copy.lacks_anything(state, ahead):
            # Nobody is left to ask about a friend who was forgotten.
            self.ahead, state = (None, replace(ahead, pending=Pending.SEND)) if state.forgotten else (ahead, state)
        self.advance(state)

    def _note_fault(self, fault: Fault) -> None:
        self.refusal = error_messages.fault(fault) or self.refusal

    def _give_way(self, when: float) -> None:
        """The app that spoke last keeps the match. The other computer's clock may be ahead of ours."""
        self.open_elsewhere, self._stamp = True, replace(self._stamp, time=when)
        self.follow_up()

    def _note_silence(self) -> None:
        self._unanswered = True
        self.changed.emit()
