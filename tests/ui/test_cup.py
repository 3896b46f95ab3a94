"""A cup, from New match to its champion."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.archives import counts_of
from tests.support.databases import sql
from tests.support.matches import DATA
from tictacdice.engine.cup import Entrant
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.archive import Archive
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.cup.words import faces_in
from tictacdice.ui.play.player_pictures import faces_at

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


def entrant(game, name):
    return next(line[0] for line in game.page.table.lines if line[0].label.startswith(name))


def face(game, name):
    return next(tile for tile in game.page.people.faces.tiles if tile.label == name)


def choose(game, one, other, choice):
    """Picks from the menu of a square, and returns all that it offered."""
    lines = at_table(game).table.lines
    row, column = ([line[0] for line in lines].index(entrant(game, name)) for name in (one, other))
    game.click(lines[row][1 + column])
    menu = QApplication.activePopupWidget()
    actions = {action.text(): action for action in menu.actions()}
    actions[choice].trigger()
    menu.close()
    game.settle()
    return list(actions)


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
    game.click(entrant(game, "Bo"))
    game.click(game.page.drop_out)
    assert game.page.table.text() == "Ann: 0 points. Cy: 0 points. Bo has dropped out."
    game.keys("Ctrl+N")
    assert game.page.cup_note.text() == "A cup is under way for Ann and Cy."
    game.keys("Return")
    game.click(entrant(game, "Bo"))
    game.click(game.page.drop_out)
    assert game.page.table.text() == table


def test_any_square_can_be_played_now_or_given_its_result(launch):
    game = launch()
    begin(game, "Ann", "Bo", "Cy", "Di")
    assert game.page.after_that.text() == "After that: Cy against Bo."
    assert choose(game, "Bo", "Di", "Play now") == ["Play now", "Di won", "Bo won", "A draw"]
    assert ({player.name for player in game.match.players}, game.header.badge.text()) == ({"Bo", "Di"}, "Cup match")
    game.click(game.show_result().rematch)
    played = game.model.entry
    for result, sentence in (("Bo won", "Bo: 2 points. Beat Di."), ("A draw", "Bo: 1 point. Drew with Di.")):
        assert "Play now" not in choose(game, "Di", "Bo", result)
        assert sentence in game.page.table.text()
    assert game.session.archive.load(played.uid) == played


def test_a_guest_has_the_same_face_at_the_board_as_in_the_table(launch):
    game = launch()
    begin(game, "Gus", "Hal", "Cy")
    in_table = faces_in(cup_in(game), game.session.players)
    choose(game, "Hal", "Cy", "Play now")
    assert faces_at(game.model.entry, game.state, game.session.preferences) == in_table[1:]


def test_the_table_is_played_by_keyboard(launch):
    game = launch()
    begin(game, "Ann", "Bo", "Cy")
    game.keys("Tab", "Right", "Down", "Space")
    assert [action.text() for action in QApplication.activePopupWidget().actions()][1:3] == ["Bo won", "Cy won"]
    QApplication.activePopupWidget().close()


def test_an_entrant_is_renamed_swapped_for_a_player_or_added_late_and_the_results_stay(launch):
    game = launch()
    eve = game.session.players.add("Eve")
    begin(game, "Ann", "Bo", "Cy")
    choose(game, "Ann", "Bo", "Bo won")
    choose(game, "Cy", "Ann", "Cy won")
    game.click(entrant(game, "Bo"))
    for name in ("ann", "Bob"):
        game.page.people.guest_rows[0].name.selectAll()
        game.qtbot.keyClicks(game.page.people.guest_rows[0].name, name)
        game.click(game.page.save)
        assert name == "Bob" or game.page.note.text() == "Each name can be in the cup only once."
    game.click(entrant(game, "Cy"))
    game.click(face(game, "Eve"), game.page.save)
    game.click(game.page.add)
    game.click(face(game, "Fox"), game.page.save)
    expected = "Bob: 2 points. Beat Ann. Eve: 2 points. Beat Ann. Ann: 0 points."
    assert (at_table(game).table.text().startswith(expected), len(cup_in(game).stage.waiting)) == (True, 4)
    assert [each.player for each in cup_in(game).entrants] == [None, None, eve.id, None]


def test_a_match_that_was_begun_is_not_handed_to_whoever_takes_over_a_place(launch):
    game = launch()
    eve = game.session.players.add("Eve")
    begin(game, "Player 1", "Fox", "Cy")
    to_next_match(game)
    game.play_until(lambda: len(game.match.turns) >= 2)
    game.window.navigator.go(To.CUP)
    game.click(entrant(game, "Player 1"))
    game.click(face(game, "Eve"), game.page.save)
    to_next_match(game)
    assert (game.session.archive.player, game.match.turns, game.match.players[0].name) == (eve.id, (), "Eve")


def test_someone_who_joins_an_even_cup_late_is_asked_how_well_they_play(launch):
    game = launch()
    cups = game.window.navigator.pages.cups
    cups.begin(GAME, tuple(Entrant(name, level="alden") for name in ("Ann", "Bo", "Cy")))
    game.window.navigator.go(To.CUP)
    game.click(game.page.add)
    game.click(face(game, "Player 1"), game.page.save)
    assert game.page.note.isVisible()
    game.click(game.page.level.tiles[0], game.page.save)
    assert cup_in(game).entrants[-1] == Entrant("Player 1", level="chick", player=1)


def test_a_cup_that_was_won_stays_its_champion_s_and_a_restore_opens_no_old_one(launch, paths, tmp_path):
    game = launch()
    begin(game, "Player 1", "Bo", "Cy")
    write_backup(paths, backup := tmp_path / "all.ttbackup", float)
    for one, other in (("Player 1", "Bo"), ("Player 1", "Cy"), ("Bo", "Cy")):
        choose(game, one, other, f"{one} won")
    game.click(game.page.go_on)
    restore_backup(paths, backup, float)
    assert (cup_in(game), len(game.session.archive.cups_won())) == (None, 1)
    begin(game, "Di", "Eve", "Flo")
    restore_backup(paths, DATA / "format-3" / "all.ttbackup", float)
    assert [each.name for each in cup_in(game).entrants] == ["Di", "Eve", "Flo"]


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
