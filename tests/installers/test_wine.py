"""Runs the Windows installer and program under Wine. It needs root to enter Wine's system, and runs them without."""

import json
import re
import shutil
from functools import partial

import pytest

from tests.support import installed
from tests.support.desktop import desktop
from tests.support.installed import INSTANT
from tests.support.installers import PREVIOUS_VERSION, built, previous_release, run
from tests.support.matches import example_bytes, stored
from tests.support.wine import STAND_INS, windows_on
from tictacdice import __version__
from tictacdice.model.storage.paths import Paths

pytestmark = pytest.mark.installers

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\tictacdice"


@pytest.fixture(scope="module")
def machine():
    previous = previous_release("windows")
    with desktop() as screen, windows_on(screen.display) as windows:
        yield screen, windows, previous


@pytest.fixture
def screen(machine):
    return machine[0]


@pytest.fixture
def windows(machine):
    """With this release installed, and no data."""
    _, windows, _ = machine
    if not windows.program.exists():
        windows.install(built("*.exe"))
    yield windows
    windows.close_every_program()
    log = windows.paths.log.read_text(errors="replace") if windows.paths.log.exists() else ""
    shutil.rmtree(windows.data, ignore_errors=True)
    assert log == ""


@pytest.fixture
def start(screen, windows):
    def start(*flags, debug="-all", **options):
        """Wine starts the program as another process, so its window is known by its title."""
        screen.app = screen.spawn(*windows.command(windows.program / "tictacdice.exe", *flags, debug=debug), **options)
        screen.wait(lambda: screen.focused("getwindowname").endswith(" – tictacdice"))

    return start


def test_it_installs_for_a_user_whose_name_is_not_ascii(windows):
    assert not windows.profile.name.isascii()
    assert "54.99%" in windows.run(windows.program / "tictacdice.com", "analyze", "dice")
    assert list(windows.profile.rglob("Start Menu/Programs/tictacdice.lnk"))
    for ending, kind in ((".ttdice", "tictacdice.record"), (".ttbackup", "tictacdice.backup")):
        assert kind in windows.run("reg", "query", rf"HKCU\Software\Classes\{ending}")
        assert 'tictacdice.exe" "%1"' in windows.run("reg", "query", rf"HKCU\Software\Classes\{kind}", "/s")
    stand_ins = {library.name for library in STAND_INS.glob("*.dll")}
    assert len(stand_ins) == 5
    assert stand_ins.isdisjoint(file.name.lower() for file in windows.program.rglob("*"))


def test_a_match_of_each_game_and_a_puzzle(screen, windows, start):
    for game in ("dice", "dice-shuffled", "tactician", "tactician-3x3"):
        start("--game", game, "--opponent", "perfect", *INSTANT)
        # Perfect without its table would make the match assisted.
        assert not screen.play(windows.paths).record.assisted
        screen.press("r", "F1", "ctrl+l", "ctrl+n")
        screen.quit()
    installed.solve_a_puzzle(screen, windows.paths, start)
    screen.quit()


def test_a_match_with_the_linux_program(screen, windows, start, relay, tmp_path):
    windows.make_data_folder()
    installed.play_the_checkout(screen, windows.data, start, relay, tmp_path / "linux")
    screen.quit()


def test_a_second_start_hands_a_record_to_the_window(screen, windows, start):
    record = windows.profile / "Downloads" / "a match é.ttdice"
    record.write_bytes(example_bytes())
    start()
    windows.run(windows.program / "tictacdice.exe", record)
    assert screen.wait(partial(stored, windows.paths))[0].outcome
    screen.quit()


@pytest.mark.parametrize("bare", [False, True])
def test_a_backup_from_linux_is_restored(screen, windows, paths, tmp_path, bare):
    run("tar", "--extract", "--file", built("*linux*.tar.xz"), "--directory", tmp_path)
    on_linux, on_windows = next(tmp_path.glob("*/tictacdice")), windows.program / "tictacdice.com"
    screen.open(on_linux, "--player", "Zoë", "--game", "tactician-3x3", *INSTANT)
    screen.play(paths)
    screen.quit()
    backup = windows.profile / "Downloads" / "all é.ttbackup"
    shutil.copy(paths.database, backup) if bare else run(on_linux, "backup", backup)
    backup.chmod(0o644)
    windows.run(on_windows, "restore", backup)
    history = json.loads(run(on_linux, "history", "--player", "Zoë", "--json"))
    assert len(history) == 1
    assert json.loads(windows.run(on_windows, "history", "--player", "Zoë", "--json")) == history


