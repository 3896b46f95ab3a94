"""What the menus, the header's buttons and the letter keys do."""

from functools import partial

from PySide6.QtCore import QObject, Qt

from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.choices import LARGEST_TEXT
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import TAUGHT_GAMES, Help, SwitchGame, To, Tutorial
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.shell.routes import TABS

_TEXT_SIZES = (100, 115, 130, LARGEST_TEXT)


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

    def shelf(self) -> None:
        self._navigator.go(To.SHELF)

    def help(self) -> None:
        host = self._navigator.host
        self._navigator.go(Help(host.front[0].value if host.front else host.game_in_view))

    def show_how(self) -> None:
        family = GAMES[self._navigator.host.game_in_view].rules.family
        self._navigator.go(Tutorial(family) if family in TAUGHT_GAMES else Help(family))

    def enlarge_text(self) -> None:
        size = self._session.preferences.values.text_size
        self._set_text_size(next((each for each in _TEXT_SIZES if each > size), size))

    def reduce_text(self) -> None:
        size = self._session.preferences.values.text_size
        self._set_text_size(next((each for each in reversed(_TEXT_SIZES) if each < size), size))

    def keys(self) -> None:
        self._navigator.go(Help("keys"))

    def undo(self) -> None:
        if self.at_live_match:
            self._session.model.undo()

    def redo(self) -> None:
        if self.at_live_match:
            self._session.model.redo()

    def hint(self) -> None:
        from tictacdice.model.play.rewards import can_earn_a_star
        from tictacdice.model.play.standing import Standing
        from tictacdice.ui.widgets.dialogs import ask

        session, model = self._session, self._session.model
        if not self._navigator.playing:
            return
        standing = Standing(session.archive, model.entry.match.record.game)
        if model.state.choosing and model.help_allowed and can_earn_a_star(model.entry, standing):
            detail = tr("A win without help earns a star. With a hint, this match earns none.")
            ask(self._navigator.host, tr("Take a hint?"), detail, {tr("Show the hint"): session.hints.hint})
        else:
            session.hints.hint()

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

    def _set_text_size(self, size: int) -> None:
        self._session.preferences.update(text_size=size)
        announce(self._navigator.host, tr("Text size: {size}").format(size=tr("{number}%").format(number=size)))
