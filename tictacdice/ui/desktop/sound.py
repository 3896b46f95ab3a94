"""Short sounds, played on a thread of their own. With no sound device, nothing happens."""

import os
import threading
import time
from array import array
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from PySide6.QtCore import QObject

from tictacdice import APP_NAME
from tictacdice.model.storage.settings import Settings
from tictacdice.resources import resource

SAMPLE_RATE = 22050
_BUFFER_MS = 30
# The sounds of one turn share a device. After this much silence it is closed, and costs nothing.
_LINGER_SECONDS = 2.0
_RETRY_SECONDS = 5.0


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._wanted: str | None = None
        self._stopping = False
        self._wake = threading.Event()
        self._thread: threading.Thread | None = None

    def play(self, name: str) -> None:
        if self._settings.values.muted:
            return
        self._wanted = name
        self._wake.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        if self._thread:
            self._thread.join(2)

    def _serve(self) -> None:
        try:
            import miniaudio
        except ImportError:
            return
        retry_at = 0.0
        while self._wake.wait() and not self._stopping:
            if time.monotonic() < retry_at:
                self._wake.clear()
                continue
            try:
                with _open_device(miniaudio) as device:
                    self._play_until_idle(device, miniaudio)
            except (miniaudio.MiniaudioError, OSError):
                # A sound server may come back, or headphones be plugged in, so a later sound tries again.
                self._wake.clear()
                retry_at = time.monotonic() + _RETRY_SECONDS

    def _play_until_idle(self, device: Any, miniaudio: Any) -> None:
        """A new sound cuts off the last."""
        while self._wake.wait(_LINGER_SECONDS) and not self._stopping:
            self._wake.clear()
            sound = miniaudio.wav_read_s16(resource("sounds", f"{self._wanted}.wav").read_bytes())
            stream = _then_silence(sound.samples)
            next(stream)
            device.start(stream)
            self._wake.wait(sound.duration + 4 * _BUFFER_MS / 1000)
            device.stop()


def _open_device(miniaudio: Any) -> Any:
    # Without this list it falls back on a device that plays to nowhere.
    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    with _quiet_stderr():
        return miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=SAMPLE_RATE, buffersize_msec=_BUFFER_MS, backends=real, app_name=APP_NAME
        )


def _then_silence(samples: "array[int]") -> Generator["array[int]", int, None]:
    """Never ends: when a stream does, miniaudio takes its device for stopped, and leaves it running."""
    start = end = 0
    while True:
        wanted = yield samples[start:end]
        start, end = end, end + wanted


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
