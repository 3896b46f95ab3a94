"""Setting up a position, its moves' worth, stepping, and playing on."""

import json

import pytest

from tests.support.matches import cells, example, played, stored
from tests.support.tour_analysis import analyse
from tictacdice.engine.evaluator import score
from tictacdice.engine.match import Match
from tictacdice.engine.record import read_record, write_record
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Review


def cell(page, name, owner=0):
    grid = next(grid for grid in page.board.grids if grid.owner in (None, owner))
    return next(cell for cell in grid.cells if cell.name == str(name))


def worths(game):
    game.wait(lambda: not game.page.study.working)
    rows = game.page.moves.worths.model()
    return [rows.index(row).data().replace(", Best", "") for row in range(rows.rowCount())]


def printed(cli, *arguments):
    moves = json.loads(cli("analyze", *arguments, "--json")[1])["moves"]
    return [f"{each['move'].replace(' ', ' + ')}, {100 * each['score']:.1f}%" for each in moves]


def test_a_dice_position_set_up_by_clicks_has_the_scores_of_the_command_line(launch, cli):
    game = launch()
    page = analyse(game)
    form = page.set_up
    game.click(cell(page, 2, 1), cell(page, 6, 1), cell(page, 1), cell(page, 9), cell(page, 9))
    game.click(form.mover.buttons["1"], form.round.buttons["3"], form.totals[0])
    game.keys("5", "X", "2", "Tab", "4", "1")
    game.click(page.mode.buttons["moves"])
    game.click(page.moves.pad.keys[8])
    position = "--mine", "2,6", "--theirs", "1", "--round", 3, "--totals", "41,52", "--starter", "them"
    assert worths(game) == printed(cli, "dice", *position, "--roll", 8)


def test_a_shuffled_grid_is_put_in_order_by_swapping(launch, cli):
    game = launch(game="dice-shuffled")
    page = analyse(game, Match(played("dice-shuffled", turns=0, starter="first").record))
    game.click(page.mode.buttons["set-up"])
    assert (page.set_up.round.isVisible(), page.set_up.totals[0].isVisible()) == (False, False)
    game.click(page.set_up.wins[1].buttons["2"], page.set_up.swapping, cell(page, 3), cell(page, 11))
    game.keys("1", "2")
    game.click(page.mode.buttons["moves"])
    game.keys("9")
    assert worths(game) == printed(
        cli, "dice-shuffled", "--grid", "11,10,7/12,5,2/8,1,9/6,4,3", "--wins", "0,2", "--roll", 9
    )
    assert [cell(page, number).row for number in (11, 3)] == [0, 3]


def test_a_board_is_set_up_by_keys_and_an_impossible_one_says_why(launch, cli):
    game = launch()
    page = analyse(game)
    game.click(page.set_up.game.buttons["tactician-3x3"])
    game.keys("B", "2", "B", "2", "T", "Space", "Right", "Space", "Right", "Space", "Esc")
    assert page.comment.text().startswith("The position already has a finished line, so nobody is to move.")
    game.click(page.mode.buttons["play-on"])
    game.click(page.play_on.start)
    assert game.page is page
    game.keys("Left")
    game.click(page.mode.buttons["moves"])
    game.keys("Up", "Up")
    assert worths(game) == printed(cli, "tactician", "--board", "XX./.O./...", "--roll", 2)


def test_a_review_turn_opens_with_its_match_before_and_after_it(launch):
    game, match = launch(), example()
    game.window.navigator.go(Review(Entry(match)))
    game.wait(lambda: game.page.reviewer.done)
    review = game.page
    game.click(review.panel.analyse)
    page = game.page
    assert "11, Played, 43.0%" in worths(game)
    game.wait(lambda: page.comment.text().endswith("Playing 11 finishes no line."))
    for key, turn in (("Left", 2), ("Right", 3), ("Space", 4), ("Right", 5), ("Left", 4), ("Left", 3)):
        worths(game)
        game.keys(key)
        assert (page.study.moment.position, page.study.moment.roll) == (
            match.turns[turn].before,
            match.turns[turn].roll,
        )
    game.keys("1", "0")
    assert page.comment.text().startswith("Player 2 finished row 2. Player 1 takes a penalty of 71.")
    assert (page.study.moment.position.round, page.forward.available) == (2, False)
    game.keys("Esc")
    assert (game.page, review.selected) == (review, 3)


