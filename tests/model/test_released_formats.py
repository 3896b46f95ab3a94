"""Files as format 1 wrote them. They never change, and every later version must open them whole."""

import shutil

from tests.support.matches import DATA, stored
from tictacdice.engine.rules import Outcome
from tictacdice.model.storage.files import read_match

FORMAT_1 = DATA / "format-1"


def test_the_record():
    match = read_match(FORMAT_1 / "match.ttdice")
    assert (match.outcome, len(match.turns), match.players[0].name) == (Outcome(0, (122, 136)), 45, "Zoë 李")


def test_the_database_and_settings(launch, paths):
    shutil.copytree(FORMAT_1, paths.database.parent)
    game = launch(speed=None)
    values = game.session.settings.values
    assert game.notice == ""
    assert (values.theme, values.speed, values.muted, values.names) == ("dark", "fast", True, ("Zoë 李", "Bo"))
    assert (game.match.record.game, len(game.match.turns), game.match.record.markers) == ("tactician", 5, ("O", "X"))
    assert [len(match.turns) for match in stored(paths)] == [5, 4, 2, 12, 45]
    game.keys("Ctrl+1")
    assert len(game.match.turns) == 4
    assert game.header.counts.text() == "1 win · 0 losses · against Alden · 1 unfinished"
