"""What the menus, the header's buttons and the letter keys do."""

from functools import partial

from PySide6.QtCore import QObject, Qt

from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Help, SwitchGame, To
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.shell.routes import TABS


class Commands(QObject):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._session, self._navigator, self._pages = session, navigator, navigator.pages

    @property
    def at_live_match(self) -> bool:
        page = self._navigator.host.page
        return page is not None and page.of_live_match

    def choose_tab(self, value: str) -> None:
        self._navigator.go(To(value) if value in TABS else SwitchGame(value))

    def new_match(self) -> None:
        among_friends = self._navigator.host.header.tabs.value == To.FRIENDS
        self._navigator.go(To.NEW_MATCH_WITH_FRIEND if among_friends else To.NEW_MATCH)

    def history(self) -> None:
        self._navigator.go(To.HISTORY)

    def players(self) -> None:
        self._navigator.go(To.PLAYERS)

    def help(self) -> None:
        host = self._navigator.host
        self._navigator.go(Help(host.front[0].value if host.front else host.game_in_view))

    def keys(self) -> None:
        self._navigator.go(Help("keys"))

    def undo(self) -> None:
        if self.at_live_match:
            self._session.model.undo()

    def redo(self) -> None:
        if self.at_live_match:
            self._session.model.redo()

    def hint(self) -> None:
        if self._navigator.playing:
            self._session.hints.hint()

    def open_file(self) -> None:
        self._pages.records.choose()

    def export(self) -> None:
        self._pages.records.export(self._pages.entry_in_view.match)

    def reset_counts(self) -> None:
        from tictacdice.ui.widgets.dialogs import ask

        match = self._session.model.state.match
        words = words_for(match)
        home = words.seating.home
        detail = words.about(
            home,
            tr("Your counts against {other} in {game} start again from zero. No match is deleted."),
            tr("The counts of {name} and {other} in {game} start again from zero. No match is deleted."),
            other=words.name(1 - home),
            game=titles_of(match.record.game).full,
        )
        reset = partial(self._session.archive.reset_counts, self._session.model.entry)
        ask(self._navigator.host, tr("Reset the counts?"), detail, {tr("Reset"): reset})

    def toggle_mute(self) -> None:
        muted = not self._session.settings.values.muted
        self._session.settings.update(muted=muted)
        sentence = tr("Sound is off.") if muted else tr("Sound is on.")
        self._pages.play.remark(sentence)
        announce(self._navigator.host, sentence)

    def read_out(self) -> None:
        if page := self._navigator.host.page:
            announce(page, page.read_out())

    def toggle_full_screen(self) -> None:
        window = self._navigator.host.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
