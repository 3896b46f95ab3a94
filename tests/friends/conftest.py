import pytest

from tests.friends.apps import App
from tictacdice.model.friends import friendship, line, sealing


@pytest.fixture
def apps(qtbot, tmp_path, monkeypatch):
    """Makes copies of the app below the window, each with folders of its own. They pair and retry quickly."""
    monkeypatch.setattr(sealing, "_MEMORY", 2**16)
    monkeypatch.setattr(line, "FIRST_PAUSE", 0.02)
    monkeypatch.setattr(line, "LONGEST_PAUSE", 0.1)
    monkeypatch.setattr(friendship, "MEND_MS", 0)
    made = []

    def make(name):
        made.append(App(tmp_path / name))
        return made[-1]

    yield make
    for app in made:
        app.quit()
