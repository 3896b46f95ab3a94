import tracemalloc

import pytest

from tests.engine.test_solvers import by_its_equation
from tests.support.matches import cells, played
from tictacdice.engine.evaluator import score
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position
from tictacdice.engine.simulation import simulate

DICE, SHUFFLED = GAMES["dice"].rules, GAMES["dice-shuffled"].rules


def test_scores_in_play_satisfy_their_equations():
    match = played("dice-shuffled")
    for turn in match.turns:
        expected = by_its_equation(match.rules, turn.before)
        assert score(match.rules, turn.before, turn.player) == pytest.approx(expected, abs=2e-6)


def test_all_solvers_together_keep_under_60_mb():
    tracemalloc.start()
    for number in range(4):
        rules = SHUFFLED.arranged(SHUFFLED.deal(f"memory {number}"))
        score(rules, rules.start(0), 0)
        score(DICE, Position((cells("dice", "2"), 0), 1, totals=(0, number)), 0)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 37e6 < kept < 60e6


def test_a_simulation_deals_each_match_a_grid_and_counts_five_rounds_for_it(monkeypatch):
    dealt, rounds, deal = [], [], type(SHUFFLED).deal
    monkeypatch.setattr(type(SHUFFLED), "deal", lambda rules, seed: dealt.append(deal(rules, seed)) or dealt[-1])
    summary = simulate(SHUFFLED, ("alden", "random"), 20, "grids", lambda: rounds.append(1))
    assert (summary.games, summary.draws, len(set(dealt)), len(rounds)) == (20, 0, 20, 100)


def test_alden_is_well_ahead_of_beginner():
    assert simulate(SHUFFLED, ("alden", "beginner"), 2000, "levels").score >= 0.7
