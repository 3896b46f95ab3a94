"""The shelf, which follows from stored matches and cups."""

from PySide6.QtWidgets import QApplication

from tests.support.matches import played
from tests.ui.test_cup import begin, cup_in
from tests.ui.test_stars_and_levels import GAME, keep, matches_won_by


def shelf(game):
    game.click(game.header.player)
    return game.page


def test_old_wins_bring_stars_and_hats_and_the_one_that_is_picked_is_worn(launch):
    game = launch(game=GAME)
    keep(game, [*matches_won_by(0, "chick", 4), *matches_won_by(0, "cat", 1), *matches_won_by(1, "pup", 1)])
    keep(game, [match.assisted() for match in matches_won_by(0, "fox", 1)])
    page = shelf(game)
    hats = page.hats.hats
    assert {kind: tile.stars for kind, tile in hats.items() if tile.is_won} == {"chick": 3, "cat": 1}
    assert (page.summary.text(), page.play.label) == ("4 stars · 0 cups", "Play Pup")
    game.click(hats["chick"], hats["cat"], hats["fox"])
    assert (page.portrait.face.hat, page.about_hats.text()) == ("cat", "Beat Fox without help to win this hat.")
    game.click(page.play)
    assert (game.match.record.game, game.match.players[1].kind, game.helped) == (GAME, "fox", False)
    game = launch()
    assert game.page.portraits[0].face.hat == "cat"
    game.click(shelf(game).hats.hats["cat"])
    assert game.header.player.face.hat is None


def test_each_player_sees_how_they_stand_against_the_other(launch):
    game = launch(player="Ann")
    ann, bo = game.session.preferences.player, game.session.players.add("Bo")
    matches = [played(GAME, str(seed), opponent="human") for seed in range(5)]
    keep(game, matches, seats=(ann.id, bo.id))
    wins, losses = (sum(match.outcome.winner == side for match in matches) for side in (0, 1))
    assert wins != losses
    assert shelf(game).rivals.text().startswith(f"Bo: {wins} win")
    assert shelf(launch(player="Bo")).rivals.text().startswith(f"Ann: {losses} win")


def test_a_cup_stays_on_its_winners_shelf_after_done(launch):
    game = launch(player="Ann")
    game.session.players.add("Bo")
    begin(game, "Ann", "Bo", "Cy")
    cups, cup = game.window.navigator.pages.cups, cup_in(game)
    for fixture in cup.stage.waiting:
        cup = cup.with_result(fixture, min(fixture.sides))
    cups.save(cup)
    cups.end(cup)
    assert shelf(game).cups.text().startswith("1 cup: ")
    assert shelf(launch(player="Bo")).summary.text() == "0 stars · 0 cups"


def test_leaving_a_match_asks_only_if_that_would_end_a_run_of_wins(launch):
    game = launch(game=GAME)
    keep(game, matches_won_by(0, "chick", 2))
    game.play_until(lambda: len(game.match.turns) > 1)
    going = game.model.entry
    game.keys("Ctrl+N", "Return")
    assert "ends your run of 2 wins" in QApplication.activeModalWidget().text()
    game.answer("Cancel")
    assert (game.model.entry, shelf(game).runs.text()) == (going, "Wins in a row: 2. Most ever: 2.")
    game.click(game.page.play)
    game.answer("Leave the match")
    assert shelf(game).runs.text() == "Wins in a row: 0. Most ever: 2."
