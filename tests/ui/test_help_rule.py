"""A match is marked once the app has helped in that very match, and by nothing else."""

import pytest

from tests.support.matches import InProgress, example, fill, played, stored
from tictacdice.engine.editing import with_sides_swapped
from tictacdice.engine.record import write_record
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.storage.choices import HeadStart
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Analyse

BEGUN = played(turns=2)


@pytest.fixture
def game(launch, paths):
    fill(paths, [InProgress(BEGUN)])
    return launch()


def marked(paths):
    return [match.record.game for match in stored(paths) if match.record.assisted]


@pytest.mark.parametrize("tab", ["Ctrl+2", "Ctrl+3"], ids=["another game", "Learn"])
@pytest.mark.parametrize("aid", ["Chances bar", "Coach"])
def test_a_setting_that_showed_nothing_there_marks_nothing(game, paths, aid, tab):
    game.keys(tab)
    game.menu(aid)
    game.wait(lambda: game.session.hints.advice.chances is not None)
    game.menu(aid)
    game.keys("Ctrl+1")
    assert (game.helped, marked(paths)) == (False, [])


def test_the_chances_bar_marks_a_match_when_that_comes_into_view(game, paths):
    game.keys("Ctrl+3")
    game.menu("Chances bar")
    game.wait(lambda: game.session.hints.advice.chances is not None)
    assert not game.helped
    game.keys("Ctrl+1")
    assert (marked(paths), game.header.badge.text()) == (["dice"], "With help")


def test_a_coach_who_stops_nothing_marks_nothing(launch, paths):
    fill(paths, [InProgress(played(turns=0))])
    game = launch()
    game.menu("Coach")
    game.keys("Space", "3", "Space")
    game.wait(lambda: len(game.match.turns) == 2)
    assert marked(paths) == []


@pytest.mark.parametrize("use", ["Resume", "Review", "finished", "seed"])
def test_a_copy_marks_nothing_but_itself(game, paths, tmp_path, use):
    if use == "seed":
        game.session.resume(Entry(new_match(Setup(seed="demo"))))
    else:
        game.drop(tmp_path / "copy.ttdice", write_record(played(turns=None if use == "finished" else 1).record))
        use == "finished" or game.answer(use)
    assert BEGUN in stored(paths)


def test_a_double_click_in_history_resumes_an_unfinished_match(game, paths):
    game.keys("Ctrl+2", "Ctrl+L")
    rows = game.page.matches
    rows.doubleClicked.emit(rows.currentIndex())
    assert (game.page.of_live_match, game.match, marked(paths)) == (True, BEGUN, [])


@pytest.mark.parametrize("answer", ["Review", "Cancel"])
def test_reviewing_an_unfinished_match_asks_first(game, paths, answer):
    game.keys("Ctrl+L")
    game.click(game.page.review)
    assert marked(paths) == []
    game.answer(answer)
    assert (hasattr(game.page, "reviewer"), bool(marked(paths))) == (answer == "Review",) * 2


@pytest.mark.parametrize("swapped", [False, True])
def test_the_analysis_board_asks_before_it_scores_the_position_that_a_match_waits_in(game, paths, swapped):
    game.window.navigator.go(Analyse(BEGUN, with_sides_swapped(BEGUN.position) if swapped else BEGUN.position))
    page = game.page
    game.keys("7")
    assert ("hidden" in page.comment.text(), page.study.working, page.study.ranked) == (True, False, [])
    game.click(page.moves.play)
    game.answer("Cancel")
    assert marked(paths) == []
    game.keys("Space")
    game.answer("Show the scores")
    game.wait(lambda: page.study.ranked)
    assert marked(paths) == ["dice"]


def test_the_analysis_board_is_free_for_any_other_position_and_for_the_opening(launch, paths):
    fill(paths, [InProgress(BEGUN), InProgress(opening := played("tactician", turns=0))])
    game = launch()
    for match in (opening, BEGUN.first_turns(1), example().first_turns(9)):
        game.window.navigator.go(Analyse(match, match.position))
        game.wait(lambda: game.page.study.chances is not None)
    assert marked(paths) == []


@pytest.mark.parametrize(
    ("choices", "alone", "together"),
    [
        ({}, False, False),
        ({"seed": "demo"}, True, True),
        ({"real_dice": True}, True, False),
        ({"head_start": HeadStart(0, 1)}, True, False),
        ({"head_start": HeadStart(1, 1)}, False, False),
        ({"starter": "first"}, True, False),
        ({"game": "tactician", "starter": "first"}, False, False),
    ],
)
def test_which_choices_are_help_from_the_start(choices, alone, together):
    marks = [new_match(Setup(opponent=opponent, **choices)).record.assisted for opponent in ("alden", "human")]
    assert marks == [alone, together]
