"""What the menus, the header's buttons and the letter keys do."""

from PySide6.QtCore import QObject, Qt

from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.shell.navigator import Navigator


class Commands(QObject):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator = navigator
        self._session = navigator.session

    @property
    def at_live_match(self) -> bool:
        page = self._navigator.host.page
        return page is not None and page.of_live_match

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
        self._navigator.records.choose()

    def export(self) -> None:
        self._navigator.records.export(self._navigator.entry_in_view.match)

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
        ask(self._navigator.host, tr("Reset the counts?"), detail, {tr("Reset"): self._session.reset_counts})

    def toggle_mute(self) -> None:
        muted = not self._session.settings.values.muted
        self._session.settings.update(muted=muted)
        sentence = tr("Sound is off.") if muted else tr("Sound is on.")
        self._navigator.play_page.remark(sentence)
        announce(self._navigator.host, sentence)

    def read_out(self) -> None:
        if page := self._navigator.host.page:
            announce(page, page.read_out())

    def toggle_full_screen(self) -> None:
        window = self._navigator.host.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
