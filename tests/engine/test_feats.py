import pytest

from tests.engine.examples import DEMO_GRID, PEOPLE, crossing, load, real_dice
from tests.support.matches import played
from tictacdice.engine.feats import Earned, Feat, feats_of, is_flawless
from tictacdice.engine.review import grade_turns

AGAINST_PERFECT = [PEOPLE[0], {"name": "Perfect", "kind": "perfect"}]


def rounds(game, winners, line=("1 2", "3 4"), **fields):
    """Each winner crosses out `line`, while the loser makes none."""
    moves = []
    for number, winner in enumerate(winners):
        own, other = list(line), ["12", "7", "5"]
        mover = number % 2
        while own:
            moves.append((own if mover == winner else other).pop(0))
            mover = 1 - mover
    return load(real_dice(game, crossing(*moves), **fields))


def shuffled(winners, **fields):
    return rounds("dice-shuffled", winners, ("6 4", "11"), grid=DEMO_GRID, **fields)


def names(match, player=0):
    return [earned.feat.name for earned in feats_of(match, player)]


def test_a_round_won_with_one_roll_counts_once_for_either_side():
    match = rounds("dice", [0, 0, 0, 1, 1], line=("1 2 3 4",))
    assert feats_of(match, 0) == (Earned(Feat.ONE_ROLL, 0),)
    assert feats_of(match, 1) == (Earned(Feat.ONE_ROLL, 4),)
    assert feats_of(match.first_turns(3), 0) == ()


def test_shutouts_and_comebacks():
    assert names(rounds("dice", [0] * 5)) == names(shuffled([0] * 3)) == ["SHUTOUT"]
    assert names(rounds("dice", [1, 1, 0, 0, 0])) == names(shuffled([1, 1, 0, 0, 0])) == ["COMEBACK"]
    assert names(shuffled([1, 0, 1, 0, 0])) == names(shuffled([1, 1, 0, 0, 1])) == []


def test_rounds_given_as_a_head_start_are_not_won():
    assert names(shuffled([0], start={"wins": [2, 0]})) == []
    assert names(shuffled([0] * 3, start={"wins": [0, 2]})) == ["SHUTOUT", "COMEBACK"]


@pytest.mark.parametrize(
    ("start", "earned"),
    [(None, True), ({"totals": [70, 0]}, True), ({"totals": [0, 70]}, False), ({"totals": [0, 9]}, False)],
)
def test_beating_perfect_counts_without_a_head_start(start, earned):
    match = rounds("dice", [0, 0, 1, 0, 0], players=AGAINST_PERFECT, start=start)
    assert names(match) == ["GIANT_KILLER"] * earned


def test_two_lines_with_one_move_unless_they_were_set_up():
    turns = [([4], "b1 c1"), ([2], "pass"), ([4], "a2 a3"), ([2], "pass"), ([1], "a1")]
    assert feats_of(load(real_dice("tactician-3x3", turns)), 0) == (Earned(Feat.DOUBLE_LINE, 4),)
    assert names(load(real_dice("tactician-3x3", turns[4:], start={"marks": ["b1 c1 a2 a3", ""]}))) == []


def test_flawless_takes_five_choices_that_mattered_and_no_loss():
    grades = [grade for seed in "abc" for grade in grade_turns(played("tactician", seed, by="perfect"))]
    fifth = [i for i, grade in enumerate(grades) if grade.turn.player == 0 and grade.mattered][4]
    assert is_flawless(0, grades[: fifth + 1])
    assert not is_flawless(0, grades[:fifth])
    assert not is_flawless(0, [*grades, *grade_turns(played("tactician"))])
