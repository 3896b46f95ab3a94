"""The connection to a relay, on a thread of its own. It knows nothing of what it carries."""

import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tictacdice.model.friends.code import read_code
from tictacdice.model.friends.events import Derived, Event, Lost, Outage, Publication
from tictacdice.model.friends.state import Keys, State

if TYPE_CHECKING:
    from tictacdice.model.friends.relay_connection import RelayConnection

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60.0


class RelayClient:
    """Connects, and connects again after a growing pause, until it is closed or refused for good. No method waits."""

    def __init__(self, state: State, tell: Callable[[Event], None], *, in_view: bool) -> None:
        self._state, self._in_view = state, in_view
        self._listener: Callable[[Event], None] | None = tell
        self._lock = threading.Lock()
        self._outbox: deque[Publication] = deque()
        self._closing = threading.Event()
        self._bell: socket.socket | None = None
        threading.Thread(target=self._run, name="relay", daemon=True).start()

    def send(self, publication: Publication) -> None:
        """It is dropped if the connection fails first: `Connected` asks for everything again."""
        self._outbox.append(publication)
        self._ring()

    def close(self) -> None:
        """Nothing is told after this. What was sent still goes out, if the relay takes it."""
        with self._lock:
            self._listener = None
        self._closing.set()
        self._ring()

    def _ring(self) -> None:
        with self._lock, suppress(OSError):
            if self._bell:
                self._bell.send(b".")

    def _tell(self, event: Event) -> None:
        with self._lock:
            if self._listener:
                self._listener(event)

    def _run(self) -> None:
        pause = FIRST_PAUSE
        while not self._closing.is_set():
            connection = None
            try:
                from tictacdice.model.friends.relay_connection import RelayConnection

                connection = RelayConnection(self._keys(), self._state.side, self._tell, in_view=self._in_view)
                self._attend(connection)
                outage = connection.outage
            except ImportError:
                outage = Outage.NO_LIBRARY
            # A relay is not trusted, and paho has no one error for what it cannot parse.
            except Exception:
                outage = Outage.UNREACHABLE
            if connection and connection.went_well:
                pause = FIRST_PAUSE
            self._tell(Lost(outage))
            if outage is Outage.UNFIT:
                return
            self._closing.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _keys(self) -> Keys:
        # Imported here even when the keys are known, to spare the window's thread.
        from tictacdice.model.friends.sealing import derive_keys

        keys = self._state.keys
        if keys is None:
            keys = derive_keys(read_code(self._state.code).letters, self._state.private_key)
            self._state = replace(self._state, keys=keys)
            self._tell(Derived(keys))
        return keys

    def _attend(self, connection: "RelayConnection") -> None:
        self._outbox.clear()
        ear, bell = socket.socketpair()
        bell.setblocking(False)
        self._bell = bell
        try:
            if not self._closing.is_set():
                connection.connect(self._state.relay)
            while connection.alive:
                closing = self._closing.is_set()
                if self._outbox and not connection.busy:
                    connection.publish(self._outbox.popleft())
                if closing and not connection.busy:
                    break
                if connection.wait(ear):
                    ear.recv(4096)
        finally:
            with self._lock:
                self._bell = None
            ear.close()
            bell.close()
            connection.end()
