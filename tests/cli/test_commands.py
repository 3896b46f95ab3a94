import json
import subprocess
import sys

import pytest

from tests.engine.examples import DATA, FORMAT_2
from tests.support.matches import REVIEWS, ROOT, example_bytes, fill, played
from tictacdice import __version__
from tictacdice.cli.arguments import parse_window
from tictacdice.engine.registry import GAMES
from tictacdice.model.storage.rows import Entry


def test_version(cli):
    assert cli("--version") == (0, f"tictacdice {__version__}\n", "")


@pytest.mark.parametrize(
    "arguments",
    ["--game chess", "--opponent random", "analyze", "analyze dice --totals 4", "simulate dice alden", "review", "a b",
     "simulate dice alden alden --games 0", "history --all", "--seed \udcff", "--seed a --real-dice",
     "analyze dice-shuffled", "analyze dice-shuffled --grid x", "analyze dice --round x", "analyze tactician --turn Z"],
)  # fmt: skip
def test_wrong_usage_is_one_sentence_and_status_2(cli, arguments):
    status, out, err = cli(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_simulate_is_repeatable_and_adds_up(cli):
    first, again, other = (
        cli("simulate", "tactician", "alden", "random", "--games", 201, "--seed", s, "--json") for s in "aab"
    )
    summary = json.loads(first[1])
    assert first == again != other
    assert list(summary) == ["games", "wins", "draws", "score", "margin", "mean_turns"]
    assert sum(summary["wins"]) + summary["draws"] == summary["games"] == 201
    assert summary["score"] == pytest.approx((summary["wins"][0] + summary["draws"] / 2) / 201, abs=1e-6)
    assert 0.02 < summary["margin"] < 0.06


def test_ctrl_c_stops_a_simulation_cleanly(cli, monkeypatch):
    from tictacdice.engine.opponents import OPPONENTS, Opponent

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setitem(OPPONENTS, "alden", Opponent(interrupt, 1))
    assert cli("simulate", "dice", "alden", "alden") == (130, "", "Stopped.\n")


@pytest.mark.parametrize("game", REVIEWS)
def test_review_agrees_with_the_examples(cli, tmp_path, game):
    file = tmp_path / "Zoë’s match 1.ttdice"
    file.write_bytes(example_bytes(game))
    answer = json.loads(cli("review", file, "--json")[1])
    assert list(answer) == ["result", "start", "accuracy", "turns"]
    for turn, expected, written in zip(
        answer["turns"], REVIEWS[game]["grades"], REVIEWS[game]["record"]["turns"], strict=True
    ):
        assert [turn["luck"], turn["loss"]] == pytest.approx(expected, abs=3e-5)
        assert (turn["roll"], turn["move"]) == (written["roll"], written["move"])
        assert (turn["best"] == turn["move"]) == (turn["loss"] == 0)
        assert turn["idea"] in ([None, *GAMES[game].ideas] if turn["loss"] else [None])
    assert any(turn["idea"] for turn in answer["turns"])
    assert "blunder" in cli("review", file)[1]


@pytest.mark.parametrize("name", FORMAT_2)
def test_review_agrees_with_the_examples_of_format_2(cli, name):
    answer = json.loads(cli("review", DATA / "format-2" / f"{name}.ttdice", "--json")[1])
    for turn, expected in zip(answer["turns"], FORMAT_2[name]["grades"], strict=True):
        assert [turn["luck"], turn["loss"]] == pytest.approx(expected, abs=3e-5)
    assert answer["accuracy"] == pytest.approx(FORMAT_2[name]["accuracy"], abs=0.11)


def test_review_shows_rounds_won_and_accuracy(cli):
    file = DATA / "format-2" / "shuffled.ttdice"
    result = json.loads(cli("review", file, "--json")[1])["result"]
    assert list(result) == ["winner", "wins"]
    assert f"won, 3 to {min(result['wins'])}." in cli("review", file)[1]
    assert cli("review", file)[1].endswith("Accuracy of Player 1: -35.5.\nAccuracy of Player 2: -20.0.\n")


def test_real_dice_start_a_match():
    request = parse_window(["--real-dice"])
    assert (request.real_dice, request.starts_match) == (True, True)


def test_review_names_a_file_that_it_cannot_read(cli, tmp_path):
    assert cli("review", tmp_path / "gone") == (1, "", "The file gone cannot be read: no such file or directory.\n")


def test_history_of_nothing_writes_nothing(cli, paths):
    assert cli("history", "--json") == (0, "[]\n", "")
    assert not paths.database.parent.exists()


def test_history_lists_records_newest_first_with_results(cli, paths):
    dice, board = played("dice"), played("tactician")
    fill(paths, map(Entry, [dice, board, played("dice", turns=2, names=("\x1b[2J李", ""))]))
    newest, middle, oldest = json.loads(cli("history", "--json")[1])
    assert (newest["result"], len(newest["turns"]), newest["players"][0]["name"]) == (None, 2, "\x1b[2J李")
    assert middle["result"] == {"winner": board.outcome.winner}
    assert oldest["result"] == {"winner": dice.outcome.winner, "totals": list(dice.outcome.totals)}
    table = cli("history")[1]
    assert "\x1b" not in table
    assert len(table.splitlines()) == 4


def test_history_leaves_a_damaged_database_alone(cli, paths):
    paths.database.parent.mkdir()
    paths.database.write_bytes(b"junk" * 999)
    assert cli("history") == (1, "", "The stored matches cannot be read, because the database is damaged.\n")
    assert paths.database.read_bytes() == b"junk" * 999


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)


def test_subcommands_load_no_qt():
    done = python(
        "import sys; from tictacdice.cli.main import main\n"
        "for line in 'history', 'analyze dice', 'simulate dice alden random --games 1', 'review x':\n"
        "    main(line.split())\n"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)


def test_a_windowed_program_without_streams_does_not_fail():
    done = python(
        "import sys; from tictacdice.cli.main import main\nsys.stdout = sys.stderr = None; sys.exit(main(['history']))"
    )
    assert done.returncode == 0


def test_a_misspelt_subcommand_opens_no_window(cli):
    assert cli("histroy") == (1, "", 'There is no file named "histroy", and a subcommand must come first.\n')


def test_an_unexpected_error_is_logged_and_not_a_traceback(cli, paths, monkeypatch):
    from tictacdice.engine.opponents import OPPONENTS, Opponent

    monkeypatch.setitem(OPPONENTS, "alden", Opponent(lambda *_: 1 / 0, 1))
    status, _, err = cli("simulate", "dice", "alden", "alden")
    assert (status, err) == (1, f"Something went wrong: the details are in {paths.log}.\n")
    assert "ZeroDivisionError" in paths.log.read_text()
