"""Several players at one computer."""

import json

import pytest
from PySide6.QtTest import QTest

from tests.support.databases import everything, format_1, released_database
from tests.support.learn import DAY, Clock, answer_day
from tests.support.matches import InProgress, fill, played, stored
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.storage.rows import Entry


def tile(game, name):
    return next(tile for tile in game.page.players.tiles if tile.label == name)


def until_rebuilt(game, act):
    host = game.window.host
    act()
    game.wait(lambda: game.window.host is not host and game.window.actions())


def switch(game, name):
    game.click(game.header.player)
    game.click(game.page.switch)
    until_rebuilt(game, lambda: game.click(tile(game, name)))


def add(game, name):
    game.click(game.header.player)
    game.click(game.page.switch)
    game.click(game.page.add)
    game.page.name.setText(name)
    game.click(game.page.level.tiles[-1])
    until_rebuilt(game, lambda: game.keys("Return"))


def edit(game, name):
    game.click(game.header.player)
    game.click(game.page.switch)
    game.click(game.page.change)
    if hasattr(game.page, "players"):
        game.click(tile(game, name))
    return game.page


def rename(game, name, new):
    edit(game, name).name.setText(new)
    game.keys("Return", "Esc", "Esc")


def play_each_other(game, *names):
    game.keys("Ctrl+2", "Ctrl+N")
    game.click(game.page.against.buttons["human"])
    game.pick_people(*names)
    game.keys("Return")
    game.finish()


def listed(game):
    game.keys("Ctrl+L")
    rows = game.page.matches.model()
    lines = [rows.index(row).data() for row in range(rows.rowCount())]
    game.keys("Esc")
    return lines


def test_each_has_their_own_matches_counts_learn_and_help_but_not_theme(launch, paths, monkeypatch):
    Clock(monkeypatch)
    fill(paths, [Entry(played()), InProgress(begun := played(turns=2))])
    game = launch()
    answer_day(game.session.learn.daily_log, DAY)
    game.menu("Coach")
    game.menu("Dark")
    add(game, "Bo")
    assert (game.page.of_live_match, game.match.turns, game.match.players[0].name) == (True, (), "Bo")
    assert (game.header.counts.text(), listed(game)) == ("0 wins · 0 losses · against Alden", [])
    assert (game.session.learn.five_waiting, game.session.preferences.values.coach) == (True, False)
    assert game.session.settings.values.theme == "dark"
    game.keys("Space")
    own = game.model.entry
    switch(game, "Player 1")
    assert (game.match, len(listed(game)), game.session.learn.five_waiting) == (begun, 2, False)
    assert game.session.preferences.values.coach
    switch(game, "Bo")
    assert game.model.entry == launch().model.entry == own


def test_switching_in_the_middle_of_the_computer_s_turn_loses_nothing(launch, paths):
    fill(paths, [InProgress(played(turns=1))])
    game = launch(speed="slow")
    game.keys("Space")
    roll = game.state.roll
    add(game, "Bo")
    switch(game, "Player 1")
    game.keys("Space")
    assert (len(game.match.turns), game.state.roll) == (1, roll)


def test_a_match_between_two_players_is_in_both_histories_and_outlives_a_rename_and_a_deletion(launch, paths):
    game = launch(player="Ann")
    add(game, "Bo")
    add(game, "Cy")
    play_each_other(game, "ann", "Bo")
    counts = game.header.counts.text()
    assert "1 win" in counts or "1 draw" in counts
    assert listed(game) == []
    rename(game, "Ann", "Anna")
    game.keys("Space", "Space")
    assert game.header.counts.text() == counts.replace("Ann", "Anna")
    for name in ("Anna", "Bo"):
        switch(game, name)
        assert "Anna v Bo" in listed(game)[-1]
    game.click(edit(game, "Anna").delete)
    game.answer("Cancel")
    game.click(game.page.delete)
    until_rebuilt(game, lambda: game.answer("Delete"))
    assert [player.name for player in game.session.players.all] == ["Bo", "Cy"]
    assert "Anna v Bo" in listed(game)[-1]


def test_deleting_the_one_who_is_playing_removes_all_of_theirs_and_seats_another(launch, paths):
    released_database(paths, 2)
    game = launch()
    add(game, "Bo")
    switch(game, "Player 1")
    game.click(edit(game, "Player 1").delete)
    until_rebuilt(game, lambda: game.answer("Delete"))
    assert game.session.preferences.player.name == "Bo"
    assert [table for table, rows in everything(paths).items() if rows] == ["players"]
    assert not edit(game, "Bo").delete.isVisible()


def test_counts_from_before_there_were_players_outlive_a_rename(launch, paths):
    format_1(paths, [played("tactician", opponent="human")])
    game = launch(game="tactician", opponent="human")
    assert game.session.archive.counts(game.model.entry).finished == 1
    rename(game, "Player 1", "Ann")
    game = launch(game="tactician", opponent="human")
    assert [player.name for player in game.match.players] == ["Ann", "Player 2"]
    assert game.session.archive.counts(game.model.entry).finished == 1


@pytest.mark.parametrize(("name", "refusal"), [(" ", "Type a name"), ("ZOE\u0308", "already a player named Zoë")])
def test_a_name_must_tell_a_player_apart(launch, name, refusal):
    game = launch(player="Zoë")
    game.click(game.header.player)
    game.click(game.page.switch)
    game.click(game.page.add)
    game.page.name.setText(name)
    game.keys("Return")
    assert (refusal in game.page.note.text(), len(game.session.players.all)) == (True, 1)


def test_nobody_plays_themselves(launch):
    game = launch(player="Ann")
    game.keys("Ctrl+N")
    game.click(game.page.against.buttons["human"])
    game.pick_people("Ann", "ANN")
    game.keys("Return")
    assert game.page.note.text() == "Pick two different people."


def test_a_class_is_reached_by_keyboard(launch):
    game = launch(size=(360, 640))
    for number in range(39):
        game.session.players.add(f"{'<b>&' if number else 'Zed'} {number}")
    game.keys("Ctrl+U")
    QTest.keyClicks(game.window.focusWidget(), "z")
    until_rebuilt(game, lambda: game.keys("Space"))
    assert game.session.preferences.player.name == "Zed 0"


def test_the_flag_finds_or_makes_a_player_for_one_run(launch, paths, cli):
    game = launch(player="Ann")
    play_each_other(game, "Ann", "Gran")
    game.window.follow(LaunchRequest(player="Bo", opponent="human"))
    assert [player.name for player in game.match.players] == ["Bo", "Player 2"]
    game = launch(player="bO", opponent="alden")
    game.keys("Space")
    assert [player.name for player in game.session.players.all] == ["Ann", "Bo"]
    game = launch(opponent="human")
    assert (game.session.preferences.player.name, game.match.players[1].name) == ("Ann", "Gran")
    lengths = [len(json.loads(cli("history", "--json", *flags)[1])) for flags in ((), ("--player", "ANN"))]
    assert lengths == [len(stored(paths)), 1] == [2, 1]
    assert cli("history", "--player", "Cy") == (1, "", 'There is no player named "Cy".\n')
