import math
import os
import threading
import wave

import miniaudio
import numpy as np
import pytest

from generate.sounds import SOUNDS, samples_of
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.settings import Settings
from tictacdice.resources import resource
from tictacdice.ui.desktop import sound
from tictacdice.ui.desktop.sound import SAMPLE_RATE, Sounds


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


class Speakers:
    """Stands in for miniaudio's device, and takes two seconds of sound at once."""

    def __init__(self):
        self.present = True
        self.attempts = 0
        self.is_open = self.running = False
        self.heard = []

    def __call__(self, **_):
        self.attempts += 1
        self._check()
        return self

    def __enter__(self):
        self.is_open = True
        return self

    def __exit__(self, *_):
        self.is_open = False

    def start(self, stream):
        self._check()
        self.running = True
        # This raises if the stream ends, after which the real device could not be stopped.
        self.heard.append(b"".join(stream.send(SAMPLE_RATE // 10).tobytes() for _ in range(20)))

    def stop(self):
        self.running = False

    def _check(self):
        if not self.present:
            raise miniaudio.MiniaudioError("no device")


@pytest.fixture
def speakers(monkeypatch):
    monkeypatch.setattr(miniaudio, "PlaybackDevice", Speakers())
    return miniaudio.PlaybackDevice


@pytest.fixture
def settings(app, paths):
    return Settings(paths.settings, Notices())


@pytest.fixture
def sounds(settings, speakers):
    sounds = Sounds(settings, settings)
    yield sounds
    sounds.stop()


def frames_of(name):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        return file.readframes(file.getnframes())


def test_a_sound_plays_whole_and_then_the_device_stops_and_closes(sounds, speakers, qtbot, monkeypatch):
    monkeypatch.setattr(sound, "_LINGER_SECONDS", 0)
    sounds.play("mark")
    qtbot.waitUntil(lambda: bool(speakers.heard) and not speakers.is_open)
    assert (speakers.heard, speakers.running) == ([frames_of("mark")], False)


def test_a_muted_player_opens_no_device(sounds, speakers, settings, qtbot):
    settings.update(muted=True)
    sounds.play("roll")
    assert not any(thread.name == "sound" for thread in threading.enumerate())
    settings.update(muted=False)
    sounds.play("mark")
    qtbot.waitUntil(lambda: speakers.heard == [frames_of("mark")])


def test_sound_comes_back_with_the_sound_server(sounds, speakers, qtbot, monkeypatch):
    def play_until(condition):
        qtbot.waitUntil(lambda: condition() or bool(sounds.play("mark")))

    monkeypatch.setattr(sound, "_RETRY_SECONDS", 0)
    play_until(lambda: bool(speakers.heard))
    speakers.present = False
    play_until(lambda: speakers.attempts > 1)
    speakers.heard.clear()
    speakers.present = True
    play_until(lambda: bool(speakers.heard))


def test_with_no_device_it_does_not_try_for_every_sound_and_prints_nothing(sounds, qtbot, monkeypatch, capfd):
    attempts = []

    def no_device(**_):
        attempts.append(os.write(2, b"ALSA lib: no such card\n"))
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    monkeypatch.setattr(sound, "_RETRY_SECONDS", math.inf)
    for name in SOUNDS:
        sounds.play(name)
        qtbot.waitUntil(lambda: not sounds._wake.is_set())
    assert (len(attempts), capfd.readouterr().err) == (1, "")
