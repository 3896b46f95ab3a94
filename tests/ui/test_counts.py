"""The counts are never stale."""

import pytest
from msgspec.structs import replace

from tests.support.matches import InProgress, example_bytes, fill, played, stored
from tictacdice.engine.match import Match
from tictacdice.engine.record import write_record
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.model.storage.rows import Entry

COMPUTERS = [{"name": "Alden", "kind": "alden"}, {"name": "Perfect", "kind": "perfect"}]
WIN = next(m for m in (played("tactician", str(seed)) for seed in range(20)) if m.outcome.winner == 0)


def test_the_counts_follow_a_resume_from_a_file(launch, tmp_path):
    game = launch()
    game.keys("Space")
    game.drop(tmp_path / "other.ttdice", write_record(played(seed="other", turns=3).record))
    game.answer("Resume")
    assert "1 unfinished" in game.header.counts.text()


def test_a_reset_outlasts_a_review(launch, paths):
    fill(paths, [Entry(played(turns=3)), Entry(played())])
    game = launch()
    game.menu("Reset")
    game.answer("Reset")
    game.keys("Ctrl+L", "Down")
    game.click(game.page.review)
    game.answer("Review")
    game.wait(lambda: game.page.reviewer.done)
    game.keys("Esc", "Esc")
    assert game.header.counts.text() == launch().header.counts.text() == "0 wins · 0 losses · against Alden"


def test_a_match_that_ends_behind_history_is_listed_and_counted(launch, paths):
    lost = next(m for m in (played("tactician", str(s), by="alden") for s in range(20)) if m.outcome.winner == 1)
    fill(paths, [InProgress(lost.first_turns(len(lost.turns) - 1))])
    game = launch(speed="slow")
    game.keys("Space", "Ctrl+L")
    while not isinstance(game.state.phase, MatchOver):
        game.tick()
    assert game.page.matches.model().index(0).data().startswith("Alden won")
    assert "0 – 1 – 0" in game.page.results.text()
    game.keys("Esc")
    assert game.header.counts.text().startswith("0 wins · 1 loss")


def test_history_never_says_you_of_two_computers(launch, tmp_path):
    game = launch()
    game.drop(tmp_path / "two.ttdice", example_bytes("tactician", players=COMPUTERS))
    assert game.page.headline.text() == "Alden won"
    game.keys("Ctrl+L")
    assert game.page.matches.model().index(0).data().startswith("Alden won")


def test_a_record_with_the_computer_first_plays_on_and_its_rematch_is_against_the_computer(launch, paths, tmp_path):
    begun = played(turns=2).record
    game = launch()
    game.drop(tmp_path / "swapped.ttdice", write_record(replace(begun, players=begun.players[::-1])))
    game.answer("Resume")
    assert game.page.grids[1].x() < game.page.grids[0].x()
    game.finish()
    game.keys("Space")
    assert [player.kind for player in game.match.players] == ["human", "alden"]
    game.finish()
    assert game.session.archive.counts(Entry(Match.replay(begun))).finished == 1


@pytest.mark.parametrize("name", ["שרה", "علي"])
def test_a_right_to_left_name_is_isolated_wherever_it_stands(launch, name):
    game, alone = launch(), f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    game.session.resume(Entry(new_match(Setup(opponent="human", names=(name, "Bo"), starter="first"))))
    assert game.header.counts.text().startswith(f"{alone}: 0 wins · Bo")
    assert game.status.startswith(f"{alone}, it is")


def test_end_in_history_reaches_the_oldest_match(launch, paths):
    fill(paths, [Entry(WIN) for _ in range(450)])
    game = launch()
    game.keys("Ctrl+L", "End")
    assert game.page.matches.currentIndex().row() == 449
    game.keys("Backspace")
    game.answer("Delete")
    assert len(stored(paths)) == 449
