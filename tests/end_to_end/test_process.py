"""The app as a process among others: signals, second starts and failed starts."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support.desktop import CHECKOUT, SPACE
from tests.support.matches import ROOT
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.ui.desktop.instance import Instance


def place(screen):
    return screen.run("xdotool", "getwindowfocus", "getwindowgeometry").splitlines()[1:]


def move_and_resize(screen):
    screen.run("xdotool", "getwindowfocus", "windowmove", "--sync", 40, 50, "windowsize", "--sync", 810, 610)
    # Once it has answered a later key, the app knows of its new place.
    screen.press("ctrl+o")
    screen.wait(lambda: "Open a match" in screen.focused("getwindowname"))
    screen.press("Escape")
    screen.wait(lambda: "tictacdice" in screen.focused("getwindowname"))
    return place(screen)


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 0), ("SIGHUP", 0), ("SIGINT", 130)])
def test_a_request_to_end_keeps_the_windows_place(screen, paths, name, status):
    number = getattr(signal, name)
    screen.open(*CHECKOUT, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    before = move_and_resize(screen)
    screen.app.send_signal(number)
    assert screen.app.wait(60) == status
    assert not paths.database.with_name("window.lock").exists()
    screen.open(*CHECKOUT)
    assert place(screen) == before


def test_no_question_holds_up_a_request_to_end(screen, paths):
    # No turn can be saved, so closing the window asks first.
    paths.database.symlink_to(paths.database.parent / "gone" / "matches")
    screen.open(*CHECKOUT, "--seed", "demo", "--speed", "instant")
    before = move_and_resize(screen)
    screen.press(SPACE, "3", SPACE, "ctrl+q")
    screen.wait(lambda: "Quit without saving" in screen.focused("getwindowname"))
    screen.app.terminate()
    assert screen.app.wait(60) == 0
    screen.open(*CHECKOUT)
    assert place(screen) == before


@pytest.mark.parametrize("folder", ["short", "long" * 40])
def test_a_second_start_with_another_tmpdir_finds_the_window(screen, tmp_path, monkeypatch, folder):
    monkeypatch.setenv("TICTACDICE_HOME", str(tmp_path / folder))
    screen.open(*CHECKOUT)
    (tmp_path / "other").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "other"))
    assert screen.spawn(*CHECKOUT, "--game", "tactician-3x3").wait(30) == 0
    screen.wait(lambda: "3×3" in screen.focused("getwindowname"))
    screen.quit()


def test_a_window_that_cannot_be_built_is_logged_before_it_is_told(screen, tmp_path, monkeypatch):
    monkeypatch.setenv("TICTACDICE_HOME", str(tmp_path / "other"))
    broken = "from tictacdice.ui.shell import application; application.Window = None"
    code = f"{broken}; from tictacdice.__main__ import start; raise SystemExit(start())"
    app = screen.open(sys.executable, "-c", code, stderr=subprocess.PIPE)
    assert "TypeError" in (tmp_path / "other" / "tictacdice.log").read_text()
    screen.press("Return")
    assert (app.wait(60), app.stderr.read().count(os.linesep.encode())) == (1, 1)


def test_asking_for_fcitx_loads_the_plug_in_that_can_reach_it(screen, tmp_path):
    app = screen.open("env", "QT_IM_MODULE=fcitx", f"DBUS_SESSION_BUS_ADDRESS=unix:path={tmp_path}/none", *CHECKOUT)
    assert any("libibusplatform" in region.path for region in psutil.Process(app.pid).memory_maps())


def test_a_second_start_passes_on_the_token_that_lets_wayland_raise_the_window(app, qtbot, paths, monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "spent")
    first = Instance(paths.database.parent)
    assert not first.hand_over(LaunchRequest())
    first.listen()
    with qtbot.waitSignal(first.requested, timeout=60_000) as heard:
        second = subprocess.Popen(CHECKOUT, cwd=ROOT, env={**os.environ, "XDG_ACTIVATION_TOKEN": "fresh"})
    first.release()
    assert (second.wait(60), heard.args, os.environ["XDG_ACTIVATION_TOKEN"]) == (0, [LaunchRequest()], "fresh")
