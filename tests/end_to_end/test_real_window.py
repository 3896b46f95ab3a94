import json
import subprocess
import sys
from random import Random

import pytest

from tests.support.desktop import CHECKOUT, SPACE
from tests.support.killing import kill_a_writer
from tests.support.matches import ROOT, example_bytes, stored

INSTANT = ("--speed", "instant")
LABELS = (
    "from PySide6.QtGui import QGuiApplication; app = QGuiApplication([]);"
    "from tictacdice.ui.desktop.key_labels import labels_of_last_three as labels; print(*labels())"
)


@pytest.mark.parametrize(("layout", "labels"), [("us", "0 - ="), ("fr", "à ) ="), ("de", "0 ß ´"), ("es", "0 ' ¡")])
def test_a_match_of_dice_on_each_layout(screen, paths, layout, labels):
    screen.open(*CHECKOUT, "--seed", "layouts-12", *INSTANT)
    # The virtual keyboard takes a layout only once it has been used.
    screen.press("Shift_L")
    screen.run("setxkbmap", layout)
    match = screen.play(paths)
    assert {"10", "11", "12"} <= {n for i in match.decisions() for n in match.record.turns[i].move.split()}
    assert screen.spawn(sys.executable, "-c", LABELS, stdout=subprocess.PIPE).stdout.read().decode() == labels + "\n"


@pytest.mark.parametrize(("layout", "caps_lock"), [("ru", False), ("us", True)])
def test_a_match_of_tactician_in_cyrillic_and_with_caps_lock(screen, paths, layout, caps_lock):
    screen.open(*CHECKOUT, "--game", "tactician", "--opponent", "perfect", "--seed", "layouts", *INSTANT)
    screen.press("Caps_Lock" if caps_lock else "Shift_L")
    screen.run("setxkbmap", layout)
    assert screen.play(paths).outcome
    # Control and the key in the place of Q.
    screen.run("xdotool", "keydown", "37", "key", "24", "keyup", "37")
    assert screen.app.wait(60) == 0


def test_after_a_kill_the_next_start_carries_on(screen, paths):
    screen.open(*CHECKOUT, "--seed", "demo", *INSTANT)
    before = screen.play(paths, turns=2)
    screen.app.kill()
    screen.app.wait()
    assert paths.database.with_name("window.lock").exists()
    screen.open(*CHECKOUT, *INSTANT)
    screen.press(SPACE, "4", SPACE)
    screen.wait(lambda: len(stored(paths)[0].turns) > 2)
    assert [match.first_turns(2) for match in stored(paths)] == [before]
    screen.quit()


def test_a_second_start_hands_over_and_subcommands_work_meanwhile(screen, paths, tmp_path):
    # What a kill between making the lock and writing it would leave.
    paths.database.with_name("window.lock").touch()
    screen.open(*CHECKOUT)
    (tmp_path / "Zoë 1.ttdice").write_bytes(example_bytes())
    assert screen.spawn(*CHECKOUT, tmp_path / "Zoë 1.ttdice").wait(60) == 0
    screen.wait(lambda: stored(paths))
    assert screen.spawn(*CHECKOUT, "--game", "tactician-3x3").wait(60) == 0
    screen.wait(lambda: "3×3" in screen.focused("getwindowname"))
    history = screen.spawn(*CHECKOUT, "history", "--json", stdout=subprocess.PIPE)
    assert [match["result"]["totals"] for match in json.load(history.stdout)] == [[122, 136]]
    screen.quit()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(("display", "cause"), [("", "no display"), ("nonsense", "does not answer")])
def test_without_a_display_there_is_one_sentence(monkeypatch, display, cause):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    done = subprocess.run(CHECKOUT, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
def test_a_missing_library_is_named_by_its_package(monkeypatch):
    from tictacdice.ui.desktop import display, libraries

    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setitem(libraries.FOR_X11, "libxcb-absent.so.0", "libxcb-absent0")
    assert display.why_qt_failed().endswith("sudo apt-get install libxcb-absent0")


def test_a_killed_writer_loses_no_turn(paths):
    generator = Random(1)
    for _ in range(5):
        kill_a_writer(paths, generator)
    assert stored(paths)


def test_a_file_dialog_writes_nothing_outside_our_folder(screen, tmp_path):
    screen.open(*CHECKOUT)
    for key, title in (("ctrl+o", "Open a match"), ("Escape", "tictacdice")):
        screen.press(key)
        screen.wait(lambda title=title: title in screen.focused("getwindowname"))
    screen.quit()
    assert list(tmp_path.rglob("*.conf")) == []
