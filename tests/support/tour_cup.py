"""A cup at its largest: the form, the table, a tie and the champions."""

from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.ui.destinations import To


def tour_cup(game, names):
    navigator, cups = game.window.navigator, game.window.navigator.pages.cups
    navigator.go(To.NEW_MATCH)
    form = game.page
    form.against.buttons["cup"].click()
    game.pick_people(*(name[:LONGEST_NAME] for name in names), "CY", "DI", "EVE", "FLO")
    form.extras.make_it_even.isChecked() or form.extras.make_it_even.click()
    for number, question in enumerate(form.extras.even.questions):
        question.tiles.tiles[0 if number else -1].click()
    yield "who is in a cup"
    form.start.click()
    yield "the table of a cup"
    game.page.table.lines[1][0].click()
    yield "changing who is in a cup"
    game.page.drop_out.click()
    yield "a cup that someone has dropped out of"
    cup = cups.current()
    for fixture in cup.stage.waiting:
        cup = cup.with_result(fixture, None)
    cups.save(cup)
    navigator.go(To.CUP)
    yield "level at the top of a cup"
    game.page.share.click()
    yield "the champions of a cup"
    game.page.go_on.click()
