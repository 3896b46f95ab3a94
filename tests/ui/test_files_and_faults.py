"""The window while storage fails, and its file dialogs."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.databases import locked
from tests.support.matches import InProgress, example_bytes, fill, played, stored
from tictacdice.engine.record import write_record
from tictacdice.model.storage.files import read_match

OLD = played(turns=4)


def test_an_untouched_window_returns_to_the_old_match_when_a_lock_ends(launch, paths):
    fill(paths, [InProgress(OLD)])
    with locked(paths):
        game = launch()
        assert (game.match.turns, bool(game.notice)) == ((), True)
        game.keys("Ctrl+L")
        assert "cannot be read just now" in game.page.matches.when_empty
    game.session.archive.database.retry()
    assert game.page.matches.model().rowCount() == 1
    game.keys("Esc")
    assert (game.match, game.notice, game.header.counts.text()) == (OLD, "", "0 wins · 0 losses · against Alden")


def test_a_match_begun_during_a_lock_is_not_taken_away(launch, paths):
    fill(paths, [InProgress(OLD)])
    with locked(paths):
        game = launch()
        game.keys("Space")
        begun = game.match
    game.session.archive.database.retry()
    assert (game.match, stored(paths)) == (begun, [begun, OLD])


def test_ones_own_export_played_on_during_a_lock_loses_neither_and_counts_once(launch, paths, tmp_path):
    fill(paths, [InProgress(OLD)])
    with locked(paths):
        game = launch()
        game.drop(tmp_path / "mine.ttdice", write_record(OLD.record))
        game.answer("Resume")
    game.session.archive.database.retry()
    game.play_until(lambda: len(game.match.turns) > 5)
    assert {match.turns for match in stored(paths)} == {game.match.turns, OLD.turns}
    assert [summary.seat for summary in game.session.archive.summaries()].count(0) == 1


def test_quitting_unsaved_exports_every_match(launch, paths, tmp_path):
    paths.database.parent.write_text("a file where the folder should be")
    game, folder = launch(game="tactician-3x3"), tmp_path / "rescued"
    folder.mkdir()
    game.finish()
    finished = game.match
    assert "0 wins · 0 losses · against" not in game.header.counts.text()
    game.keys("Ctrl+1", "Space", "Ctrl+L")
    assert game.page.matches.model().rowCount() == 2
    game.window.close()
    game.answer("Export…")
    game.name_file(folder)
    assert {read_match(file) for file in folder.iterdir()} == {finished, game.match}
    assert not game.window.isVisible()


def test_an_export_gets_its_ending_and_asks_before_replacing(launch, tmp_path):
    game, file = launch(), tmp_path / "final v1.2.ttdice"
    game.keys("Ctrl+S")
    game.name_file(tmp_path / "final v1.2")
    assert read_match(file) == game.match
    file.write_text("precious")
    game.keys("Ctrl+S")
    game.name_file(tmp_path / "final v1.2")
    game.answer("Cancel")
    assert file.read_text() == "precious"


def test_news_of_an_export_is_calm_and_goes_when_play_goes_on(launch, tmp_path):
    game = launch()
    game.keys("Ctrl+S")
    game.name_file(tmp_path / "kept")
    assert (game.notice, game.session.notices.is_news) == ("The match was exported as kept.ttdice.", True)
    game.keys("Space")
    assert game.notice == ""


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+S"])
def test_the_dialogs_remember_their_folder(launch, tmp_path, keys):
    game, folder = launch(), tmp_path / "records"
    folder.mkdir()
    game.keys("Ctrl+S")
    game.name_file(folder / "kept")
    launch().keys(keys)
    dialog = QApplication.activeModalWidget()
    assert dialog.directory().path() == folder.as_posix()
    dialog.reject()


def test_escape_at_resume_stores_nothing(launch, paths, tmp_path):
    game = launch()
    game.drop(tmp_path / "begun.ttdice", write_record(OLD.record))
    game.qtbot.keyClick(QApplication.activeModalWidget(), "\x1b")
    assert (QApplication.activeModalWidget(), stored(paths)) == (None, [])


def test_the_help_and_the_title_follow_the_game_under_review(launch, tmp_path):
    game = launch()
    game.drop(tmp_path / "other.ttdice", example_bytes("tactician"))
    assert game.window.windowTitle().startswith("Tic Tactician")
    game.keys("F1")
    assert game.page.topics.value == "tactician"
    game.keys("Esc", "Esc")
    assert game.window.windowTitle().startswith("Tic-Tac-Toe Dice")
