"""What Read aloud says and when it keeps silent, and the voice under it."""

import sys

import pytest
from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QAccessible

from tests.support.matches import example
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop import voice
from tictacdice.ui.destinations import SwitchPlayer, To, Tutorial
from tictacdice.ui.pages.tutorial.page import TutorialPage
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.widgets.dialogs import ask


class Listener:
    def __init__(self):
        self.all, self.now = [], []
        """`now` is what has not been cut off."""

    def add(self, sentence):
        self.all.append(sentence)
        self.now.append(sentence)


@pytest.fixture
def heard(monkeypatch):
    listener = Listener()
    monkeypatch.setattr(voice.Voice, "start", lambda *_, **__: None)
    monkeypatch.setattr(voice.Voice, "add", listener.add)
    monkeypatch.setattr(voice.Voice, "hush", listener.now.clear)
    return listener


def switch_to(game, player):
    host = game.window.host
    game.window.navigator.go(SwitchPlayer(player.id))
    game.wait(lambda: game.window.host is not host and game.window.actions())


def test_it_is_off_until_asked_for_and_is_remembered(launch, heard):
    game = launch(seed="demo")
    game.keys("Space")
    assert (heard.all, game.page.status.speaker.isChecked()) == ([], False)
    game.keys("Ctrl+R")
    assert (heard.now, game.page.status.speaker.isChecked()) == (["Pick numbers that add up to 3."], True)
    game = launch()
    assert heard.now == ["Pick numbers that add up to 3."]
    game.click(game.page.status.speaker)
    assert (heard.now, game.session.preferences.values.read_aloud) == ([], False)


def test_it_says_each_step_and_a_click_on_the_status_line_repeats_it(launch, heard):
    game = launch(seed="demo", speed="slow")
    game.keys("Ctrl+R", "Space")
    assert heard.now == []
    game.tick()
    game.keys("1")
    assert heard.now == ["1 so far. Add 2 more to make 3."]
    heard.all.clear()
    game.click(game.page.status)
    assert heard.all == heard.now == ["1 so far. Add 2 more to make 3."]
    game.keys("2", "Space")
    while game.state.watching:
        assert heard.now == []
        game.tick()
    assert heard.now[0].startswith(f"Alden rolled {sum(game.state.roll)}. Your turn. Press Roll.")


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_in_a_whole_match_it_is_short_never_behind_and_says_every_roll_and_the_result(launch, heard, name):
    game = launch(game=name, seed="demo", opponent="beginner")
    game.keys("Ctrl+R")
    while not game.match.outcome:
        assert len(heard.now) == 1
        assert game.page.status.status.main.split(". ")[-1] in heard.now[0]
        assert not game.state.choosing or str(sum(game.state.roll)) in heard.now[0]
        game.step()
    assert max(len(sentence.split()) for sentence in heard.all) <= 26
    assert game.show_result().headline.text() in heard.now[0]


def test_a_pass_is_heard_out_while_the_computer_plays(launch, heard):
    game = launch(speed="slow")
    players = [{"name": "You", "kind": "human"}, {"name": "Alden", "kind": "alden"}]
    match = example(players=players)
    passes = next(n for n, turn in enumerate(match.turns) if not turn.move and turn.player == 0)
    game.session.resume(Entry(match.first_turns(passes)))
    game.keys("Ctrl+R", "Space")
    for _ in range(3):
        game.tick()
        assert [sentence.endswith("so you pass.") for sentence in heard.now] == [True]


def test_it_gives_no_answer_away_to_a_person_who_adds_up(launch, heard):
    game = launch()
    game.session.preferences.update(adds_up=True)
    game.session.resume(new_entry(Setup(seed="twelve-20")))
    game.keys("Ctrl+R", "Space", "P")
    assert "How many dots are there in all?" in heard.all
    assert not any("12" in sentence.replace("11 and 12", "") for sentence in heard.all)
    game.keys("=", "5")
    assert heard.now == ["5 so far. How many more make 12?"]


def test_it_says_a_hint_a_question_and_a_lesson(launch, heard):
    game = launch(seed="demo")
    game.keys("Ctrl+R", "Space", "H")
    game.wait(lambda: game.session.hints.advice.hint)
    assert heard.now[-1] == game.page.status.status.detail
    ask(game.page, "Go?", "It is late.", {"Yes": list})
    assert heard.now == ["Go? It is late."]
    game.answer("Cancel")
    assert heard.now == []
    game.window.navigator.go(To.LEARN)
    game.click(next(iter(game.page.lessons.tiles.values())))
    assert game.page.detail.text() in heard.now[0]
    assert "crossed out none" not in heard.now[0]


