"""Lessons, and the ways that lead to them."""

import pytest

from tests.support.learn import Clock, keep_graded, open_learn, pick, solve
from tests.support.matches import played
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import lessons_of
from tictacdice.engine.naming import missed_idea
from tictacdice.engine.review import grade_turns, slip_of
from tictacdice.model.learn.missed_ideas import LATEST
from tictacdice.model.storage.progress import PuzzleAnswer
from tictacdice.ui.words.ideas import words_of_lesson


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.mark.parametrize(
    ("name", "idea", "by"),
    [("tactician", Idea.COUNT_THREATS, "keys"), ("dice", Idea.WINNING_ROLLS, "mouse"), ("dice", Idea.FINISH, "keys")],
)
def test_a_lesson_shows_a_move_then_lets_one_try_until_it_is_right_and_is_remembered(launch, name, idea, by):
    game = launch(game=name)
    front, lesson = open_learn(game), lessons_of(name)[idea]
    game.click(front.lessons.tiles[idea])
    page = game.page
    assert page.note.text().startswith(words_of_lesson(idea).advice)
    assert page.board.grids[0].scene.best == lesson.example.answers[0]
    for exercise in lesson.exercises:
        game.keys("Space", "Space")
        assert (page.exercise, page.detail.text().startswith("Pick a move first")) == (exercise, True)
        pick(game, exercise.next_best, by)
        verdict = "Close! Try again." if exercise.next_best in exercise.close else "Not quite. Try again."
        assert (page.verdict.text(), page.board.grids[0].scene.best, page.play.isVisible()) == (verdict, 0, False)
        assert page.board.words.move_label(exercise.next_best) in page.detail.text()
        pick(game, exercise.answers[-1], by)
        assert (page.verdict.text(), page.detail.text().startswith(words_of_lesson(idea).name)) == ("Right!", True)
    assert page.more.isVisible() == (idea is not Idea.FINISH)
    game.keys("Space")
    assert game.page is front
    front = open_learn(launch())
    assert (front.lessons.tiles[idea].accessibleDescription(), front.puzzles.rating.text()) == ("3 of 3 done.", "1000")


def test_a_lesson_ends_by_offering_the_opponent_that_it_matches(launch):
    game = launch(game="tactician")
    game.click(open_learn(game).lessons.tiles[Idea.BLOCK])
    page = game.page
    game.click(page.dots.buttons[2])
    pick(game, page.exercise.answers[0])
    assert (page.play.label, page.read_out().endswith("about as well as Fox.")) == ("Play Fox", True)
    game.click(page.play)
    assert (game.match.record.game, game.match.seating.opponent, game.helped) == ("tactician", "fox", False)


def test_a_lesson_is_finished_if_one_that_it_replaced_was(launch, clock):
    game = launch(game="tactician")
    done = [(Idea.FORK, 0), (Idea.FORK, 1), (Idea.FORK, 2), (Idea.BUSY_CELL, 0), (Idea.BLOCK, 1)]
    answers = (
        PuzzleAnswer("tactician", True, clock.now, f"{idea} {place}", idea, exercise=place) for idea, place in done
    )
    game.session.archive.keep_answers(*answers)
    tiles = open_learn(launch(game="tactician")).lessons.tiles
    assert [tile.accessibleDescription()[0] for tile in tiles.values()] == ["0", "1", "3", "0", "0"]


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
        assert (page.lesson.isVisible(), page.lesson.label) == (True, "Lesson: Take a busy cell")
        game.keys("Space")
    game.keys("Esc")
    game.wait(front.puzzles.lesson.isVisible)
    game.click(front.puzzles.lesson)
    assert game.page.lesson == lessons_of("tactician-3x3")[Idea.BUSY_CELL]


def test_learn_names_the_idea_that_is_missed_most_in_matches(launch):
    game, missed = launch(game="tactician"), []
    for seed in range(12):
        keep_graded(game.session.archive, match := played("tactician", str(seed), by="beginner"))
        slips = (grade for grade in grade_turns(match) if grade.turn.player == 0 and slip_of(grade.loss))
        missed += [missed_idea(match.rules, grade) for grade in slips]
    most, front = max(lessons_of("tactician"), key=missed[-LATEST:].count), open_learn(game)
    game.wait(front.puzzles.lesson.isVisible)
    assert (front.puzzles.lesson.label, front.lessons.tiles[most].suggested) == (words_of_lesson(most).name, True)
    game.click(front.lessons.games.buttons["dice"])
    assert not front.puzzles.lesson.isVisible()
