import json

import pytest

from tests.engine.examples import FORMAT_2, real_dice
from tests.support.matches import POSITIONS
from tictacdice.engine.games.tactician import TacticianRules
from tictacdice.engine.registry import GAMES, Game

EXAMPLES = [*POSITIONS, *FORMAT_2["shuffled"]["positions"], *FORMAT_2["head-start"]["positions"]]
SHUFFLED = "dice-shuffled --grid 3,10,7/12,5,1/8,2,9/6,4,11"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: " ".join(example["arguments"]))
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
        ("dice --theirs 2,2", '"2" is not on the grid, or is given twice'),
        ("dice --mine 13", '"13" is not on the grid'),
        ("dice --round 6", '"round" must be from 1 to 5'),
        ("dice --totals 0,1000", '"totals" must be from 0 to 999'),
        ("dice --totals=-1,0", '"totals" must be from 0 to 999'),
        ("dice-shuffled --grid 1,2,3/4,5,6", "4 rows of 3"),
        ("dice-shuffled --grid 1,2,3/4,5,6/7,8,9/10,11,13", "each of 1 to 12 once"),
        (f"{SHUFFLED} --wins 0,3", '"wins" must be from 0 to 2'),
        (f"{SHUFFLED} --mine 3,10,7", "finished line"),
        ("dice --roll 1", "from 2 to 12"),
        ("tactician --roll 7", "from 1 to 6"),
        ("tactician --board XO./..../...", "4 rows of 4"),
        ("tactician --board X.Z/.../...", "each X, O or a dot"),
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


@pytest.mark.parametrize(("totals", "score"), [("0,999", 1), ("999,0", 0), ("999,999", 0.54)])
def test_any_totals_up_to_999(cli, totals, score):
    answer = json.loads(cli("analyze", "dice", "--totals", totals, "--roll", 7, "--json")[1])
    assert answer["score"] == pytest.approx(score, abs=0.005)


def test_a_game_that_is_only_registered_takes_its_marks(cli, monkeypatch):
    small = GAMES["tactician-3x3"]
    monkeypatch.setitem(GAMES, "plain", Game(small.rules, small.load_solver))
    expected = cli("analyze", "tactician", "--board", "X../.O./...", "--roll", 1)
    assert cli("analyze", "plain", "--mine", "a1", "--theirs", "b2", "--roll", 1) == expected
    assert "is given twice" in cli("analyze", "plain", "--mine", "a1", "--theirs", "a1")[2]


def test_a_game_without_a_solver_gets_one_sentence(cli, monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "plain", Game(TacticianRules("plain", 3)))
    (tmp_path / "record").write_text(json.dumps(real_dice("plain")))
    refused = (1, "", 'The game "plain" has not been solved, so its moves cannot be scored.\n')
    assert cli("analyze", "plain") == cli("review", tmp_path / "record") == refused
    assert cli("simulate", "plain", "perfect", "alden") == refused
    assert cli("simulate", "plain", "alden", "beginner", "--games", 5)[0] == 0
