import math
import os
import threading

import miniaudio
import numpy as np
import pytest

from generate.sounds import SOUNDS, samples_of
from tests.support.matches import example
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop import sound
from tictacdice.ui.desktop.mixer import LOUDEST, VARIANTS, Mixer, variants_of
from tictacdice.ui.desktop.sound import SAMPLE_RATE, Sound, Sounds


@pytest.mark.parametrize("which", [each for each in Sound if each is not Sound.SILENCE], ids=str)
def test_the_shipped_sounds_are_the_scripts_and_are_short_soft_and_varied(which):
    variants = variants_of(which.name.lower())
    assert np.abs(variants.ravel() - np.frombuffer(samples_of(which), "<i2")).max() <= 1
    assert len({variant.tobytes() for variant in variants}) == VARIANTS
    for variant in variants:
        assert len(variant) < SAMPLE_RATE
        assert 1000 < np.abs(variant).max() <= LOUDEST
        # Anything else would click.
        assert variant[0] == variant[-1] == 0


def started(mixer):
    stream = mixer.stream()
    next(stream)
    return lambda count: np.frombuffer(stream.send(count), np.int16)


def is_a_variant(samples, name):
    return any(np.array_equal(np.trim_zeros(samples), np.trim_zeros(variant)) for variant in variants_of(name))


def test_a_sound_does_not_cut_off_the_one_before():
    take = started(mixer := Mixer())
    mixer.add("win")
    first = take(500)
    mixer.add("land")
    heard = np.concatenate([first, take(SAMPLE_RATE)])
    rests = (heard - np.pad(win, (0, len(heard) - len(win))) for win in variants_of("win"))
    assert any(is_a_variant(rest, "land") for rest in rests)


def test_a_sound_that_comes_twice_at_once_is_played_once_and_never_twice_alike():
    take, heard = started(mixer := Mixer()), []
    for _ in range(20):
        mixer.add("land")
        mixer.add("land")
        heard.append(take(SAMPLE_RATE))
    assert all(is_a_variant(samples, "land") for samples in heard)
    assert not any(map(np.array_equal, heard, heard[1:]))


def test_however_many_sounds_come_their_sum_cannot_clip(monkeypatch):
    monkeypatch.setattr("tictacdice.ui.desktop.mixer.variants_of", lambda _: np.full((VARIANTS, 99), LOUDEST, np.int16))
    take, levels = started(mixer := Mixer()), []
    for _ in range(12):
        mixer.add("land")
        levels.append(int(take(1)[0]))
    assert (levels, levels[-1] > 30_000) == (sorted(levels), True)


def test_picks_moves_passes_and_rounds_sound(launch):
    game = launch(seed="demo", opponent="human")
    game.keys("Space", "3", "Space")
    assert game.sounds == ["land", "pick", "cross"]
    game.play_until(lambda: game.state.ended)
    assert game.sounds[-2:] == ["cross", "win"]
    game.session.resume(Entry(example().first_turns(28)))
    game.sounds.clear()
    game.keys("Space")
    assert game.sounds[:2] == ["land", "pass"]
    assert [die.unplayable for die in game.page.dice] == [True, True]
    game.play_until(lambda: game.state.choosing)
    assert [die.unplayable for die in game.page.dice] == [False, False]


class Speakers:
    """Stands in for miniaudio's device, and takes two seconds of sound as it stops."""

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
        self.running, self._stream = True, stream

    def stop(self):
        self.running = False
        # This raises if the stream ends, after which the real device could not be stopped.
        self.heard.append(np.frombuffer(b"".join(self._stream.send(SAMPLE_RATE // 10) for _ in range(20)), np.int16))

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
def sounds(settings, speakers, monkeypatch):
    monkeypatch.setattr(sound, "_LINGER_SECONDS", 0)
    sounds = Sounds(settings, settings)
    yield sounds
    sounds.stop()


def test_a_sound_plays_whole_and_then_the_device_stops_and_closes(sounds, speakers, qtbot):
    sounds.play(Sound.CROSS)
    qtbot.waitUntil(lambda: bool(speakers.heard) and not speakers.is_open)
    assert (is_a_variant(*speakers.heard, "cross"), speakers.running) == (True, False)


def test_a_muted_player_opens_no_device(sounds, speakers, settings, qtbot):
    settings.update(muted=True)
    sounds.play(Sound.LAND)
    assert not any(thread.name == "sound" for thread in threading.enumerate())
    settings.update(muted=False)
    sounds.play(Sound.CROSS)
    qtbot.waitUntil(lambda: bool(speakers.heard))
    assert is_a_variant(*speakers.heard, "cross")


def test_sound_comes_back_with_the_sound_server(sounds, speakers, qtbot, monkeypatch):
    def play_until(condition):
        qtbot.waitUntil(lambda: condition() or bool(sounds.play(Sound.CROSS)))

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
        qtbot.waitUntil(sounds._wanted.empty)
    assert (len(attempts), capfd.readouterr().err) == (1, "")