def test_it_saves_a_pdf(screen, windows, start):
    installed.save_a_pdf(screen, start, windows.drive / "users/Public/kit.pdf", r"C:\users\Public\kit.pdf")


def test_qt_finds_its_own_translations(screen, windows, start, tmp_path):
    windows.make_data_folder()
    windows.paths.settings.write_text('{"language": "de"}')
    with (tmp_path / "files").open("wb") as trace:
        start(debug="+file", stderr=trace)
        screen.quit()
    opened = [line for line in (tmp_path / "files").read_bytes().splitlines() if b"GENERIC_READ" in line]
    assert any(b"qtbase_de.qm" in line for line in opened)


def test_it_installs_and_uninstalls_for_all_users(windows):
    program, key = windows.drive / "Program Files/tictacdice", UNINSTALL_KEY.replace("HKCU", "HKLM")
    windows.install(built("*.exe"), "/allusers")
    assert "54.99%" in windows.run(program / "tictacdice.com", "analyze", "dice")
    assert list(windows.drive.glob("ProgramData/**/Start Menu/Programs/tictacdice.lnk"))
    assert r'Program Files\tictacdice\uninstall.exe" /S' in windows.run("reg", "query", key, "/reg:64")
    assert "Program Files" in windows.run("reg", "query", r"HKLM\Software\Classes\tictacdice.record", "/s", "/reg:64")
    windows.run(program / "uninstall.exe", "/S", "/allusers")
    windows.wait_for_every_program()
    assert [*windows.drive.glob("Program*/**/tictacdice*")] == []
    assert not re.search(r"tictacdice\.record|Uninstall\\\\tictacdice", (windows.home / ".wine/system.reg").read_text())
    assert "54.99%" in windows.run(windows.program / "tictacdice.com", "analyze", "dice")


def test_a_windows_that_is_too_old_for_qt_is_refused(windows):
    key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
    for name in ("CurrentBuild", "CurrentBuildNumber"):
        windows.run("reg", "add", key, "/v", name, "/d", "17134", "/f")
    try:
        # Linux keeps only the last byte of a status.
        with pytest.raises(AssertionError, match=f"status {1150 % 256}"):
            windows.install(built("*.exe"), "/allusers")
    finally:
        windows.run("winecfg", "/v", "win10")
    assert not (windows.drive / "Program Files/tictacdice").exists()


def test_the_portable_zip_keeps_its_data_beside_it(screen, windows):
    stick = windows.drive / "stick"
    run("7z", "x", f"-o{stick}", built("*.zip"))
    run("chown", "--recursive", f"--reference={windows.drive}", stick)
    screen.app = screen.spawn(
        *windows.command(stick / "tictacdice/tictacdice.exe", "--game", "tactician-3x3", *INSTANT)
    )
    screen.wait(lambda: screen.focused("getwindowname").endswith(" – tictacdice"))
    assert screen.play(Paths.within(*[stick / "tictacdice/data"] * 3)).outcome
    screen.quit()
    assert not windows.data.exists()


def test_an_upgrade_keeps_data_that_is_beside_the_program(windows):
    (windows.program / "data").mkdir()
    run("chown", f"--reference={windows.drive}", windows.program / "data")
    windows.install(built("*.exe"))
    (windows.program / "data").rmdir()


def test_an_upgrade_and_a_removal_keep_the_data(machine, screen, windows, start):
    def version():
        return windows.run(windows.program / "tictacdice.com", "--version").split()[-1]

    windows.install(machine[2])
    assert version() == PREVIOUS_VERSION
    old_files = set(windows.program.rglob("*.py"))
    windows.data.mkdir()
    run("chown", f"--reference={windows.drive}", windows.data)
    left = installed.leave_matches_and_a_setting(screen, windows.paths, start)

    windows.install(built("*.exe"))
    assert version() == __version__
    assert __version__ in windows.run("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion")
    assert not all(file.exists() for file in old_files), "modules that have moved were left behind"
    installed.carry_on(screen, windows.paths, start, left)
    assert (
        len(json.loads(windows.run(windows.program / "tictacdice.com", "history", "--json")))
        == installed.FAMILYS_MATCHES + 2
    )

    windows.run(windows.program / "uninstall.exe", "/S")
    windows.wait_for_every_program()
    leftovers = [file for file in windows.profile.rglob("tictacdice*") if file.parent.name != "Downloads"]
    assert leftovers == [windows.data]
    assert not re.search(r"tictacdice\.(record|backup)", (windows.home / ".wine/user.reg").read_text())
    assert "Uninstall\\\\tictacdice" not in (windows.home / ".wine/user.reg").read_text()
    assert len(stored(windows.paths)) == installed.FAMILYS_MATCHES + 2
