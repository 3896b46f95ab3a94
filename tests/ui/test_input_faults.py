"""The faults that games like this one ship with."""

import inspect
import sys
import threading
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.matches import InProgress, cells, example, fill, stored
from tictacdice.engine.opponents import OPPONENTS, Opponent
from tictacdice.model.play.snapshot import RoundOver, ToRoll
from tictacdice.ui.shell.crash import CrashGuard


def test_a_clicked_button_does_not_keep_the_keys(launch):
    game = launch(seed="demo")
    game.click(game.page.roll_button, game.cell(1), game.page.clear_button, game.header.undo)
    game.keys("3", "Space")
    assert game.match.turns[0].move == cells("dice", "3")


def test_tab_gives_a_button_the_keys_and_a_click_takes_them_back(launch):
    game = launch(seed="demo")
    game.keys("Space", "3", "Tab", "Tab")
    assert game.page.clear_button.hasFocus()
    game.keys("Space")
    assert (game.state.selection, game.match.turns) == (0, ())
    game.click(game.cell(3))
    game.keys("Space")
    assert game.match.turns


def test_a_double_click_counts_once(launch):
    game = launch(game="tactician", seed="demo", opponent="human")
    game.double_click(game.page.roll_button)
    assert game.state.feedback is None
    game.double_click(game.cell("a1"))
    assert (len(game.match.turns), game.state.feedback) == (1, None)
    game = launch(seed="Zoë")
    game.double_click(game.page.roll_button)
    assert (len(game.match.turns), type(game.state.phase)) == (1, ToRoll)


@pytest.mark.parametrize("on_button", [False, True])
def test_a_held_key_counts_once(launch, on_button):
    game = launch(seed="Zoë")
    game.keys(*["Tab"] * on_button, "Space")
    for _ in range(5):
        game.raw_key(Qt.Key.Key_Space, " ", repeat=True)
    assert (len(game.match.turns), type(game.state.phase)) == (1, ToRoll)


def test_a_repeat_that_qt_fails_to_flag_is_known_by_its_time_stamp(launch):
    game = launch(seed="Zoë")
    for kind, stamp in ((QEvent.Type.KeyPress, 1), (QEvent.Type.KeyRelease, 600), (QEvent.Type.KeyPress, 600)):
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 0, 0, " ")
        event.setTimestamp(stamp)
        QApplication.sendEvent(game.page, event)
    assert (len(game.match.turns), type(game.state.phase)) == (1, ToRoll)


def test_a_key_pressed_twice_counts_twice_when_a_screen_reader_has_taken_the_time_stamps(launch):
    game = launch(seed="demo")
    game.keys("Space", "3")
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 0, 0, " ")
        QApplication.sendEvent(game.page, event)
    assert (len(game.match.turns), game.state.choosing) == (2, True)


def test_a_triple_click_counts_once(launch):
    game = launch(seed="demo")
    game.keys("Space")
    handle, spot = game.window.windowHandle(), game.spot(game.cell(3))
    for _ in range(3):
        for half in (QTest.mousePress, QTest.mouseRelease):
            half(handle, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, spot, 10)
    assert game.state.selection == cells("dice", "3")


def test_the_back_button_of_a_mouse_goes_back_from_anywhere(launch):
    game = launch()
    game.keys("F1")
    spot = game.spot(game.page.browser)
    QTest.mouseClick(game.window.windowHandle(), Qt.MouseButton.BackButton, Qt.KeyboardModifier.NoModifier, spot)
    assert game.window.navigator.playing


def test_input_during_a_roll_or_a_mark_finishes_it_and_then_counts(launch):
    game = launch(seed="demo", speed="slow", opponent="human")
    game.keys("Space")
    assert game.state.busy
    game.keys("3")
    assert (game.state.busy, game.state.selection) == (False, cells("dice", "3"))
    game.keys("Space")
    assert game.page.grids[0].motion.progress < 1
    game.keys("Space")
    assert (game.page.grids[0].motion.progress, game.state.roll) == (1, (3, 5))


@pytest.mark.parametrize("press", ["Space", "3", "H", "Left", "cell", "roll", "background"])
def test_input_during_the_computers_turn_only_hurries_it(launch, press):
    game = launch(seed="demo", speed="slow")
    game.keys("Space", "3", "Space")
    assert game.state.watching
    widget = {"cell": game.cell(4), "roll": game.page.roll_button, "background": game.page.status}.get(press)
    game.click(widget) if widget else game.keys(press)
    assert (len(game.match.turns), type(game.state.phase), game.state.feedback) == (2, ToRoll, None)


