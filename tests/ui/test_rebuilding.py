"""A change of language rebuilds every page. Nothing may reach the old ones, or keep them."""

import gc
import threading

import pytest
from PySide6.QtGui import QAction

from tests.support.matches import example
from tictacdice.model.analysis.worker import Priority
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Analyse, Review, To
from tictacdice.ui.widgets.page import Page


def review(game):
    game.window.navigator.go(Review(Entry(example())))


def puzzle(game):
    game.window.navigator.go(To.LEARN)
    game.click(game.page.five.button)
    posed = game.page.puzzles.puzzle
    game.page.puzzles.answer(posed.rules.moves(posed.position, posed.roll)[0])


def analysis_board(game):
    game.window.navigator.go(Analyse())


def head_start(game):
    game.window.navigator.go(To.NEW_MATCH)
    game.page.extras.lead.buttons["1"].click()


@pytest.mark.parametrize(
    ("begin", "page"),
    [(review, "ReviewPage"), (puzzle, "LearnPage"), (analysis_board, "DicePage"), (head_start, "NewMatchPage")],
)
def test_an_answer_for_a_page_that_has_gone_is_dropped(launch, begin, page):
    game, gate, answers = launch(), threading.Event(), []
    game.session.worker.submit(Priority.MOVE, gate.wait, answers.append, game.session)
    try:
        begin(game)
        game.choose_language("de")
    finally:
        gate.set()
    game.session.worker.submit(Priority.BACKGROUND, int, answers.append, game.session)
    game.wait(lambda: answers == [True, 0])
    assert type(game.page).__name__ == page
    if begin is review:
        game.wait(lambda: game.page.reviewer.done)


def test_old_pages_and_menu_items_are_freed(launch):
    def alive():
        gc.collect()
        return [sum(issubclass(type(each), kind) for each in gc.get_objects()) for kind in (Page, QAction)]

    game, counts = launch(), []
    for code in ("de", "fr", "es"):
        game.window.navigator.go(To.HISTORY)
        game.choose_language(code)
        counts.append(alive())
    assert counts[1] == counts[2]
