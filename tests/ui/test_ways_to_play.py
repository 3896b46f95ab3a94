"""Real dice, head starts, adding up for oneself, and choosing the starter."""

import pytest

from tests.support.matches import cells, stored
from tictacdice.engine.rules import Start
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.play.snapshot import Adding
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.boards.grid import Use


def unfolded(game):
    game.keys("Ctrl+N")
    extras = game.page.extras
    assert (extras.real_dice.isVisible(), extras.seed.isVisible()) == (extras.real_dice.isChecked(), False)
    game.click(extras.unfolded)
    return game.page, game.page.extras


@pytest.fixture
def real(launch):
    game = launch()
    game.session.resume(Entry(new_match(Setup(real_dice=True, starter="first"))))
    return game


@pytest.mark.parametrize("by", ["keys", "mouse"])
@pytest.mark.parametrize("name", ["dice", "dice-shuffled", "tactician"])
def test_a_whole_match_with_real_dice_and_its_review(launch, paths, name, by):
    game = launch(game=name, real_dice=True)
    game.finish(by)
    assert (stored(paths), game.match.record.seed, game.match.record.assisted) == ([game.match], None, True)
    game.keys("R")
    game.wait(lambda: game.page.reviewer.done)
    game.keys("Esc", "Space")
    assert (game.match.turns, game.state.faces) == ((), ())


def test_faces_are_typed_for_both_sides_and_a_wrong_key_is_explained(real):
    real.keys("Space")
    assert real.status.startswith("This match uses real dice.")
    real.keys("8")
    assert real.status.startswith("A die shows 1 to 6.")
    real.keys("2")
    assert (real.status, real.state.rolled) == ("One die shows 2. What does the other show?", False)
    real.keys("3", "5", "Space")
    assert real.status == "Roll for Alden, then pick what you rolled."
    real.double_click(real.page.face_pad.keys[4])
    assert [turn.roll for turn in real.match.turns] == [(2, 3), (4, 4)]


def test_a_face_typed_while_the_computer_moves_is_not_lost(launch):
    game = launch(speed="slow")
    game.session.resume(Entry(new_match(Setup(real_dice=True, starter="second"))))
    game.keys("1", "2", "5", "6")
    assert (game.state.roll, game.state.choosing) == ((5, 6), True)


@pytest.mark.parametrize("opponent", ["alden", "human"])
def test_undo_takes_back_a_mistyped_face_or_roll_without_marking_the_match(launch, paths, opponent):
    game = launch()
    game.session.resume(Entry(new_match(Setup(opponent=opponent, real_dice=True, starter="first"))))
    game.keys("2", "Ctrl+Z", "6", "6")
    assert game.state.roll == (6, 6)
    game.keys("Ctrl+Z", "1", "1", "Space", "3", "3", "Ctrl+Z")
    assert ([turn.roll for turn in stored(paths)[0].turns], game.state.faces) == ([(1, 1)], ())
    assert game.match.record.assisted == (opponent == "alden")


def test_a_mistyped_roll_that_gave_the_computer_the_match_can_be_taken_back(launch):
    game = launch()
    game.session.resume(Entry(new_match(Setup("tactician-3x3", real_dice=True, starter="second"))))
    while not game.match.outcome:
        game.keys("4" if game.match.position.mover else "2")
    game.tick()
    game.keys("Ctrl+Z")
    assert (game.match.outcome, game.window.navigator.playing) == (None, True)


def test_a_typed_roll_outlasts_a_restart(real, launch):
    real.keys("4", "5")
    game = launch()
    assert (game.state.roll, game.state.choosing) == ((4, 5), True)


@pytest.mark.parametrize(
    ("name", "starter", "chances", "start"),
    [
        ("dice", "first", ["74.5%", "85.2%", "94.9%"], Start(totals=(0, 140))),
        ("dice", "second", ["61.3%", "78.9%", "89.7%"], Start(totals=(0, 140))),
        ("dice", "chance", ["67.9%", "82.1%", "92.3%"], Start(totals=(0, 140))),
    ],
)
def test_each_head_start_is_labelled_with_its_chances(launch, name, starter, chances, start):
    game = launch()
    form, extras = unfolded(game)
    game.click(form.games.buttons[name], extras.starter.buttons[starter], extras.lead.buttons["0"])
    game.wait(lambda: [button.note for button in extras.size.buttons.values()] == chances)
    game.click(extras.size.buttons["1"], form.start)
    assert (game.match.record.start, game.match.record.format, game.match.record.assisted) == (start, 2, True)
    assert "Alden: 0 rounds won. Penalty: 140." in game.page.scoreboard.text()


