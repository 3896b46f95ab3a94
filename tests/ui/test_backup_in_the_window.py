import shutil
import threading

from PySide6.QtWidgets import QApplication, QPushButton

from tests.support.matches import DATA, fill, played, stored
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.instance import Instance
from tictacdice.ui.shell import backup_dialogs


def test_back_up_and_restore_on_a_new_computer(launch, paths, tmp_path):
    game = launch(player="Ann")
    game.menu("Dark")
    game.keys("Space")
    entry = game.model.entry
    game.menu("Back up")
    game.name_file(tmp_path / "all")
    game.wait(lambda: "Saved in all.ttbackup: 1 player, 1 match, 0 answers. Keep it private" in game.notice)
    game.window.destroyed.connect(lambda: shutil.rmtree(paths.database.parent))
    game = launch()
    game.keys("Ctrl+U")
    game.click(game.page.restore)
    game.click(game.page.from_file)
    game.name_file(tmp_path / "all.ttbackup")
    game.answer("Restore")
    game.wait(lambda: game.page.of_live_match)
    assert (game.notice, game.model.entry) == ("Restored: 1 player, 1 match, 0 answers.", entry)
    assert ([player.name for player in game.session.players.all], game.session.settings.values.theme) == (
        ["Ann"],
        "dark",
    )


def test_opening_a_bare_database_offers_to_restore_it_and_another_file_is_named_for_what_it_is(launch, paths, tmp_path):
    fill(paths, [Entry(played())])
    game = launch()
    game.drop(tmp_path / "cut.ttbackup", b"PK\3\4")
    assert game.notice == "The backup is damaged or cut off, so nothing was restored."
    game.drop(DATA / "format-1" / "matches.sqlite3")
    game.answer("Restore")
    game.wait(lambda: game.notice.startswith("Restored: 1 player, 5 matches"))
    assert len(stored(paths)) == 6


def test_cancel_stops_a_restore(launch, paths, monkeypatch):
    def restore_once_cancelled(*given, restore=backup_dialogs._check):
        cancelled.wait()
        return restore(*given)

    cancelled, game = threading.Event(), launch()
    monkeypatch.setattr(backup_dialogs, "_check", restore_once_cancelled)
    game.drop(DATA / "format-1" / "matches.sqlite3")
    game.answer("Restore")
    QApplication.activeModalWidget().findChild(QPushButton).click()
    assert QApplication.activeModalWidget()
    cancelled.set()
    game.wait(lambda: not QApplication.activeModalWidget())
    assert (stored(paths), game.notice) == ([], "")


def test_the_command_says_to_close_an_open_window(app, paths, cli):
    window = Instance(paths.database.parent)
    assert not window.is_held_by_another()
    status, _, said = cli("restore", DATA / "format-1" / "matches.sqlite3")
    window.release()
    assert (status, said.startswith("The window is open, so close it first"), stored(paths)) == (1, True, [])
