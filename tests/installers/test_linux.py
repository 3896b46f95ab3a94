"""Installs the Linux packages for real, so it needs root, and leaves the system as it found it."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.support import installed
from tests.support.installers import (
    LICENCES,
    PREVIOUS_VERSION,
    QT_TRANSLATIONS,
    built,
    missing_resources,
    previous_release,
    run,
)
from tests.support.matches import example_bytes, stored
from tests.support.printers import print_a_kit, print_server
from tests.support.voices import read_a_roll_aloud, speech_server
from tictacdice import __version__
from tictacdice.ui.desktop.libraries import FOR_X11

pytestmark = pytest.mark.installers

SHARE = Path("/usr/share")


def play_perfect(screen, paths, *program):
    for game in ("dice", "tactician"):
        screen.open(*program, "--game", game, "--opponent", "perfect", "--speed", "instant", cwd="/")
        # Perfect without its table would make the match assisted.
        assert not screen.play(paths).record.assisted
        window = screen.run("xdotool", "getwindowfocus").strip()
        properties = screen.run("xprop", "-id", window, "WM_CLASS", "_NET_WM_ICON")
        assert 'WM_CLASS(STRING) = "tictacdice", "tictacdice"' in properties
        assert "Icon (64 x 64)" in properties
        screen.press("r", "F1", "ctrl+l", "ctrl+n")
        screen.quit()


def translations_in_use(screen, paths, program):
    paths.settings.write_text('{"muted": true, "language": "de"}')
    return {Path(region.path).name for region in psutil.Process(screen.open(program).pid).memory_maps()}


@pytest.fixture
def install():
    assert not shutil.which("tictacdice", path="/usr/bin"), "this would remove the copy that is installed"
    yield partial(run, "apt-get", "install", "--yes")
    subprocess.run(["dpkg", "--purge", "tictacdice"], check=True, capture_output=True)


def test_lintian():
    run("lintian", "--allow-root", "--fail-on", "error,warning", built("*.deb"))


def test_the_deb_from_install_to_removal(install, screen, paths, tmp_path):
    install(built("*.deb"))
    assert run("dpkg-query", "--show", "--showformat=${Suggests}", "tictacdice") == "fonts-noto-cjk, fonts-noto-ui-core"
    assert run("desktop-file-validate", SHARE / "applications/tictacdice.desktop") == ""
    assert (SHARE / "metainfo/local.tictacdice.tictacdice.metainfo.xml").exists()
    assert "libxcb-cursor0" in run("dpkg-query", "--show", "--showformat=${Depends}", "tictacdice")
    play_perfect(screen, paths, "/usr/bin/tictacdice")

    record = tmp_path / "a match é.ttdice"
    record.write_bytes(example_bytes())
    assert "application/x-ttdice" in run("gio", "info", "--attributes=standard::content-type", record)
    assert screen.spawn("gio", "open", record, cwd="/").wait(60) == 0
    # The program that was started is not our child, so watch the window manager in its place.
    screen.app = screen.started[0]
    screen.wait(lambda: len(stored(paths)) == 3 and screen.focused("getwindowpid"))
    opened = psutil.Process(int(screen.focused("getwindowpid")))
    opened.kill()

    history = run("tictacdice", "history", "--json")
    run("apt-get", "install", "--yes", "--reinstall", built("*.deb"))
    assert run("tictacdice", "history", "--json") == history
    assert len(json.loads(history)) == 3

    files = [Path(line) for line in run("dpkg", "--listfiles", "tictacdice").splitlines() if "tictacdice" in line]
    assert SHARE / "icons/hicolor/scalable/apps/tictacdice.svg" in files
    assert SHARE / "man/man6/tictacdice.6.gz" in files
    run("apt-get", "purge", "--yes", "tictacdice")
    assert [file for file in files if os.path.lexists(file)] == []
    assert len(stored(paths)) == 3


def test_the_deb_upgrades_the_previous_release(install, screen, paths):
    start = partial(screen.open, "/usr/bin/tictacdice", cwd="/")
    install(previous_release("deb"))
    assert run("/usr/bin/tictacdice", "--version").split()[-1] == PREVIOUS_VERSION
    left = installed.leave_matches_and_a_setting(screen, paths, start)
    install(built("*.deb"))
    assert run("/usr/bin/tictacdice", "--version").split()[-1] == __version__
    installed.carry_on(screen, paths, start, left)


def test_the_deb_saves_a_pdf_and_knows_a_backup(install, screen, tmp_path):
    install(built("*.deb"))
    start = partial(screen.open, "/usr/bin/tictacdice", cwd="/")
    installed.save_a_pdf(screen, start, tmp_path / "kit.pdf", tmp_path / "kit.pdf")
    backup = tmp_path / "all.ttbackup"
    run("/usr/bin/tictacdice", "backup", backup)
    assert "application/x-ttbackup" in run("gio", "info", "--attributes=standard::content-type", backup)
    assert "tictacdice.desktop" in run("gio", "mime", "application/x-ttbackup")


def test_the_deb_plays_a_distant_friend_solves_a_puzzle_and_finds_qts_translations(
    install, screen, paths, relay, tmp_path
):
    install(built("*.deb"))
    start = partial(screen.open, "/usr/bin/tictacdice", cwd="/")
    installed.play_the_checkout(screen, paths.database.parent, start, relay, tmp_path / "friend")
    screen.quit()
    installed.solve_a_puzzle(screen, paths, start)
    screen.quit()
    assert "qtbase_de.qm" in translations_in_use(screen, paths, "/usr/bin/tictacdice")


@pytest.fixture(scope="module")
def unpacked():
    with tempfile.TemporaryDirectory(suffix=" my games é") as folder:
        Path(folder).chmod(0o755)
        run("tar", "--extract", "--file", built("*linux*.tar.xz"), "--directory", folder)
        yield next(Path(folder).glob("*/tictacdice"))


def test_the_tarball_on_x11_with_its_own_helper_libraries(unpacked, screen, paths):
    play_perfect(screen, paths, unpacked)
    loaded = {Path(region.path).name: region.path for region in psutil.Process(screen.open(unpacked).pid).memory_maps()}
    assert all(loaded[name].startswith(str(unpacked.parent)) for name in FOR_X11 if name != "libX11-xcb.so.1")
    assert not any(name.startswith(("libQt6Quick", "libQt6Qml", "libQt6OpenGL")) for name in loaded)


def test_the_tarball_saves_a_pdf(unpacked, screen, tmp_path):
    installed.save_a_pdf(screen, partial(screen.open, unpacked), tmp_path / "kit.pdf", tmp_path / "kit.pdf")


def test_the_tarball_reads_aloud(unpacked, screen, paths, monkeypatch):
    with speech_server(screen, monkeypatch) as said:
        read_a_roll_aloud(screen, paths, said, unpacked)


def test_the_tarball_prints(unpacked, screen, monkeypatch):
    with print_server() as server:
        server.add_printer()
        monkeypatch.setenv("CUPS_SERVER", server.address)
        screen.open(unpacked)
        assert "Score sheet" in run("pdftotext", print_a_kit(screen, server), "-")
        screen.quit()


@pytest.mark.parametrize("users", [{}, {"LD_LIBRARY_PATH": "/opt/libraries", "QT_PLUGIN_PATH": "/opt/plugins"}])
def test_the_viewer_of_a_pdf_gets_the_users_own_environment(unpacked, screen, tmp_path, monkeypatch, users):
    viewer, seen = tmp_path / "xdg-open", tmp_path / "environment"
    viewer.write_text(f"#!/bin/sh\ncat /proc/$$/environ > {seen}.part && mv {seen}.part {seen}\n")
    viewer.chmod(0o755)
    for name, value in {**users, "PATH": f"{tmp_path}:{os.environ['PATH']}", "XMODIFIERS": "@im=fcitx"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")

    def open_it():
        screen.press("Return")
        screen.wait(seen.exists)

    installed.save_a_pdf(screen, partial(screen.open, unpacked), tmp_path / "kit.pdf", tmp_path / "kit.pdf", open_it)
    assert dict(each.split("=", 1) for each in seen.read_text().split("\0") if each) == screen.environment


def test_the_tarball_without_root(unpacked, screen, monkeypatch):
    with tempfile.TemporaryDirectory() as home:
        shutil.chown(home, "nobody")
        monkeypatch.setenv("TICTACDICE_HOME", home)
        monkeypatch.setenv("HOME", home)
        screen.open(unpacked, user="nobody", cwd="/")
        screen.press("m", "space")
        screen.wait(Path(home, "matches.sqlite3").exists)
        screen.quit()


def test_the_tarball_on_wayland(unpacked, screen, paths, tmp_path, monkeypatch):
    runtime, log = tmp_path / "run", tmp_path / "protocol"
    runtime.mkdir(0o700)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(runtime))
    options = ("--backend=x11-backend.so", "--use-pixman", "--socket=test", "--width=1200", "--height=850")
    screen.app = screen.spawn("weston", *options, stderr=subprocess.DEVNULL)
    screen.wait(lambda: (runtime / "test").exists() and "Weston" in screen.focused("getwindowname"))
    wayland = ("env", "-u", "DISPLAY", "-u", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY=test", "WAYLAND_DEBUG=1")
    with log.open("w") as protocol:
        screen.app = screen.spawn(*wayland, unpacked, "--opponent", "perfect", "--speed", "instant", stderr=protocol)
    screen.wait(lambda: re.search(r"wl_keyboard.\d+\.enter", log.read_text()))
    assert screen.play(paths).outcome
    screen.quit()
    assert 'set_app_id("tictacdice")' in log.read_text()


def test_the_bundle_carries_its_licences(unpacked):
    names = {file.stem for file in unpacked.parent.glob("_internal/tictacdice/_resources/licences/*")}
    assert names >= LICENCES | {"System library libxcb-cursor0"}


def test_the_bundle_carries_and_finds_its_translations(unpacked, screen, paths):
    assert {file.name for file in unpacked.parent.glob("_internal/PySide6/Qt/translations/*")} == QT_TRANSLATIONS
    assert missing_resources(unpacked.parent / "_internal/tictacdice/_resources") == []
    assert "qtbase_de.qm" in translations_in_use(screen, paths, unpacked)
