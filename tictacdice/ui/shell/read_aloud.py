"""Read aloud: whose it is, when it keeps silent, and what gives way to what."""

import sys

from PySide6.QtCore import QEvent, QObject

from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.player_table import Player
from tictacdice.ui.desktop import screen_reader
from tictacdice.ui.desktop.libraries import FOR_SPEECH, missing_of
from tictacdice.ui.desktop.speech import speech
from tictacdice.ui.desktop.voice import Voice
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.style.language import LANGUAGES, language_in_use
from tictacdice.ui.words.titles import listed

_STEPS = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonRelease)


class ReadAloud(QObject):
    def __init__(self, session: Session, navigator: Navigator, voice: Voice) -> None:
        super().__init__(navigator)
        self._session, self._host, self._voice = session, navigator.host, voice
        self._asked = False
        self._outdated = False
        """Whether the player has done something since the last sentence."""
        speech().said.connect(self._say)
        speech().added.connect(self._add)
        speech().switch_pressed.connect(self._switch)
        voice.lost.connect(self._tell_of_missing_voice)
        for change in (session.preferences.changed, session.settings.changed, navigator.moved):
            change.connect(self._follow)
        self._host.window().windowHandle().installEventFilter(self)
        self._say_the_page()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._outdated |= event.type() in _STEPS
        return False

    def _listeners(self) -> list[Player]:
        """Those who have it on. In a match, that can be either of the people at the table."""
        preferences, entry, page = self._session.preferences, self._session.model.entry, self._host.page
        sides = (0, 1) if page and page.of_live_match else ()
        people = (preferences.player, *(preferences.person_at(entry, side) for side in sides))
        return [person for person in people if person and person.choices.read_aloud]

    def _follow(self) -> None:
        wanted = bool(self._listeners())
        if wanted and not self._session.settings.values.muted:
            self._voice.start()
        else:
            self._voice.hush()
        if speech().is_on != (wanted and not self._voice.missing):
            speech().is_on = not speech().is_on
            speech().switched.emit()

    def _switch(self) -> None:
        preferences, turning_on = self._session.preferences, not speech().is_on
        self._session.notices.withdraw(Topic.NEWS)
        self._asked = turning_on
        if turning_on:
            self._voice.start(retry=True)
        for person in self._listeners():
            preferences.players.choose(person.id, {"read_aloud": turning_on})
        preferences.update(read_aloud=turning_on)
        if not speech().is_on:
            return
        if self._session.settings.values.muted:
            self._session.notices.post(Topic.NEWS, tr("Read aloud is on, but Mute keeps it silent."))
        elif screen_reader.is_running():
            self._session.notices.post(Topic.NEWS, tr("Read aloud keeps silent while a screen reader is running."))
        self._say_the_page()

    def _say_the_page(self) -> None:
        self._say(self._host.page.spoken() if self._host.page else "")

    def _say(self, sentence: str) -> None:
        self._outdated = True
        self._add(sentence)

    def _add(self, sentence: str) -> None:
        """What comes by itself waits its turn. What answers the player cuts in."""
        self._follow()
        if self._outdated:
            self._voice.hush()
        self._outdated = False
        if sentence and speech().is_on and not (self._session.settings.values.muted or screen_reader.is_running()):
            self._voice.add(sentence)

    def _tell_of_missing_voice(self) -> None:
        if self._asked:
            self._asked = False
            self._session.notices.post(Topic.NEWS, _what_to_install(LANGUAGES[language_in_use()]))
        self._follow()


def _what_to_install(language: str) -> str:
    if sys.platform == "linux":
        voices = "open-jtalk" if language_in_use() == "ja" else "speech-dispatcher-espeak-ng"
        packages = listed(["speech-dispatcher", voices, *missing_of(FOR_SPEECH)])
        return tr("Read aloud needs a voice for {language}: install {packages}.").format(
            language=language, packages=packages
        )
    sentence = tr("Read aloud needs a voice for {language}: install one in the system’s settings for speech.")
    return sentence.format(language=language)
