"""Every language is complete and fits, and changing it changes nothing else."""

import re
import string
from collections import Counter
from configparser import ConfigParser
from itertools import chain, pairwise, product
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTextBoundaryFinder
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QApplication, QMenu

from generate.translations import Text, marked_texts, read_translations
from tests.support.fitting import watch_for_cut_text
from tests.support.matches import ROOT, played, stored
from tests.support.tour import tour_at_sizes
from tictacdice.engine.match import Match
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import Entry
from tictacdice.resources import resource
from tictacdice.ui.boards.board_view import BoardView
from tictacdice.ui.destinations import Review
from tictacdice.ui.style import language as languages
from tictacdice.ui.style.language import LANGUAGES, language_for, language_in_use
from tictacdice.ui.style.look import LOW, NARROW, WIDE
from tictacdice.ui.widgets.text import typeset, unmirrored
from tictacdice.ui.words.characters import CHARACTERS, Occasion
from tictacdice.ui.words.friends import reactions
from tictacdice.ui.words.titles import listed, percent

PLURAL_FORMS = {"de": 2, "es": 2, "fr": 2, "pt_BR": 2, "ru": 3, "ar": 6, "ja": 1, "zh_CN": 1}
ON_THE_RESULT_CARD = (Occasion.MY_MATCH, Occasion.YOUR_MATCH, Occasion.DRAW)
TEXTS = marked_texts()
each_language = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@each_language
def test_every_sentence_is_translated_with_its_placeholders_and_plural_forms(code):
    known = read_translations(code)
    assert [text for text in TEXTS if not all(known.get(text, [""]))] == []
    assert [
        text for text in TEXTS if any(placeholders(form) != placeholders(text.source) for form in known[text])
    ] == []
    assert [text for text, plural in TEXTS.items() if len(known[text]) != (PLURAL_FORMS[code] if plural else 1)] == []
    assert [text for text in TEXTS if ("%n" in text.source) != ("%n" in known[text][-1])] == []
    assert [text for text in TEXTS if ("&" in text.source) != ("&" in known[text][0])] == []


@each_language
def test_the_window_has_the_compiled_sentences_and_so_have_qt_s_dialogs(launch, code):
    game, known = launch(), read_translations(code)
    game.choose_language(code)
    assert [text for text, plural in TEXTS.items() if not plural and tr(*text) != known[text][0]] == []
    assert QCoreApplication.translate("QFileDialog", "File &name:") != "File &name:"


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_menu_keys_clash(launch, code):
    game = launch()
    if code != "en":
        game.choose_language(code)
    game.header.menu.click()
    QApplication.activePopupWidget().close()
    for menu in (game.window.menuBar(), *game.window.findChildren(QMenu)):
        keys = Counter(key.lower() for action in menu.actions() for key in re.findall("&(.)", action.text()))
        assert [key for key, count in keys.items() if count > 1] == [], [action.text() for action in menu.actions()]


@each_language
def test_each_help_page_is_translated_with_its_pictures_and_shortcuts(code):
    for english in resource("help", "en").iterdir():
        texts = [(folder / english.name).read_text() for folder in (english.parent, resource("help", code))]
        assert texts[0] != texts[1]
        ours, theirs = (Counter(re.findall(r"<img [^>]*>|<(?:h\d|li|tr|p)\b|{[^}]*}", text)) for text in texts)
        assert ours == theirs, english.name


@each_language
def test_the_desktop_entries_are_translated(code):
    folder, entry = ROOT / "packaging" / "linux", ConfigParser(interpolation=None)
    entry.read(folder / "tictacdice.desktop", encoding="utf-8")
    assert all(entry["Desktop Entry"][f"{key}[{code}]"] for key in ("GenericName", "Comment", "Keywords"))
    for file in folder.glob("*.xml"):
        tags = [e for e in ElementTree.parse(file).iter() if re.search(r"\b(summary|p|comment)$", e.tag)]
        spoken = Counter(tag.get("{http://www.w3.org/XML/1998/namespace}lang") for tag in tags)
        assert spoken[code] == spoken[None] > 0


@each_language
def test_no_page_has_cut_text(launch, monkeypatch, code):
    game, cut = launch(), watch_for_cut_text(monkeypatch)
    game.choose_language(code)
    # The wide window has room to spare, so only the longest language and the mirrored one are tried in it.
    sizes = [LOW, NARROW, *([WIDE] if code in ("de", "ar") else [])]
    stops = tour_at_sizes(game, sizes, ("Maya", "Jonas"))
    assert [(*stop, text) for stop in stops for text in cut(game)] == []


def test_a_page_that_only_just_fits_comes_to_rest(launch):
    """A scroll bar makes these choices take two lines, which in turn calls for the scroll bar."""
    game = launch()
    game.choose_language("ja")
    game.keys("Ctrl+N")
    bar = game.page.area.verticalScrollBar()
    for height, width in product(range(630, 700, 10), (420, 360)):
        game.window.resize(width, height)
        game.settle()
        changes = QSignalSpy(bar.rangeChanged)
        game.settle()
        assert changes.count() == 0, (width, height)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_remark_in_play_fits_its_bubble(launch, monkeypatch, code):
    game, cut, found = launch(), watch_for_cut_text(monkeypatch), set()
    if code != "en":
        game.choose_language(code)
    # A compact window has no bubble, and the smallest wide one has the least room for it.
    for size, family in ((size, family) for size in (WIDE, (900, 600)) for family in ("dice", "tactician")):
        game.window.resize(*size)
        game.window.commands.choose_tab(family)
        game.settle()
        remarks = chain.from_iterable(make().remarks.items() for make in CHARACTERS.values())
        in_play = (remark for occasion, remark in remarks if occasion not in ON_THE_RESULT_CARD)
        for remark in chain(in_play, reactions().values()):
            game.page.speech.say(remark, 1)
            found |= {(size, family, text) for text in cut(game, game.page.speech)}
    assert sorted(found) == []


