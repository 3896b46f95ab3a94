import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.examples import FORMAT_2, load
from tests.support.matches import example, played
from tictacdice.engine.review import Slip, Stakes, account_for, grade_turns, slip_of, stakes_of, start_score


def check_sum(match):
    grades = list(grade_turns(match))
    for player in (0, 1):
        account = account_for(player, start_score(match), grades)
        assert account.end == pytest.approx(match.outcome.score(player), abs=1e-12)
    assert all(grade.loss >= 0 for grade in grades)


@given(st.sampled_from(["tactician", "tactician-3x3"]), st.text(), st.sampled_from(["random", "alden"]))
def test_the_parts_add_up_in_tactician(game, seed, by):
    check_sum(played(game, seed, by=by))


@settings(max_examples=6)
@given(st.text())
def test_the_parts_add_up_in_dice(seed):
    check_sum(played("dice", seed))


def test_slips_begin_at_5_points_and_blunders_at_15():
    slips = [slip_of(loss) for loss in (0.0499, 0.05, 0.1499, 0.15, 1)]
    assert slips == [None, Slip.SLIP, Slip.SLIP, Slip.BLUNDER, Slip.BLUNDER]


def test_grading_can_be_taken_up_where_it_stopped():
    match = example("tactician")
    grades = list(grade_turns(match))
    assert list(grade_turns(match, grades[:7])) == grades[7:]


def test_accuracy_over_several_matches_adds_the_stakes_first():
    assert (Stakes(0.1, 0.1) + Stakes(0.0, 0.3)).accuracy == pytest.approx(75)
    assert Stakes(0, 0.00009).accuracy is None


def test_accuracy_agrees_with_the_reference():
    grades = list(grade_turns(load(FORMAT_2["distant"]["record"])))
    assert [stakes_of(p, grades).accuracy for p in (0, 1)] == pytest.approx(FORMAT_2["distant"]["accuracy"], abs=0.1)
