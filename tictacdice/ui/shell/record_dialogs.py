"""Opening and exporting `.ttdice` files."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import SUFFIX, write_record
from tictacdice.model.messages.explain import explain, printable
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.files import read_match, reason_of
from tictacdice.model.storage.save_file import save_file
from tictacdice.ui.games.registry import pairing_text
from tictacdice.ui.play.destinations import Resume, Review
from tictacdice.ui.play.leaving import leaving_note
from tictacdice.ui.play.titles import player_name
from tictacdice.ui.style.file_dialog import dress_file_dialog
from tictacdice.ui.widgets.dialogs import ask


class RecordDialogs(QObject):
    go = Signal(object)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._use: Callable[[Path], object] = self.open

    def open(self, path: Path) -> None:
        session = self._session
        session.notices.withdraw(Topic.FILE)
        try:
            match = read_match(path)
        except Problem as problem:
            sentence = tr("{name} was not opened: {cause}").format(name=isolated(path.name), cause=explain(problem))
            session.notices.post(Topic.FILE, sentence)
            return
        known = session.archive.find(match)
        friendship = session.friends.of_entry(known.uid) if known else None
        if not (
            friendship.is_open
            if friendship
            else (known.match if known else match).resumable and not match.seating.distant
        ):
            self._go(Review, match)
            return
        going = session.open_matches.unfinished(match.rules.family)
        displaced = going and not match.seating.distant and not (known and known.uid == going.uid)
        detail = leaving_note() if displaced else tr("You can play on from where it stopped, or look at it so far.")
        pairing = pairing_text(match.record.game, [player_name(each.name, each.kind) for each in match.players])
        answers: dict[str, Callable[[], None]] = {
            tr("Resume"): partial(self._go, Resume, match),
            tr("Review", "a button: look back at the match"): partial(self._go, Review, match),
        }
        ask(self._window, tr("Resume this unfinished match?"), f"{pairing}\n{detail}", answers)

    def choose(self) -> None:
        dialog = self._dialog(tr("Open a match"), self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def export(self, match: Match, then: Callable[[], None] = lambda: None) -> None:
        dialog = self._dialog(tr("Export the match"), partial(self._export_as, match, then))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(_stem_for(match) + SUFFIX)
        dialog.open()

    def export_all(self, matches: Sequence[Match], then: Callable[[], None]) -> None:
        """`then` is called once every one is written."""
        if len(matches) == 1:
            self.export(matches[0], then)
            return
        dialog = self._dialog(tr("Choose a folder for the matches"), partial(self._export_into, matches, then))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def _go(self, destination: type[Resume] | type[Review], match: Match) -> None:
        """A file is stored only once the player has said what to do with it."""
        self.go.emit(destination(self._session.open_matches.latest(self._session.archive.add(match))))

    def _export_as(self, match: Match, then: Callable[[], None], path: Path) -> None:
        def write(target: Path) -> None:
            if self._write(match, target):
                self._session.notices.post(
                    Topic.NEWS, tr("The match was exported as {name}.").format(name=isolated(target.name))
                )
                then()

        # Qt adds the ending only to a name without a dot, and so has not asked about replacing this file.
        named = path if path.suffix.lower() == SUFFIX else path.with_name(path.name + SUFFIX)
        if named != path and named.exists():
            detail = tr("There is already a file named {name}.").format(name=isolated(named.name))
            ask(self._window, tr("Replace the file?"), detail, {tr("Replace"): partial(write, named)})
        else:
            write(named)

    def _export_into(self, matches: Sequence[Match], then: Callable[[], None], folder: Path) -> None:
        for match in matches:
            names = (folder / f"{_stem_for(match)}-{number}{SUFFIX}" for number in count(1))
            if not self._write(match, next(name for name in names if not name.exists())):
                return
        then()

    def _write(self, match: Match, path: Path) -> bool:
        try:
            save_file(path, write_record(match.record))
        except OSError as error:
            sentence = tr("The file {name} cannot be written: {reason}.")
            self._session.notices.post(Topic.FILE, sentence.format(name=isolated(path.name), reason=reason_of(error)))
            return False
        self._session.notices.withdraw(Topic.FILE)
        return True

    def _dialog(self, title: str, use: Callable[[Path], object]) -> QFileDialog:
        # Qt's own dialog would write the folders visited to a settings file of its own.
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, os.devnull)
        folder = self._session.settings.values.folder
        dialog = QFileDialog(self._window, title, folder if folder and os.path.isdir(folder) else str(Path.home()))  # noqa: PTH112 - it never raises
        dress_file_dialog(dialog)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters([tr("Match records ({pattern})").format(pattern=f"*{SUFFIX}"), tr("All files (*)")])
        self._use = use
        # Queued, so that the dialog has gone before any question that follows it.
        dialog.fileSelected.connect(self._chosen, Qt.ConnectionType.QueuedConnection)
        return dialog

    def _chosen(self, name: str) -> None:
        path = Path(name)
        if (folder := str(path if path.is_dir() else path.parent)) == printable(folder):
            self._session.settings.note(folder=folder)
        self._use(path)


def _stem_for(match: Match) -> str:
    """Names stay out of it: they may hold anything, and a file name may not."""
    digits = "".join(char for char in (match.record.started or "")[:16] if char in "0123456789")
    return "-".join(filter(None, [match.record.game, digits[:8], digits[8:]]))
