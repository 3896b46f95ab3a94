"""Perfect, hints, the chances bar, undo and the coach."""

import threading

import pytest
from msgspec.structs import replace

from tests.support.matches import InProgress, cells, example, fill, played, stored
from tictacdice.engine.match import Match
from tictacdice.engine.review import grade_turns
from tictacdice.engine.rules import Start
from tictacdice.model.analysis.worker import Priority
from tictacdice.model.play.snapshot import ToRoll


@pytest.fixture
def plain(launch, paths):
    """An unassisted match with known dice, in which the person starts by rolling 3."""
    fill(paths, [InProgress(played(turns=0))])
    return launch()


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_perfect_gives_nothing_away(launch, name):
    game = launch(game=name, opponent="perfect", seed="demo")
    game.finish()
    assert {grade.loss for grade in grade_turns(game.match) if grade.turn.player == 1} == {0}


def test_a_hint_shows_the_best_move_and_makes_the_match_assisted(plain, paths):
    plain.keys("H")
    assert not plain.header.badge.isVisible()
    plain.keys("Space", "H")
    plain.answer("Cancel")
    assert (plain.helped, plain.session.hints.advice.hint_wanted) == (False, False)
    plain.keys("H")
    plain.answer("Show the hint")
    plain.wait(lambda: plain.cell(3).face.best)
    assert plain.status.endswith(
        "Best: 3 (49%). Use few numbers: 3 keeps the most for later. "
        "Crossing out 3 makes a line within two turns 62% of the time, but 1 + 2 only 52%."
    )
    assert plain.page.grids[0].scene.traced == ((cells("dice", "1 2 3 4"), 0),)
    assert [caption.text for caption in plain.page.grids[0].caption_layer.captions] == ["would win on 7, 12"]
    assert plain.header.badge.isVisible()
    plain.play_until(lambda: "has had some help" in plain.page.status.tip)
    assert stored(paths)[0].record.assisted
    plain.finish()
    assert not any(cell.face.best for cell in plain.page.grids[0].cells)
    assert plain.header.counts.text().endswith("against Alden · 1 with help")


def test_a_late_answer_is_dropped(plain):
    gate, answers = threading.Event(), []
    plain.session.worker.submit(Priority.MOVE, gate.wait, answers.append, plain.session)
    plain.keys("Space", "H")
    plain.answer("Show the hint")
    plain.keys("1", "2", "Space", "Space")
    gate.set()
    plain.session.worker.submit(Priority.BACKGROUND, int, answers.append, plain.session)
    plain.wait(lambda: len(answers) == 2)
    assert "Best" not in plain.status
    assert not plain.helped


def test_the_chances_bar(plain):
    plain.menu("Chances bar")
    plain.wait(lambda: plain.page.chances.text() == "Chances: You 55%, Alden 45%")
    assert plain.page.chances.isVisible()
    assert plain.helped
    plain.keys("Space")
    plain.wait(lambda: "You 49%" in plain.page.chances.text())


def test_without_tables_alden_plays_on_and_stands_in_for_perfect(launch, tables):
    game = launch(game="tactician")
    game.play_until(lambda: game.state.choosing)
    game.keys("H")
    game.answer("Show the hint")
    game.wait(lambda: "tactician.table is missing" in game.notice)
    game.finish()
    assert not game.helped
    game = launch(opponent="perfect")
    game.finish()
    assert game.helped


def test_undo_and_redo_keep_the_rolls(plain, paths):
    plain.keys("Ctrl+Z")
    assert plain.status.startswith("There is no move to undo.")
    plain.keys("Space", "3", "Space", "Space", "4", "Space")
    ahead = plain.match
    plain.keys("Ctrl+Z")
    assert (len(plain.match.turns), plain.state.roll, plain.state.choosing) == (2, (2, 2), True)
    plain.click(plain.header.undo)
    assert (plain.marks_on_screen(), plain.state.roll) == ((0, 0), (1, 2))
    assert stored(paths) == [ahead.assisted().first_turns(0)]
    plain.keys("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert plain.match == ahead.assisted()
    plain.keys("Ctrl+Z", "Ctrl+Z", "1", "2", "Space", "Ctrl+Shift+Z")
    assert plain.status.startswith("There is no move to redo.")
    assert plain.match.turns[1].roll == ahead.turns[1].roll


def test_a_counted_result_cannot_be_undone(plain, paths):
    plain.finish()
    finished = plain.match
    plain.keys("Ctrl+Z")
    assert "counted" in plain.status
    assert stored(paths) == [finished]


@pytest.mark.parametrize("answer", ["Backspace", "Space"])
def test_the_coach_stops_after_a_blunder_before_the_other_side_rolls(launch, paths, answer):
    fill(paths, [InProgress(example().first_turns(2))])
    game = launch()
    assert not game.session.preferences.values.coach
    game.menu("Coach")
    game.keys("Space", "4", "Space")
    game.wait(lambda: isinstance(game.state.phase, ToRoll))
    game.keys("Space", "-", "Space")
    game.wait(lambda: "That move took Player 2’s chances from 70% to 43%." in game.status)
    assert "Finish the line: 1 + 10 wins at once. Playing 11 finishes no line." in game.status
    assert game.page.grids[1].scene.traced == ((cells("dice", "2 6 10"), 1),)
    assert [cell.name for cell in game.page.grids[1].cells if cell.face.best] == ["1", "10"]
    game.keys(answer)
    taken_back = answer == "Backspace"
    assert (len(game.match.turns), game.state.choosing) == (4 - taken_back, taken_back)
    assert game.marks_on_screen()[1] == cells("dice", "2 6" if taken_back else "2 6 11")
    assert game.helped


@pytest.mark.parametrize(
    ("size", "said"),
    [
        ((1080, 720), "“Take a busy cell” often helps, but here something else matters more. Block: c1 leaves"),
        ((360, 640), "“Take a busy cell” often helps, but here “Block” matters more."),
    ],
)
def test_the_coach_says_when_a_slip_followed_a_lesson(launch, paths, size, said):
    record = played("tactician-3x3", turns=0, starter="first").record
    fill(paths, [InProgress(Match.replay(replace(record, start=Start(marks=("", "a1 b1")))))])
    game = launch(size=size)
    game.session.preferences.update(coach=True)
    game.keys("Space", "b", "2")
    game.wait(lambda: said in game.status)
    assert [caption.text for caption in game.page.grids[0].caption_layer.captions] == ["would win on 1, 3\N{EN DASH}5"]


def test_redo_cannot_reopen_a_match_that_was_finished_early(launch, paths):
    fill(paths, [InProgress(example().first_turns(43))])
    game = launch()
    game.keys("Ctrl+Z", "F", "Ctrl+Shift+Z")
    assert stored(paths)[0].outcome
