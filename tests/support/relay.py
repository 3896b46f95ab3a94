"""A real Mosquitto on a free loopback port. The fixture `relay` is loaded for every test by pyproject.toml."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from dev import OFF_PATH

MOSQUITTO = shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), *OFF_PATH]))
_PATIENCE = 30


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Relay:
    def __init__(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.port, self._process = folder, free_port(), None
        self.address = f"127.0.0.1:{self.port}"

    def start(self, *, refusing=False, limit=""):
        lines = [
            f"listener {self.port} 127.0.0.1",
            f"allow_anonymous {str(not refusing).lower()}",
            "persistence true",
            f"persistence_location {self.folder}/",
            "autosave_on_changes true",
            "autosave_interval 1",
            "set_tcp_nodelay true",
            limit,
            *(["user root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        ]
        settings = self.folder / "mosquitto.conf"
        settings.write_text("\n".join(lines) + "\n")
        self._process = subprocess.Popen([MOSQUITTO, "-c", settings], stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            with suppress(subprocess.TimeoutExpired):
                raise AssertionError(f"Mosquitto ended with status {self._process.wait(0.005)}")
        raise AssertionError("Mosquitto did not start")

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None

    def wipe(self):
        """Kills it, and deletes every message that it kept."""
        self.kill()
        for file in self.folder.glob("mosquitto.db*"):
            file.unlink()

    def restart(self, **options):
        self.kill()
        self.start(**options)

    def publish(self, topic, *payloads, kept=False, raw_properties=None):
        """As a third person would."""
        properties = raw_properties and _RawProperties(raw_properties)
        with self._client() as client:
            last = [client.publish(topic, payload, 1, kept, properties) for payload in payloads][-1]
            _serve(client, last.is_published)

    def kept(self):
        """The retained messages, by topic."""
        found, end = {}, f"end/{next(_ENDS)}"

        def note(_client, _data, message):
            if message.retain or message.topic == end:
                found[message.topic] = message.payload

        with self._client() as client:
            client.on_message = note
            client.subscribe("#")
            client.publish(end, b".")
            _serve(client, lambda: end in found)
        del found[end]
        return found

    @contextmanager
    def listening(self):
        """Gives a function that returns every payload published since, as any reader of the relay gets them."""
        heard, end = [], f"end/{next(_ENDS)}"

        def so_far():
            client.publish(end, b".")
            _serve(client, lambda: heard and any(message.topic == end for message in heard))
            heard[:] = [message for message in heard if message.topic != end]
            return [message.payload for message in heard if not message.retain]

        with self._client() as client:
            client.on_message = lambda _client, _data, message: heard.append(message)
            client.subscribe("#")
            so_far()
            yield so_far

    @contextmanager
    def _client(self):
        from paho.mqtt.client import CallbackAPIVersion, Client, MQTTv5

        client = Client(CallbackAPIVersion.VERSION2, protocol=MQTTv5)
        client.connect("127.0.0.1", self.port)
        try:
            _serve(client, client.is_connected)
            yield client
        finally:
            client.disconnect()


class _RawProperties:
    """For what paho would refuse to write."""

    def __init__(self, data):
        self._data = data

    def pack(self):
        return bytes([len(self._data)]) + self._data


_ENDS = count()


def _serve(client, condition):
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Mosquitto did not answer"
        client.loop(0.05)


@contextmanager
def running_relay(folder):
    relay = Relay(folder)
    try:
        relay.start()
        yield relay
    finally:
        relay.kill()


@pytest.fixture
def relay(tmp_path):
    if not MOSQUITTO:
        pytest.skip("needs Mosquitto")
    with running_relay(tmp_path / "relay") as relay:
        yield relay
