"""A cup, from New match to its champion."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.archives import counts_of
from tests.support.databases import sql
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.archive import Archive
from tictacdice.ui.destinations import To

GAME = "tactician-3x3"


def form_with(game, *names, name=GAME):
    game.keys("Ctrl+N")
    form = game.page
    game.click(form.against.buttons["cup"], form.games.buttons[name])
    game.pick_people(*names)
    return form


def begin(game, *names, name=GAME):
    game.click(form_with(game, *names, name=name).start)


def cup_in(game):
    return game.window.navigator.pages.cups.current()


def at_table(game):
    game.wait(lambda: game.page.accessibleName() == "A cup" and game.page.go_on.available)
    return game.page


def to_next_match(game):
    game.click(at_table(game).go_on)
    game.wait(lambda: game.window.navigator.playing and game.model.entry.in_cup)


def play_next(game):
    to_next_match(game)
    card, entry = game.show_result(), game.model.entry
    assert (card.rematch.label, card.accept.isVisible()) == ("Back to the cup", False)
    game.click(card.rematch)
    at_table(game)
    return entry


def history_of(game, player):
    return Archive(game.session.database, game.session.notices, player)


def test_three_people_play_to_a_champion(launch):
    game = launch()
    begin(game, "Player 1", "Bo", "Cy")
    assert game.page.headline.text() == "Next: Player 1 against Bo"
    points = dict.fromkeys(("Player 1", "Bo", "Cy"), 0)
    for _ in range(3):
        match = play_next(game).match
        for side, player in enumerate(match.players):
            points[player.name] += round(2 * match.outcome.score(side))
    assert all(f"{name}: {got} point" in game.page.table.text() for name, got in points.items())
    if game.page.share.isVisible():
        game.click(game.page.share)
    assert game.page.trophy.isVisible()
    assert [name for name in points if name in game.page.headline.text()] == [
        name for name in points if points[name] == max(points.values())
    ]
    game.keys("Space")
    assert game.page.trophy.isVisible()
    game.click(game.page.go_on)
    assert (cup_in(game), game.window.navigator.playing) == (None, True)


def test_each_match_against_a_computer_is_its_own_players_and_a_guests_is_nobodys(launch, paths):
    game = launch()
    bo = game.session.players.add("Bo")
    begin(game, "Bo", "Cy", "Chick", "Pup")
    entries = [play_next(game) for _ in range(5)]
    at_table(game)
    assert (game.session.archive.player, cup_in(game).stage.waiting) == (1, [])
    assert sql(paths, "SELECT count(*) FROM matches") == [(5,)]
    theirs = history_of(game, bo.id)
    assert (sorted(each.opponent for each in theirs.summaries()), counts_of(theirs).finished) == (
        ["chick", "human", "pup"],
        3,
    )
    assert counts_of(history_of(game, 1)).finished == 0
    wins = sum(e.match.seating.against_computer and not e.by_guest and e.match.outcome.winner == 0 for e in entries)
    stars = [
        sum(Standing(history_of(game, player), GAME).wins().get(kind, 0) for kind in ("chick", "pup"))
        for player in (1, bo.id)
    ]
    assert stars == [0, wins]
    assert sql(paths, "SELECT count(*) FROM mistakes WHERE player = 1") == [(0,)]


def test_it_survives_a_restart_in_the_middle_of_a_match_and_a_change_of_player(launch):
    game = launch()
    bo = game.session.players.add("Bo")
    begin(game, "Ann", "Cy", "Di", name="dice")
    to_next_match(game)
    game.play_until(lambda: len(game.match.turns) >= 2)
    left = game.model.entry
    game = launch()
    assert game.model.entry.uid == left.uid
    game.session.switch_player(bo.id)
    game.settle()
    game.keys("Ctrl+N")
    assert game.page.cup_note.text() == "A cup is under way for Ann, Cy and Di."
    game.keys("Return")
    to_next_match(game)
    assert game.match.turns == left.match.turns


def test_the_cups_choice_of_starter_is_no_help_but_a_head_start_is(launch):
    game = launch()
    form = form_with(game, "Beginner", "Player 1", "Perfect", name="dice")
    game.click(form.extras.make_it_even)
    game.click(form.extras.even.questions[0].tiles.tiles[1], form.start)
    to_next_match(game)
    assert (game.match.record.first, game.match.record.start, game.helped) == (1, None, False)
    cups = game.window.navigator.pages.cups
    entry = cups.entry_for(cup := cups.current(), cup.stage.waiting[-1])
    assert (entry.match.record.first, entry.match.record.assisted) == (0, True)
    assert entry.match.record.start in entry.match.rules.head_starts(0)


def test_deleting_a_match_or_a_player_changes_no_result_but_dropping_out_does(launch):
    game = launch()
    bo = game.session.players.add("Bo")
    begin(game, "Ann", "Bo", "Cy")
    entry = play_next(game)
    table = game.page.table.text()
    game.session.open_matches.delete(entry.uid)
    game.session.delete_players([bo])
    game.settle()
    game.window.navigator.go(To.CUP)
    assert game.page.table.text() == table
    game.click(game.page.drop_out)
    menu = QApplication.activePopupWidget()
    menu.actions()[1].trigger()
    menu.close()
    game.answer("Drop out")
    assert game.page.table.text() == "Ann: 0 points. Cy: 0 points."


def test_those_level_at_the_top_play_off(launch):
    game = launch()
    begin(game, "Ann", "Bo", "Cy")
    cup = cup_in(game)
    for fixture, winner in zip(cup.stage.waiting, (None, 0, 1), strict=True):
        cup = cup.with_result(fixture, winner)
    game.window.navigator.pages.cups.save(cup)
    game.window.navigator.go(To.CUP)
    assert (game.page.headline.text(), game.page.go_on.label) == ("Ann and Bo are tied for first place", "Play off")
    game.click(game.page.go_on)
    match = play_next(game).match
    winner = match.outcome.winner
    expected = "are tied for first place" if winner is None else f"{match.players[winner].name} wins the cup!"
    assert game.page.headline.text().endswith(expected)


def test_a_cup_is_set_up_by_keyboard_alone(launch):
    game = launch()
    game.keys("Ctrl+N", "Tab", "Right", "Right", "Tab", "Tab", "F", "Space", "G", "Space")
    game.qtbot.keyClicks(QApplication.focusWidget(), "Bo")
    game.keys("Return")
    assert [entrant.name for entrant in cup_in(game).entrants] == ["Player 1", "Fox", "Bo"]


def test_a_match_that_makes_way_for_the_cup_waits_in_history(launch):
    game = launch()
    game.keys("Space")
    begin(game, "Ann", "Bo", "Cy", name="dice")
    to_next_match(game)
    assert "waiting in History" in game.notice


@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Ann", "Bo", "ann")])
def test_too_few_or_the_same_name_twice_starts_no_cup(launch, names):
    game = launch()
    begin(game, *names)
    assert (bool(game.page.note.text()), cup_in(game)) == (True, None)


@pytest.mark.parametrize(
    "change", ["cups SET game = 'chess'", "entrants SET kind = x'00'", "entrants SET place = place + 9"]
)
def test_a_stored_cup_that_makes_no_sense_is_left_out(launch, paths, change):
    game = launch()
    begin(game, "Ann", "Bo", "Cy")
    sql(paths, f"UPDATE {change}")
    assert cup_in(game) is None


def test_it_goes_through_a_backup_with_its_players(launch, paths, tmp_path):
    game = launch()
    bo = game.session.players.add("Bo")
    begin(game, "Ann", "Bo", "Cy")
    play_next(game)
    before, backup = cup_in(game), tmp_path / "all.ttbackup"
    write_backup(paths, backup, lambda done: None)
    game.window.navigator.pages.cups.end(before)
    game.session.delete_players([bo])
    game.session.players.add("Di")
    for _ in range(2):
        restore_backup(paths, backup, lambda done: None)
    game = launch()
    after, restored = cup_in(game), game.session.players.named("Bo")
    assert (after.results, after.entrants[1].player) == (before.results, restored.id)
    assert (restored.id != bo.id, sql(paths, "SELECT count(*) FROM cups")) == (True, [(1,)])
