import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.examples import DATA, DEMO_GRID, FORMAT_2, PEOPLE, crossing, load, real_dice, refusal
from tests.engine.test_record import JSON, survives
from tictacdice.engine.fair_dice import first_starter
from tictacdice.engine.match import Match
from tictacdice.engine.record import MAX_TURNS, write_record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.shared_dice import make_chain, shared_roll, tip_of, turn_seed

DISTANT, SHUFFLED = FORMAT_2["distant"]["record"], FORMAT_2["shuffled"]["record"]
SHARED = DISTANT["shared_dice"]


@pytest.mark.parametrize("name", FORMAT_2)
def test_the_fixtures_read_and_write_unchanged(name):
    match = load((DATA / "format-2" / f"{name}.ttdice").read_bytes())
    assert json.loads(write_record(match.record)) == FORMAT_2[name]["record"]
    assert match.outcome


@pytest.mark.parametrize("game", ["dice", "Dice"])
def test_format_1_ignores_the_new_fields_however_they_look(game):
    for extra in ({"start": {"totals": [0, 70]}}, {"grid": 5, "start": "x", "shared_dice": []}):
        assert load(real_dice(game, format=1, **extra)) == load(real_dice("dice"))


def test_a_missing_format_is_the_newest_and_the_lowest_is_written():
    fields = real_dice("dice", start={"totals": [0, 70]})
    del fields["format"]
    assert (load(fields).record.format, load(fields).position.totals) == (2, (0, 70))
    assert [load(real_dice("dice", start=start)).record.format for start in (None, {}, {"round": 1})] == [1, 1, 1]


def test_a_start_may_be_the_middle_of_a_round():
    start = {"marks": ["6,2", ""], "starter": 0, "round": 4, "totals": [999, 0]}
    match = load(real_dice("dice", crossing("5"), first=1, start=start))
    assert (match.opening.mover, match.opening.starter, match.opening.round) == (1, 0, 4)
    assert match.record.start.marks == ("2 6", "")
    assert load(real_dice("dice-shuffled", grid=DEMO_GRID, start={"wins": [2, 1]})).position.round == 4


@pytest.mark.parametrize(
    ("game", "start", "cause"),
    [
        ("tactician", {"marks": ["a1 b2", "b2"]}, '"b2" is not on the grid, or is given twice'),
        ("tactician", {"marks": ["a1 a2 a3 a4", ""]}, "finished line"),
        ("tactician-3x3", {"marks": ["a1 c1 a2 b3 c3", "b1 b2 c2 a3"]}, "board is full"),
        ("tactician-3x3", {"marks": ["d4", ""]}, '"d4" is not on the grid'),
        ("tactician", {"totals": [0, 70]}, '"start.totals" field of the record does not agree with its "game"'),
        ("tactician", {"round": 2}, '"round" must be from 1 to 1, and not 2'),
        ("dice", {"wins": [1, 0]}, '"start.wins" field'),
        ("dice", {"round": 0}, '"round" must be from 1 to 5, and not 0'),
        ("dice", {"totals": [0, 1000]}, '"totals" must be from 0 to 999, and not 1000'),
        ("dice", {"totals": [-1, 0]}, "and not -1"),
        ("dice", {"totals": [70]}, '"start.totals" field of the record needs a value such as [0, 1]'),
        ("dice", {"starter": 2}, '"start.starter" field of the record needs a value such as 0, 1'),
        ("dice", {"marks": "2 6"}, 'such as ["2 6", ""]'),
        ("dice-shuffled", {"wins": [3, 2]}, '"wins" must be from 0 to 2, and not 3'),
        ("dice-shuffled", {"wins": [1, -1]}, "and not -1"),
        (
            "dice-shuffled",
            {"wins": [1, 1], "round": 2},
            '"start.round" field of the record does not agree with its "start.wins"',
        ),
        ("dice-shuffled", {"totals": [0, 70]}, '"start.totals" field of the record does not agree with its "game"'),
        ("dice-shuffled", {"marks": ["", "3 10 7"]}, "finished line"),
    ],
)
def test_an_impossible_start_is_named(game, start, cause):
    assert cause in refusal(real_dice(game, seed="demo", start=start))


