"""One connection to a relay. Importing this loads paho."""

import os
import select
import socket
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import paho.mqtt.client
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from tictacdice.model.friends.code import host_and_port
from tictacdice.model.friends.events import Arrived, Connected, Delivered, Event, Outage, Parcel
from tictacdice.model.friends.letters import KEPT_SECONDS, MAX_MESSAGE_BYTES
from tictacdice.model.friends.state import Keys

PATIENCE = 10.0
"""Seconds for the relay to answer."""
BURST, PER_SECOND = 500, 50
"""Messages that may arrive at once, and from then on."""
_KEEP_ALIVE = 30
_PACKET_HEADER = 256

# Bundles have no `ssl`. paho 2.2 then takes it for None, yet looks up these two errors whenever a socket would block.
if vars(paho.mqtt.client).get("ssl", True) is None:
    vars(paho.mqtt.client)["ssl"] = SimpleNamespace(SSLWantReadError=BlockingIOError, SSLWantWriteError=BlockingIOError)


class RelayConnection:
    def __init__(self, keys: Keys, side: int, tell: Callable[[Event], None]) -> None:
        self._topics, self._side, self._tell = keys.topics, side, tell
        self._token = os.urandom(32)
        self._allowance = float(BURST)
        self._began = self._counted = self._asked = time.monotonic()
        self.unanswered: dict[int, object] = {}
        self.ready = self._failed = False
        self.outage = Outage.UNREACHABLE
        client = Client(CallbackAPIVersion.VERSION2, os.urandom(11).hex(), protocol=MQTTProtocolVersion.MQTTv5)
        client.on_connect, client.on_subscribe = self._on_connect, self._on_subscribe
        client.on_publish, client.on_message = self._on_publish, self._on_message
        client.connect_timeout = PATIENCE
        # However we go, the relay tells the friend.
        client.will_set(self._topics[side], self._token)
        self._client = client

    @property
    def alive(self) -> bool:
        overdue = (not self.ready or bool(self.unanswered)) and time.monotonic() - self._asked > PATIENCE
        return self._client.socket() is not None and not (self._failed or overdue)

    @property
    def went_well(self) -> bool:
        return self.ready and not self._failed and time.monotonic() - self._began > PATIENCE

    def connect(self, relay: str) -> None:
        limits = Properties(PacketTypes.CONNECT)
        limits.MaximumPacketSize = MAX_MESSAGE_BYTES + _PACKET_HEADER
        self._client.connect(*host_and_port(relay), _KEEP_ALIVE, clean_start=True, properties=limits)
        self._asked = time.monotonic()
        if isinstance(stream := self._client.socket(), socket.socket):
            stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def publish(self, parcel: Parcel) -> None:
        expiry = Properties(PacketTypes.PUBLISH)
        expiry.MessageExpiryInterval = KEPT_SECONDS
        if not self.unanswered:
            self._asked = time.monotonic()
        sent = self._client.publish(self._topics[parcel.side], parcel.payload, 1, parcel.kept, expiry)
        self.unanswered[sent.mid] = parcel.receipt

    def wait(self, ear: socket.socket) -> bool:
        """Serves the connection for a moment. True if `ear` has something to read."""
        stream: Any = self._client.socket()
        if stream is None:
            return False
        timeout = PATIENCE / 10 if self.unanswered or not self.ready else _KEEP_ALIVE / 6
        readable, writable, _ = select.select([stream, ear], [stream] if self._client.want_write() else [], [], timeout)
        if stream in readable:
            self._client.loop_read()
        if writable:
            self._client.loop_write()
        self._client.loop_misc()
        return ear in readable

    def end(self) -> None:
        """With no goodbye, so that the relay sends our will."""
        if stream := self._client.socket():
            stream.close()

    def _fail(self, outage: Outage) -> None:
        self._failed, self.outage = True, outage

    def _on_connect(self, client: Client, _data: object, _flags: object, reason: ReasonCode, _more: object) -> None:
        if reason.is_failure:
            self._fail(Outage.REFUSED)
        else:
            client.subscribe([(topic, SubscribeOptions(qos=1, noLocal=True)) for topic in self._topics])

    def _on_subscribe(self, _client: object, _data: object, _mid: int, reasons: list[ReasonCode], _: object) -> None:
        if any(reason.is_failure for reason in reasons):
            self._fail(Outage.REFUSED)
        elif not self.ready:
            self.ready = True
            self._tell(Connected(self._token))

    def _on_publish(self, _client: object, _data: object, mid: int, reason: ReasonCode, _more: object) -> None:
        receipt = self.unanswered.pop(mid, None)
        self._asked = time.monotonic()
        if reason.is_failure:
            self._fail(Outage.REFUSED)
        elif receipt is not None:
            self._tell(Delivered(receipt))

    def _on_message(self, _client: object, _data: object, message: MQTTMessage) -> None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted) * PER_SECOND) - 1
        self._counted = now
        if self._allowance < 0:
            # Nothing is lost by hanging up: the friend's letter is the first thing that the next connection gets.
            self._fail(Outage.FLOODED)
        elif message.topic in self._topics and len(message.payload) <= MAX_MESSAGE_BYTES:
            self._tell(Arrived(self._topics.index(message.topic), bytes(message.payload), bool(message.retain)))
