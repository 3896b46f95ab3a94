import json

import pytest

from tests.support.matches import POSITIONS


@pytest.mark.parametrize("example", POSITIONS, ids=lambda example: " ".join(example["arguments"]))
def test_every_move_of_the_examples(cli, example):
    status, out, err = cli("analyze", *example["arguments"], "--json")
    answer = json.loads(out)
    scores = [move["score"] for move in answer["moves"]]
    assert (status, err) == (0, "")
    assert {move["move"]: move["score"] for move in answer["moves"]} == pytest.approx(example["moves"], abs=1e-5)
    assert scores == sorted(scores, reverse=True)
    assert answer["score"] == scores[0]


def test_without_a_roll_there_are_no_moves(cli):
    assert json.loads(cli("analyze", "dice", "--json")[1]) == {"score": 0.549917, "moves": []}
    assert cli("analyze", "tactician", "--board", ".../.../...")[1] == "Chances before the roll: 56.27%\n"


def test_the_table_is_aligned(cli):
    assert (
        cli("analyze", "dice", "--roll", 3)[1] == "Move  Chances   Loss\n3      48.61%  0.00%\n1 2    46.88%  1.72%\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dice --mine 1,5,9", "finished line"),
        ("dice --theirs 2,2", "2 is given twice"),
        ("dice --mine 13", '"13" is not on the grid'),
        ("dice --round 6", "no round 6"),
        ("dice --roll 1", "from 2 to 12"),
        ("tactician --roll 7", "from 1 to 6"),
        ("tactician --board XO./..../...", "4 rows of 4"),
        ("tactician --board X.Z/.../...", '"Z"'),
        ("tactician --board OOO/.../...", "finished line"),
        ("tactician --board XOX/XOO/OXX", "full"),
    ],
)
def test_an_impossible_position_gets_one_sentence(cli, arguments, cause):
    status, out, err = cli("analyze", *arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_missing_table_is_named(cli, tables):
    status, _, err = cli("analyze", "tactician")
    assert status == 1
    assert "tactician.table is missing" in err