def test_a_shuffled_head_start_is_labelled_for_the_grid_that_is_then_dealt(launch):
    from tictacdice.engine.review import start_score

    game = launch()
    form, extras = unfolded(game)
    game.click(form.games.buttons["dice-shuffled"], extras.starter.buttons["first"], extras.lead.buttons["1"])
    game.wait(lambda: "%" in extras.size.buttons["0"].note)
    game.click(form.start)
    assert extras.size.buttons["0"].note == f"{1 - start_score(game.match):.1%}"
    assert game.state.round == 2


def test_a_head_start_is_remembered_and_kept_for_the_rematch(launch):
    game = launch()
    form, extras = unfolded(game)
    game.click(form.games.buttons["tactician"], extras.lead.buttons["1"], extras.size.buttons["1"], form.start)
    assert game.marks_on_screen() == (0, cells("tactician", "a1 c2"))
    game.finish()
    game.keys("Space")
    assert game.marks_on_screen() == (0, cells("tactician", "a1 c2"))
    game = launch()
    game.keys("Ctrl+N")
    assert game.page.extras.lead.isVisible()
    game.click(game.page.games.buttons["tactician-3x3"], game.page.start)
    assert game.marks_on_screen() == (0, cells("tactician-3x3", "a1"))


@pytest.mark.parametrize("choice", ["starter", "lead", "real_dice"])
@pytest.mark.parametrize("opponent", ["alden", "human"])
def test_only_against_a_computer_do_these_choices_make_a_match_assisted(launch, opponent, choice):
    game = launch()
    form, extras = unfolded(game)
    controls = {"starter": extras.starter.buttons["second"], "lead": extras.lead.buttons["0"]}
    game.click(
        form.against.buttons["human" if opponent == "human" else "computer"], controls.get(choice, extras.real_dice)
    )
    assert ("with help" in form.note.text()) == (opponent == "alden")
    game.click(form.start)
    assert game.match.record.assisted == (opponent == "alden")
    assert choice != "starter" or game.match.record.first == 1


@pytest.fixture
def child(launch):
    """Player 2 adds up, starts, and rolls 3 and 5."""
    game = launch()
    form, extras = unfolded(game)
    game.click(form.against.buttons["human"], extras.adds_up[1], extras.starter.buttons["second"])
    extras.seed.setText("demo")
    game.click(form.start)
    game.keys("Space")
    return game


def test_a_child_sees_neither_total_nor_outlines_until_it_is_right(child):
    page = child.page
    assert (page.tray.caption, "8" in child.status) == ("?", False)
    assert {cell.face.use for cell in page.grids[1].cells} == {Use.IDLE}
    child.keys("H", "Space")
    assert child.status.startswith("First add up")
    child.keys("7")
    assert child.status.startswith("Not quite. Let’s count them: 1, 2, 3, and on with 4, 5, 6, 7, 8.")
    child.click(page.total_pad.keys[8])
    assert (page.tray.caption, child.cell(8).face.use) == ("8", Use.PICKABLE)
    child.keys("3", "4")
    assert child.status == "3 + 4 = 7 so far. How many more make 8?"


def test_adding_up_is_for_that_person_only_and_outlasts_a_restart(child, launch):
    game = launch()
    assert isinstance(game.state.phase, Adding)
    game.keys("8", "8", "Space", "Space")
    assert game.state.choosing


def test_real_dice_move_no_row_of_the_form_and_stay_with_their_game(launch):
    game = launch()
    game.keys("Ctrl+N")
    extras = game.page.extras
    game.click(extras.unfolded, extras.adds_up[0], extras.adds_up[0])
    game.page.area.ensureWidgetVisible(extras.seed)
    before = game.spot(extras.real_dice)
    game.click(extras.real_dice)
    game.settle()
    assert (game.spot(extras.real_dice), extras.seed.isEnabled()) == (before, False)
    game.keys("Return")
    assert game.match.real_dice
    game.keys("Ctrl+2")
    assert not game.match.real_dice


def test_a_hint_is_told_to_a_child_who_has_added_up(launch):
    game = launch(seed="demo")
    game.session.preferences.update(adds_up=True)
    game.keys("Space", "3", "H")
    game.wait(lambda: "Best: 3" in game.status)


def test_a_number_that_hurries_the_other_side_is_not_taken_for_a_total(launch):
    game = launch(seed="demo", speed="slow")
    game.session.preferences.update(adds_up=True)
    game.keys("Space", "3", "3", "Space")
    while not game.state.selection:
        game.tick()
    game.keys("7")
    assert (len(game.match.turns), game.status) == (2, "Your turn. Press Roll.")
