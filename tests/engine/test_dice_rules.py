from fractions import Fraction
from functools import cache
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tests.support.matches import cells, played
from tictacdice.engine.bits import cells_of, mask_of
from tictacdice.engine.games.number_grid import WAYS, legal_sets, open_sum, playable_ways
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import PASS, Outcome, Position

DICE = GAMES["dice"].rules
NAIVE_LINES = [{1, 5, 9}, {2, 6, 10}, {3, 7, 11}, {4, 8, 12}, {1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}]
LIVE = [grid for grid in range(4096) if not DICE.full_lines(grid)]


def numbers(mask):
    return {cell + 1 for cell in cells_of(mask)}


@given(st.sampled_from(LIVE), st.sampled_from(LIVE), st.tuples(st.integers(1, 6), st.integers(1, 6)))
def test_agrees_with_naive_rules(mine, theirs, roll):
    position, open_numbers = Position((mine, theirs)), set(range(1, 13)) - numbers(mine)
    sets = [set(s) for size in range(1, 5) for s in combinations(open_numbers, size) if sum(s) == sum(roll)]
    moves = DICE.moves(position, roll)
    assert sorted(sorted(numbers(move)) for move in moves) == (sorted(map(sorted, sets)) or [[]])
    for move in moves:
        step = DICE.play(position, roll, move)
        if any(line <= numbers(mine | move) for line in NAIVE_LINES):
            assert step.position == Position((0, 0), 1, 1, 2, (0, 78 - sum(numbers(theirs))))
        else:
            assert step.position == Position((mine | move, theirs), 1)


def test_counts():
    assert [len(legal_sets(0, total)) for total in range(2, 13)] == [1, 2, 2, 3, 4, 5, 6, 8, 10, 12, 15]
    assert len(LIVE) == 2161
    assert 36 - min(map(playable_ways, LIVE)) == 24


def test_the_losers_penalties_are_those_of_the_grids_that_play_can_reach():
    reached = {0}
    for grid in LIVE:
        if grid in reached:
            reached.update(grid | cells for total in WAYS for cells in legal_sets(grid, total))
    assert {open_sum(grid) for grid in reached if not DICE.full_lines(grid)} == {*range(22, 77), 78}


def test_reproduces_the_published_chance_of_shutting_the_box():
    @cache
    def chance(grid):
        if grid == 4095:
            return 1
        best = {total: max((chance(grid | s) for s in legal_sets(grid, total)), default=0) for total in WAYS}
        return sum(Fraction(ways, 36) * best[total] for total, ways in WAYS.items())

    assert chance(cells("dice", "10 11 12")) == Fraction(466473281, 6530347008)


def test_only_the_total_counts():
    assert DICE.moves(Position((cells("dice", "1 3"), 0)), (1, 2)) == (PASS,)


def test_a_first_ten_can_win_at_once():
    assert DICE.play(DICE.start(0), (4, 6), cells("dice", "1 2 3 4")).ended.penalties == (0, 78)


def test_a_round_in_which_nobody_can_play_costs_each_side_its_open_sum():
    ended = DICE.play(Position((mask_of(range(1, 12)), 4095)), (3, 3), PASS).ended
    assert (ended.winner, ended.penalties) == (None, (1, 0))


def test_the_start_alternates_and_the_lower_total_wins():
    match = played("dice")
    starters = {turn.before.round: turn.before.starter for turn in match.turns}
    assert list(starters.values()) == [0, 1, 0, 1, 0]
    assert DICE.outcome(Position(round=6, totals=(97, 84))) == Outcome(1, (97, 84))
    assert DICE.outcome(Position(round=6, totals=(90, 90))).winner is None


def test_a_lead_is_certain_only_beyond_what_is_at_stake():
    assert DICE.certain_winner(Position(round=4, totals=(0, 156))) is None
    assert DICE.certain_winner(Position(round=4, totals=(0, 157))) == 0
    assert DICE.certain_winner(Position((0, cells("dice", "12")), round=5, totals=(120, 53))) == 1
