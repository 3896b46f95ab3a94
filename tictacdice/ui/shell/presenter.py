"""Brings each snapshot of the live match to the screen."""

from PySide6.QtCore import QObject

from tictacdice.model.messages.notices import Topic
from tictacdice.model.play.snapshot import Event, MatchOver, Snapshot
from tictacdice.model.session import Session
from tictacdice.ui.destinations import To
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.shell.routes import result_page
from tictacdice.ui.style.look import look


class Presenter(QObject):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._session, self._navigator = session, navigator
        self._host, self._pages = navigator.host, navigator.pages
        self._presented = session.model.state
        look.keys_used = session.preferences.shows_keys
        session.model.changed.connect(self._present)
        session.hints.changed.connect(self._refresh)
        session.preferences.changed.connect(self._follow_keys)
        session.preferences.changed.connect(self._refresh)
        session.cup_wanted.connect(self._return_to_cup)
        navigator.moved.connect(self._note_arrival)

    def _present(self, state: Snapshot) -> None:
        self._presented = state
        if state.event is Event.THROWN:
            self._session.notices.withdraw(Topic.NEWS)
        if not isinstance(state.phase, MatchOver):
            # The result card is about a match that is no longer there.
            self._navigator.forget(lambda page: page.of_live_match)
        if not self._navigator.playing:
            self._host.present_header()
        elif state.event is Event.CONCLUDED:
            self._navigator.open(To.RESULT)
        else:
            self._session.help.note_play_on_screen()
            self._pages.play.present(state)
            self._host.show_page(self._pages.play)
            self._pages.play.speak(state)
            if state.event is Event.OPENED:
                self._navigator.moved.emit()
            elif state.event is Event.SETTLED and state.choosing:
                # Built while the player thinks, so that the end of the match has only to fill it in.
                result_page(self._pages)

    def _return_to_cup(self) -> None:
        self._navigator.go(To.BACK_TO_CUP)

    def _note_arrival(self) -> None:
        if self._navigator.playing:
            self._session.help.note_play_on_screen()
            self._host.present_header()

    def _follow_keys(self) -> None:
        if look.keys_used != self._session.preferences.shows_keys:
            look.keys_used = not look.keys_used
            self._host.restyle()

    def _refresh(self) -> None:
        if self._presented is not self._session.model.state:
            return  # The snapshot is on its way here, and drawing it early would skip its animation.
        if self._navigator.playing:
            self._session.help.note_play_on_screen()
            self._pages.play.refresh()
            self._pages.play.speak_asides()
        self._host.present_header()
