"""The sheets, as a PDF reader finds them. Their answers are worked out again from what is printed."""

import json
import os
import re
import socket
import subprocess
import sys
import unicodedata
from collections import Counter
from datetime import date
from itertools import combinations, islice, product
from select import select
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QDesktopServices

from tests.support.printers import find_a_printer
from tictacdice import environment
from tictacdice.engine import worksheets
from tictacdice.engine.ideas import Idea
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.printing import paper_size
from tictacdice.ui.pages.printing.document import save_pdf
from tictacdice.ui.pages.printing.registry import Order
from tictacdice.ui.style.language import use_language
from tictacdice.ui.words.ideas import words_of_lesson

LINES = [{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, *({row, row + 4, row + 8} for row in range(1, 5))]


def pages_of(path):
    text = subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True)
    # Some Chinese characters share a glyph with a radical, and Qt names the glyph after that.
    text = unicodedata.normalize("NFKC", text)
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.fixture
def printed(app, tmp_path):
    def print_it(order, two_sided=False):
        count = save_pdf(order, tmp_path / "sheets.pdf", paper_size.paper_size("letter"), float, two_sided=two_sided)
        pages = pages_of(tmp_path / "sheets.pdf")
        assert count == sum(map(bool, pages))
        return pages

    yield print_it
    use_language("")


def answers_by_sheet(pages):
    text = " ".join(page.partition("Sheet")[1] + page.partition("Sheet")[2] for page in pages if "Answers" in page)
    return dict(re.findall(r"Sheet (\d+-\d+) (.*?)(?= Sheet \d|$)", text))


def crossed(marks):
    return {number for number in range(1, 13) if marks >> number - 1 & 1}


def ways_to(total, marks):
    free = sorted(set(range(1, 13)) - crossed(marks))
    return {way for size in range(1, 5) for way in combinations(free, size) if sum(way) == total}


def numbers_in(text):
    return tuple(map(int, re.findall(r"\d+", text)))


@pytest.mark.parametrize("grade", range(3))
def test_find_every_way_lists_every_way_under_the_sheet_s_own_number(printed, grade):
    pages = printed(Order("seed", "ways", grade=grade, copies=8, alike=False))
    answers = answers_by_sheet(pages)
    assert len(set(answers.values())) == 8
    for page, tasks in zip(pages[:8], worksheets.every_way_sheets("seed", grade), strict=False):
        assert "Name" in page
        given = re.findall(r"The total is (\d+), .*?: (.*?)(?= \d\. |$)", answers[re.search(r"Sheet (\S+)", page)[1]])
        for (total, ways), task in zip(given, tasks, strict=True):
            assert int(total) == sum(task.roll)
            assert sorted(map(numbers_in, ways.split(";"))) == sorted(ways_to(int(total), task.marks))


def test_the_36_rolls_counts_those_that_finish_a_line(printed):
    pages = printed(Order("seed", "rolls", copies=12, alike=False))
    assert " ".join(str(a + b) for a, b in product(range(1, 7), repeat=2)) in pages[12]
    for answer, task in zip(answers_by_sheet(pages).values(), worksheets.winning_rolls_sheets("seed"), strict=False):
        wins = [
            sum(roll)
            for roll in product(range(1, 7), repeat=2)
            if any(line <= crossed(task.marks) | set(way) for way in ways_to(sum(roll), task.marks) for line in LINES)
        ]
        assert sorted(map(int, re.findall(r"(\d+) \(cross", answer))) == sorted(set(wins))
        assert f"That is {len(wins)} of the 36" in answer


def best_moves(answer):
    return [
        {" ".join(move.split(" + ")) for move in moves.split(" or ")}
        for moves in re.findall(r"The best move is (.*?)\.", answer)
    ]


@pytest.mark.parametrize(("game", "idea"), [("dice-shuffled", Idea.MIDDLE_TOTALS), ("tactician-3x3", Idea.BLOCK)])
def test_puzzles_have_the_solver_s_answers_and_their_idea(printed, cli, game, idea):
    sheet, answers = printed(Order("seed", "puzzles", game, 1, idea))
    assert ("best move is" in sheet, answers.count(f"{words_of_lesson(idea).name}:")) == (False, 6)
    for moves, found in zip(best_moves(answers), next(worksheets.puzzle_sheets(game, "seed", 1, idea)), strict=True):
        puzzle = found.puzzle
        position = GAMES[game].syntax.write(puzzle.rules, puzzle.position)
        scored = json.loads(cli("analyze", game, *position, "--roll", sum(puzzle.roll), "--json")[1])
        assert moves == {each["move"] for each in scored["moves"] if each["score"] >= scored["score"] - 0.002}


def test_a_day_s_five_are_those_of_the_command_line(printed, cli):
    *copies, answers = printed(Order("seed", "puzzles", day=date(2027, 1, 31), copies=3))
    five = json.loads(cli("daily", "--date", "2027-01-31", "--json")[1])["puzzles"]
    assert (best_moves(answers), len(copies), len(set(copies))) == ([set(each["answers"]) for each in five], 3, 1)


def test_forty_different_sheets_come_even_from_an_idea_with_few_puzzles():
    sheets = list(islice(worksheets.puzzle_sheets("tactician-3x3", "seed", 0, Idea.GIVE_UP_LEAST), 40))
    assert len({tuple(each.puzzle for each in sheet) for sheet in sheets}) == 40


@pytest.mark.parametrize("game", GAMES)
def test_a_table_kit_is_one_page_of_text_and_vectors(printed, tmp_path, game):
    assert "Score sheet" in printed(Order("seed", game=game))[0]
    assert len(subprocess.check_output(["pdfimages", "-list", tmp_path / "sheets.pdf"]).splitlines()) == 2


