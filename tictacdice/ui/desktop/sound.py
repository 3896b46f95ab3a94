"""Short sounds, played on a thread of their own. With no sound device, nothing happens."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from tictacdice import APP_NAME
from tictacdice.model.storage.settings import Settings

if TYPE_CHECKING:
    from tictacdice.ui.desktop.mixer import Mixer

SAMPLE_RATE = 22050
_BUFFER_MS = 20
# The sounds of one turn share a device. This long after the last began it is closed, and costs nothing.
_LINGER_SECONDS = 1.4
_RETRY_SECONDS = 5.0


class Sound(Enum):
    SILENCE = auto()
    """Opens the device, so that the sound after it comes on time."""
    BOUNCE = auto()
    LAND = auto()
    PICK = auto()
    CROSS = auto()
    PASS = auto()
    WIN = auto()
    LOSE = auto()
    STAR = auto()


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._wanted: SimpleQueue[Sound | None] = SimpleQueue()
        """None ends the thread."""
        self._thread: threading.Thread | None = None

    def prepare(self) -> None:
        """Loads the libraries, which would otherwise hold up the first roll's frames and sounds."""
        if self._thread is None and not self._settings.values.muted:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def play(self, sound: Sound) -> None:
        if not self._settings.values.muted:
            self.prepare()
            self._wanted.put(sound)

    def stop(self) -> None:
        self._wanted.put(None)
        if self._thread:
            self._thread.join(2)

    def _serve(self) -> None:
        import miniaudio

        from tictacdice.ui.desktop.mixer import Mixer

        mixer, retry_at = Mixer(), 0.0
        while sound := self._wanted.get():
            if time.monotonic() >= retry_at:
                try:
                    with _open_device(miniaudio) as device:
                        self._play_until_idle(device, mixer, sound)
                except (miniaudio.MiniaudioError, OSError):
                    # A sound server may come back, or headphones be plugged in, so a later sound tries again.
                    retry_at = time.monotonic() + _RETRY_SECONDS

    def _play_until_idle(self, device: Any, mixer: "Mixer", sound: Sound | None) -> None:
        stream = mixer.stream()
        next(stream)
        device.start(stream)
        try:
            while sound:
                if sound is not Sound.SILENCE:
                    mixer.add(sound.name.lower())
                sound = self._wanted.get(timeout=_LINGER_SECONDS)
            self._wanted.put(None)
        except Empty:
            pass
        device.stop()


def _open_device(miniaudio: Any) -> Any:
    # Without this list it falls back on a device that plays to nowhere.
    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    with _quiet_stderr():
        return miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=SAMPLE_RATE, buffersize_msec=_BUFFER_MS, backends=real, app_name=APP_NAME
        )


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA prints dozens of lines, from C, when it finds no device."""
    with ExitStack() as undo:
        with suppress(OSError):
            saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            os.dup2(nowhere, 2)
        yield
