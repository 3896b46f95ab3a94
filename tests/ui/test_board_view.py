"""The board and the list of moves that the review, the puzzles and the analysis board share."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.matches import cells, played
from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.highlights import Highlight
from tictacdice.engine.rules import Position
from tictacdice.ui.boards.board_view import BoardView
from tictacdice.ui.boards.move_worths import MoveWorths
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.words.game import Reason


@pytest.fixture
def bench(launch):
    def show(name, roll):
        game, match = launch(), played(name, turns=0, starter="first")
        page = Page(game.window.host, "Bench")
        page.board, page.worths, page.heard = BoardView(page), MoveWorths(page), []
        page.setLayout(row(page.board, page.worths))
        page.take_key = page.board.take_key
        page.board.open(views_of(name), match)
        page.board.present(match.position, roll, trying=True)
        page.grids = page.board.grids
        ranked = rank_moves(match.rules, match.position, roll)
        page.worths.present(page.board.words, 0, ranked, ranked[-1].move)
        for signal in (page.board.moved, page.board.remarked, page.worths.focused):
            signal.connect(page.heard.append)
        game.window.host.show_page(page)
        game.settle()
        return game, page

    return show


def test_a_move_is_tried_by_click_by_name_and_by_cursor(bench):
    game, page = bench("dice", (1, 2))
    game.click(game.cell(1, 0), game.cell(2, 0), game.cell(3, 1))
    game.keys("3", "9", "Down", "Space", "Down", "Return")
    both, rest = cells("dice", "1 2"), "Pick the rest of the move."
    refusals = "It is your move.", "9 is more than the roll of 3."
    assert page.heard == [rest, both, refusals[0], cells("dice", "3"), refusals[1], rest, both]


def test_escape_takes_back_half_a_move(bench):
    game, page = bench("tactician", (4,))
    game.keys("A", "1", "Esc", "B", "2", "C", "3")
    assert page.heard[-1] == cells("tactician", "b2 c3")


def test_tab_enters_the_board_and_leaves_it_either_way(bench):
    game, page = bench("tactician", (1,))
    page.worths.setFocus()
    game.keys("Shift+Tab")
    assert game.cell("a1", 0).face.cursor
    game.keys("Tab")
    assert (page.worths.hasFocus(), page.board.has_cursor) == (True, False)
    game.keys("Shift+Tab", "Shift+Tab")
    assert not page.board.has_cursor


def test_the_list_marks_the_best_and_the_played_and_reports_the_in_focus(bench):
    game, page = bench("dice", (1, 2))
    worths = page.worths
    assert [line.split(", ")[:2] for line in worths.text().split("; ")] == [["3", "Best"], ["1 + 2", "Played"]]
    assert page.heard == []
    QTest.mouseClick(
        worths.viewport(), Qt.MouseButton.LeftButton, pos=worths.visualRect(worths.model().index(0)).center()
    )
    worths.setFocus()
    game.keys("Down")
    assert page.heard == [cells("dice", "3"), cells("dice", "1 2")]


@pytest.mark.parametrize("width", [150, 160, 180, 220, 400])
def test_neither_a_cross_nor_an_outline_runs_into_its_neighbours(bench, width):
    game, page = bench("dice", ())
    page.layout().setEnabled(False)
    page.board.resize(2 * width, 330)
    position, grid = Position((cells("dice", "10 11"), 0)), page.grids[0]

    def inside(cell, margin):
        game.settle()
        return grid.grab(cell.geometry().adjusted(margin, margin, -margin, -margin)).toImage()

    page.board.present(position)
    cell = game.cell(10, 0)
    plain, face = inside(cell, 5), inside(cell, 2)
    edge = {face.pixel(face.width() - 1, y) for y in range(face.height() // 4, face.height() * 3 // 4)}
    assert len(edge) == 1
    lines = cells("dice", "2 6 10"), cells("dice", "9 10 11 12")
    page.board.point_out(Reason(highlights=tuple(Highlight(line, 0) for line in lines)))
    assert inside(cell, 5) == plain
    page.board.point_out(Reason(highlights=tuple(Highlight(line, 0, wins_on=(5, 7, 8, 9)) for line in lines)))
    first, second = grid.caption_layer.boxes()
    assert (first.intersects(second), grid.rect().contains(first.united(second).toRect())) == (False, True)
    assert grid.caption_layer.captions[0].text == "would win on 5, 7\N{EN DASH}9"
