"""Carries one friendship's letters and whispers through a relay, and knows how that is going."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.model.friends import protocol
from tictacdice.model.friends.events import Arrived, Connected, Delivered, Event, Lost, Outage, Parcel
from tictacdice.model.friends.letters import Letter, Reaction, Whisper
from tictacdice.model.friends.presence import Presence
from tictacdice.model.friends.state import Duty, State

if TYPE_CHECKING:
    pass


class Connection(Enum):
    OFFLINE = auto()
    CONNECTING = auto()
    CONNECTED = auto()
    UNREACHABLE = auto()


class Channel(QObject):
    """It makes one client. Once closed it stays silent, whatever that client had already told."""

    happened = Signal(object)
    _told = Signal(object)

    def __init__(self, state: State, parent: QObject) -> None:
        from tictacdice.model.friends.relay_client import RelayClient

        super().__init__(parent)
        self.outage: Outage | None = None
        self.presence: Presence | None = None
        self.in_flight: State | None = None
        self._told.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self._client: RelayClient | None = RelayClient(state, self._told.emit)

    @property
    def connection(self) -> Connection:
        if self.presence:
            return Connection.CONNECTED
        return Connection.UNREACHABLE if self.outage else Connection.CONNECTING

    def do_duty(self, saved: State) -> None:
        """`Delivered` brings this state back."""
        if not self.presence or saved.duty is Duty.NONE or is_same_errand(saved, self.in_flight):
            return
        self.in_flight = saved
        if saved.duty is Duty.CLEAR:
            self._send(Parcel(1 - saved.side, b""))
            self._send(Parcel(saved.side, b"", receipt=saved))
        elif letter := protocol.write(saved):
            self._send(Parcel(saved.side, _seal(saved, letter), receipt=saved))

    def greet(self, state: State) -> None:
        if self.presence:
            self._whisper(state, self.presence.hello())

    def react(self, state: State, reaction: Reaction) -> bool:
        whisper = self.presence.react(reaction) if self.presence else None
        if whisper:
            self._whisper(state, whisper)
        return whisper is not None

    def open(self, state: State, arrived: Arrived) -> Letter:
        """Raises `Refused`."""
        from tictacdice.model.friends.sealing import unseal

        if self.presence:
            self.presence.note_will(arrived.payload)
        return unseal(state, arrived.payload)

    def hear(self, state: State, whisper: Whisper) -> Reaction | None:
        if not self.presence:
            return None
        if self.presence.hear(whisper):
            self.greet(state)
        return self.presence.reaction_in(whisper)

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client = None

    def _whisper(self, state: State, whisper: Whisper) -> None:
        if state.current and (letter := protocol.write(state)):
            self._send(Parcel(state.side, _seal(state, replace(letter, private=whisper)), kept=False))

    def _send(self, parcel: Parcel) -> None:
        if self._client:
            self._client.send(parcel)

    def _note(self, event: Event) -> None:
        if self._client is None:
            return
        if isinstance(event, Connected):
            self.presence, self.outage, self.in_flight = Presence(event.token), None, None
        elif isinstance(event, Lost):
            self.presence, self.outage = None, event.outage
        elif isinstance(event, Delivered) and event.receipt is self.in_flight:
            self.in_flight = None
        self.happened.emit(event)


def is_same_errand(state: State, other: object) -> bool:
    return isinstance(other, State) and (state.duty, protocol.write(state)) == (other.duty, protocol.write(other))


def _seal(state: State, letter: Letter) -> bytes:
    from tictacdice.model.friends.sealing import seal

    return seal(state, letter)
