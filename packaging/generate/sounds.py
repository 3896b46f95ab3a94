"""Makes the app's sounds: things of wood that are struck, and felt that is brushed."""

import wave
from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from tictacdice.resources import resource
from tictacdice.ui.desktop.mixer import LOUDEST, VARIANTS
from tictacdice.ui.desktop.sound import SAMPLE_RATE, Sound

Signal = NDArray[np.float64]

# The modes in which a thing rings, as multiples of its lowest. A block's are out of tune; a marimba's bar is tuned.
_BLOCK = (1.0, 1.58, 2.31, 3.07, 4.4)
_BAR = (1.0, 3.98, 9.9)
_C5 = 523.25


class Take:
    """One variant of a sound. Each is struck a little differently, as by a hand."""

    def __init__(self, seconds: float, seed: str) -> None:
        self._times = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
        self._chance = Random(seed)
        self.signal: Signal = np.zeros(len(self._times))

    def knock(self, start: float, pitch: float, fade: float, loudness: float) -> None:
        self._ring(start, [pitch * mode * self._about(0.09) for mode in _BLOCK], fade, loudness, 0.7)
        self.brush(start, pitch * 2, fade * 0.25, loudness * 0.5)

    def note(self, start: float, semitones: int, fade: float, loudness: float) -> None:
        start *= self._about(0.06)
        pitch = _C5 * 2 ** (semitones / 12)
        self._ring(start, [pitch * mode for mode in _BAR], fade, loudness * self._about(0.15), 0.2)
        self.brush(start, 900, 0.004, loudness * 0.2)

    def thud(self, start: float, loudness: float) -> None:
        """The table under the felt."""
        self._ring(start, [170 * self._about(0.1), 290 * self._about(0.1)], 0.02, loudness, 0.6)

    def brush(self, start: float, pitch: float, fade: float, loudness: float, swell: float = 0.0003) -> None:
        """Noise, from about an octave either side of a pitch."""
        noise = np.array([self._chance.uniform(-1, 1) for _ in self._times])
        octaves = np.log2(np.maximum(np.fft.rfftfreq(len(noise), 1 / SAMPLE_RATE), 1) / (pitch * self._about(0.1)))
        band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2)), len(noise))
        self.signal += loudness * band / np.abs(band).max() * self._envelope(start, fade, swell)

    def _ring(self, start: float, pitches: list[float], fade: float, loudness: float, brightness: float) -> None:
        """In wood, the higher modes die first."""
        for number, pitch in enumerate(each for each in pitches if each < SAMPLE_RATE / 2):
            tone = np.sin(2 * np.pi * pitch * (self._times - start))
            self.signal += loudness * brightness**number * tone * self._envelope(start, fade / (1 + number), 0.0006)

    def _envelope(self, start: float, fade: float, swell: float) -> Signal:
        age = np.maximum(self._times - start, 0)
        to_the_end = np.minimum((self._times[-1] - self._times) / 0.02, 1)
        envelope: Signal = np.minimum(age / swell, 1) * np.exp(-age / fade) * to_the_end
        return envelope

    def _about(self, share: float) -> float:
        return self._chance.uniform(1 - share, 1 + share)


def _bounce(take: Take) -> None:
    take.knock(0, 1250, 0.008, 1)
    take.thud(0, 0.5)


def _land(take: Take) -> None:
    """An edge comes down first, and then the face."""
    take.knock(0, 900, 0.011, 1)
    take.thud(0, 1)
    take.knock(0.028, 1050, 0.006, 0.22)


def _pick(take: Take) -> None:
    take.knock(0, 680, 0.009, 1)


def _cross(take: Take) -> None:
    take.knock(0, 380, 0.016, 0.55)
    for start, pitch in ((0, 1900), (0.11, 2400)):
        take.brush(start, pitch, 0.025, 1.6, swell=0.035)


def _pass(take: Take) -> None:
    take.knock(0.09, 330, 0.022, 1)
    take.knock(0.23, 250, 0.028, 0.8)


def _tune(gap: float, fade: float, *semitones: int) -> Callable[[Take], None]:
    def play(take: Take) -> None:
        for number, pitch in enumerate(semitones):
            take.note(number * gap, pitch, fade * (1.6 if number == len(semitones) - 1 else 1), 1)

    return play


# For each: how it is made, its length in seconds, and its peak as a share of the loudest that the mixer takes.
SOUNDS: dict[Sound, tuple[Callable[[Take], None], float, float]] = {
    Sound.BOUNCE: (_bounce, 0.08, 0.65),
    Sound.LAND: (_land, 0.12, 1.0),
    Sound.PICK: (_pick, 0.07, 0.4),
    Sound.CROSS: (_cross, 0.25, 0.42),
    Sound.PASS: (_pass, 0.38, 0.55),
    Sound.WIN: (_tune(0.1, 0.09, 0, 4, 7, 12), 0.85, 0.6),
    Sound.LOSE: (_tune(0.16, 0.1, -5, -8), 0.75, 0.45),
    Sound.STAR: (_tune(0.07, 0.1, 12, 16, 19, 16, 24), 0.9, 0.5),
}


def samples_of(sound: Sound) -> bytes:
    play, seconds, peak = SOUNDS[sound]
    takes = [Take(seconds, f"{sound.name} {variant}") for variant in range(VARIANTS)]
    for take in takes:
        play(take)
    scaled = [take.signal * peak * LOUDEST / np.abs(take.signal).max() for take in takes]
    return bytes(np.rint(np.concatenate(scaled)).astype("<i2").data)


def main() -> None:
    for sound in SOUNDS:
        with wave.open(str(resource("sounds", f"{sound.name.lower()}.wav")), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(samples_of(sound))


if __name__ == "__main__":
    main()
