"""An opponent that is only registered plays from New match, the command line and a record."""

import json

import pytest

from tests.support.matches import played, stored
from tictacdice.cli.arguments import parse_window
from tictacdice.engine.opponents import OPPONENTS, Opponent
from tictacdice.engine.record import FORMAT, write_record
from tictacdice.ui.widgets import faces
from tictacdice.ui.words.characters import CHARACTERS, Character, Occasion


def last_move(rules, position, roll, generator):
    return rules.moves(position, roll)[-1]


def mole():
    return Character("Mr Mole", "He takes the last move.", faces.alden, {Occasion.GREETING: "Who is there?"})


@pytest.fixture(params=[True, False], ids=["with a character", "in the engine alone"])
def name(request, monkeypatch):
    monkeypatch.setitem(OPPONENTS, "mole", Opponent(last_move, FORMAT))
    if request.param:
        monkeypatch.setitem(CHARACTERS, "mole", mole)
    return "Mr Mole" if request.param else "Mole"


def test_from_new_match_into_history(name, launch, paths):
    game = launch()
    game.keys("Ctrl+N")
    game.click(game.page.opponent.buttons["mole"], game.page.start)
    assert game.page.speech.text() == ("Who is there?" if "mole" in CHARACTERS else "")
    game.finish()
    own = [turn for turn in game.match.turns if turn.player == 1]
    assert all(turn.move == game.match.rules.moves(turn.before, turn.roll)[-1] for turn in own)
    assert stored(paths) == [game.match]
    game.keys("Ctrl+L")
    game.page.opponent.choose("mole")
    assert game.page.opponent.currentText() == name
    assert f"You v {name}" in game.page.matches.model().index(0).data()


def test_from_a_record(name, launch, tmp_path):
    game = launch()
    game.drop(tmp_path / "mole.ttdice", write_record(played("tactician", opponent="mole").first_turns(3).record))
    game.answer("Resume")
    assert game.page.portraits[1].text() == name
    game.finish()
    assert game.match.players[1].kind == "mole"


def test_on_the_command_line(name, cli, tmp_path):
    assert parse_window(["--opponent", "mole"]).opponent == "mole"
    assert json.loads(cli("simulate", "dice", "mole", "alden", "--games", 20, "--json")[1])["games"] == 20
    path = tmp_path / "mole.ttdice"
    path.write_bytes(write_record(played("tactician-3x3", opponent="mole").record))
    assert cli("review", path)[0] == 0
    path.write_text(path.read_text().replace('"mole"', '"vole"'))
    assert '"mole"' in cli("review", path)[2]
