"""The stops of the tour under Learn."""

from datetime import timedelta

from tests.support.learn import answer_day, keep_graded, solve
from tests.support.matches import played
from tictacdice.engine.ideas import Idea
from tictacdice.ui.destinations import To


def tour_learn(game):
    session, navigator = game.session, game.window.navigator
    navigator.go(To.LEARN)
    front = game.page
    yield "Learn, at first"
    for name, opponent, count in (
        ("tactician", "alden", 10),
        ("tactician", "perfect", 1),
        ("tactician-3x3", "alden", 1),
    ):
        for seed in range(count):
            keep_graded(session.archive, played(name, str(seed), opponent=opponent))
    for back in (1, 2):
        answer_day(session.learn.daily_log, session.learn.today - timedelta(back))
    front.lessons.games.buttons["tactician"].click()
    game.wait(front.puzzles.lesson.isVisible)
    yield "Learn, with figures"
    for name, button in (("your play", front.play.button), ("past days", front.past_days)):
        button.click()
        yield name
        navigator.back()
    front.lessons.tiles[Idea.RIGHT_MARKER].click()
    yield "a lesson"
    lesson = game.page
    lesson.dots.buttons[2].click()
    lesson.board.moved.emit(lesson.exercise.next_best)
    yield "a lesson, after a wrong try"
    lesson.show_me.click()
    yield "a lesson, at its end"
    navigator.back()
    for name, card in (("the daily five", front.five), ("a mistake", front.mistakes), ("a puzzle", front.puzzles)):
        card.button.click()
        game.wait(lambda: game.page.puzzles.ranked)
        yield name
        solve(game, right=False)
        yield f"{name}, answered"
        navigator.back()
    answer_day(session.learn.daily_log, session.learn.today, (True, False, True, True, True))
    yield "Learn, after the five"
    navigator.play()
