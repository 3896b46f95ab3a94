"""What a newcomer meets: the tutorials, a simple first match, and adding up."""

import re

import pytest
from PySide6.QtCore import QRect

from tests.support.databases import released_database
from tictacdice.engine.bits import cells_of
from tictacdice.model.messages.notices import Topic
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.ui.destinations import Review
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.style.look import LOW, NARROW, WIDE, look

FIGURE = re.compile(r"%|of 36|of 6")


def click_through(game):
    """Returns the rolls that it met."""
    page, rolls = game.page, []
    while not page.finished:
        moment = page.moment
        if not moment.move:
            game.click(page.roll_button)
            continue
        rolls.append(moment.roll)
        cells = page.grids[0].cells
        game.click(*(cell for cell in cells if not moment.move >> cell.index & 1), page.roll_button)
        assert (page.moment, page.grids[0].scene.selection) == (moment, 0)
        game.click(*(cells[cell] for cell in cells_of(moment.move)))
        if page.confirm_button.isVisible():
            game.click(page.confirm_button)
    return rolls


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_a_tutorial_cannot_go_wrong_stores_no_match_and_offers_one(launch, name):
    game = launch(newcomer=True, size=NARROW, game=name)
    game.click(game.page.tutorial_button)
    assert game.page.tray.text() == "Practice dice"
    click_through(game)
    assert game.session.archive.summaries() == []
    game.click(game.page.opponents["chick"])
    assert (game.match.record.game, game.match.seating.opponent, game.helped) == (name, "chick", False)
    assert not game.page.tutorial_button.isVisible()
    assert game.header.isVisible()


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_every_move_of_a_tutorial_is_legal_and_the_last_one_wins(app, name):
    from tictacdice.engine.games.tactician import ACTIONS, Action
    from tictacdice.engine.registry import GAMES
    from tictacdice.engine.rules import Position
    from tictacdice.ui.pages.tutorial.scripts import SCRIPTS

    rules, moments = GAMES[name].rules, SCRIPTS[name]()
    moves = [moment for moment in moments if moment.move]
    assert all(each.move in rules.moves(Position(each.scene.marks), each.roll) for each in moves)
    assert [moment.scene.ended.winner for moment in moments if moment.scene.ended and moment.roll] == [0]
    assert name == "dice" or {ACTIONS[each.roll[0]] for each in moves} == set(Action)


def test_a_tutorial_is_found_under_help_and_leaves_a_match_alone(launch):
    game = launch(seed="demo")
    game.keys("Space", "3", "Space")
    before = game.match.record
    game.keys("Ctrl+2")
    game.menu("Show me how")
    game.keys("Space", "b", "2")
    assert game.page.progress.text() == "Step 2 of 4"
    game.click(game.page.skip)
    game.keys("Ctrl+1")
    game.menu("Show me how")
    game.keys(*["Space"] * 13)
    assert game.page.finished
    game.keys("Escape")
    assert isinstance(game.page, PlayPage)
    assert game.match.record == before


def test_it_stays_simple_until_the_player_asks_for_figures_and_then_the_lit_totals_are_explained(launch):
    game = launch(newcomer=True)
    extras = (*game.page.strips, game.page.moves)
    assert not game.header.counts.isVisible()
    for _ in range(2):
        assert not any(part.isVisible() for part in extras)
        game.click(game.show_result().rematch)
    game.click(game.show_result().figures)
    assert (game.page.panel.analyse.isVisible(), game.page.simple.isChecked()) == (True, False)
    game.click(game.header.back)
    game.click(game.page.rematch)
    assert all(part.isVisible() for part in extras)
    game.play_until(lambda: game.page.status.tip.startswith("A lit number"), "mouse")


@pytest.mark.parametrize("version", [1, 2])
def test_whoever_played_an_earlier_release_loses_nothing(launch, paths, version):
    released_database(paths, version)
    preferences = launch(newcomer=True).session.preferences
    assert (preferences.shows_figures, look.shows_keys) == (True, True)


def test_keys_are_named_once_one_has_been_pressed(launch):
    game = launch(newcomer=True, seed="demo")
    assert not look.shows_keys
    game.keys("Space")
    assert (look.shows_keys, game.state.choosing) == (True, True)
    launch(newcomer=True)
    assert look.shows_keys


