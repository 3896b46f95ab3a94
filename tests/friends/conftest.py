import time
from itertools import count

import pytest

from tests.friends.apps import App
from tests.friends.windows import Player
from tictacdice.engine import shared_dice
from tictacdice.engine.fair_dice import sha256
from tictacdice.model.friends import channel, friendship, lifetimes, relay_client, sealing
from tictacdice.model.play import pacer


@pytest.fixture
def apps(qtbot, tmp_path, monkeypatch):
    """Makes copies of the app below the window, each with folders of its own. They pair and retry quickly.

    Their dice are the same in every run.
    """
    monkeypatch.setattr(sealing, "_MEMORY", 2**16)
    monkeypatch.setattr(relay_client, "FIRST_PAUSE", 0.02)
    monkeypatch.setattr(relay_client, "LONGEST_PAUSE", 0.1)
    monkeypatch.setattr(channel, "MEND_MS", 20)
    secrets = (sha256(f"secret {number}") for number in count())
    for module in (shared_dice, friendship):
        monkeypatch.setattr(module, "new_secret", lambda: next(secrets))
    made = []

    def make(name):
        made.append(App(tmp_path / name))
        return made[-1]

    yield make
    for app in made:
        app.quit()


@pytest.fixture
def days_pass(monkeypatch):
    clock, passed = time.time, []
    monkeypatch.setattr(time, "time", lambda: clock() + sum(passed) * lifetimes.DAY)
    return passed.append


@pytest.fixture
def players(apps, app, qtbot, tmp_path, monkeypatch):
    """Opens the window of the player with this name, closing any that they have open."""
    monkeypatch.setattr(pacer, "_FLURRY_MS", 0)
    monkeypatch.setattr(pacer, "_GLANCE_MS", 10_000_000)
    monkeypatch.setitem(pacer._FACTOR, "slow", 10_000)
    windows = {}

    def start(name, **options):
        start.quit(name)
        windows[name] = Player(qtbot, tmp_path / name, **options)
        return windows[name]

    start.quit = lambda name: name in windows and windows.pop(name).quit()
    yield start
    for window in windows.values():
        window.quit()
