import sys

import pytest
from PySide6.QtCore import Qt

from tictacdice.ui.desktop import keyboard

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sends X11 key codes")

Key = Qt.Key
DEAD = int(Key.Key_Dead_Acute)


@pytest.fixture
def twelve(launch):
    """A fresh grid and a roll of 12, so that every number can be picked."""
    game = launch(seed="twelve-20", opponent="human")
    game.keys("Space")
    assert sum(game.state.roll) == 12
    return game


def picked(game, *key, **options):
    game.model.clear()
    game.raw_key(*key, **options)
    return game.state.selection.bit_length()


@pytest.mark.parametrize("row", ["&é\"'(-è_çà)=", "1234567890ß\0", "1234567890'¡"])
def test_the_top_row_goes_by_position(twelve, row):
    keys = [(DEAD, "") if char == "\0" else (ord(char.upper()[0]), char) for char in row]
    assert [picked(twelve, *key, code=10 + i) for i, key in enumerate(keys)] == list(range(1, 13))


def test_a_minus_elsewhere_is_not_eleven(twelve):
    assert picked(twelve, Key.Key_Minus, "-", code=61) == 0


def test_the_number_pad(twelve):
    pad = Qt.KeyboardModifier.KeypadModifier
    assert [picked(twelve, ord(char), char, code=80, modifiers=pad) for char in "1234567890-+"] == list(range(1, 13))


def test_a_question_mark_on_the_top_row_shows_the_keys(twelve):
    twelve.raw_key(Key.Key_Question, "?", code=20, modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert "Ctrl+Z" in twelve.page.browser.toPlainText()


@pytest.mark.parametrize(("key", "text", "code"), [(Key.Key_B, "B", 56), (0x418, "\u0438", 56), (Key.Key_B, "b", 57)])
def test_cell_names_with_caps_lock_in_cyrillic_and_on_moved_letters(launch, key, text, code):
    game = launch(game="tactician", seed="demo", opponent="human")
    game.keys("Space")
    game.raw_key(key, text, code)
    game.raw_key(Key.Key_QuoteDbl, '"', 12)
    assert game.match.record.turns[0].move == "b3"


@pytest.mark.parametrize(
    ("system", "codes"), [("win32", range(2, 14)), ("darwin", [18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24])]
)
def test_the_top_row_on_other_systems(app, monkeypatch, system, codes):
    from PySide6.QtGui import QKeyEvent

    events = [
        QKeyEvent(QKeyEvent.Type.KeyPress, Key.Key_Eacute, Qt.KeyboardModifier.NoModifier, code, code, 0)
        for code in codes
    ]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        numbers = [keyboard.number_of(event) for event in events]
    assert numbers == list(range(1, 13))


def test_on_a_mac_code_0_is_the_key_a_unless_the_event_comes_from_no_key(app, monkeypatch):
    from PySide6.QtGui import QKeyEvent

    cyrillic, made_up = (
        QKeyEvent(QKeyEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, 0, 0, 0) for key in (0x424, Key.Key_3)
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        read = keyboard.letter_of(cyrillic), keyboard.number_of(made_up)
    assert read == ("a", 3)
