"""New matches, resuming, and the counts."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.matches import stored
from tictacdice.model.play.snapshot import Choosing


def test_each_game_keeps_its_match_and_its_dice_to_come(launch):
    game = launch()
    game.play_until(lambda: len(game.match.turns) > 2)
    dice = game.match
    game.click(game.header.tabs.buttons["tactician"])
    game.play_until(lambda: game.match.turns and game.state.choosing)
    tactician, roll = game.match, game.state.roll
    game = launch()
    assert (game.match, type(game.state.phase)) == (tactician, Choosing)
    assert game.state.roll == roll
    game.keys("Ctrl+1")
    assert game.match == dice
    assert launch().match == dice


def test_new_match_says_where_the_old_one_went_and_counts_it_as_unfinished(launch, paths):
    game = launch()
    game.keys("Space", "Ctrl+N", "Return")
    assert (game.model.entry.begun, game.notice) == (False, "The match that you left is waiting in History.")
    assert "1 unfinished" in game.header.counts.text()
    game.keys("Ctrl+N", "Return")
    assert (game.notice, len(stored(paths))) == ("", 1)
    assert not launch().model.entry.begun


def test_the_choices_of_new_match_are_used_and_remembered(launch):
    game = launch()
    game.click(game.header.new)
    form = game.page
    assert not form.extras.marker.isVisible()
    game.click(form.games.buttons["tactician-3x3"], form.against.buttons["human"])
    game.click(
        form.extras.unfolded,
        form.extras.marker.buttons["O"],
        form.extras.starter.buttons["second"],
        form.people.guest_rows[0].name,
    )
    game.qtbot.keyClicks(game.window.focusWidget(), "hmp?")
    game.keys("Return")
    record = game.match.record
    assert (record.game, record.markers, record.first, record.assisted) == ("tactician-3x3", ("O", "X"), 1, False)
    assert [(player.name, player.kind) for player in record.players] == [("Player 1", "human"), ("hmp?", "human")]
    game = launch()
    game.keys("Ctrl+2")
    assert (game.match.record.game, game.match.players) == (record.game, record.players)


def test_new_match_by_keyboard_alone_with_a_seed(launch):
    game = launch()
    game.keys("Ctrl+N", "Tab", "Tab", "Tab", "Right", "Right", "Tab", "Space", *["Tab"] * 6)
    game.qtbot.keyClicks(QApplication.focusWidget(), "demo")
    game.keys("Return")
    assert (game.match.players[1].kind, game.match.record.seed) == ("perfect", "demo")
    assert game.header.badge.isVisible()


def test_flags_do_not_ask_and_change_no_setting(launch):
    launch().keys("Space")
    game = launch(opponent="alden", speed="fast")
    assert not game.model.entry.begun
    assert "1 unfinished" in game.header.counts.text()
    launch(opponent="beginner", game="tactician-3x3")
    session = launch().session
    values = session.preferences.values
    assert (session.settings.values.speed, values.opponent, values.last_choices) == ("normal", "alden", ())


def test_a_reset_asks_first_and_deletes_nothing(launch, paths):
    game = launch(game="tactician-3x3")
    game.finish()
    counted = game.header.counts.text()
    game.menu("Reset")
    game.answer("Cancel")
    assert game.header.counts.text() == counted
    game.menu("Reset")
    game.answer("Reset")
    assert counted != game.header.counts.text() == "0 wins · 0 losses · against Alden"
    assert len(stored(paths)) == 1


def test_play_goes_on_when_nothing_can_be_saved_and_saving_resumes(launch, paths):
    paths.database.parent.write_text("a file where the folder should be")
    game = launch(seed="demo")
    game.keys("Space", "3", "Space")
    assert "not being saved" in game.notice
    assert game.window.host.notice.isVisible()
    game.window.close()
    game.answer("Cancel")
    paths.database.parent.unlink()
    game.keys("Space", "4", "Space")
    assert game.notice == ""
    assert stored(paths) == [game.match]


@pytest.mark.parametrize("finished", [False, True])
def test_the_next_start_opens_on_the_game_and_opponent_last_in_view(launch, finished):
    game = launch()
    game.keys("Space", "Ctrl+N")
    form = game.page
    game.click(form.games.buttons["tactician-3x3"])
    game.click(form.opponent.buttons["beginner"], form.start)
    if finished:
        game.finish()
    match = launch().match
    assert (match.record.game, match.players[1].kind, match.turns) == ("tactician-3x3", "beginner", ())


def test_a_name_from_a_match_of_two_is_not_the_solo_players(launch):
    game = launch()
    game.keys("Ctrl+N")
    game.click(game.page.against.buttons["human"])
    game.pick_people("Ann", "")
    game.keys("Return", "Ctrl+N")
    game.click(game.page.against.buttons["computer"], game.page.start)
    assert game.match.players[0].name == launch(opponent="perfect").match.players[0].name == "You"


def test_switching_games_and_back_keeps_a_roll_that_was_showing(launch):
    game = launch(seed="demo")
    game.keys("Space", "Ctrl+2", "Ctrl+1")
    assert ([die.face for die in game.page.dice], game.state.choosing) == ([1, 2], True)


def test_a_start_without_play_does_not_use_up_the_first_tip(launch):
    game = launch()
    tip = game.page.status.tip
    game.keys("Ctrl+N", "Return", "Ctrl+2")
    game = launch()
    game.keys("Ctrl+1")
    assert game.page.status.tip == tip != ""