@pytest.mark.parametrize(
    ("code", "items", "text"),
    [
        ("es", ["Ana", "Luis"], "Ana y Luis"),
        ("es", ["Ana", "Luis", isolated("Inés")], f"Ana, Luis e {isolated('Inés')}"),
        ("es", ["Ana", "Hilda"], "Ana e Hilda"),
        ("es", ["Ana", "Hierro"], "Ana y Hierro"),
        ("ar", [1, 2, 3], "1 و2 و3"),
        ("ja", [1, 2, 3], "1、2、3"),
        ("zh_CN", [1, 2, 3], "1、2和3"),
    ],
)
def test_a_list_is_joined_as_its_language_does(app, code, items, text):
    languages.use_language(code)
    try:
        assert listed(items) == text
    finally:
        languages.use_language("en")


@pytest.mark.parametrize("code", ["de", "ja"])
def test_both_penalties_show_beside_long_names_in_a_narrow_review(launch, monkeypatch, code):
    game, cut = launch(size=NARROW), watch_for_cut_text(monkeypatch)
    game.choose_language(code)
    record = played(opponent="human").record
    names = "Maximiliane Schmidt-Wiedemann", "Konstantin Wagner-Hofmann"
    players = tuple(replace(player, name=name) for player, name in zip(record.players, names, strict=True))
    match = Match.replay(replace(record, players=players))
    game.window.navigator.go(Review(Entry(match)))
    board = game.page.findChild(BoardView)
    game.wait(lambda: game.page.selected is not None)
    game.keys("End")
    assert all(str(penalty) in board.strip.text() for penalty in match.turns[-1].before.totals)
    assert cut(game, board.strip) == set()


def test_zero_is_plural_in_brazil(launch):
    launch().choose_language("pt_BR")
    assert [tr("%n win(s)", "", count) for count in range(3)] == ["0 vitórias", "1 vitória", "2 vitórias"]


def test_the_language_follows_the_system_in_any_regional_form():
    preferences = (["de-AT"], ["nl", "pt-PT"], ["zh-Hans-CN"], ["zh-TW", "en", "zh"], ["nl"], [])
    assert [language_for(names) for names in preferences] == ["de", "pt_BR", "zh_CN", "en", "en", "en"]


def test_a_choice_is_kept_and_changes_no_match_or_count(launch, paths):
    game = launch(opponent="human")
    game.finish()
    game.keys("Space", "Space")
    before, counts, roll = stored(paths), game.session.archive.counts(game.model.entry), game.state.roll
    game.choose_language("de")
    assert (game.header.undo.label, game.state.roll) == (read_translations("de")[Text("Undo", "")][0], roll)
    assert (percent(0.515, 1)[:4], listed([1, 2, 3])) == ("51,5", "1, 2 und 3")
    assert QLocale().firstDayOfWeek() == Qt.DayOfWeek.Monday
    game = launch()
    assert (language_in_use(), stored(paths), game.session.archive.counts(game.model.entry)) == ("de", before, counts)
    game.finish()
    game.choose_language("en")
    assert game.session.archive.counts(game.model.entry).finished == 2
    assert [player.name for player in stored(paths)[0].players] == ["Player 1", "Player 2"]


def test_a_language_without_its_file_falls_back_to_english(launch, monkeypatch):
    monkeypatch.setitem(languages.LANGUAGES, "it", "Italiano")
    game = launch()
    game.choose_language("it")
    assert (game.status, tr("%n win(s)", "", 2)) == ("Your turn. Press Roll.", "2 wins")
    game.keys("F1")
    assert "Roll two dice" in game.page.read_out()


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_arabic_mirrors_the_page_but_not_the_board(launch, name):
    game = launch(game=name)

    def leftmost(*widgets):
        game.settle()
        return min(range(len(widgets)), key=lambda index: game.spot(widgets[index]).x())

    def arrangement():
        page = game.page
        return leftmost(game.header.tabs, game.header.history), leftmost(page.roll_button, page.clear_button)

    cells, before = leftmost(*game.page.grids[0].cells), arrangement()
    game.choose_language("ar")
    assert (before, arrangement()) == ((0, 0), (1, 1))
    assert leftmost(*game.page.grids[0].cells) == cells
    game.finish("mouse")


def test_a_japanese_line_ends_between_phrases(launch):
    launch().choose_language("ja")
    text = typeset("ビギナーから2つ目の星をもらいました。")
    finder, ends = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text), [0]
    ends += iter(finder.toNextBoundary, -1)
    phrases = [text[start:end].replace("\N{WORD JOINER}", "") for start, end in pairwise(ends)]
    assert phrases == ["ビギナーから", "2つ", "目の", "星を", "もらいました。"]


def test_in_arabic_a_sum_runs_from_the_left_without_its_full_stop(launch):
    launch().choose_language("ar")
    assert typeset("3×4. −1.5%.") == f"{unmirrored('3×4')}. {unmirrored('−1.5%')}."


@pytest.mark.parametrize("keys", ["Ctrl+3", "Ctrl+L", "Ctrl+N", "F1", "R"])
def test_changing_language_stays_on_the_page(launch, keys):
    game = launch(game="tactician-3x3")
    game.finish()
    game.keys(keys)
    kind = type(game.page)
    game.choose_language("fr")
    assert type(game.page) is kind
    game.keys("Escape")
    assert game.page.status.isVisible()
