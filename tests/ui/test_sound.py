import os
import wave

import miniaudio
import numpy as np
import pytest

from generate.sounds import SOUNDS, samples_of
from tictacdice.resources import resource
from tictacdice.ui.desktop.sound import Sounds


@pytest.mark.parametrize("name", SOUNDS)
def test_the_shipped_sounds_are_the_scripts_and_are_short_and_soft(name):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        assert len(samples) < file.getframerate()
    assert np.abs(samples - np.frombuffer(samples_of(SOUNDS[name]), "<i2")).max() <= 1
    assert 1000 < np.abs(samples).max() < 10_000


def test_rolls_marks_and_results_sound(launch):
    game = launch(seed="demo")
    game.keys("Space", "3", "Space")
    assert game.sounds == ["roll", "mark", "roll", "mark"]
    game.finish()
    assert game.sounds[-1] == ("lose" if game.match.outcome.winner else "win")


def test_a_muted_game_opens_no_device(launch):
    game = launch()
    game.keys("M")
    sounds = Sounds(game.session.settings, game.window)
    sounds.play("roll")
    assert sounds._thread is None


def test_with_no_device_it_tries_once_and_prints_nothing(launch, monkeypatch, capfd):
    attempts = []

    def no_device(**_):
        attempts.append(os.write(2, b"ALSA lib: no such card\n"))
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    game = launch()
    sounds = Sounds(game.session.settings, game.window)
    for name in SOUNDS:
        sounds.play(name)
        sounds._thread.join()
    assert (len(attempts), capfd.readouterr().err) == (1, "")