def test_a_press_that_ends_a_results_animation_does_nothing_else(launch, paths):
    fill(paths, [InProgress(example().first_turns(8))])
    game = launch(speed="slow")
    game.keys("Space", "3", "5", "Space")
    assert (type(game.state.phase), game.state.busy) == (RoundOver, True)
    game.keys("Space")
    assert (type(game.state.phase), game.state.busy) == (RoundOver, False)
    game.keys("Space")
    assert game.state.round == 2


@pytest.mark.parametrize("ticks", range(3))
@pytest.mark.parametrize("leave", ["switch", "new", "quit"])
def test_leaving_in_the_computers_turn_leaves_no_timer(launch, leave, ticks):
    game = launch(seed="Zoë", speed="slow")
    game.keys("Space")
    for _ in range(ticks):
        game.tick()
    if leave == "new":
        game.keys("Ctrl+N", "Return")
    else:
        game.keys("Ctrl+2") if leave == "switch" else game.window.close()
    assert not game.model.pacer._timer.isActive()
    game.model.pacer.finish()
    assert game.match.turns == ()


def test_a_name_stays_text(launch):
    name = "<b>Zoë & 李</b>{0}%n"
    game = launch()
    game.keys("Ctrl+N")
    game.click(game.page.games.buttons["tactician"], game.page.against.buttons["human"])
    game.pick_people(name, name)
    assert game.page.extras.starter.buttons["first"].shortcut().isEmpty()
    game.click(game.page.start)
    assert game.status == f"{name}, it is your turn. Press Roll."
    game.menu("Reset")
    assert all(
        label.textFormat() == Qt.TextFormat.PlainText
        for label in game.window.findChildren(QLabel)
        if "<b>" in QLabel.text(label)
    )
    game.answer("Cancel")
    game.finish()
    assert name[:8] in game.show_result().read_out()


def test_an_unexpected_exception_is_logged_and_told_and_the_match_goes_on(launch, paths, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    game = launch(seed="demo")
    CrashGuard(game.session).install()
    with monkeypatch.context() as patch:
        patch.setitem(OPPONENTS, "alden", Opponent(lambda *_: 1 / 0, 1))
        game.keys("Space", "3")
        game.click(game.page.confirm_button)
        game.wait(lambda: game.notice)
    assert str(paths.log) in game.notice
    assert "ZeroDivisionError" in paths.log.read_text()
    game.keys("Space")
    assert len(stored(paths)[0].turns) == 2


def test_an_error_is_logged_even_when_the_stack_is_full(launch, paths, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    game = launch()
    CrashGuard(game.session).install()

    def descend(room):
        if room:
            descend(room - 1)
        else:
            sys.excepthook(RecursionError, RecursionError("no room"), None)

    descend(sys.getrecursionlimit() - len(inspect.stack(0)) - 12)
    assert "no room" in paths.log.read_text()


@pytest.mark.parametrize("speed", ["instant", "slow"])
@pytest.mark.parametrize(
    ("name", "opponent"), [("dice", "alden"), ("dice", "human"), ("tactician", "perfect"), ("tactician-3x3", "human")]
)
def test_random_input_leaves_a_legal_record_that_agrees_with_the_screen(launch, paths, name, opponent, speed):
    game, generator = launch(game=name, opponent=opponent, seed="monkey", speed=speed), Random(name + speed)
    keys = [*"1234567890-=ABCDFHRP", "Esc", "Up", "Left", "Down", "Right", "Tab", "Return", "Ctrl+Z", "Ctrl+Shift+Z"]
    keys += ["Space"] * 8 + ["Ctrl+1", "Ctrl+2"]
    for _ in range(450):
        draw = generator.random()
        if box := QApplication.activeModalWidget():
            box.reject()
            game.activate()
        elif not game.window.navigator.playing and draw < 0.6:
            game.window.navigator.play()
        elif draw < 0.5:
            game.keys(generator.choice(keys))
        elif draw < 0.8 and game.window.navigator.playing:
            spot = game.page.geometry().topLeft() + game.window.host.pos()
            spot += type(spot)(generator.randrange(game.page.width()), generator.randrange(game.page.height()))
            click = generator.choice([QTest.mouseClick, QTest.mouseDClick])
            click(game.window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, spot)
        elif game.state.choosing and game.window.navigator.playing:
            game.page.setFocus()
            game.step(move=generator.choice(game.state.moves))
        if game.window.navigator.playing:
            assert game.marks_on_screen() == (game.state.ended or game.match.position).marks
    game.window.navigator.play()
    game.model.hurry()
    assert sum(len(match.turns) for match in stored(paths)) > 10
    assert game.model.entry.match in stored(paths) or not game.model.entry.begun
