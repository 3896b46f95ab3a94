from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictacdice.engine.cup import FEWEST_ENTRANTS, MOST_ENTRANTS, Cup, Entrant, pairings

SIZES = range(FEWEST_ENTRANTS, MOST_ENTRANTS + 1)


def cup_of(count):
    return Cup("uid", "dice", tuple(Entrant(str(number)) for number in range(count)))


def played_out(cup, winner_of):
    while waiting := cup.stage.waiting:
        cup = cup.with_result(waiting[0], winner_of(waiting[0]))
    return cup


@pytest.mark.parametrize("count", [2, *SIZES])
def test_everyone_meets_everyone_once_and_starts_about_half_the_time(count):
    pairs = pairings(count)
    assert sorted(map(sorted, pairs)) == sorted(map(list, combinations(range(count), 2)))
    starts = Counter(starter for starter, _ in pairs)
    assert all(abs(2 * starts[entrant] - (count - 1)) <= 1 for entrant in range(count))


@pytest.mark.parametrize("count", SIZES)
def test_the_waiting_is_spread(count):
    pairs = pairings(count)
    for entrant in range(count):
        turns = [-1, *(number for number, pair in enumerate(pairs) if entrant in pair)]
        assert max(later - earlier - 1 for earlier, later in pairwise(turns)) <= (count + 1) // 2
    # With three or four, somebody has to play twice running.
    assert count < 5 or all(set(one).isdisjoint(following) for one, following in pairwise(pairs))


@given(st.sampled_from(SIZES), st.integers())
def test_any_cup_comes_to_one_champion_who_has_most_points(count, seed):
    cup, chance = cup_of(count), Random(seed)
    while not cup.champions:
        stage = cup.stage
        if chance.random() < 0.1:
            cup = cup.dropping(chance.choice(stage.entrants))
        elif stage.waiting:
            cup = cup.with_result(stage.waiting[0], chance.choice([*stage.waiting[0].sides, None]))
        else:
            cup = cup.playing_off()
            assert (cup.stage.entrants, cup.stage.number) == (stage.leaders, stage.number + 1)
        for stage in cup.stages:
            assert sum(map(stage.points, stage.entrants)) == 2 * (len(stage.results) - len(stage.waiting))
            assert cup.dropped_out.isdisjoint(side for fixture in stage.results for side in fixture.sides)
    (champion,) = cup.champions
    assert all(stage.points(champion) == max(map(stage.points, stage.entrants)) for stage in cup.stages)


def test_dropping_out_strikes_the_points_won_from_that_entrant():
    cup = played_out(cup_of(4), lambda fixture: min(fixture.sides))
    assert [cup.stage.points(entrant) for entrant in range(4)] == [6, 4, 2, 0]
    assert [cup.dropping(3).stage.points(entrant) for entrant in range(3)] == [4, 2, 0]
    assert (cup.champions, cup.dropping(0).champions) == ((0,), (1,))


def test_those_level_at_the_top_share_or_play_off_with_the_starts_turned_round():
    cup = played_out(cup_of(3), lambda fixture: None)
    assert (cup.champions, cup.sharing().champions) == ((), (0, 1, 2))
    assert [each.sides for each in cup.playing_off().stage.waiting] == [each.sides[::-1] for each in cup.stage.results]