@pytest.mark.parametrize(
    ("game", "grid", "cause"),
    [
        ("dice", DEMO_GRID, '"grid" field of the record does not agree with its "game"'),
        ("dice-shuffled", None, 'lacks its "grid"'),
        ("dice-shuffled", [], "4 rows of 3"),
        ("dice-shuffled", [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]], "4 rows of 3"),
        ("dice-shuffled", [*DEMO_GRID[:3], [6, 4, "x"]], '"grid" field of the record needs a value such as [[3, '),
        ("dice-shuffled", [*DEMO_GRID[:3], [6, 4, 4]], "each of 1 to 12 once"),
    ],
)
def test_an_impossible_grid_is_named(game, grid, cause):
    assert cause in refusal(real_dice(game, grid=grid))


def test_a_seeded_record_may_hold_any_grid_and_gets_the_seeds_without_one():
    assert load({**SHUFFLED, "grid": None}) == load(SHUFFLED)
    assert load(real_dice("dice-shuffled", seed="Zoë")).record.grid == ((12, 4, 2), (3, 7, 8), (6, 1, 11), (10, 9, 5))
    assert load(real_dice("dice-shuffled", seed="Zoë", grid=DEMO_GRID)).rules == load(SHUFFLED).rules


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"turns": [{"roll": [6], "move": "pass"}, *DISTANT["turns"][1:]]},
            "At turn 1, the roll is [6] but the",
        ),
        ({"turns": DISTANT["turns"][:-1]}, "shared_dice.links[0]"),
        ({"shared_dice": {**SHARED, "links": [SHARED["links"][0], "0" * 64]}}, "shared_dice.links[1]"),
        ({"shared_dice": {**SHARED, "links": None}}, 'lacks its "shared_dice.links"'),
        ({"shared_dice": {**SHARED, "tips": ["a", "b"]}}, "64 hex digits"),
        ({"turns": []}, '"turns" field'),
        ({"first": 0}, '"first" field'),
        ({"seed": "demo"}, '"seed" field'),
        ({"players": [PEOPLE[0], {"name": "Alden", "kind": "alden"}]}, '"players[1].kind" field'),
    ],
)
def test_tampering_with_shared_dice_is_named(changes, cause):
    assert cause in refusal({**DISTANT, **changes})


def test_the_first_turns_between_friends_are_a_true_record():
    match = load(DISTANT)
    for count in range(len(match.turns) + 2):
        assert Match.replay(match.first_turns(count).record) == match.first_turns(count)


def test_friends_play_the_grid_that_their_chains_deal():
    chains = [make_chain(side, "secret") for side in (0, 1)]
    tips, links = [tip_of(side, chains[side][0]) for side in (0, 1)], (chains[0][0], chains[1][0])
    assert len(chains[1]) == MAX_TURNS + 1
    assert tip_of(1, chains[1][MAX_TURNS], MAX_TURNS) == tips[1]
    seed = turn_seed(links)
    roll = shared_roll(seed, 2)
    fields = real_dice("dice-shuffled", first=first_starter(seed), shared_dice={"tips": tips, "links": None})
    assert not load(fields).turns
    fields |= {"turns": [{"roll": roll, "move": str(sum(roll))}], "shared_dice": {"tips": tips, "links": links}}
    assert load(fields).record.grid == GAMES["dice-shuffled"].rules.deal(seed)
    assert '"grid" field of the record does not agree' in refusal({**fields, "grid": DEMO_GRID})


@settings(max_examples=300)
@given(
    st.sampled_from(list(GAMES)),
    st.dictionaries(
        st.sampled_from(["marks", "starter", "round", "totals", "wins"]),
        JSON | st.lists(st.integers(-1, 4) | st.sampled_from(["", "a1", "2 6"]), min_size=2, max_size=2),
        max_size=2,
    ),
    st.dictionaries(st.sampled_from(["grid", "shared_dice"]), JSON, max_size=1),
)
def test_fuzzed_fields(game, start, others):
    assert survives(json.dumps(real_dice(game, seed="demo", start=start, **others)).encode())
