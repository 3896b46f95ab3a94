"""Each idea is an exact test of a move, and is named only where following it would have been enough."""

import pytest

from tests.support.matches import cells
from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.games.tactician import read_board
from tictacdice.engine.ideas import Idea
from tictacdice.engine.naming import Question, idea_of, lesson_overruled
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position


def board(text, mover=0):
    return Position(read_board(text)[1:], mover)


def grid(text, theirs=""):
    return Position((cells("dice", text), cells("dice", theirs)))


def question(game, position, total, played):
    rules = GAMES[game].rules
    roll = rules.roll_of(total)
    return Question.about(rules, position, roll, rank_moves(rules, position, roll), cells(game, played))


@pytest.mark.parametrize(
    ("game", "position", "total", "idea", "having"),
    [
        ("dice", grid("2 6"), 11, Idea.FINISH, ["1 10"]),
        ("dice", grid("2"), 6, Idea.ONE_LINE, []),
        ("dice", grid("2"), 7, Idea.ONE_LINE, ["3 4"]),
        ("dice", grid(""), 6, Idea.SPLIT, ["1 2 3"]),
        ("dice", grid("1"), 7, Idea.SPEND_LOW, ["3 4"]),
        ("dice", grid("1 10"), 6, Idea.CHEAPEST_LINE, ["6"]),
        ("dice", grid("1 10"), 6, Idea.WINNING_ROLLS, ["6"]),
        ("dice-shuffled", grid(""), 7, Idea.KEEP_LOW, ["7"]),
        ("dice-shuffled", grid("7"), 7, Idea.FEW_NUMBERS, ["1 6", "2 5", "3 4"]),
        ("dice-shuffled", grid("1 10"), 6, Idea.MIDDLE_TOTALS, ["6"]),
        ("tactician", board("OOO./X.../..X./...."), 1, Idea.BLOCK, ["d1"]),
        ("tactician", board("OO../X.../...O/...."), 6, Idea.BLOCK, ["a1", "b1"]),
        ("tactician", board(".XX./X..O/X.O./..O."), 3, Idea.FORK, ["a1"]),
        ("tactician", board("XX../..../..../...O"), 5, Idea.THREAT, ["c1", "d1"]),
        ("tactician", board("OOO./OX../O.X./...X"), 6, Idea.TWO_THREATS, ["a1"]),
        ("tactician", board("OOOX/..../.X../...."), 2, Idea.GIVE_UP_LEAST, ["b3"]),
        ("tactician", board("OOOX/..../.X../...."), 2, Idea.RIGHT_MARKER, ["b3"]),
        ("tactician", board("OOOX/..../.X../...."), 2, Idea.BLOCK, []),
        ("tactician", board("OO../..../..../..X."), 1, Idea.COUNT_THREATS, ["c1"]),
        ("tactician", board("OO../..../..../X..."), 1, Idea.CROWDED_CELL, ["d1"]),
        ("tactician-3x3", board(".../.../..."), 1, Idea.BUSY_CELL, ["b2"]),
        ("tactician-3x3", board("O../.../..."), 1, Idea.MANY_LINES, ["b2"]),
        ("tactician-3x3", board("O../.../..X"), 1, Idea.CORNERS, ["c1", "a3"]),
    ],
)
def test_the_moves_that_have_an_idea(game, position, total, idea, having):
    rules = GAMES[game].rules
    found = GAMES[game].ideas[idea].moves(rules, position, rules.roll_of(total))
    assert found == {cells(game, move) for move in having}


@pytest.mark.parametrize(
    ("game", "position", "total", "played", "tempting", "named"),
    [
        ("dice", grid(""), 9, "4 5", Idea.SPLIT, Idea.WINNING_ROLLS),
        ("tactician", board("...O/..../XXOO/X.X.", 1), 3, "c2", Idea.THREAT, Idea.CROWDED_CELL),
    ],
)
def test_an_idea_that_a_poor_move_has_too_is_not_named(game, position, total, played, tempting, named):
    asked = question(game, position, total, played)
    assert (asked.better in asked.having(tempting), asked.played in asked.having(tempting)) == (True, False)
    assert idea_of(asked) is named


def test_a_lesson_is_overruled_where_the_slip_follows_it_and_the_best_move_does_not():
    centre = question("tactician-3x3", board("OO./.../..."), 1, "b2")
    assert (lesson_overruled(centre), idea_of(centre)) == (Idea.BUSY_CELL, Idea.BLOCK)
    assert lesson_overruled(question("tactician-3x3", board("OO./.../..."), 1, "a2")) is None
    assert lesson_overruled(question("tactician-3x3", board("OO./.../..."), 1, "c1")) is None
