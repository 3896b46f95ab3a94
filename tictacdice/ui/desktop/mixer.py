"""Adds up the sounds that are playing, so that none cuts off another."""

import threading
import wave
from collections.abc import Generator
from functools import cache
from random import choice

import numpy as np
from numpy.typing import NDArray

from tictacdice.resources import resource

Samples = NDArray[np.int16]

VARIANTS = 3
"""A sound's file holds this many, one after the other and of one length."""
AT_ONCE = 4
LOUDEST = 32767 // AT_ONCE
"""No sample is louder than this, so no sum can clip."""


@cache
def variants_of(name: str) -> Samples:
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(VARIANTS, -1)


class Mixer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._playing: list[Samples] = []
        """What is left of each."""
        self._starting: set[str] = set()
        self._last_variant: dict[str, int] = {}

    def add(self, name: str) -> None:
        """Where steps are skipped, one sound can come twice at once, and is played once."""
        variant = choice([each for each in range(VARIANTS) if each != self._last_variant.get(name)])
        samples = variants_of(name)[variant]
        with self._lock:
            if name not in self._starting:
                self._starting.add(name)
                self._last_variant[name] = variant
                # The one that is nearest its end makes way, if any has to.
                self._playing = [*sorted(self._playing, key=len), samples][-AT_ONCE:]

    def stream(self) -> Generator[bytes, int, None]:
        """Never ends: when a stream does, miniaudio takes its device for stopped, and leaves it running."""
        wanted = 0
        while True:
            wanted = yield self._next(wanted).tobytes()

    def _next(self, count: int) -> Samples:
        mix = np.zeros(count, np.int16)
        with self._lock:
            for samples in self._playing:
                mix[: len(samples)] += samples[:count]
            self._playing = [samples[count:] for samples in self._playing if len(samples) > count]
            self._starting.clear()
        return mix
