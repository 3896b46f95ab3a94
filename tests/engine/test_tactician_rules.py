from collections import Counter
from functools import cache
from itertools import combinations

from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support.matches import cells
from tictacdice.engine.bits import cells_of, mask_of
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position


def naive_win(board, size, marker):
    grid = [board[row * size :][:size] for row in range(size)]
    diagonals = [[grid[i][i] for i in range(size)], [grid[i][-1 - i] for i in range(size)]]
    return any(set(line) == {marker} for line in [*grid, *zip(*grid, strict=True), *diagonals])


def put(board, places, marker):
    return "".join(marker if i in places else held for i, held in enumerate(board))


@given(st.sampled_from([3, 4]).flatmap(lambda n: st.text("XXO.", min_size=n * n, max_size=n * n)))
def test_agrees_with_naive_rules(board):
    size, rules = (3, GAMES["tactician-3x3"].rules) if len(board) == 9 else (4, GAMES["tactician"].rules)
    assume("." in board and not naive_win(board, size, "X") and not naive_win(board, size, "O"))
    where = {marker: [i for i, held in enumerate(board) if held == marker] for marker in "XO."}
    position = Position((mask_of(where["X"]), mask_of(where["O"])))
    for face in range(1, 7):
        expected = [[i] for i in where[{2: "X", 6: "O"}.get(face, ".")]] or [[]]
        if face == 4:
            expected = [e for e in expected if len(expected) == 1 or naive_win(put(board, e, "X"), size, "X")]
            expected += map(list, combinations(where["."], 2))
        moves = rules.moves(position, (face,))
        assert sorted(map(cells_of, moves)) == sorted(expected)
        for move in moves:
            after, step = (
                put(board, cells_of(move), "." if face in (2, 6) else "X"),
                rules.play(position, (face,), move),
            )
            assert step.position.marks == tuple(mask_of(i for i, h in enumerate(after) if h == m) for m in "XO")
            outcome = rules.outcome(step.position)
            winner = "over" if outcome is None else outcome.winner
            assert winner == (0 if naive_win(after, size, "X") else None if "." not in after else "over")


def test_with_the_die_always_one_the_small_board_is_tic_tac_toe():
    rules = GAMES["tactician-3x3"].rules

    @cache
    def endings(position):
        if outcome := rules.outcome(position):
            return Counter([outcome.winner])
        return sum((endings(rules.play(position, (1,), m).position) for m in rules.moves(position, (1,))), Counter())

    assert endings(rules.start(0)) == {0: 131_184, 1: 77_904, None: 46_080}
    assert endings.cache_info().currsize == 5478


def test_a_move_that_fills_the_board_and_makes_a_line_wins():
    game = "tactician-3x3"
    position = Position((cells(game, "a1 b1 a2 b3"), cells(game, "b2 c2 a3 c3")))
    (move,) = GAMES[game].rules.moves(position, (4,))
    assert GAMES[game].rules.play(position, (4,), move).ended.winner == 0


def test_a_threat_is_an_unblocked_line_that_lacks_one_marker():
    rules = GAMES["tactician-3x3"].rules
    position = Position((cells(rules.name, "a1 b1 a2"), cells(rules.name, "a3")))
    assert rules.threats(position, 0) == (cells(rules.name, "a1 b1 c1"),)
    assert rules.threats(position, 1) == ()