@pytest.mark.parametrize("silencer", ["Mute", "screen reader"])
def test_it_keeps_silent_and_says_why_when_asked_for(launch, heard, monkeypatch, silencer):
    game = launch(seed="demo")
    game.keys("Ctrl+R")
    game.keys("M") if silencer == "Mute" else monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    heard.all.clear()
    game.keys("Space", "Ctrl+R", "Ctrl+R")
    assert (heard.all, heard.now) == ([], [])
    assert silencer in game.notice


def test_a_player_at_chicks_level_begins_in_the_tutorial_which_is_read_to_them(launch, heard):
    game = launch(newcomer=True)
    first, child, other = game.session.preferences.player, *map(game.session.players.add, "AB", ("chick", "beginner"))
    switch_to(game, other)
    assert (isinstance(game.page, PlayPage), heard.all) == (True, [])
    switch_to(game, child)
    assert isinstance(game.page, TutorialPage)
    assert heard.now == ["Let’s try it together. Press Roll."]
    page = game.page
    while game.page is page:
        assert heard.now == [page.teacher.text()]
        game.click(page.pointer.target)
    assert game.match.seating.opponent == "chick"
    assert {"land", "pick", "cross", "win"} <= set(game.sounds)
    game.keys("Ctrl+2")
    assert (type(game.page), game.page.game) == (TutorialPage, "tactician")
    game.click(game.page.skip)
    switch_to(game, first)
    assert heard.now == []
    switch_to(game, child)
    assert isinstance(game.page, PlayPage)


def test_in_the_tutorial_the_roll_shows_as_the_dice_land_and_any_input_lands_them(launch):
    game = launch(speed="slow")
    game.window.navigator.go(Tutorial("dice"))
    game.keys("Space")
    page = game.page
    assert (len(page.throw.tumbles), page.tray.caption, page.grids[0].scene.pickable) == (2, "", 0)
    game.click(page.grids[0].cells[3])
    assert (page.throw.tumbles, page.tray.caption, page.pointer.target) == ({}, "4", page.confirm_button)


def test_it_speaks_for_either_person_at_the_table(launch, heard):
    game = launch()
    child = game.session.players.add("Mia", "chick")
    entry = new_entry(Setup(opponent="human", names=("Dad", "Mia"), seed="demo"))
    game.session.resume(Entry(entry.match, seats=(game.session.preferences.player.id, child.id)))
    assert "Press Roll" in heard.now[0]
    game.keys("Ctrl+L")
    assert heard.now == []


def test_the_voice_says_what_is_still_wanted_once_it_has_started(app, qtbot, monkeypatch):
    monkeypatch.setattr(voice, "ENGINE", "mock")
    calls, words, owner = [], [], QObject()
    speaker = voice.Voice(owner)
    monkeypatch.setattr(speaker, "_call", lambda *call, real=speaker._call: calls.append(call) or real(*call))
    speaker.start()
    speaker._engine.sayingWord.connect(lambda word, *_: words.append(word))
    speaker.add("Too late.")
    speaker.hush()
    speaker.add("Roll.")
    qtbot.waitUntil(lambda: bool(words))
    assert (words[0], speaker._engine.locale().language()) == ("Roll", QLocale.Language.English)
    assert ("stop",) not in calls
    speaker.close()


@pytest.mark.parametrize("lacking", ["the language", "the library"])
def test_with_no_voice_only_asking_for_it_gets_a_sentence_on_what_to_install(launch, monkeypatch, lacking):
    game = launch()
    game.choose_language("de") if lacking == "the language" else None
    if lacking == "the library":
        monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    game.session.preferences.update(read_aloud=True)
    game.wait(lambda: game.window.voice.missing and not game.page.status.speaker.isChecked())
    assert game.notice == ""
    game.click(game.page.status.speaker)
    game.wait(lambda: game.notice)
    assert ("Deutsch" if lacking == "the language" else "English") in game.notice
    assert ("speech-dispatcher-espeak-ng" in game.notice) == (sys.platform == "linux")
    assert not game.page.status.speaker.isChecked()