@pytest.mark.parametrize("copies", [1, 3, 12])
def test_on_both_sides_each_sheet_has_a_leaf_to_itself(printed, copies):
    pages = printed(Order("seed", "ways", copies=copies, alike=False), two_sided=True)
    leaves = list(zip(pages[::2], pages[1::2], strict=True))
    assert all("Name" in front and not back for front, back in leaves[:copies])
    assert len(answers_by_sheet(pages[2 * copies :])) == copies


@pytest.mark.parametrize("game", ["dice", "dice-shuffled", "tactician"])
def test_easy_puzzles_are_mixed_and_need_no_score(printed, game):
    assert "Round" not in printed(Order("seed", "puzzles", game))[0]
    found = next(worksheets.puzzle_sheets(game, "seed", 0, None))
    if game == "tactician":
        threatened = (sum({*each.puzzle.rules.threats(each.puzzle.position, 1)}) for each in found)
        kinds = [
            "block" if each.idea is Idea.BLOCK or cells else each.idea
            for each, cells in zip(found, threatened, strict=True)
        ]
    else:
        kinds = [each.ranked[0].move.bit_count() for each in found]
    assert max(Counter(kinds).values()) <= 3


@pytest.mark.parametrize(
    ("region", "of_system", "variables", "size"),
    [
        ("es_MX", "", {}, "Letter"),
        ("en_GB", "", {}, "A4"),
        ("en_US", "# set at installation\na4\n", {}, "A4"),
        ("en_US", "letter", {"LC_PAPER": "de_DE.UTF-8"}, "A4"),
        ("de_DE", "a4", {"LC_PAPER": "de_DE.UTF-8", "PAPERSIZE": "Legal"}, "Legal"),
        ("en_US", "napkin", {"LC_PAPER": "C.UTF-8"}, "Letter"),
    ],
)
def test_the_paper_follows_the_system_s_setting(app, tmp_path, monkeypatch, region, of_system, variables, size):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    monkeypatch.setattr(paper_size, "SYSTEM_FILE", tmp_path / "papersize")
    paper_size.SYSTEM_FILE.write_text(of_system)
    for name in ("LC_PAPER", "PAPERSIZE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert paper_size.paper_size("").key() == size


def test_the_paper_can_be_changed_and_the_backs_left_out(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("PAPERSIZE", "a4")
    game = launch()
    game.keys("Ctrl+P")
    page, form = game.page, game.page.form
    assert (page.save.primary, page.print.isVisible()) == (True, False)
    find_a_printer(page)
    assert (page.print.primary, form.unfolded.label) == (True, "Paper: Legal, or A4 in a PDF")
    game.click(form.unfolded, form.blank_backs)
    form.paper.setFocus()
    game.keys("End")
    game.click(page.save)
    game.name_file(tmp_path / "kit")
    game.wait(page.view.isVisible)
    assert "842 x 1191" in subprocess.check_output(["pdfinfo", tmp_path / "kit.pdf"], text=True)
    assert (len(pages_of(tmp_path / "kit.pdf")), form.unfolded.label) == (1, "Paper: A3")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no CUPS")
def test_a_print_server_that_does_not_answer_holds_nothing_up(launch, monkeypatch):
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(f"{folder}/socket")
        server.listen()
        monkeypatch.setenv("CUPS_SERVER", f"{folder}/socket")
        game = launch()
        game.keys("Ctrl+P")
        page = game.page
        find_a_printer(page)
        game.keys("Return")
        game.wait(lambda: select([server], [], [], 0)[0])
        page.patience.timeout.emit()
        assert (page.note.text().startswith("The printer does not answer"), page.print.label) == (True, "Cancel")
        game.click(page.print)
        assert (page.printing.running, page.print.label, page.note.text()) == (False, "Print…", "")
    game.keys("Return")
    game.wait(lambda: "did not take the pages" in page.note.text())


@pytest.mark.parametrize("language", ["zh_CN", "ru"])
def test_the_text_is_in_the_window_s_language(printed, language):
    use_language(language)
    assert tr("Tic-Tac-Toe Dice") in printed(Order("seed"))[0]


def test_enter_saves_what_is_previewed_and_one_click_opens_it(launch, tmp_path, monkeypatch):
    game, opened = launch(game="dice-shuffled"), []
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: opened.append((url.toLocalFile(), {**os.environ})) or True
    )
    monkeypatch.setenv("QT_IM_MODULES", "the user's")
    monkeypatch.setattr(environment, "_of_the_user", {})
    users = {**os.environ}
    environment.set_for_ourselves({"QT_IM_MODULES": "ours"})
    game.keys("Ctrl+P")
    page = game.page
    game.settle()
    page.search.stop()  # Windows always has a printer.
    game.wait(lambda: page.preview.pages)
    page.form.copies.setValue(99)
    game.keys("Return")
    game.name_file(tmp_path / "kit")
    game.wait(page.view.isVisible)
    grids = {numbers_in(text.partition("Round 1")[2])[:12] for text in pages_of(tmp_path / "kit.pdf")[::2]}
    assert (len(grids), page.note.text().startswith("Saved 40 pages as kit.pdf")) == (40, True)
    game.click(page.view)
    assert (opened, os.environ["QT_IM_MODULES"]) == ([(str(tmp_path / "kit.pdf"), users)], "ours")


def test_a_file_that_cannot_be_written_gets_a_sentence(launch, tmp_path):
    game = launch()
    game.keys("Ctrl+P", "Return")
    (tmp_path / "kit.1.pdf").mkdir()
    game.name_file(tmp_path / "kit.1")
    game.answer("Replace")
    game.wait(lambda: "kit.1.pdf cannot be written" in game.page.note.text())
