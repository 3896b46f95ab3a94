import os
import secrets
import shutil
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests.support.desktop import desktop
from tictacdice.model.storage.paths import Paths

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = os.environ.get("TOUR_LANGUAGE", "en")
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def paths(tmp_path, monkeypatch):
    """Every test, and every process that it starts, has folders of its own, and no printer."""
    monkeypatch.setenv("TICTACDICE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-print-server"))
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.delenv(f"XDG_{kind}_HOME", raising=False)
    return Paths.of_user()


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Whichever page draws a seed or a secret, a test gets the same dice and the same replies in every run."""
    from tictacdice.model.play import seats

    generator = Random(0)
    monkeypatch.setattr(secrets, "token_hex", lambda length: generator.randbytes(length).hex())
    monkeypatch.setattr(seats, "Random", lambda: Random(0))


@pytest.fixture(scope="session")
def app(qapp):
    from tictacdice.ui.shell.application import prepare

    prepare(qapp)
    return qapp


@pytest.fixture
def launch(app, qtbot, paths, monkeypatch):
    """Opens the window, as a start of the app does. The speed `slow` is frozen: tests step it by hand.

    Every player has played before, unless `newcomer` is given.
    """
    from tests.support.driver import Driver, note_sound
    from tictacdice.model.play import pacer, setup
    from tictacdice.model.storage.choices import Choices
    from tictacdice.model.storage.preferences import Preferences
    from tictacdice.ui.desktop.sound import Sounds

    monkeypatch.setitem(pacer._FACTOR, "slow", 10_000)
    monkeypatch.setattr(pacer, "_GLANCE_MS", 10_000_000)
    # Tests press faster than any player, and those about haste set this back.
    monkeypatch.setattr(pacer, "_FLURRY_MS", 0)
    seeds = map("seed-{}".format, count())
    monkeypatch.setattr(setup, "new_seed", lambda: next(seeds))
    monkeypatch.setattr(Sounds, "play", note_sound)
    monkeypatch.setattr("tictacdice.ui.desktop.voice.ENGINE", "mock")
    drivers = []

    experienced = {
        (Preferences, "is_newcomer"): False,
        (Preferences, "shows_keys"): True,
        (Choices, "keeps_it_simple"): property(lambda choices: bool(choices.simple)),
    }
    as_stored = {(owner, name): getattr(owner, name) for owner, name in experienced}

    def start(newcomer=False, **flags):
        if drivers:
            drivers.pop().quit()
        for (owner, name), value in (as_stored if newcomer else experienced).items():
            monkeypatch.setattr(owner, name, value)
        drivers.append(Driver(qtbot, paths, **flags))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.quit()


@pytest.fixture
def tables(tmp_path, monkeypatch):
    """An empty folder in place of the shipped tables."""
    from tictacdice.engine.evaluator import solver_for
    from tictacdice.engine.solvers import table_file

    monkeypatch.setattr(table_file, "table_path", lambda game: tmp_path / f"{game}.table")
    solver_for.cache_clear()
    yield tmp_path
    solver_for.cache_clear()


@pytest.fixture
def cli(capsys):
    from tictacdice.cli.main import main

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def screen(paths):
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    paths.settings.parent.mkdir()
    paths.settings.write_text('{"muted": true}')
    with desktop() as screen:
        yield screen
    assert not paths.log.exists()
