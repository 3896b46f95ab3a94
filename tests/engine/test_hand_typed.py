import json
import re

import pytest

from tests.engine.examples import DATA, PEOPLE, crossing, load, real_dice, refusal
from tests.support.matches import played
from tictacdice.engine.errors import Problem
from tictacdice.engine.record import MAX_BYTES, MAX_TURNS, write_record
from tictacdice.engine.rules import PASS
from tictacdice.model.messages.explain import explain


def sample(name):
    return (DATA / "hand-typed" / f"{name}.ttdice").read_bytes()


def edited(old, new):
    assert old in sample("clean").decode()
    return sample("clean").decode().replace(old, new, 1).encode()


CLEAN = load(sample("clean"))


@pytest.mark.parametrize("name", ["typed", "dice-swapped"])
def test_the_samples_that_are_plain_to_read(name):
    assert load(sample(name)).turns == CLEAN.turns


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(('"2 6"', move) for move in ('"6+2"', '"2; 6"', "[2, 6]", '["2", 6.0]')),
        *(("[3, 5]", roll) for roll in ('"3 + 5"', '"5,3"', '["3", "5"]', "8", "[8]")),
        ('"dice"', '" DICE "'),
        ('"human"', '"Human"'),
        ('"human"', '"\uff48uman"'),
        ('"2 6"', '"\uff12\uff0c\uff16"'),
        ('"format": 1', '"format": "1"'),
        ('"first": 0', '"First": "0"'),
        ('"seed"', '"Seed"'),
        ('"move": "4"', '"MOVE": 4'),
    ],
)
def test_what_can_mean_only_one_thing_is_accepted(old, new):
    assert load(edited(old, new)) == CLEAN


def test_tactician_by_hand():
    typed = real_dice(
        "Tactician 3×3", [(4, ["B1", "a1"]), ("2", [])], players=[{**PEOPLE[0], "marker": "o"}, PEOPLE[1]]
    )
    record = load(typed).record
    assert ([turn.move for turn in record.turns], record.markers) == (["a1 b1", "pass"], ("O", "X"))


def test_a_pass_may_be_typed_in_full_width_letters():
    assert load(real_dice("tactician", [([2], "\uff50\uff41\uff53\uff53")])).turns[0].move == PASS


def test_keys_that_format_1_ignored_stay_ignored():
    assert load(edited('"first"', '"Started": 5, "Assisted": [], "first"')) == CLEAN


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        (sample("trailing-comma"), "At line 6, column 33, the file is not valid JSON"),
        (sample("curly-quotes"), "At line 1, column 68, the file is not valid JSON"),
        (sample("total-for-roll"), 'At turn 2, the record needs a "move", and a "roll" that lists each die'),
        (edited('"2 6"', '"2 6”'), "At line 4, column 35, the file is not valid JSON"),
        (edited('"2 6"', "'2 6'"), "At line 4, column 28, the file is not valid JSON"),
        (edited('"2 6"},', '"2 6"}'), "At line 4, column 34, the file is not valid JSON"),
        (edited("[3, 5]", "[3 5]"), "At line 4, column 14, the file is not valid JSON"),
        (edited("[3, 5]", "[3,, 5]"), "At line 4, column 15, the file is not valid JSON"),
        (edited("[3, 5]", "[3, 5}"), "At line 4, column 17, the file is not valid JSON"),
        (edited('"4"', "pass"), "At line 5, column 28, the file is not valid JSON"),
        (edited('"4"},', '"4"}, // oops'), "At line 5, column 34, the file is not valid JSON"),
        (edited(' "turns"', '\xa0"turns"'), "At line 2, column 1, the file is not valid JSON"),
        (sample("clean") + b"Thanks!", "At line 8, column "),
        (b"Our game:\n" + sample("clean"), "At line 1, column 1,"),
        (edited('"human"', '"person"'), '"players[0].kind" field of the record needs a value such as "human", '),
        (edited('"Player 2"', "null"), '"players[1].name" field of the record needs a value such as "Ann"'),
        (edited('"format": 1', '"format": "one"'), '"format" field of the record needs a value such as 1, 2'),
        (edited('"2 6"', '"' + '\\"' * 900_000), "At line 4, column 1800031"),
        (edited('"first": 0', '"first": 2'), '"first" field of the record needs a value such as 0, 1.'),
        (edited('"2 6"', '"2 5"'), 'At turn 2, a roll of 8 allows "8", "3 5", "2 6", '),
        (edited("[3, 5]", "9"), 'At turn 2, the roll is [9] but the "seed" field gives [3, 5]'),
        (real_dice("dice", crossing("2", "2", "2")), 'At turn 3, a roll of 2 allows "pass", so "2" is mistyped'),
        (real_dice("tactician", [([4], "a1")]), 'a roll of 4 allows "a1 b1", '),
        (real_dice("tactician", [([6], "a1")]), 'a roll of 6 allows "pass", so "a1" is not a legal move'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_gets_its_cause_and_place(data, sentence):
    assert sentence in refusal(data)


def without_turns(match, left_out, **changes):
    fields = json.loads(write_record(match.record))
    return fields | {"turns": [turn for i, turn in enumerate(fields["turns"]) if i not in left_out], **changes}


def passes_of(match):
    return [index for index, turn in enumerate(match.turns) if turn.move == PASS]


def test_a_pass_left_out_of_a_seeded_game_is_named():
    match = played("dice")
    gap = passes_of(match)[0]
    assert re.match(f"At turn {gap + 1}, .*a pass is missing", refusal(without_turns(match, [gap])))


@pytest.mark.parametrize("game", ["dice", "dice-shuffled", "tactician"])
def test_a_pass_left_out_of_a_game_with_real_dice_is_suspected(game):
    refusals = []
    for match in (played(game, str(seed), by="alden") for seed in range(60)):
        try:
            load(without_turns(match, passes_of(match)[:1], seed=None))
        except Problem as problem:
            refusals.append(explain(problem))
    assert len(refusals) >= 3
    assert all(re.match(r"At turn \d+, .*(a pass is missing|already over)", sentence) for sentence in refusals)


def test_a_record_near_the_limit_of_turns_opens_but_cannot_grow_past_it():
    passes = [([2], "pass")] * MAX_TURNS
    assert not load(real_dice("tactician", passes[1:])).resumable
    assert load(real_dice("tactician", passes[200:])).resumable


@pytest.mark.parametrize("field", ["started", "marks"])
def test_what_is_accepted_can_be_read_again_once_written(field):
    padding = " " * (MAX_BYTES - 400)
    extra = {"started": "2027" + padding} if field == "started" else {"start": {"marks": ["2" + padding, ""]}}
    written = write_record(load(real_dice("dice", **extra)).record)
    assert len(written) < 1000
    assert write_record(load(written).record) == written
