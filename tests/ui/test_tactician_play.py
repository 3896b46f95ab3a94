"""With the seed `demo` the first player rolls 1, 2, 2, 2, 4 and the second 3, 5, 5, 6, 2."""

import re

from tests.support.matches import InProgress, against_alden, cells, example, fill


def resume_example(launch, paths, turns):
    fill(paths, [InProgress(example("tactician").first_turns(turns))])
    game = launch()
    game.keys("Space")
    return game


def test_the_first_of_two_markers_is_provisional(launch, paths):
    game = resume_example(launch, paths, 8)
    for take_back in (
        lambda: game.click(game.cell("c1")),
        lambda: game.click(game.page.clear_button),
        lambda: game.keys("Esc"),
    ):
        game.keys("C", "1")
        assert game.status == "The first marker goes on c1. Pick the second cell."
        take_back()
        assert (game.state.selection, len(game.match.turns)) == (0, 8)
    game.click(game.cell("a1"))
    assert game.status.startswith("The cell a1 is taken.")
    game.click(game.cell("d4"), game.cell("c1"))
    assert game.match.record.turns[-1].move == "c1 d4"


def test_a_first_marker_that_wins_ends_the_game(launch, paths):
    game = resume_example(launch, paths, 18)
    game.keys("A", "2")
    assert game.status.startswith("Player 1 finished row 2.")


def test_space_picks_a_cell_only_while_the_cursor_shows(launch):
    game = launch(game="tactician", seed="demo", opponent="human")
    game.keys("Space", "Space", "Return")
    assert game.match.turns == ()
    game.keys("Right", "Right", "Down", "Return")
    assert game.marks_on_screen() == (cells("tactician", "b2"), 0)


def test_a_removal_and_a_pass_are_explained(launch, paths):
    game = resume_example(launch, paths, 2)
    game.click(game.cell("b2"))
    assert game.status == "There is no X on b2 to remove. Player 1, pick an X to remove."
    game.keys("D", "4", "Space", "A", "1", "Space")
    assert game.status == "There is no X to remove on a 2, so Player 1 passes. Player 2, it is your turn. Press Roll."
    assert "Player 1 rolled 2, removed the X on d4" in game.moves_listed()


def about_to_pass_against_alden(paths):
    fill(paths, [InProgress(against_alden(example("tactician").first_turns(4)))])


def test_a_pass_that_went_by_unseen_is_told_beside_its_own_die(launch, paths):
    about_to_pass_against_alden(paths)
    game = launch()
    game.keys("Space")
    assert [turn.roll for turn in game.match.turns[-2:]] == [(2,), (5,)]
    assert game.status == "There is no X to remove on a 2, so you pass. Your turn. Press Roll."
    assert game.page.dice_text() == "Die 1 shows 2"


def test_a_pass_that_was_seen_makes_way_for_the_next_roll(launch, paths):
    about_to_pass_against_alden(paths)
    game = launch(speed="slow")
    game.keys("Space")
    shown = []
    while game.state.busy or game.state.watching:
        game.tick()
        shown.append((game.page.dice_text(), game.status))
    assert shown[:3] == [
        ("Die 1 shows 2", "There is no X to remove on a 2, so you pass. Alden is next."),
        ("Die 1, not rolled", "Alden is rolling…"),
        ("Die 1 shows 5", "Alden rolled 5."),
    ]
    assert shown[-1] == ("Die 1 shows 5", "Your turn. Press Roll.")


def test_a_rematch_is_one_click_and_swaps_the_starter(launch):
    game = launch(game="tactician-3x3", seed="demo", opponent="beginner")
    game.finish()
    before = game.match.record
    game.click(game.page.roll_button)
    after = game.match.record
    assert (after.game, after.players, after.first, after.turns) == (before.game, before.players, 1 - before.first, ())
    assert after.seed != before.seed
    assert not after.assisted


def test_two_people_are_never_called_you(launch):
    game, said = launch(game="tactician", opponent="human", seed="demo"), set()
    page = game.page
    game.model.changed.connect(
        lambda _: said.update([page.tray.caption, page.status.tip, page.status.text(), page.legend.text()])
    )
    game.finish()
    assert "Remove an X" in said
    unnamed = [text for text in said if "Player" not in text]
    assert [text for text in unnamed if re.search(r"\byours?\b|\byou\b", text, re.IGNORECASE)] == []
