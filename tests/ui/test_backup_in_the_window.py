import shutil
import threading
from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QPushButton

from tests.support.databases import computer, everything, sql
from tests.support.matches import DATA, fill, played, stored
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.instance import Instance
from tictacdice.ui.destinations import DeletePlayers, To
from tictacdice.ui.shell import backup_dialogs


def test_back_up_and_restore_on_a_new_computer(launch, paths, tmp_path):
    game = launch(player="Ann")
    game.menu("Dark")
    game.keys("Space")
    entry = game.model.entry
    game.menu("Back up")
    game.name_file(tmp_path / "all")
    game.wait(lambda: "Saved in all.ttbackup: 1 player, 1 match and 0 answers. Keep it private" in game.notice)
    game.window.destroyed.connect(lambda: shutil.rmtree(paths.database.parent))
    game = launch()
    game.keys("Ctrl+U")
    game.click(game.page.restore)
    game.click(game.page.from_file)
    game.name_file(tmp_path / "all.ttbackup")
    game.answer("Restore")
    game.wait(lambda: game.page.of_live_match)
    assert (game.notice, game.model.entry) == ("Restored: 1 player, 1 match and 0 answers.", entry)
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


def test_a_copy_is_listed_by_date_and_contents_restored_and_deleted_after_a_question(launch, paths):
    fill(paths, [lost := Entry(played()), Entry(played(seed="other"))])
    launch(player="Ann")
    game = launch()
    game.session.archive.delete(lost.uid)
    game.window.navigator.go(To.RESTORE)
    assert [button.label.split(", ", 1)[1] for button in game.page.copies] == ["2 matches · 2 players"]
    game.click(game.page.restore)
    game.wait(lambda: game.notice == "Restored: 0 players, 1 match and 0 answers.")
    game.settle()
    game.window.navigator.go(To.RESTORE)
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        game.click(game.page.delete)
        game.answer(answer)
        assert len(game.page.copies) == len(list(paths.copies.iterdir())) == left


def test_where_the_database_has_gone_its_copies_are_offered(launch, paths):
    fill(paths, [Entry(played())])
    launch().window.destroyed.connect(lambda: paths.database.unlink())
    game = launch()
    game.click(game.window.host.notice.offer)
    game.click(game.page.restore)
    game.wait(lambda: game.notice.startswith("Restored: 1 player, 1 match"))


def test_several_backups_get_one_question_with_the_likely_answers_filled_in(launch, paths, tmp_path):
    fill(paths, [Entry(played())])
    sql(paths, "UPDATE players SET name = 'Teacher'")
    sql(paths, "INSERT INTO players (name) VALUES ('Ann'), ('Robert')")
    backups = []
    for name in ("Ann", "Bob", "Cy"):
        fill(laptop := computer(shutil.copytree(paths.database.parent, tmp_path / name)), [Entry(played(seed=name))])
        sql(laptop, "DELETE FROM players WHERE id > 1")
        sql(laptop, "UPDATE players SET name = ?", name)
        backups.append(tmp_path / f"{name}.ttbackup")
        write_backup(laptop, backups[-1], float)
    fill(paths, [Entry(played(seed="teacher"))])
    game = launch()
    for asks in (True, False):
        game.window.navigator.pages.records.open_all(backups)
        game.answer("Restore")
        if asks:
            game.wait(lambda: hasattr(game.page, "answers"))
            _, bob, _ = answers = list(game.page.answers.values())
            assert [each.currentText() for each in answers] == ["Ann, on this computer", *["A new player"] * 2]
            game.qtbot.keyClicks(bob, "Robert")
            game.activate()
            game.click(game.page.restore)
        game.wait(lambda asks=asks: game.notice.startswith("Restored: 1 player" if asks else "Everything in it was"))
        game.settle()
    counts = "SELECT players.name, count(*) FROM results JOIN players ON id = player GROUP BY id"
    assert sql(paths, counts) == [("Teacher", 2), ("Ann", 2), ("Robert", 2), ("Cy", 2)]


@pytest.mark.parametrize("who", [[1], [2], [3], [1, 2, 3]])
def test_undo_brings_deleted_players_back_exactly(launch, paths, who):
    def facts():
        tables = everything(paths)
        uids = {row[0]: row[1] for row in tables["matches"]}
        for table, place in (("matches", 0), ("sides", 0), ("open_matches", 0), ("departures", 0), ("mistakes", 1)):
            tables[table] = [(*row[:place], uids.get(row[place]), *row[place + 1 :]) for row in tables[table]]
        # Whoever takes the screen meanwhile has their view of it noted.
        tables["players"] = [
            repr(replace(p, choices=replace(p.choices, in_view=None))) for p in game.session.players.all
        ]
        return {table: Counter(rows) for table, rows in tables.items()}

    paths.database.parent.mkdir()
    shutil.copyfile(DATA / "format-3" / "matches.sqlite3", paths.database)
    game = launch()
    sql(paths, "INSERT INTO relay_agreements VALUES (2, '127.0.0.1:2')")
    before = facts()
    game.window.navigator.go(DeletePlayers(tuple(map(game.session.players.get, who))))
    game.settle()
    assert (facts() != before, "deleted" in game.notice) == (True, True)
    game.click(game.window.host.notice.offer)
    game.settle()
    after = facts()
    assert {
        table: (rows - after[table], after[table] - rows) for table, rows in before.items() if rows != after[table]
    } == {}
    assert game.notice == ""
