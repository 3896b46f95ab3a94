"""One invitation, and the matches that follow from it, as the window sees them."""

import time

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.rules import Move, Roll
from tictacdice.engine.shared_dice import new_secret
from tictacdice.model.friends import error_messages, protocol
from tictacdice.model.friends.channel import Channel, Connection, is_same_errand
from tictacdice.model.friends.code import read_code
from tictacdice.model.friends.events import Arrived, Connected, Delivered, Derived, Event
from tictacdice.model.friends.filing import Filing, has_news, uid_of
from tictacdice.model.friends.friend_files import FriendFiles
from tictacdice.model.friends.letters import KEPT_SECONDS, NAMELESS, Reaction, Refused, Report, Whisper
from tictacdice.model.friends.state import HOST, Duty, Stage, State
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry, now
from tictacdice.model.timers import single_shot

__all__ = ["Connection", "Friendship", "Reaction", "Stage"]

UNANSWERED_MS = (120_000, 8_000)
"""For the host, and for the guest."""
MEND_MS = 2_000
SAVE_AGAIN_MS = 5_000


class Friendship(QObject):
    changed = Signal()
    reacted = Signal(object)
    """The friend's `Reaction`."""
    turn_arrived = Signal(object)
    forgotten = Signal(object)

    def __init__(self, state: State, files: FriendFiles, archive: Archive, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._state = state
        self._files, self._filing = files, Filing(archive)
        if state.current and state.is_open:
            self._filing.recall_roll(state, state.current)
        self._channel: Channel | None = None
        self._started = self._in_view = self._closed = self._unanswered = False
        self._unsaved = self._refusal = ""
        self._shown: object = None
        self._answer_timer = single_shot(self, self._note_silence)
        self._mend_timer = single_shot(self, self._send_again)
        self._save_timer = single_shot(self, self.save)

    @property
    def id(self) -> str:
        return self._state.id

    @property
    def game(self) -> str | None:
        return self._state.game

    @property
    def side(self) -> int:
        return self._state.side

    @property
    def code(self) -> str:
        return self._state.code

    @property
    def relay(self) -> str:
        return read_code(self.code).relay

    @property
    def friend_name(self) -> str:
        name = self._state.friend.name if self._state.friend else ""
        return tr("Friend") if name == NAMELESS else name

    @property
    def stage(self) -> Stage:
        return self._state.stage

    @property
    def is_open(self) -> bool:
        """An invitation that may yet be answered, or a match that goes on."""
        return self._state.is_open

    @property
    def left_by_friend(self) -> bool:
        bout = self._state.current
        return bout is not None and self.stage is Stage.LEFT and bout.left[1 - self.side]

    @property
    def entry(self) -> Entry | None:
        bout = self._state.current
        return self._filing.entry_of(self._state, bout) if bout else None

    @property
    def next_roll(self) -> Roll | None:
        return self._state.next_roll

    @property
    def our_move(self) -> bool:
        """Never before `next_roll` is known."""
        return self._state.our_move

    @property
    def rematch_offered(self) -> tuple[bool, bool]:
        """By us, and by the friend."""
        return self._state.offers

    @property
    def connection(self) -> Connection:
        return self._channel.connection if self._channel else Connection.OFFLINE

    @property
    def friend_present(self) -> bool:
        return bool(self._channel and self._channel.presence and self._channel.presence.friend_present)

    @property
    def delivered(self) -> bool:
        return self._state.duty is not Duty.SEND

    @property
    def trouble(self) -> str:
        if self._unsaved:
            return self._unsaved
        if self._state.turned_away:
            return error_messages.turned_away(self._state)
        if self._channel and self._channel.outage:
            return error_messages.outage(self._channel.outage, self.relay)
        return self._refusal or (error_messages.unanswered(self._state) if self._unanswered else "")

    def play(self, move: Move) -> None:
        self._advance(protocol.play(self._state, move))

    def entry_for(self, uid: str) -> Entry | None:
        """The current match, or the one before it."""
        bouts = (bout for bout in self._state.bouts if bout.begun and uid_of(self._state, bout) == uid)
        return next((self._filing.entry_of(self._state, bout) for bout in bouts), None)

    def show_roll(self, roll: Roll) -> None:
        if bout := self._state.current:
            self._filing.show_roll(self._state, bout, roll)

    def offer_rematch(self) -> None:
        """Also accepts the friend's offer."""
        self._advance(protocol.offer_rematch(self._state, new_secret(), now()))

    def leave(self) -> None:
        self._advance(protocol.leave(self._state))

    def react(self, reaction: Reaction) -> bool:
        """False if it was not sent: the friend is away, or the last one has only just gone."""
        return self._channel is not None and self._channel.react(self._state, reaction)

    def forget(self) -> None:
        """Leaves first. The friend is told only if the relay is connected now."""
        self.leave()
        try:
            self._files.delete(self._state)
        except OSError as error:
            self._refusal = error_messages.undeleted(error)
            self._announce()
            return
        self.close()
        self.forgotten.emit(self)

    def start(self) -> None:
        self._started = True
        # We may have been stopped between the two saves. A match that was deleted from History stays deleted.
        if (self.stage is Stage.PLAYING or not self._state.filed) and self._filing.file(self._state):
            self._note_filed()
        self._follow_up()

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        self._follow_up()

    def save(self) -> None:
        self._write()
        self._follow_up()

    def close(self) -> None:
        self._closed = True
        self._save_timer.stop()
        self._hang_up()

    def _advance(self, state: State) -> None:
        """The one way in which the state changes: save, then send, then file, then tell."""
        before = self._state
        if self._closed:
            return
        if state.bouts != before.bouts or state.withdrawn != before.withdrawn:
            state = replace(state, touched=time.time(), filed=state.filed and not has_news(state, before))
        self._state = state
        # While we wait, every connection sends the letter again, so the file need not say whether it has gone.
        if state != (replace(before, duty=state.duty) if state.waiting else before):
            self._write()
        self._send()
        if has_news(state, before) and self._filing.file(state, before):
            self._note_filed()
        if self._channel and state.current and not before.current:
            self._channel.greet(state)
        self._follow_up()
        if state.our_move and not before.our_move:
            self.turn_arrived.emit(self)

    def _write(self) -> None:
        try:
            self._files.save(self._state)
        except OSError as error:
            self._unsaved = error_messages.unsaved(error)
            self._save_timer.start(SAVE_AGAIN_MS)
        else:
            self._unsaved = ""
            self._save_timer.stop()

    def _note_filed(self) -> None:
        if not self._state.filed:
            self._state = replace(self._state, filed=True)
            if self.stage is not Stage.PLAYING:
                self._write()

    def _send(self) -> None:
        if self._channel and not self._unsaved:
            self._channel.do_duty(self._state)

    def _follow_up(self) -> None:
        state = self._state
        owes = (state.waiting or state.duty is not Duty.NONE) and time.time() - state.touched < KEPT_SECONDS
        looked_at = self._in_view and not state.withdrawn
        if self._closed or not self._started or not (state.is_open or owes or looked_at):
            self._hang_up()
        elif self._channel is None:
            self._channel = Channel(state, self)
            self._channel.happened.connect(self._on_event)
        self._send()
        if self.connection is not Connection.CONNECTED or self.stage not in (Stage.INVITING, Stage.JOINING):
            self._answer_timer.stop()
            self._unanswered = False
        elif not (self._unanswered or self._answer_timer.isActive()):
            self._answer_timer.start(UNANSWERED_MS[self.side != HOST])
        self._announce()

    def _announce(self) -> None:
        shown = self._state, self.connection, self.friend_present, self.trouble
        if shown != self._shown:
            self._shown = shown
            self.changed.emit()

    def _hang_up(self) -> None:
        self._answer_timer.stop()
        self._mend_timer.stop()
        if self._channel:
            self._channel.close()
            self._channel.deleteLater()
        self._channel = None

    def _on_event(self, event: Event) -> None:
        state = self._state
        if isinstance(event, Derived):
            self._advance(replace(state, keys=event.keys))
        elif isinstance(event, Connected) and self._channel:
            self._channel.greet(state)
            self._send_again()
        elif isinstance(event, Delivered) and is_same_errand(state, event.receipt):
            self._advance(replace(state, duty=Duty.NONE))
        elif isinstance(event, Arrived) and event.side != self.side:
            self._read(event)
        elif isinstance(event, Arrived):
            # Someone has written over our letter. Two guests who both hope to be taken must not take turns at it.
            if not (event.kept or self.stage is Stage.JOINING or self._mend_timer.isActive()):
                self._mend_timer.start(MEND_MS)
        else:
            self._follow_up()

    def _read(self, arrived: Arrived) -> None:
        channel, state = self._channel, self._state
        if channel is None:
            return
        try:
            letter = channel.open(state, arrived)
            if not isinstance(letter.private, Whisper):
                state = protocol.read(state, letter, now())
        except Refused as refused:
            self._refusal = error_messages.fault(refused.fault) or self._refusal
            self._announce()
            return
        if isinstance(letter.private, Report) or state.current is None:
            self._refusal = ""
        from_friend = state.friend is not None and letter.greeting.key == state.friend.key
        reaction = channel.hear(state, letter.private) if from_friend and isinstance(letter.private, Whisper) else None
        self._advance(state)
        if reaction:
            self.reacted.emit(reaction)

    def _send_again(self) -> None:
        self._advance(protocol.on_connection(self._state))

    def _note_silence(self) -> None:
        self._unanswered = True
        self._announce()
