import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.support.tour import tour
from tictacdice.engine.rules import PASS
from tictacdice.ui.boards.grid import Cell
from tictacdice.ui.pages.cup.table import CupTable
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.tiles import Tile


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@pytest.fixture
def spoken(monkeypatch):
    sentences = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: sentences.append(event.message()))
    return sentences


def test_every_control_has_a_role_and_a_name_and_tab_reaches_it(launch):
    game = launch()
    for stop in tour(game, ("Ann", "Bo")):
        shown = [widget for widget in game.window.host.findChildren(QWidget) if widget.isVisible()]
        buttons = [widget for widget in shown if isinstance(widget, QAbstractButton)]
        for widget in buttons:
            role = QAccessible.queryAccessibleInterface(widget).role()
            assert role in (QAccessible.Role.Button, QAccessible.Role.RadioButton, QAccessible.Role.CheckBox), (
                stop,
                widget,
            )
            assert name_of(widget), (stop, widget)
        nameless = {type(widget).__name__ for widget in shown if isinstance(widget, Picture) and not name_of(widget)}
        assert nameless == set(), stop
        reached = set()
        for _ in range(32):
            game.keys("Tab")
            reached.add(QApplication.focusWidget())
        # Cells are reached by the cursor, and the other options of a row by the arrow keys.
        wanted = {b for b in buttons if not isinstance(b, Cell) and (b.isChecked() or not b.autoExclusive())}
        wanted -= {b for b in wanted if isinstance(b, Tile) and reached.intersection(b.parent().tiles)}
        wanted -= {b for b in wanted if isinstance(b.parent(), CupTable) and reached.intersection(b.parent().parts)}
        assert wanted <= reached, stop
        game.page.setFocus()


def test_focus_can_be_seen(launch):
    game = launch()
    for _ in range(8):
        before = game.window.grab().toImage()
        game.keys("Tab")
        assert game.window.grab().toImage() != before


def test_cells_and_dice_say_their_state(launch):
    game = launch(seed="demo", opponent="human")
    assert name_of(game.page.dice[1]) == "Die 2, not rolled"
    game.keys("Space", "1")
    assert name_of(game.page.dice[1]) == "Die 2 shows 2"
    assert [name_of(game.cell(n)) for n in (1, 2, 5)] == [
        "1, row 1, column 1, open, picked",
        "2, row 2, column 1, open, can be picked",
        "5, row 1, column 2, open",
    ]
    game.keys("2", "Space")
    assert name_of(game.cell(2, owner=0)) == "2, row 2, column 1, crossed out"


def test_a_match_can_be_followed_by_ear(launch, spoken):
    game = launch(seed="demo")
    game.session.preferences.update(prompts_seen=("assisted", "dice-goal", "lit-totals", "dice-score"))
    spoken.clear()
    game.keys("Space", "3", "Space", "P")
    assert spoken == [
        "You rolled 3. Pick numbers that add up to 3.",
        "Confirm to cross out 3.",
        "You played 3. You win the round with a roll of 7 or 12.",
        "Alden rolled 8 and crossed out 1, 3 and 4. Your turn. Press Roll."
        " Alden wins the round with a roll of 2, 7, 8, 9, 10, 11 or 12.",
        "Round 1. You: crossed out 3; open 1, 2, 4, 5, 6, 7, 8, 9, 10, 11 and 12."
        " Losing this round costs 75. The penalties so far add up to 0."
        " Alden: crossed out 1, 3 and 4; open 2, 5, 6, 7, 8, 9, 10, 11 and 12."
        " Losing this round costs 70. The penalties so far add up to 0."
        " Your turn. Press Roll.",
    ]
    game.finish()
    assert "The match is over." in spoken[-1]
    game.keys("R")
    game.wait(lambda: "The dice " in spoken[-1])
    game.keys("End", "Home")
    game.wait(lambda: spoken[-1].startswith("Use few numbers: 3 keeps the most for later. Crossing out 3 makes"))
    assert "You rolled 3. Round 1 · Penalties: You 0, Alden 0. That was the best move. 3, Best" in spoken[-2]
    assert "3, Best, played" in spoken[-2]
    assert name_of(game.page.chart) == "Your chances, turn by turn. Left and Right step through the turns."


def test_a_pass_is_spoken_and_the_board_is_read_out(launch, spoken):
    game = launch(game="tactician-3x3", seed="demo", opponent="human")
    game.keys("Space", "B", "2", "Space", "A", "1", "Space", "B", "2", "Space", "C", "3", "Space")
    assert any("no X to remove on a 2, so Player 1 passes" in sentence for sentence in spoken)
    game.keys("P")
    assert "Row 1: O, empty, empty. Row 2: empty, empty, empty. Row 3: empty, empty, O." in spoken[-1]


def test_what_stays_in_the_status_line_is_said_once(launch, spoken):
    game = launch(seed="demo")
    game.keys("Space", "H")
    game.wait(lambda: "Best: 3" in spoken[-1])
    game.keys("3")
    assert spoken[-1] == "Confirm to cross out 3."
    spoken.clear()
    game = launch(game="tactician-3x3", seed="demo", opponent="human")
    game.keys("Space", "B", "2", "Space", "A", "1", "Space", "B", "2", "Space", "C", "3", "Space", "Space")
    passes = sum(turn.move == PASS for turn in game.state.match.turns)
    assert " ".join(spoken).count(" passes.") == passes > 0


def test_tab_reaches_the_status_line_and_the_dice(launch):
    game, heard = launch(seed="demo"), []
    game.keys("Space")
    for _ in range(6):
        game.keys("Tab")
        heard.append(name_of(QApplication.focusWidget()))
    assert {"Pick numbers that add up to 3.", "Die 1 shows 1. Die 2 shows 2. 3"} <= set(heard)


def test_both_grids_can_be_explored_before_rolling(launch):
    game = launch(seed="demo")
    game.keys("Down", "Down", "Right", "Right", "Right")
    assert QApplication.focusWidget() is game.cell(2, owner=1)
    game.keys("Space")
    assert (game.state.choosing, game.page.controls.cursor.place) == (True, None)


def test_a_threat_is_spoken_once_when_it_appears(launch, spoken):
    game = launch(game="tactician-3x3", seed="demo", opponent="human")
    game.keys("Space", "C", "3", "Space", "A", "1", "Space", "C", "3", "Space", "A", "2", "Space", "Space", "Esc")
    assert sum("Player 2 needs one more in the line from a1 to a3." in sentence for sentence in spoken) == 1
