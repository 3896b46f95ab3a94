import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.matches import REVIEWS, example, example_bytes
from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import MAX_BYTES, MAX_TURNS, read_record, write_record
from tictacdice.engine.rules import Outcome
from tictacdice.model.messages.explain import explain

TURNS = REVIEWS["dice"]["record"]["turns"]
PLAYERS = [{"name": "Zoë 李", "kind": "human"}, {"name": "Alden", "kind": "alden"}]


def load(data):
    return Match.replay(read_record(data))


def with_third_turn(**fields):
    return example_bytes(turns=[*TURNS[:2], {**TURNS[2], **fields}])


def test_the_examples_replay():
    outcomes = [example(game).outcome for game in REVIEWS]
    assert outcomes == [Outcome(0, (122, 136)), Outcome(0), Outcome(1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_reads_the_same_in_any_unicode_form_with_crlf(encoding):
    match = example(players=PLAYERS)
    assert load(write_record(match.record).decode().replace("\n", "\r\n").encode(encoding)) == match


@pytest.mark.parametrize("game", REVIEWS)
def test_moves_may_be_typed_in_any_case_or_order(game):
    turns = [{**t, "move": " , ".join(t["move"].upper().split()[::-1]) + " "} for t in REVIEWS[game]["record"]["turns"]]
    assert example(game, turns=turns, comment={"unknown": ["keys"]}) == example(game)


def test_a_record_of_real_dice_replays_and_can_be_resumed():
    match = example(seed=None, turns=[{"roll": [6, 6], "move": "12"}])
    assert len(match.turns) == 1
    assert match.resumable


BAD = {
    "empty": (b" \n", "The file is empty"),
    "only a mark": (b"\xef\xbb\xbf", "The file is empty"),
    "cut": (example_bytes()[:300], "cut off"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "not a tictacdice record"),
    "other json": (b'{"name": "x"}', "not a tictacdice record"),
    "list": (b"[1]", "not a tictacdice record"),
    "latin-1": ('{"format": 1, "seed": "Zoë"}'.encode("latin-1"), "save it as UTF-8"),
    "typo": (b'{"format": 1,\n"game" "dice"}', "At line 2, column 8, the file is not valid JSON"),
    "newer": (b'{"format": 4, "all": "different"}', "format 4, which needs a newer version"),
    "large": (b" " * (MAX_BYTES + 1), "2 MB"),
    "deep": (b'{"a":' + b"[" * 100_000, "32 levels"),
    "long": (
        example_bytes(turns=TURNS[:1] * (MAX_TURNS + 1)),
        '"turns" field of the record is longer than the limit of 5000',
    ),
    "long name": (example_bytes(players=[{"name": "x" * 201, "kind": "human"}] * 2), "limit of 200"),
    "long seed": (example_bytes(seed="x" * 1001), "limit of 1000"),
    "game": (example_bytes(game="chess"), '"game" field of the record needs a value such as "dice", '),
    "escape": (with_third_turn(move="4\x1b[2J"), '"4\ufffd[2J"'),
    "first": (example_bytes(first=2), '"first"'),
    "no players": (b'{"format": 1, "game": "dice", "seed": null}', 'lacks its "players"'),
    "markers": (example_bytes(players=[{**p, "marker": "O"} for p in PLAYERS]), '"players[1].marker" field'),
    "turn form": (with_third_turn(roll="two twos"), "At turn 3, the record needs"),
    "die": (with_third_turn(roll=[7, 1]), "At turn 3, the roll is [7, 1]"),
    "other roll": (with_third_turn(roll=[1, 3]), 'At turn 3, the roll is [1, 3] but the "seed" field gives [2, 2].'),
    "malformed": (with_third_turn(move="four"), 'At turn 3, a roll of 4 allows "4", so "four" is not a legal move.'),
    "illegal": (with_third_turn(move="1 3"), 'At turn 3, a roll of 4 allows "4", so "1 3" is not'),
    "needless pass": (with_third_turn(move="pass"), 'At turn 3, a roll of 4 allows "4", so "pass" is not'),
    "too many": (example_bytes(turns=[*TURNS, TURNS[0]]), "At turn 46, the match is already over."),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_gets_a_sentence_that_names_the_cause(case):
    data, expected = BAD[case]
    with pytest.raises(Problem) as caught:
        load(data)
    assert expected in explain(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_is_said_to_be_cut_off(encoding):
    data = (
        write_record(example(players=PLAYERS, turns=TURNS[:2], assisted=True).record).decode().strip().encode(encoding)
    )
    for length in range(4, len(data)):
        with pytest.raises(Problem) as caught:
            load(data[:length])
        assert caught.value.cause is Cause.CUT_OFF, length


def survives(data):
    """Either a match that can be written and read again, or one line of explanation."""
    try:
        match = load(data)
    except Problem as problem:
        return len(explain(problem).splitlines()) == 1
    return load(write_record(match.record)) == match


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["roll", "move", "name", "kind"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.sampled_from([*REVIEWS["dice"]["record"], "started", "assisted"]), JSON)
def test_fuzzed_fields(field, value):
    assert survives(json.dumps({**REVIEWS["dice"]["record"], field: value}).encode())


@settings(max_examples=400)
@given(st.integers(0, 500), st.integers(0, 20), st.binary(max_size=8))
def test_fuzzed_bytes(start, removed, inserted):
    data = example_bytes("tactician-3x3")
    assert survives(data[:start] + inserted + data[start + removed :])
