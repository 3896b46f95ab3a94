"""With the seed `demo` the person starts and rolls 3, 4, 8, 6; the other side rolls 8, 11, 6, 11."""

import pytest

from tests.support.matches import InProgress, cells, example, fill, stored
from tictacdice.model.play.snapshot import ToRoll
from tictacdice.ui.boards.grid import Use


@pytest.mark.parametrize("by", ["keys", "mouse"])
@pytest.mark.parametrize("name", ["dice", "dice-shuffled", "tactician", "tactician-3x3"])
def test_a_whole_match(launch, paths, name, by):
    game = launch(game=name)
    game.finish(by)
    assert stored(paths) == [game.match]
    assert game.marks_on_screen() == game.match.turns[-1].ended.marks
    winner = game.match.outcome.winner
    assert {0: "1 win ·", 1: "1 loss ·", None: "1 draw ·"}[winner] in game.header.counts.text()
    lit = any(cell.lit for grid in game.page.grids for cell in grid.cells)
    assert lit == (winner is not None and game.state.ended.winner == winner)
    assert game.page.roll_button.label == "Rematch"


def test_it_opens_on_dice_against_alden_and_waits(launch, paths):
    game = launch()
    assert (game.match.record.game, game.match.players[1].kind, type(game.state.phase)) == ("dice", "alden", ToRoll)
    assert stored(paths) == []


def test_it_waits_for_roll_when_the_computer_starts(launch):
    game = launch(seed="Zoë")
    assert game.status == "Alden goes first. Press Roll to begin."
    game.keys("Space")
    assert (len(game.match.turns), game.status) == (1, "Your turn. Press Roll.")


def test_selecting_and_what_the_status_line_says(launch):
    game = launch(seed="Zoë", opponent="human")
    game.keys("5")
    assert game.status.startswith("Roll first.")
    game.keys("Space")
    assert game.status == "Player 2, pick numbers that add up to 8."
    assert [game.cell(n).face.use for n in (8, 9)] == [Use.PICKABLE, Use.UNFIT]
    game.keys("5")
    assert game.status == "5 so far. Add 3 more to make 8."
    game.keys("Space")
    assert game.status == "That is not enough yet. 5 so far. Add 3 more to make 8."
    game.click(game.cell(9))
    assert game.status.startswith("9 is more than the roll of 8.")
    game.click(game.cell(3, owner=0))
    assert game.status.startswith("That grid belongs to Player 1.")
    game.click(game.page.roll_button)
    assert game.status.startswith("You get one roll each turn.")
    game.keys("6")
    assert game.state.selection == cells("dice", "6")
    assert game.status.startswith("6 does not go with 5, so you start again from 6.")
    game.keys("2")
    assert game.status == "2 + 6 = 8. Confirm to cross them out."
    for key in ("Esc", "C"):
        game.keys("1", key)
        assert game.state.selection == 0
    game.keys("8", "8")
    assert (game.state.selection, game.match.turns) == (0, ())


def test_the_cursor(launch):
    game = launch(seed="demo", opponent="human")
    game.keys("Space", "Down")
    assert game.cell(1).face.cursor
    assert game.cell(1).hasFocus()
    game.keys("Space", "Down", "Space", "Space", "Space", "Left")
    assert (game.state.selection, game.page.controls.cursor.place) == (cells("dice", "1 2"), (0, 1))
    game.keys("Return")
    assert (len(game.match.turns), game.page.controls.cursor.place) == (1, None)
    for hide in (lambda: game.keys("2"), lambda: game.click(game.cell(6)), lambda: game.click(game.page.status)):
        game.keys("Space") if not game.state.choosing else None
        game.keys("Right")
        hide()
        assert not any(cell.face.cursor for cell in game.page.grids[1].cells)


def resume_example(launch, paths, turns, **flags):
    players = [{"name": "You", "kind": "human"}, {"name": "Alden", "kind": "alden"}]
    fill(paths, [InProgress(example(players=players).first_turns(turns))])
    return launch(**flags)


def test_the_reason_for_a_pass_stays_until_the_person_acts(launch, paths):
    game = resume_example(launch, paths, 29)
    game.keys("Space")
    assert game.status == (
        "The numbers left cannot make 3, so you pass. The numbers left cannot make 6, so Alden passes. "
        "Your turn. Press Roll."
    )
    game.play_until(lambda: game.state.choosing)
    assert "pass" not in game.status


def test_a_finished_round_stays_on_screen_and_the_buttons_stay_put(launch, paths):
    game = resume_example(launch, paths, 8)
    buttons = (game.page.roll_button, game.page.clear_button, game.page.confirm_button)
    places = [button.geometry() for button in buttons]
    game.keys("Space", "3", "5", "Space")
    assert game.status.startswith("You finished column 1. Alden takes a penalty of 42.")
    assert [cell.name for cell in game.page.grids[0].cells if cell.lit] == ["1", "2", "3", "4"]
    assert "You: 1 round won. Penalty: 0. Alden: 0 rounds won. Penalty: 42." in game.page.scoreboard.text()
    assert (buttons[0].label, [button.geometry() for button in buttons]) == ("Next round", places)
    game.keys("Space")
    assert (game.state.round, game.marks_on_screen()[0]) == (2, 0)


@pytest.mark.parametrize("how", ["click", "key"])
def test_finish_now_is_offered_only_for_a_lead_that_cannot_be_caught(launch, paths, how):
    game = resume_example(launch, paths, 38)
    game.keys("F")
    assert game.page.offer_button.isHidden()
    assert len(game.match.turns) == 38
    game = resume_example(launch, paths, 42)
    assert "You are too far ahead to be caught" in game.status
    game.click(game.page.offer_button) if how == "click" else game.keys("F")
    assert (game.match.outcome.winner, len(game.match.round_ends)) == (0, 5)
    assert game.header.counts.text().startswith("1 win")


def test_the_computers_turn_can_be_followed_and_is_saved_before_it_is_shown(launch, paths):
    game = launch(seed="Zoë", speed="slow")
    game.keys("Space")
    assert (game.status, len(stored(paths))) == ("Alden is rolling…", 1)
    game.tick()
    assert game.status == "Alden rolled 8."
    game.tick()
    assert game.status == "Alden rolled 8 and crossed out 1, 3 and 4."
    assert (game.cell(3).face.use, game.match.turns, len(stored(paths)[0].turns)) == (Use.SELECTED, (), 1)
    game.tick()
    assert (game.status, game.marks_on_screen()[1]) == ("Your turn. Press Roll.", cells("dice", "1 3 4"))


@pytest.mark.parametrize(("speed", "roll", "turn"), [("normal", 500, 1500), ("fast", 250, 750)])
def test_the_speeds_set_these_delays(launch, speed, roll, turn):
    game = launch(seed="demo", speed=speed)
    game.model.go_on()
    assert game.model.pacer._timer.interval() == roll
    game.model.pick(2)
    game.model.confirm()
    delays = []
    while game.state.watching:
        delays.append(game.model.pacer._timer.interval())
        game.tick()
    assert sum(delays) == turn
