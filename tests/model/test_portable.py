import sys

import pytest

from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.portable import check_portable_folder


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.delenv("TICTACDICE_HOME")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "tictacdice.exe"))
    return tmp_path


@pytest.mark.parametrize("name", ["portable", "portable.txt"])
def test_a_file_beside_the_program_keeps_the_data_beside_it(stick, name):
    assert Paths.of_user().database.parent != stick / "data"
    (stick / name).touch()
    assert Paths.of_user() == Paths.within(*[stick / "data"] * 3)
    check_portable_folder(Paths.of_user(), notices := Notices())
    assert (notices.newest, list((stick / "data").iterdir())) == ("", [])


def test_a_folder_that_cannot_be_written_is_named(stick):
    (stick / "portable").touch()
    (stick / "data").touch()
    check_portable_folder(Paths.of_user(), notices := Notices())
    assert f"cannot write to {stick / 'data'}" in notices.newest
