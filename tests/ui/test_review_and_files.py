import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.matches import REVIEWS, example, example_bytes, fill, played, stored
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Review


def drop(game, path, data):
    path.write_bytes(data)
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    details = (Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(game.window, QDragEnterEvent(QPointF(9, 99), *details))
    QApplication.sendEvent(game.window, QDropEvent(QPointF(9, 99), *details))


def name_file(game, path):
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    game.settle()
    game.activate()


@pytest.fixture
def review(launch, tmp_path):
    game = launch()
    drop(game, tmp_path / "a match é.ttdice", example_bytes())
    game.wait(lambda: game.page.reviewer.done)
    return game


def test_the_review_gives_a_verdict_that_adds_up(review):
    page = review.page
    assert page.headline.text() == "Player 1 won, 122 to 136"
    # Luck is worth 28 points, and the moves 65 less 48.
    assert page.balance.bars == [
        ("The dice helped Player 1 a little.", pytest.approx(0.28 / 0.5, abs=0.02)),
        ("Player 1’s moves gave away fewer chances.", pytest.approx(0.17 / 0.5, abs=0.02)),
    ]
    assert page.verdict.text().endswith("cost a lot. Player 1’s chances went from 30% to 57%.")


def test_a_dice_review_fills_in_round_by_round(launch):
    game, seen = launch(), []
    game.window.navigator.go(Review(Entry(example())))
    game.page.reviewer.progressed.connect(lambda: seen.append(game.page.verdict.text()))
    game.wait(lambda: game.page.reviewer.done)
    assert (len(seen), seen[0]) == (5, "Working it out: 9 of 45 turns graded…")


def test_turns_are_picked_by_keys_and_by_mouse(review):
    page = review.page
    for key, turn in (("Home", 0), ("Right", 1), ("Down", 3), ("Up", 1), ("End", 44), ("Left", 43)):
        review.keys(key)
        assert page.selected == turn
    review.click(page.chart, page.panel.next)
    assert 20 < page.selected < 25
    review.keys("Home", "Right", "Right")
    assert page.panel.comment.text() == "There was only one move to play."


def test_review_is_one_click_from_a_result(launch):
    game = launch(game="tactician")
    game.finish()
    game.click(game.page.offer_button)
    game.wait(lambda: game.page.reviewer.done)
    game.keys("Esc")
    assert game.page.roll_button.label == "Rematch"


def test_a_file_opened_twice_is_stored_once_and_never_counted(review, tmp_path, paths):
    drop(review, tmp_path / "again.ttdice", example_bytes().decode().encode("utf-16"))
    assert len(stored(paths)) == 1
    assert review.session.archive.counts(Entry(example())).finished == 0


def test_an_unfinished_file_offers_to_resume(launch, tmp_path):
    game = launch()
    drop(game, tmp_path / "begun.ttdice", example_bytes("tactician", turns=REVIEWS["tactician"]["record"]["turns"][:4]))
    game.answer("Resume")
    game.finish()
    assert game.header.counts.text() == "Player 1: 0 wins · Player 2: 0 wins · 0 draws"


def test_a_bad_file_leaves_the_live_match_alone(launch, tmp_path, paths):
    game = launch(seed="demo")
    game.keys("Space", "1")
    state = game.state
    drop(game, tmp_path / "bad.ttdice", example_bytes(seed="other"))
    assert game.notice.startswith("bad.ttdice was not opened: At turn 1, the roll is")
    assert (game.state, len(stored(paths))) == (state, 1)
    game.click(game.window.host.notice.dismiss)
    assert not game.window.host.notice.isVisible()


def test_export_and_open_from_the_menu(launch, tmp_path, paths):
    game = launch(game="tactician")
    game.finish()
    game.keys("Ctrl+S")
    name_file(game, tmp_path / "Zoë 1")
    assert read_match(tmp_path / "Zoë 1.ttdice") == game.match
    game.keys("Ctrl+O")
    name_file(game, tmp_path / "Zoë 1.ttdice")
    assert game.page.accessibleName() == "Review"
    assert len(stored(paths)) == 1


@pytest.fixture
def history(launch, paths):
    matches = [played("tactician", str(seed), opponent=("alden", "perfect")[seed % 2]) for seed in range(6)]
    fill(paths, map(Entry, [*matches, played("dice", turns=3)]))
    game = launch()
    game.click(game.header.history)
    return game


def test_history_filters(history):
    page = history.page
    history.click(page.game_filter.buttons["tactician"])
    assert page.matches.model().rowCount() == 6
    page.opponent.setFocus()
    history.qtbot.keyClicks(page.opponent, "Perf")
    assert page.matches.model().rowCount() == 3
    history.click(page.game_filter.buttons["dice"])
    assert page.matches.model().rowCount() == 0
    assert not page.review.available


def test_history_resumes_reviews_exports_and_deletes(history, paths, tmp_path):
    page = history.page
    history.keys("Down", "Return")
    assert history.page.accessibleName() == "Review"
    history.keys("Esc")
    history.click(page.export)
    name_file(history, tmp_path / "kept")
    history.keys("Delete")
    history.answer("Delete")
    assert read_match(tmp_path / "kept.ttdice") not in stored(paths)
    assert page.matches.model().rowCount() == len(stored(paths)) == 6
    history.keys("Up", "Return")
    assert len(history.match.turns) == 3


def test_a_deleted_live_match_stays_deleted(launch, paths):
    game = launch(seed="demo")
    game.keys("Space", "3", "Space", "Ctrl+L", "Delete")
    game.answer("Delete")
    game.keys("Esc")
    assert (game.match.turns, stored(paths)) == ((), [])


def test_the_tab_follows_one_review_opened_over_another(review, tmp_path):
    drop(review, tmp_path / "other.ttdice", example_bytes("tactician"))
    assert review.header.tabs.value == "tactician"
