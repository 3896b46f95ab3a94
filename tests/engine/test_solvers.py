from itertools import product
from random import Random

import numpy as np
import pytest

from generate.tables import build
from tests.support.matches import cells, played
from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.evaluator import rank_moves, score, solver_for
from tictacdice.engine.notation import write_move
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position, wins_round
from tictacdice.engine.solvers import dice
from tictacdice.engine.solvers.solved_rounds import round_only
from tictacdice.engine.solvers.symmetry import has_line, images
from tictacdice.engine.solvers.table_file import read_table
from tictacdice.engine.start import start_position
from tictacdice.resources import resource

DICE = GAMES["dice"].rules
OPENINGS = {
    2: [0.303639, 0.303642, 0.306565, 0.499304, 0.693451, 0.696358, 0.696361],
    3: [0.223573, 0.562074, 0.567655, 0.567659, 0.567672, 0.580024, 0.887479],
    4: [0.233844, 0.233844, 0.234361, 0.499226, 0.765655, 0.766156, 0.766156],
    5: [0.041667, 0.626268, 0.627105, 0.627105, 0.627105, 0.628656, 1.000000],
}


def by_its_equation(rules, position):
    """The mean, over all rolls, of the best score that the rules can reach."""
    rolls = list(product(range(1, 7), repeat=rules.dice))
    reached = ([rules.play(position, roll, move).position for move in rules.moves(position, roll)] for roll in rolls)
    return sum(max(score(rules, after, position.mover) for after in options) for options in reached) / len(rolls)


@pytest.mark.parametrize(
    ("game", "expected"), [("dice", 0.549917), ("tactician", 0.530739), ("tactician-3x3", 0.562733)]
)
def test_the_starters_score(game, expected):
    assert score(GAMES[game].rules, GAMES[game].rules.start(1), 1) == pytest.approx(expected, abs=1e-5)


def test_the_dice_openings():
    assert round_only(DICE.lines).before_roll(0, 0, 0) == pytest.approx(0.627105, abs=2e-6)
    for number, expected in OPENINGS.items():
        found = [solver_for(DICE).opening(number, lead) for lead in (-78, -50, -25, 0, 25, 50, 78)]
        assert found == pytest.approx(expected, abs=2e-6)


def test_head_starts_are_scored_from_the_table_without_a_solve(monkeypatch):
    monkeypatch.setattr(dice, "solved", None)
    found = [score(DICE, start_position(DICE, first, start), 0) for first in (0, 1) for start in DICE.head_starts(0)]
    assert found == pytest.approx([0.744899, 0.852483, 0.949138, 0.613163, 0.789195, 0.896678], abs=2e-6)
    assert [score(DICE, Position(totals=(0, 999)), player) for player in (0, 1)] == [1, 0]


def test_the_best_first_moves_in_dice():
    best = [rank_moves(DICE, DICE.start(0), (total // 2, total - total // 2))[0].move for total in range(2, 13)]
    assert "/".join(write_move(DICE, move) for move in best) == "2/3/4/2 3/2 4/3 4/1 3 4/2 3 4/1 2 3 4/2 9/2 10"


@pytest.mark.parametrize(
    ("game", "size", "figures"), [("tactician-3x3", 3, (8, 1582)), ("tactician", 4, (32, 1_072_742))]
)
def test_symmetries_and_classes(game, size, figures):
    assert (images(size).shape[1], len(read_table(game)) // 6) == figures


@pytest.mark.parametrize(("size", "expected"), [(3, 11_093), (4, 33_801_749)])
def test_the_classes_cover_every_live_board(size, expected):
    keys = solver_for(GAMES["tactician" if size == 4 else "tactician-3x3"].rules)._keys
    movers, others = keys >> 16, keys & 0xFFFF
    fixing = sum((image[movers] == movers) & (image[others] == others) for image in images(size).T)
    assert not np.any(has_line(size)[movers] | has_line(size)[others])
    assert (images(size).shape[1] // fixing).sum() == expected


def test_the_small_table_rebuilds_to_the_shipped_one(tables):
    shipped = resource("tables", "tactician-3x3.table").read_bytes()
    (tables / "tactician-3x3.table").write_bytes(shipped)
    content = read_table("tactician-3x3")
    (tables / "tactician-3x3.table").write_bytes(build("tactician-3x3"))
    assert read_table("tactician-3x3") == content


def test_the_large_table_is_small_enough():
    assert resource("tables", "tactician.table").stat().st_size <= 4_000_000


@pytest.mark.parametrize(("game", "matches"), [("tactician", 25), ("tactician-3x3", 25), ("dice", 2)])
def test_scores_in_play_satisfy_their_equations(game, matches):
    rules = GAMES[game].rules
    for turn in (turn for seed in range(matches) for turn in played(game, str(seed)).turns):
        assert score(rules, turn.before, turn.player) == pytest.approx(by_its_equation(rules, turn.before), abs=2e-5)


def test_sampled_dice_openings_satisfy_their_equations():
    generator = Random(1)
    for number in (1, 1, 2, 2, 3, 4, 5):
        lead = generator.randint(-78, 78) * (6 - number)
        position = Position(round=number, totals=(400, 400 + lead))
        assert solver_for(DICE).opening(number, lead) == pytest.approx(by_its_equation(DICE, position), abs=2e-6)


@pytest.mark.parametrize("totals", [(0, 200), (200, 0), (0, 150), (150, 0), (60, 60)])
def test_a_win_is_always_taken_at_once(totals):
    chances = 0
    for turn in (turn for seed in range(20) for turn in played("dice", str(seed)).turns):
        position = Position(turn.before.marks, turn.player, 0, 4, totals)
        if any(wins_round(DICE, position, turn.roll, move) for move in DICE.moves(position, turn.roll)):
            chances += 1
            assert wins_round(DICE, position, turn.roll, rank_moves(DICE, position, turn.roll)[0].move)
    assert chances > 50


@pytest.mark.parametrize("totals", [(0, 200), (200, 0)])
def test_a_decided_match_is_played_to_win_the_round(totals):
    ranked = rank_moves(DICE, Position(round=5, totals=totals), (4, 4))
    assert len({scored.score for scored in ranked}) == 1
    assert ranked[0].move == cells("dice", "1 3 4")


@pytest.mark.parametrize(
    "damage", [lambda d: b"", lambda d: d[:-1], lambda d: d[:99] + b"?" + d[100:], lambda d: d[::-1]]
)
def test_a_damaged_table_is_noticed(tables, damage):
    (tables / "dice.table").write_bytes(damage(resource("tables", "dice.table").read_bytes()))
    with pytest.raises(Problem) as caught:
        solver_for(DICE)
    assert caught.value.cause is Cause.DAMAGED_TABLE
