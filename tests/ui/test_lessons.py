"""Lessons, and the ways that lead to them."""

import pytest

from tests.support.learn import Clock, keep_graded, open_learn, pick, solve
from tests.support.matches import played
from tictacdice.engine.comparison import missed_idea
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import lessons_of
from tictacdice.engine.review import grade_turns, slip_of
from tictacdice.model.learn.missed_ideas import LATEST
from tictacdice.ui.words.ideas import words_of_idea


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.mark.parametrize(
    ("name", "idea", "by"),
    [("tactician", Idea.FORK, "keys"), ("dice", Idea.SPLIT, "mouse"), ("dice", Idea.FINISH, "keys")],
)
def test_a_lesson_shows_a_move_then_lets_one_try_until_it_is_right_and_is_remembered(launch, name, idea, by):
    game = launch(game=name)
    front, lesson = open_learn(game), lessons_of(name)[idea]
    game.click(front.lessons.tiles[idea])
    page = game.page
    assert (page.note.text(), page.board.grids[0].scene.best) == (words_of_idea(idea).advice, lesson.example.answers[0])
    for exercise in lesson.exercises:
        game.keys("Space", "Space")
        assert (page.exercise, page.detail.text().startswith("Pick a move first")) == (exercise, True)
        pick(game, exercise.next_best, by)
        assert (page.verdict.text(), page.board.grids[0].scene.best) == ("Not quite. Try again.", 0)
        assert page.board.words.move_label(exercise.next_best) in page.detail.text()
        pick(game, exercise.answers[-1], by)
        assert (page.verdict.text(), page.detail.text().startswith(words_of_idea(idea).name)) == ("Right!", True)
    assert page.more.isVisible() == (idea is not Idea.FINISH)
    game.keys("Space")
    assert game.page is front
    front = open_learn(launch())
    assert (front.lessons.tiles[idea].accessibleDescription(), front.puzzles.rating.text()) == ("3 of 3 done.", "1000")


def test_an_answer_that_was_given_away_does_not_count(launch):
    game = launch(game="tactician-3x3")
    front = open_learn(game)
    game.click(front.lessons.tiles[Idea.BLOCK])
    page = game.page
    game.click(page.dots.buttons[2])
    pick(game, page.exercise.next_best)
    game.click(page.show_me)
    assert page.board.grids[0].scene.best == page.exercise.answers[0]
    game.click(page.more)
    game.wait(lambda: game.page.puzzles.ranked)
    assert (game.page.puzzles.idea, game.page.topics.currentText()) == (Idea.BLOCK, "Block")
    game.keys("Esc", "Esc")
    assert front.lessons.tiles[Idea.BLOCK].accessibleDescription() == "0 of 3 done."


def test_puzzles_on_one_idea_show_it_after_the_answer_and_learn_names_it_when_it_is_missed(launch):
    game = launch(game="tactician-3x3")
    front = open_learn(game)
    game.click(front.puzzles.button)
    page = game.page
    page.topics.setFocus()
    game.keys("End")
    for _ in range(3):
        game.wait(lambda: page.puzzles.ranked)
        assert not page.lesson.isVisible()
        solve(game, right=False)
        assert (page.lesson.isVisible(), page.lesson.label) == (True, "Lesson: Give up the least")
        game.keys("Space")
    game.keys("Esc")
    game.wait(front.puzzles.lesson.isVisible)
    game.click(front.puzzles.lesson)
    assert game.page.lesson == lessons_of("tactician-3x3")[Idea.GIVE_UP_LEAST]


def test_learn_names_the_idea_that_is_missed_most_in_matches(launch):
    game, missed = launch(game="tactician"), []
    for seed in range(12):
        keep_graded(game.session.archive, match := played("tactician", str(seed), by="beginner"))
        slips = (grade for grade in grade_turns(match) if grade.turn.player == 0 and slip_of(grade.loss))
        missed += [missed_idea(match.rules, grade) for grade in slips]
    most, front = max(Idea, key=missed[-LATEST:].count), open_learn(game)
    game.wait(front.puzzles.lesson.isVisible)
    assert (front.puzzles.lesson.label, front.lessons.tiles[most].suggested) == (words_of_idea(most).name, True)
    game.click(front.lessons.games.buttons["dice"])
    assert not front.puzzles.lesson.isVisible()
