"""Files as each format wrote them. They never change, and every later version must open them whole."""

import shutil

import pytest

from tests.support.databases import sql
from tests.support.learn import DAY, Clock, open_learn, solve
from tests.support.matches import DATA, stored
from tictacdice.engine.rules import Outcome
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.storage.choices import HeadStart, LastChoices
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.merge import Tally

FORMAT_1, FORMAT_2 = DATA / "format-1", DATA / "format-2"


def test_the_record():
    match = read_match(FORMAT_1 / "match.ttdice")
    assert (match.outcome, len(match.turns), match.players[0].name) == (Outcome(0, (122, 136)), 45, "Zoë 李")


def test_the_database_and_settings(launch, paths):
    shutil.copytree(FORMAT_1, paths.database.parent)
    game = launch(speed=None)
    values = game.session.settings.values
    assert game.notice == ""
    assert (values.theme, values.speed, values.muted, game.session.preferences.values.names) == (
        "dark",
        "fast",
        True,
        ("Zoë 李", "Bo"),
    )
    assert (game.match.record.game, len(game.match.turns), game.match.record.markers) == ("tactician", 5, ("O", "X"))
    assert [len(match.turns) for match in stored(paths)] == [5, 4, 2, 12, 45]
    game.keys("Ctrl+1")
    assert len(game.match.turns) == 4
    assert game.header.counts.text() == "1 win · 0 losses · against Alden · 1 unfinished"


@pytest.mark.parametrize(
    ("name", "game", "turns"),
    [("distant", "tactician-3x3", 18), ("head-start", "dice", 45), ("shuffled", "dice-shuffled", 35)],
)
def test_the_records_of_format_2(name, game, turns):
    record = read_match(FORMAT_2 / f"{name}.ttdice").record
    assert (record.format, record.game, len(record.turns)) == (2, game, turns)


def test_the_database_and_settings_of_format_2(launch, paths, monkeypatch):
    Clock(monkeypatch)
    shutil.copytree(FORMAT_2, paths.database.parent)
    game = launch(speed=None)
    values, archive = game.session.settings.values, game.session.archive
    (player,) = game.session.players.all
    choices = player.choices
    assert (values.theme, player.name, choices.adders) == ("dark", "Zoë 李", ("Bo",))
    assert choices.last_choices == (LastChoices("tactician-3x3", "second", "O", HeadStart(0, 0)),)
    assert (game.match.record.game, len(game.match.turns), game.model.entry.shown_roll) == ("dice-shuffled", 4, (4, 5))
    summaries, slips = archive.summaries(), dict(sql(paths, "SELECT uid, slips FROM results"))
    assert [(each.opponent, each.you, slips.get(each.uid)) for each in summaries] == [
        ("alden", 0, None),
        ("human", None, None),
        ("friend", 1, 3),
        ("perfect", 0, 0),
        ("alden", 0, 2),
        ("alden", 0, 0),
    ]
    assert [archive.load(each.uid).match.here for each in summaries] == [None, None, 1, None, None, None]

    front, learn = open_learn(game), game.session.learn
    assert (learn.daily_log.results(DAY), front.five.streak.text()) == (
        [True, False, None, None, None],
        "2 days in a row",
    )
    source = learn.practice.puzzle_source
    assert sum(answer.solved for name in source.games for answer in source.answers(name)) == 3
    assert source.rating("tactician") > source.rating("tactician-3x3")
    assert (learn.practice.mistakes.outlook.due, learn.practice.mistakes.outlook.later) == (4, 1)
    Clock(monkeypatch).advance(days=2)
    front.alarm.timeout.emit()
    game.click(front.mistakes.button)
    solve(game)
    # A card that had been forgotten would come back in two days.
    assert (game.page.verdict.text().endswith("It comes back in 11 days."), game.notice) == (True, "")


@pytest.mark.parametrize("name", ["matches.sqlite3", "all.ttbackup"])
def test_the_database_and_backup_of_format_4(archive, paths, name):
    assert restore_backup(paths, DATA / "format-4" / name, float)[0] == Tally(4, 25, 16, 1)
    bo, cy = archive.of_player(2), archive.of_player(3)
    assert ["shared-1" in [each.uid for each in own.summaries()] for own in (archive, bo)] == [True, False]
    assert (len(cy.cups_won()), len(cy.progress(lambda kept: kept.adding_answers(50), []))) == (1, 1)
