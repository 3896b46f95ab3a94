"""What the menus, the header's buttons and the letter keys do."""

from functools import partial

from PySide6.QtCore import QObject, Qt

from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.play.titles import game_title
from tictacdice.ui.shell.navigator import Navigator


class Commands(QObject):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator = navigator
        self._session = navigator.session

    def undo(self) -> None:
        if self._navigator.playing:
            self._session.model.undo()

    def redo(self) -> None:
        if self._navigator.playing:
            self._session.model.redo()

    def hint(self) -> None:
        if self._navigator.playing:
            self._session.hints.hint()

    def open_file(self) -> None:
        from tictacdice.ui.shell.record_dialogs import choose_record

        choose_record(self._navigator)

    def export(self) -> None:
        from tictacdice.ui.shell.record_dialogs import export_record

        export_record(self._navigator, self._navigator.entry_in_view.match)

    def reset_counts(self) -> None:
        from tictacdice.ui.widgets.dialogs import ask

        match = self._session.model.state.match
        words = words_for(match)
        detail = words.about(
            0,
            tr("Your counts against {other} in {game} start again from zero. No match is deleted."),
            tr("The counts of {name} and {other} in {game} start again from zero. No match is deleted."),
            other=words.name(1),
            game=game_title(match.record.game),
        )
        reset = partial(self._session.archive.reset_counts, match.record)
        ask(self._navigator.host, tr("Reset the counts?"), detail, {tr("Reset"): reset})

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
