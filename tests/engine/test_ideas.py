"""Each idea is an exact test of a move."""

import pytest

from tests.support.matches import cells
from tictacdice.engine.comparison import compare, idea_of
from tictacdice.engine.games.tactician import read_board
from tictacdice.engine.ideas import Idea
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position


def board(text):
    return Position(read_board(text)[1:])


def grid(text):
    return Position((cells("dice", text), 0))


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
        ("tactician", board("OOO./X.../..X./...."), 1, Idea.BLOCK, ["d1"]),
        ("tactician", board("OO../X.../...O/...."), 6, Idea.BLOCK, ["a1", "b1"]),
        ("tactician", board(".XX./X..O/X.O./..O."), 3, Idea.FORK, ["a1"]),
        ("tactician", board("XX../..../..../...O"), 5, Idea.THREAT, ["c1", "d1"]),
        ("tactician", board("OOO./OX../O.X./...X"), 6, Idea.TWO_THREATS, ["a1"]),
        ("tactician", board("OOOX/..../.X../...."), 2, Idea.GIVE_UP_LEAST, ["b3"]),
        ("tactician", board("OOOX/..../.X../...."), 2, Idea.BLOCK, []),
        ("tactician-3x3", board(".../.../..."), 1, Idea.BUSY_CELL, ["b2"]),
    ],
)
def test_the_moves_that_have_an_idea(game, position, total, idea, having):
    rules = GAMES[game].rules
    found = GAMES[game].ideas[idea].moves(rules, position, rules.roll_of(total))
    assert found == {cells(game, move) for move in having}


def test_an_idea_is_named_only_if_the_better_move_has_it_and_the_other_lacks_it():
    rules, position = GAMES["tactician"].rules, board("OO../XX../..../....")
    c1, d1, c2, b4 = (cells("tactician", name) for name in ("c1", "d1", "c2", "b4"))
    assert idea_of(rules, position, (1,), c2, c1) is Idea.BLOCK
    assert idea_of(rules, position, (1,), c1, c2) is Idea.THREAT
    assert idea_of(rules, position, (1,), c1, d1) is Idea.BUSY_CELL
    assert idea_of(rules, position, (1,), d1, b4) is None


def test_an_idea_that_is_asked_for_comes_first_with_its_own_figure():
    rules, position = GAMES["tactician"].rules, board(".XX./X..O/X.O./..O.")
    moves = cells("tactician", "b4"), cells("tactician", "a1")
    fork, threat = (compare(rules, position, (1,), *moves, first) for first in (Idea.FORK, Idea.THREAT))
    assert (fork.idea, fork.of_move, fork.of_better) == (Idea.FORK, 0, 2)
    assert (threat.idea, threat.of_move, threat.of_better) == (Idea.THREAT, 1, 4)
