"""Help, prompts and translation."""

import calendar
import re
from itertools import pairwise

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from generate.translations import english_forms, marked_texts
from tests.support.tour import tour
from tictacdice import __version__
from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.label import Label


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_help_opens_on_the_game_in_play_and_covers_every_topic(launch, name):
    game = launch(game=name)
    game.keys("F1")
    text = game.page.browser.toPlainText()
    assert game.page.topics.value == name
    for topic in (
        "Rules",
        "Controls",
        "Touch",
        "Tips",
        "ordinary tic-tac-toe",
        "Alden choose",
        "match scored",
        "fair?",
    ):
        assert topic in text
    game.keys("Esc", "Space")
    assert game.model.entry.begun


def test_about_shows_the_version_and_the_licences(launch):
    game = launch()
    game.menu("About")
    assert __version__ in game.page.browser.toPlainText()
    game.click(game.page.topics.buttons["licences"])
    game.page.browser.setFocus()
    game.keys("Tab", "Return")
    assert "SIL Open Font License" in game.page.browser.toPlainText()


def test_each_prompt_is_shown_once(launch):
    def prompts(game):
        shown = [""]
        game.model.changed.connect(lambda _: shown.append(game.page.status.tip))
        shown.append(game.page.status.tip)
        game.finish()
        return [text for before, text in pairwise(shown) if text and text != before]

    first = prompts(launch())
    assert len(first) == len(set(first)) == 3
    assert prompts(launch()) == []


def test_every_plural_has_its_english_forms(app):
    plurals = [text for text, plural in marked_texts().items() if plural]
    assert len(plurals) > 15
    for text, comment in plurals:
        one, many = english_forms(text)
        assert (tr(text, comment, 1), tr(text, comment, 2)) == (one.replace("%n", "1"), many.replace("%n", "2"))


def test_a_translation_reaches_all_text_on_screen(launch):
    marked = {text.source for text in marked_texts()}

    class Shouting(QTranslator):
        def translate(self, context, text, comment=None, n=-1):
            return (
                re.sub(r"\{\w+}|%n|[a-z]", lambda m: m[0].upper() if len(m[0]) == 1 else m[0], text)
                if text in marked
                else None
            )

    not_ours = [*calendar.month_name[1:], *calendar.day_name, "localhost", "Legal", "Letter", " and "]
    translator = Shouting()
    QApplication.installTranslator(translator)
    try:
        game = launch()
        for stop in tour(game, ("ANN", "BO")):
            for widget in game.window.findChildren(QWidget):
                said = widget.accessibleName() + (widget.text() if isinstance(widget, QLabel | QAbstractButton) else "")
                said = re.sub("|".join(not_ours), "", said)
                assert not (widget.isVisible() and re.search(r"[a-z]{2}", said)), (stop, said)
    finally:
        QApplication.removeTranslator(translator)


@pytest.mark.parametrize("topic", ["dice", "dice-shuffled", "tactician"])
def test_the_rules_have_pictures(launch, topic):
    game = launch(game=topic)
    game.keys("F1")
    document = game.page.browser.document()
    names = re.findall(r'<img src="([^"]+)"', document.toHtml())
    pictures = [document.resource(QTextDocument.ResourceType.ImageResource, name) for name in names]
    assert len(pictures) >= 2
    assert all(one != other and not one.isNull() for one, other in pairwise(pictures))


def test_a_label_takes_markup_for_text(app):
    page = QWidget()
    marked_up, plain = (Label(page, 18, text) for text in ("<b>Zoë</b><br>Bo", "Zoë Bo"))
    assert marked_up.text() == "<b>Zoë</b><br>Bo"
    assert marked_up.heightForWidth(500) == plain.heightForWidth(500)