@pytest.mark.parametrize("way_back", [["R"], ["Left", "Left"]])
def test_a_trial_is_not_marked_as_played_and_leaves_the_match_whole(launch, way_back):
    game, match = launch(), example()
    page = analyse(game, match, match.turns[3].before, match.turns[3].roll)
    assert not page.to_match.available
    game.keys("4", "7", "Up")
    worths(game)
    game.keys("Space", "Left")
    assert (page.to_match.available, "layed" in " ".join(worths(game))) == (True, False)
    game.keys("Right", *way_back)
    assert (page.to_match.available, "11, Played, 43.0%" in worths(game)) == (False, True)
    for turn in match.turns[4:]:
        game.keys("Right")
        assert (page.study.moment.position, page.study.moment.roll) == (turn.before, turn.roll)


def test_before_the_roll_each_roll_has_its_worth_and_its_odds(launch, cli):
    game, match = launch(), played("dice", turns=0, starter="first")
    page = analyse(game, match)
    rolls = page.moves.rolls
    best = json.loads(cli("analyze", "dice", "--roll", 7, "--json")[1])["moves"][0]["score"]
    assert rolls.text().split("; ")[5] == f"Roll 7, comes 6 times in 36, {100 * best:.1f}%"
    assert f"{100 * score(match.rules, match.position, 0):.1f}%" in page.comment.text()
    rolls.setFocus()
    game.keys("End", "Space")
    assert (sum(page.study.moment.roll), rolls.isVisible()) == (12, False)
    game.click(page.moves.pad.keys[12])
    assert (page.study.moment.roll, rolls.isVisible()) == ((), True)


@pytest.mark.parametrize("name", ["dice", "dice-shuffled", "tactician"])
def test_the_end_of_a_match_shows_its_result_and_can_be_edited(launch, name):
    game, match = launch(), played(name)
    page = analyse(game, match, match.turns[-1].before, match.turns[-1].roll)
    game.click(page.forward)
    assert "The match is over." in page.comment.text()
    assert page.board.grids[0].scene.marks == match.turns[-1].ended.marks
    game.click(page.mode.buttons["set-up"])
    game.click(page.set_up.clear)
    assert page.study.moment.position.marks == (0, 0)


@pytest.mark.parametrize("name", ["dice", "dice-shuffled", "tactician"])
@pytest.mark.parametrize("side", [0, 1])
def test_playing_on_keeps_the_position_and_the_roll_and_is_assisted(launch, paths, name, side):
    game, source = launch(), played(name)
    turn = next(turn for turn in source.turns[len(source.turns) // 2 :] if turn.player == side and turn.move)
    page = analyse(game, source, turn.before, turn.roll)
    game.click(page.mode.buttons["play-on"])
    form = page.play_on
    game.click(form.opponent.buttons["beginner"], form.side.buttons[str(side)], form.start)
    match = game.match
    assert (match.position.mover, match.position.mine, match.position.theirs) == (
        0,
        turn.before.mine,
        turn.before.theirs,
    )
    assert (match.rules.layout, match.players[1].kind) == (source.rules.layout, "beginner")
    assert score(match.rules, match.position, 0) == pytest.approx(score(source.rules, turn.before, side))
    assert not match.rules.shared_board or match.record.markers[0] == source.record.markers[side]
    game.keys("Space")
    assert sum(game.state.roll) == sum(turn.roll)
    game.finish()
    assert stored(paths)[0].record.assisted
    assert Match.replay(read_record(write_record(game.match.record))) == game.match


def test_playing_on_says_where_an_unfinished_match_went(launch):
    game = launch()
    game.play_until(lambda: len(game.match.turns) > 1)
    page = analyse(game)
    game.click(cell(page, 5), page.mode.buttons["play-on"])
    game.keys("Return")
    assert "waiting in History" in game.notice
    assert game.match.position.marks == (cells("dice", "5"), 0)


def test_the_header_and_the_title_follow_the_game_on_the_board(launch):
    game = launch()
    game.click(analyse(game).set_up.game.buttons["tactician"])
    assert (game.header.tabs.value, game.window.windowTitle()) == ("tactician", "Tic Tactician – tictacdice")
