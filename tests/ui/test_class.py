"""A teacher sets up a class, sees who needs help, and clears the computer."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.test_players import edit, until_rebuilt
from tictacdice.engine.lessons import lessons_of
from tictacdice.model.storage.progress import AddingAnswer, PuzzleAnswer
from tictacdice.ui.pages.players.page import PlayersPage
from tictacdice.ui.pages.school_class.page import ClassPage

NOON = datetime(2026, 1, 5, 12, tzinfo=UTC)


def open_class(game):
    game.keys("Ctrl+U")
    game.click(game.page.whole_class)
    return game.page


def shown(page):
    model = page.table.model()
    return {
        model.index(row, 0).data(): [model.index(row, column).data() for column in (1, 2, 3)]
        for row in range(model.rowCount())
    }


def tick(page, name):
    spot = page.table.visualRect(page.table.model().index([*shown(page)].index(name), 0)).center()
    QTest.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def give_answers(game, name, rights):
    archive = game.session.archive.of_player(game.session.players.named(name).id)
    archive.keep_answers(*(AddingAnswer("m", n, NOON + timedelta(0, n), 7, right) for n, right in enumerate(rights)))


@pytest.fixture
def game(launch):
    game = launch()
    game.session.players.add_all(["Zoe", "Émile", "Bo"], "beginner", adds_up=True)
    return game


def test_pasted_names_are_shown_first_and_then_added_at_one_level(game):
    game.click(open_class(game).add)
    page = game.page
    QApplication.clipboard().setText("1. Smith, Ann\n\n2. Li, Cy\n3. smith, a\u200bnn\n4. B\u00ado")
    game.keys("Ctrl+V")
    found = [page.found.item(row).text() for row in range(page.found.count())]
    assert ("twice" in found[0], found[1:]) == (True, ["Bo is already here.", "Ann Smith", "Cy Li"])
    page.reading.setFocus()
    game.keys("End", "Return")
    assert (page.note.text().startswith("Pick how well"), len(game.session.players.all)) == (True, 4)
    game.click(page.level.tiles[0], page.adds_up, page.add)
    assert [*shown(game.page)] == ["Ann", "Bo", "Cy", "Émile", "Player 1", "Zoe"]
    new = game.session.players.all[-2:]
    assert {(player.choices.level, player.choices.adds_up) for player in new} == {("chick", True)}
    assert len({(player.picture, player.choices.colour) for player in game.session.players.all}) == 6


def test_each_pupils_first_try_counts_once_and_comes_along_in_a_backup(game, launch, cli, tmp_path, monkeypatch):
    game.keys("Ctrl+N")
    form = game.page
    game.click(form.against.buttons["human"])
    game.pick_people("Bo", "Zoe")
    game.click(form.extras.unfolded, form.extras.starter.buttons["first"])
    form.extras.seed.setText("demo")
    game.click(form.start)
    # Bo rolls 3, and errs twice. Zoe rolls 8, and is asked again after an Undo.
    game.keys("Space", "4", "5", "3", "3", "Space", "Space", "8", "8", "Space", "Ctrl+Z", "8")
    # And once more after a restart.
    game = launch()
    game.keys("7", "8")
    assert game.state.choosing
    expected = {"Bo": "0% of 1 answer", "Zoe": "100% of 1 answer", "Émile": "No answers yet"}
    table = shown(open_class(game))
    assert {name: table[name][2] for name in expected} == expected

    assert cli("backup", tmp_path / "all.ttbackup")[0] == 0
    monkeypatch.setenv("TICTACDICE_HOME", str(tmp_path / "teacher"))
    assert [cli("restore", tmp_path / "all.ttbackup")[0] for _ in range(2)] == [0, 0]
    with closing(sqlite3.connect(tmp_path / "teacher/matches.sqlite3")) as database:
        query = "SELECT name, total, right_at_first FROM adding_answers JOIN players ON id = player ORDER BY name"
        assert database.execute(query).fetchall() == [("Bo", 3, 0), ("Zoe", 8, 1)]


def test_the_table_counts_matches_lessons_and_the_latest_answers_and_sorts_by_them(game):
    give_answers(game, "Zoe", [True] * 20 + [False] * 40 + [True] * 10)
    give_answers(game, "Bo", [True, True, False])
    first, second, *_ = lessons_of("dice").values()
    done = [(first, place) for place in range(len(first.exercises))] + [(second, 0)]
    game.session.archive.keep_answers(
        *(PuzzleAnswer("dice", True, NOON, "", lesson.idea, exercise=place) for lesson, place in done)
    )
    game.keys("Ctrl+2")
    game.finish()
    page = open_class(game)
    assert (shown(page)["Player 1"][:2], shown(page)["Zoe"]) == (["1", "1"], ["0", "0", "20% of 50 answers"])
    tick(page, "Bo")
    headings = page.table.horizontalHeader()
    QTest.mouseClick(headings.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(headings.sectionPosition(3) + 20, 9))
    assert [*shown(page)] == ["Zoe", "Bo", "Émile", "Player 1"]
    game.keys("Return")
    assert ([*shown(page)], [row.player.name for row in page.table.ticked]) == (
        ["Bo", "Zoe", "Émile", "Player 1"],
        ["Bo"],
    )


def test_in_a_spreadsheet_names_stay_text(game):
    game.session.players.add_all(["=1+1", "007", "May 5", "<b>&"], "chick")
    give_answers(game, "Bo", [True, False])
    page = open_class(game)
    game.keys("Ctrl+C")
    copied = QApplication.clipboard().mimeData()
    lines = copied.text().splitlines()
    assert (lines[0], "Bo\t0\t0\t50\t2" in lines) == ("Name\tMatches\tLessons\tAdding (%)\tAnswers", True)
    assert {"'=1+1", "'007", "'May 5", "'<b>&", "Zoe"} < {line.split("\t")[0] for line in lines}
    assert (">&lt;b&gt;&amp;</td>" in copied.html(), copied.html().count("mso-number-format")) == (True, 5 + 8)
    tick(page, "Zoe")
    game.click(page.copy)
    assert QApplication.clipboard().text().splitlines()[1:] == ["Zoe\t0\t0\t\t0"]
    QApplication.clipboard().clear()


def test_several_are_deleted_at_once_and_the_page_stays_open(game):
    page = open_class(game)
    game.click(page.delete)
    assert page.note.text() == "Tick the players to delete first."
    tick(page, "Bo")
    game.keys("Down", "Space", "Del")
    assert "Bo and Émile?" in (question := QApplication.activeModalWidget().text())
    assert "automatic copies still hold them" in question
    until_rebuilt(game, lambda: game.answer("Delete"))
    assert [*shown(game.page)] == ["Player 1", "Zoe"]
    until_rebuilt(game, lambda: game.click(game.window.host.notice.offer))
    assert (type(game.page), len(shown(game.page))) == (ClassPage, 4)
    game.click(game.page.everyone, game.page.delete)
    until_rebuilt(game, lambda: game.answer("Delete"))
    assert [*shown(game.page)] == ["Player 1"]
    game.keys("Esc")
    assert type(game.page) is PlayersPage


def test_who_is_playing_stays_open_after_a_change_or_a_deletion(game):
    edit(game, "Bo").name.setText("Zo\u200be")
    game.keys("Return")
    assert game.page.note.text() == "There is already a player named Zoe."
    game.page.name.setText("Bob")
    game.keys("Return")
    assert type(game.page) is PlayersPage
    game.click(edit(game, "Player 1").delete)
    until_rebuilt(game, lambda: game.answer("Delete"))
    assert [tile.label for tile in game.page.players.tiles] == ["Bob", "Émile", "Zoe"]
