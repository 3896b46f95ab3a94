"""One connection to a relay. Importing this loads paho.

paho reads every packet but the messages, since it hangs up on properties that any stranger can attach.
"""

import os
import select
import socket
import time
from collections.abc import Callable
from typing import Any

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties, VariableByteIntegers
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from tictacdice.model.friends.allowance import Allowance
from tictacdice.model.friends.code import host_and_port
from tictacdice.model.friends.events import Arrived, Connected, Delivered, Event, Outage, Publication
from tictacdice.model.friends.letters import MAX_MESSAGE_BYTES, MESSAGE_SIZES
from tictacdice.model.friends.state import Keys

PATIENCE = 10.0
"""Seconds for the relay to answer."""
BURST, PER_SECOND = 500, 50
"""Messages that may arrive at once, and from then on."""
CHECK_SECONDS = 60.0
"""Between looks at our own letter. We hear nothing when it expires, or when a message too large for us replaces it."""
_KEEP_ALIVE = 30
_PACKET_HEADER = 256
_LARGEST_PACKET = MAX_MESSAGE_BYTES + _PACKET_HEADER
_UNFIT_REASONS = (0x95, 0x9A, 0x9B)
"""MQTT's reason codes for a packet that is too large, no retained messages, and no QoS 1."""


class RelayConnection:
    """paho is given a socket that blocks, since it needs `ssl` to learn that one would, and bundles have none."""

    def __init__(self, keys: Keys, side: int, tell: Callable[[Event], None], *, in_view: bool) -> None:
        self._topics, self._side, self._tell = keys.topics, side, tell
        self._token = os.urandom(32)
        self._allowance = Allowance(BURST, PER_SECOND)
        self._began = self._asked = self._checked = time.monotonic()
        self._in_flight: Publication | None = None
        self._checking = True
        self._ready = self._failed = self._found_ours = False
        self.outage = Outage.UNREACHABLE
        client = Client(CallbackAPIVersion.VERSION2, os.urandom(11).hex(), protocol=MQTTProtocolVersion.MQTTv5)
        client.on_connect, client.on_disconnect = self._on_connect, self._on_disconnect
        client.on_subscribe, client.on_unsubscribe = self._on_subscribe, self._on_unsubscribe
        client.on_publish = self._on_publish
        client.connect_timeout = PATIENCE
        if in_view:
            # However we go, the relay tells the friend.
            client.will_set(self._topics[side], self._token)
        self._client = client

    @property
    def busy(self) -> bool:
        """With one message at most awaiting its receipt, paho reads one packet at a time."""
        return self._checking or self._in_flight is not None

    @property
    def alive(self) -> bool:
        overdue = self.busy and time.monotonic() - self._asked > PATIENCE
        return self._client.socket() is not None and not (self._failed or overdue)

    @property
    def went_well(self) -> bool:
        return self._ready and not self._failed and time.monotonic() - self._began > PATIENCE

    def connect(self, relay: str) -> None:
        limits = Properties(PacketTypes.CONNECT)
        limits.MaximumPacketSize = _LARGEST_PACKET
        self._client.connect(*host_and_port(relay), _KEEP_ALIVE, clean_start=True, properties=limits)
        self._asked = time.monotonic()
        if isinstance(stream := self._client.socket(), socket.socket):
            stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            stream.settimeout(PATIENCE)

    def publish(self, publication: Publication) -> None:
        expiry = Properties(PacketTypes.PUBLISH)
        expiry.MessageExpiryInterval = publication.seconds
        self._in_flight, self._asked = publication, time.monotonic()
        self._client.publish(self._topics[publication.side], publication.payload, 1, publication.kept, expiry)

    def wait(self, ear: socket.socket) -> bool:
        """Serves the connection for a moment. True if `ear` has something to read."""
        if not self.busy and time.monotonic() - self._checked > CHECK_SECONDS:
            self._fetch(self._topics[self._side])
        stream: Any = self._client.socket()
        if stream is None:
            return False
        timeout = PATIENCE / 10 if self.busy else min(_KEEP_ALIVE / 6, CHECK_SECONDS)
        readable, writable, _ = select.select([stream, ear], [stream] if self._client.want_write() else [], [], timeout)
        if stream in readable:
            self._read_packet(stream)
        if writable:
            self._client.loop_write()
        self._client.loop_misc()
        return ear in readable

    def end(self) -> None:
        """With no goodbye, so that the relay sends our will, if we left one."""
        if stream := self._client.socket():
            stream.close()

    def _fail(self, outage: Outage) -> None:
        self._failed, self.outage = True, outage

    def _fetch(self, *topics: str) -> None:
        """Asks for what the relay keeps. No packet marks the end of that, but the answer to a later request does."""
        self._checking, self._found_ours, self._asked = True, False, time.monotonic()
        options = SubscribeOptions(qos=0, noLocal=True, retainAsPublished=True)
        self._client.subscribe([(topic, options) for topic in topics])
        self._client.unsubscribe(f"{topics[0]}/end")

    def _read_packet(self, stream: socket.socket) -> None:
        kind = int.from_bytes(stream.recv(1, socket.MSG_PEEK)) >> 4
        if kind == PacketTypes.PUBLISH:
            self._read_message(stream)
        elif (
            self._client.loop_read() == MQTTErrorCode.MQTT_ERR_PROTOCOL
            and kind == PacketTypes.PUBACK
            and self._in_flight
        ):
            # Mosquitto's receipt for a message over its limit has a reason that MQTT does not allow there.
            self._fail(Outage.UNFIT)

    def _read_message(self, stream: socket.socket) -> None:
        """paho hangs up on properties that it dislikes, which any stranger can attach. We need none, and skip them."""
        header = _receive(stream, 2)
        while header[-1] & 0x80 and len(header) < 5:
            header += _receive(stream, 1)
        length, _ = VariableByteIntegers.decode(header[1:])
        if length > _LARGEST_PACKET or not self._allowance.take():
            # Nothing is lost by hanging up: the friend's letter is the first thing that the next connection gets.
            self._fail(Outage.FLOODED)
            return
        packet = _receive(stream, length)
        topic_end = 2 + int.from_bytes(packet[:2])
        topic = packet[2:topic_end].decode(errors="replace")
        payload = packet[topic_end + sum(VariableByteIntegers.decode(packet[topic_end:])) :]
        if topic in self._topics:
            arrived = Arrived(self._topics.index(topic), payload, kept=bool(header[0] & 1))
            self._found_ours |= arrived.kept and arrived.side == self._side
            self._tell(arrived)

    def _on_connect(self, _client: object, _data: object, _flags: object, reason: ReasonCode, offer: object) -> None:
        if reason.is_failure:
            self._fail(Outage.REFUSED)
        elif not (
            getattr(offer, "RetainAvailable", 1)
            and getattr(offer, "MaximumQoS", 1)
            and getattr(offer, "MaximumPacketSize", _LARGEST_PACKET) >= MESSAGE_SIZES[0]
        ):
            self._fail(Outage.UNFIT)
        else:
            self._fetch(*self._topics)

    def _on_disconnect(self, _client: object, _data: object, _flags: object, reason: ReasonCode, _: object) -> None:
        if reason.value in _UNFIT_REASONS:
            self._fail(Outage.UNFIT)

    def _on_subscribe(self, _client: object, _data: object, _mid: int, reasons: list[ReasonCode], _: object) -> None:
        if any(reason.is_failure for reason in reasons):
            self._fail(Outage.REFUSED)

    def _on_unsubscribe(self, *_: object) -> None:
        self._checking, self._checked = False, time.monotonic()
        if not self._found_ours:
            self._tell(Arrived(self._side, b"", kept=True))
        if not self._ready:
            self._ready = True
            self._tell(Connected(self._token))

    def _on_publish(self, _client: object, _data: object, _mid: int, reason: ReasonCode, _more: object) -> None:
        publication, self._in_flight = self._in_flight, None
        if reason.is_failure:
            self._fail(Outage.REFUSED)
        elif publication and publication.receipt is not None:
            self._tell(Delivered(publication.receipt))


def _receive(stream: socket.socket, length: int) -> bytes:
    data = b""
    while len(data) < length:
        if not (part := stream.recv(length - len(data))):
            raise ConnectionResetError
        data += part
    return data
