import json
import sys

import pytest

from tests.support.databases import hampered, released_database
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.choices import LastChoices
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.settings import Settings
from tictacdice.model.storage.settings_file import Values


@pytest.fixture
def load(app, paths):
    def load(data=None):
        if data is not None:
            paths.settings.parent.mkdir(exist_ok=True)
            paths.settings.write_bytes(data)
        notices = Notices()
        return Settings(paths.settings, notices), notices

    return load


def test_settings_persist_with_a_format(load, paths):
    load()[0].update(speed="fast", folder="Zoë 李")
    assert load()[0].values == Values(speed="fast", folder="Zoë 李")
    assert json.loads(paths.settings.read_bytes())["format"] == 3


def test_a_flag_changes_no_saved_setting(load):
    settings, _ = load()
    settings.use_speed_for_this_run("instant")
    settings.update(muted=True)
    assert (settings.speed, load()[0].speed) == ("instant", "normal")


@pytest.mark.parametrize(
    "data",
    [b'{"theme": "dark", "speed": 7, "muted": true}', b'{\n"theme": "dark",\n\xff\0\n"muted": true,\n"speed": "fa'],
)
def test_a_damaged_file_is_set_aside_and_the_rest_is_kept(load, paths, data):
    for attempt in (1, 2):
        settings, notices = load(data)
        assert settings.values == Values(theme="dark", muted=True)
        assert f"settings-damaged-{attempt}.json" in notices.newest
    assert [file.read_bytes() for file in paths.settings.parent.glob("*damaged*")] == [data, data]
    assert load()[0].values.theme == "dark"


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff\xfe\x00", b"[" * 100_000])
def test_nonsense_gives_the_defaults(load, data):
    settings, notices = load(data)
    assert settings.values == Values()
    assert "damaged" in notices.newest


def test_a_setting_is_salvaged_from_behind_any_amount_of_damage(load):
    settings, _ = load(b'"names": [' * 30_000 + b'"muted": true')
    assert settings.values == Values(muted=True)


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes")
def test_saving_keeps_a_link_and_the_file_s_mode(load, paths, tmp_path):
    (real := tmp_path / "dotfiles.json").write_text("{}")
    real.chmod(0o600)
    paths.settings.parent.mkdir()
    paths.settings.symlink_to(real)
    load()[0].update(muted=True)
    assert (paths.settings.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert json.loads(real.read_bytes())["muted"]


def test_a_file_saved_by_notepad_is_sound(load):
    settings, notices = load('{\r\n"theme": "dark"}'.encode("utf-16"))
    assert (settings.values.theme, notices.newest) == ("dark", "")


def test_a_newer_file_is_used_but_left_alone(load, paths):
    data = b'{"format": 4, "theme": "dark", "speed": "warp"}'
    settings, notices = load(data)
    settings.update(muted=True)
    assert (settings.values.theme, paths.settings.read_bytes()) == ("dark", data)
    assert "newer version" in notices.newest


def test_unknown_settings_are_kept(load, paths):
    load(b'{"format": 1, "later": [1]}')[0].update(muted=True)
    assert json.loads(paths.settings.read_bytes())["later"] == [1]


@pytest.mark.parametrize(("opponent", "name"), [("alden", "Ann"), ("human", "")])
def test_format_1_gives_its_names_and_choices_to_the_first_player(load, archive, paths, opponent, name):
    old = {"format": 1, "opponent": opponent, "names": ["Ann", "Bo"], "form": "tactician-3x3", "marker": "O"}
    (player,) = Players(archive.database, load(json.dumps({**old, "starter": "second"}).encode())[0]).all
    assert (player.name, player.choices.names) == (name, ("Ann", "Bo"))
    assert player.choices.last_choices == (LastChoices("tactician-3x3", "second", "O"),)
    assert "names" not in json.loads(paths.settings.read_bytes())
    assert Players(archive.database, load()[0]).all == [player]


def test_a_player_s_choices_stay_in_the_settings_until_the_database_has_them(load, archive, paths, monkeypatch):
    released_database(paths, 2)
    with hampered(monkeypatch, "read-only"):
        settings = load(b'{"format": 2, "coach": true, "name": "Ann", "adders": ["Ann"]}')[0]
        (player,) = Players(archive.database, settings).all
        settings.update(muted=True)
    assert (player.name, player.choices.coach, player.choices.adds_up) == ("Ann", True, True)
    assert json.loads(paths.settings.read_bytes())["coach"]
