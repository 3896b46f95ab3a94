"""Makes the app's sounds from decaying sine waves."""

import wave

import numpy as np

from tictacdice.resources import resource
from tictacdice.ui.desktop.sound import SAMPLE_RATE

# Each note is (start in seconds, pitch in hertz, time to fade in seconds, loudness).
Note = tuple[float, int, float, float]
SOUNDS: dict[str, list[Note]] = {
    "roll": [
        (0, 620, 0.012, 0.2),
        (0.07, 810, 0.01, 0.16),
        (0.16, 560, 0.012, 0.14),
        (0.27, 740, 0.01, 0.1),
        (0.35, 660, 0.01, 0.07),
    ],
    "mark": [(0, 440, 0.03, 0.18)],
    "win": [(0, 523, 0.09, 0.13), (0.1, 659, 0.09, 0.13), (0.2, 784, 0.12, 0.14)],
    "lose": [(0, 392, 0.09, 0.13), (0.14, 330, 0.12, 0.13)],
}
_ATTACK = 0.002


def samples_of(notes: list[Note]) -> bytes:
    times = np.arange(round(max(start + 5 * fade for start, _, fade, _ in notes) * SAMPLE_RATE)) / SAMPLE_RATE
    mix = np.zeros(len(times))
    for start, pitch, fade, loudness in notes:
        age = np.maximum(times - start, 0)
        tone = np.sin(2 * np.pi * pitch * age) + 0.25 * np.sin(4 * np.pi * pitch * age)
        mix += loudness * tone * np.exp(-age / fade) * np.minimum(age / _ATTACK, 1)
    return np.rint(mix * 32767).astype("<i2").tobytes()


def main() -> None:
    for name, notes in SOUNDS.items():
        with wave.open(str(resource("sounds", f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(samples_of(notes))


if __name__ == "__main__":
    main()
