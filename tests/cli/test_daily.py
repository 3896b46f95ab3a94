import json
from datetime import date

import pytest


def test_analyze_takes_each_puzzle_and_agrees_with_its_answers(cli):
    status, out, _ = cli("daily", "--date", "2027-01-31", "--json")
    listed = json.loads(out)
    assert (status, listed["date"], len(listed["puzzles"])) == (0, "2027-01-31", 5)
    assert listed["puzzles"][2] == {
        "analyze": ["dice", "--mine", "1,3,7,9", "--theirs", "1,4,6", "--roll", "10"],
        "answers": ["10"],
    }
    for puzzle in listed["puzzles"]:
        analysed = json.loads(cli("analyze", *puzzle["analyze"], "--json")[1])
        assert [m["move"] for m in analysed["moves"] if m["score"] >= analysed["score"] - 0.002] == puzzle["answers"]


def test_the_table_spoils_nothing_and_today_is_the_default(cli):
    assert (
        cli("daily", "--date", "2027-01-31")[1].splitlines()[1] == "1  tactician --board XO.O/O.XO/XOO./OO.X --roll 5"
    )
    before = date.today()
    assert json.loads(cli("daily", "--json")[1])["date"] in (str(before), str(date.today()))


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_any_date_will_do(cli, day):
    assert len(json.loads(cli("daily", "--date", day, "--json")[1])["puzzles"]) == 5


@pytest.mark.parametrize("text", ["2027-02-30", "tomorrow", ""])
def test_a_bad_date_is_wrong_usage(cli, text):
    status, out, error = cli("daily", "--date", text)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "is not a date" in error
