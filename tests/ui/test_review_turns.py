"""The review's hidden answers, its summary and its wheel."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from tests.support.matches import cells, example, played, stored
from tictacdice.engine.match import Match
from tictacdice.engine.record import SharedDice
from tictacdice.engine.review import account_for, grade_turns, stakes_of, start_score
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Review
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.result.words import kind_word
from tictacdice.ui.pages.review.words import verdict
from tictacdice.ui.words.titles import percents

REASON = "Finish the line: 1 + 10 wins at once. Playing {} finishes no line."


def reviewing(game, match):
    game.window.navigator.go(Review(Entry(match)))
    game.wait(lambda: game.page.reviewer.done)
    return game.page.panel


def with_a_bulb(panel):
    return [cell.name for grid in panel.board.grids for cell in grid.cells if cell.face.best]


def test_the_answer_is_hidden_until_it_is_asked_for(launch):
    game = launch()
    panel = reviewing(game, example())
    assert panel.comment.text().startswith("Blunder: 11 took Player 2’s chances from 70% to 43%. Can you find")
    assert (with_a_bulb(panel), panel.worths.isVisible(), panel.board.grids[1].scene.traced) == ([], False, ())
    assert "1 + 10" not in game.page.read_out()
    game.click(panel.answer)
    game.wait(lambda: panel.comment.text().endswith(REASON.format(11)))
    assert (with_a_bulb(panel), panel.board.grids[1].scene.traced) == (["1", "10"], ((cells("dice", "2 6 10"), 1),))
    assert panel.worths.text().startswith("1 + 10, Best, 69.6%")
    game.keys("Down")
    assert (panel.hiding, with_a_bulb(panel)) == (True, [])
    game.keys("Up")
    assert with_a_bulb(panel) == ["1", "10"]


@pytest.mark.parametrize(
    ("keys", "comment"),
    [
        (("4", "7"), "Not quite. The best is 1 + 10. " + REASON.format("4 + 7")),
        (("1", "0"), "You found it: 1 + 10 is the best move. " + REASON.format(11)),
        (
            ("T", "Space", "Down", "Right", "Right", "Space"),
            "You found it: 1 + 10 is the best move. " + REASON.format(11),
        ),
    ],
)
def test_a_try_shows_the_answer_and_changes_nothing_stored(launch, paths, keys, comment):
    game = launch()
    panel, before = reviewing(game, example()), stored(paths)
    game.keys(*keys)
    game.wait(lambda: panel.comment.text() == comment)
    assert (with_a_bulb(panel), game.page.selected, stored(paths)) == (["1", "10"], 3, before)


def test_escape_gives_the_arrows_back_to_the_turns(launch):
    game = launch()
    reviewing(game, example())
    game.keys("T", "Right", "Esc", "Right")
    assert game.page.selected == 4


def test_the_wheel_steps_through_the_turns(launch):
    game = launch()
    reviewing(game, example())

    def turn_wheel(widget, *angles):
        for angle in angles:
            QTest.wheelEvent(game.window.windowHandle(), QPointF(game.spot(widget)), QPoint(0, angle))
        return game.page.selected

    game.settle()
    assert turn_wheel(game.page.chart, -120, -120) == 5
    assert turn_wheel(game.page.chart, 40, 40) == 5
    assert turn_wheel(game.page.chart, 40) == 4
    assert turn_wheel(game.page.chart, 1200) == 0
    assert turn_wheel(game.page.verdict, -120) == 1


def test_the_summary_agrees_with_the_result_card_and_never_blames_the_dice_for_a_blunder(app):
    endings = set()
    for seed in range(120):
        match = played("tactician", str(seed), by=("random", "alden")[seed % 2])
        grades, words = list(grade_turns(match)), words_for(match)
        text = verdict(account_for(0, start_score(match), grades), grades, words, figures=True)
        endings.add(text[:10])
        if "the dice, not you" in text:
            assert kind_word(words, grades) == text
        if any(grade.loss >= 0.15 and grade.turn.player != match.outcome.winner for grade in grades):
            # These are the two ends of the step in the chart, which shows the home side's chances.
            grade = grades[int(text.split("on turn ")[1].split()[0]) - 1]
            before, after = percents(grade.score_after_roll(0), grade.score_after(0))
            assert text.endswith(f"Your chances went from {before} to {after}.")
    assert len(endings) >= 3


def test_the_move_that_was_played_is_in_view_in_its_list(launch):
    game = launch()
    reviewing(game, played("tactician", "far down", by="random"))
    panel = game.page.panel
    for key in ("Home", *["Right"] * len(game.page.reviewer.grades)):
        game.keys(key)
        if panel.hiding:
            game.keys("Space")
        game.settle()
        current = panel.worths.currentIndex()
        assert "played" in current.data().lower()
        assert panel.worths.viewport().rect().contains(panel.worths.visualRect(current).center())


def test_keeping_it_simple_shows_no_figures_until_they_are_asked_for(launch):
    game = launch()
    game.menu("Keep it simple")
    reviewing(game, played("tactician", "far down", by="random"))
    game.keys("Space")
    assert not any(word in game.page.read_out() for word in ("%", "Accuracy", "Blunder", "Slip"))
    game.click(game.page.simple)
    assert all(word in game.page.read_out() for word in ("%", "Accuracy"))
    assert game.session.preferences.shows_figures


def test_both_sides_get_their_accuracy_when_you_are_the_second_of_two_friends(launch):
    source = played("tactician", "friends", by="alden", opponent="human", names=("Ann", "Bo"))
    record = replace(source.record, seed=None, shared_dice=SharedDice(("0" * 64, "1" * 64)))
    game = launch()
    reviewing(game, Match(record, source.turns, here=1))
    accuracies = [int(stakes_of(side, game.page.reviewer.grades).accuracy) for side in (1, 0)]
    assert accuracies[0] != accuracies[1]
    assert game.page.accuracy.text().startswith("Accuracy: You {}, Ann {}.".format(*accuracies))