def test_a_new_player_keeps_it_simple_and_at_one_table_the_calmer_choice_holds(launch):
    game = launch(newcomer=True, player="Ann")
    game.menu("Keep it simple")
    game.menu("Chances bar")
    ann, maya = game.session.preferences.player, game.session.players.add("Maya")
    for other, figures in ((maya.id, False), (None, True)):
        game.session.resume(new_entry(Setup("dice", "human", ("Ann", "Maya"), seats=(ann.id, other))))
        assert {part.isVisible() for part in (*game.page.strips, game.page.moves, game.page.chances)} == {figures}
        game.window.navigator.go(Review(game.session.help.mark(game.model.entry)))
        assert (game.page.panel.figures, game.page.simple.isVisible()) == (figures, figures)
        game.window.navigator.play()


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_kept_simple_the_hint_and_the_coach_use_no_figure(launch, name):
    game, said = launch(game=name, seed="demo"), set()
    game.session.preferences.update(coach=True, chances_bar=True)
    game.menu("Keep it simple")
    while not game.state.coached:
        game.play_until(lambda: game.state.choosing)
        game.keys("H")
        game.wait(lambda: game.session.hints.advice.hint)
        said.add(game.status)
        game.step(move=game.session.hints.advice.hint[-1].move)
        game.wait(lambda: game.state.coached or not game.status.startswith("The coach is looking"))
    assert game.status.startswith("There is a better move")
    assert any("Try " in text for text in said)
    assert not any(map(FIGURE.search, {*said, game.status}))
    assert not game.page.chances.isVisible()


def test_kept_simple_learn_has_no_rating_streak_or_percentage(launch):
    game = launch()
    game.keys("Ctrl+3")
    front = game.page
    assert "rating" in front.read_out()
    game.menu("Keep it simple")
    game.click(front.five.button)
    page = game.page
    while game.page is page:
        game.wait(lambda: page.puzzles.ranked)
        page.puzzles.answer(page.puzzles.ranked[0].move)
        game.wait(lambda: page.board.grids[0].scene.best)
        game.settle()
        assert (FIGURE.search(page.read_out()), page.worths.isVisible()) == (None, False)
        game.click(page.button)
    assert not re.search("rating|in a row|play about like", front.five.text() + front.puzzles.text())
    game.menu("Keep it simple")
    assert "1 day in a row" in front.five.text()


@pytest.mark.parametrize("size", [WIDE, NARROW, LOW])
def test_a_child_finds_the_rest_with_the_grid_in_view(launch, size):
    game = launch(size=size)
    game.session.preferences.update(adds_up=True)
    game.session.resume(new_entry(Setup(seed="twelve-20")))
    page = game.page
    place = page.grids[0].geometry()
    game.click(page.roll_button)
    assert not place.intersects(page.total_pad.geometry())
    game.click(page.total_pad.keys[12], game.cell(7))
    assert game.status == "7 so far. How many more make 12?"
    game.click(page.offer_button)
    assert game.status == "7 and 5 more make 12."
    game.click(game.cell(1))
    assert "4" not in game.status
    game.click(page.confirm_button)
    assert game.status == "That is not enough yet. 8 and 4 more make 12."
    assert page.grids[0].geometry() == place


@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_a_notice_moves_nothing(launch, size):
    game = launch(size=size)
    before, notice = game.page.geometry(), game.window.host.notice
    game.session.notices.post(Topic.FILE, "Something has happened.")
    game.settle()
    assert (game.page.geometry(), notice.geometry().intersects(before)) == (before, False)
    game.click(notice.dismiss)
    assert not notice.isVisible()


def test_a_remark_covers_no_name(launch):
    from tictacdice.ui.widgets.text import text_width

    game = launch(game="tactician-3x3", opponent="beginner")
    page, card = game.page, game.page.players[1]
    name = card.parts(card.geometry().toRectF())[1].toRect()
    assert page.speech.isVisible()
    assert not page.speech.geometry().intersects(QRect(name.x(), name.y(), int(text_width("Beginner", 19, True)), 30))
    game.session.preferences.update(prompts_seen=("tactician-goal",))
    page = launch(size=NARROW, game="tactician-3x3", opponent="beginner").page
    assert (page.speech.isVisible(), page.status.remark.startswith("Beginner says: ")) == (False, True)
