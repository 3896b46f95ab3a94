from itertools import combinations, pairwise

import pytest

from generate.ladder import accuracy_of, play_all, trials_of
from tictacdice.engine.levels import LATEST_MATCHES, MATCHES_ENOUGH, EvenStart, even_start, level_of, marks_of
from tictacdice.engine.opponents import ladder
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Stakes


def matches_at(accuracy, count=MATCHES_ENOUGH, stake=1):
    return [Stakes(stake * (1 - accuracy / 100), stake)] * count


@pytest.mark.parametrize("game", GAMES)
def test_accuracy_rises_at_each_rung_and_each_mark_is_its_own_level(game):
    marks = marks_of(game)
    assert list(marks) == ladder()
    assert all(lower < upper for lower, upper in pairwise(marks.values()))
    assert marks["perfect"] == 100
    assert [level_of(game, matches_at(mark)) for mark in marks.values()] == ladder()


@pytest.mark.parametrize("kind", ["cat", "fox", "alden", "owl"])
def test_a_shipped_mark_can_be_measured_again(kind):
    trials = trials_of("tactician-3x3", (kind, "alden"), 200)
    play_all([trials], graded=True)
    accuracy, margin = accuracy_of(trials)
    assert accuracy == pytest.approx(marks_of("tactician-3x3")[kind], abs=1.5 * margin)


def test_a_level_needs_matches_enough_and_something_at_stake():
    assert level_of("dice", matches_at(70, MATCHES_ENOUGH - 1)) is None
    assert level_of("dice", matches_at(70, stake=0)) is None
    assert level_of("unmeasured", matches_at(70)) is None


def test_a_level_is_unclamped_and_weighs_the_latest_matches_by_their_stakes():
    assert level_of("dice", matches_at(-300)) == "chick"
    assert level_of("dice", matches_at(100, LATEST_MATCHES) + matches_at(0, 99)) == "perfect"
    assert level_of("dice", matches_at(100, 9, stake=0.001) + matches_at(25, 1)) == "cat"


@pytest.mark.parametrize("game", GAMES)
def test_the_weaker_side_gets_a_head_start_that_the_game_has_wherever_it_sits(game):
    sizes = (None, *range(len(GAMES[game].rules.head_starts(0))))
    for pair in combinations(ladder(), 2):
        first, second = even_start(game, pair), even_start(game, pair[::-1])
        assert (first.player, second.player) == (0, 1)
        assert first.size == second.size in sizes
        assert first.enough or first.size == sizes[-1]
    assert even_start(game, ("fox", "fox")) == EvenStart(0, None, 0.5, enough=True)


def test_near_levels_need_none_and_for_distant_ones_none_is_enough():
    assert even_start("dice", ("alden", "owl")).size is None
    assert not even_start("tactician-3x3", ("chick", "alden")).enough
    assert even_start("dice", ("alden", "random")) is None
    assert even_start("unmeasured", ("alden", "owl")) is None


@pytest.mark.parametrize(("game", "levels"), [("dice", ("pup", "alden")), ("tactician-3x3", ("beginner", "alden"))])
def test_the_head_start_evens_out_fresh_matches(game, levels):
    even = even_start(game, levels)
    trials = trials_of(game, levels, 600, GAMES[game].rules.head_starts(0)[even.size])
    play_all([trials], graded=False)
    assert even.enough
    assert sum(trial.score for trial in trials) / 600 == pytest.approx(even.score, abs=0.06)
    assert even.score == pytest.approx(0.5, abs=0.08)
