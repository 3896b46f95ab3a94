"""Opening and exporting `.ttdice` files."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtWidgets import QFileDialog

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import SUFFIX, write_record
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import read_match, reason_of, write_atomically
from tictacdice.ui.play.titles import pairing_text
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.widgets.dialogs import ask, leaving_note


def open_record(navigator: Navigator, path: Path) -> None:
    session = navigator.session
    session.notices.withdraw(Topic.FILE)
    try:
        match = read_match(path)
    except Problem as problem:
        sentence = tr("{name} was not opened: {cause}").format(name=path.name, cause=explain(problem))
        session.notices.post(Topic.FILE, sentence)
        return
    entry = session.archive.add(match)
    entry = session.live(entry.uid) or entry
    if not entry.match.resumable:
        navigator.review(entry)
        return
    displaced = session.unfinished(match.rules.family) not in (None, entry)
    detail = leaving_note() if displaced else tr("You can play on from where it stopped, or look at it so far.")
    pairing = pairing_text(match.record.game, [player.name for player in match.players])
    answers: dict[str, Callable[[], None]] = {
        tr("Resume"): partial(navigator.resume, entry),
        tr("Review"): partial(navigator.review, entry),
    }
    ask(navigator.host, tr("Resume this unfinished match?"), f"{pairing}\n{detail}", answers)


def choose_record(navigator: Navigator) -> None:
    dialog = _FileChoice(navigator, tr("Open a match"), partial(open_record, navigator)).dialog
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def export_record(navigator: Navigator, match: Match) -> None:
    dialog = _FileChoice(navigator, tr("Export the match"), partial(_write, navigator, match)).dialog
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    # Names stay out of it: they may hold anything, and a file name may not.
    digits = "".join(char for char in (match.record.started or "")[:16] if char in "0123456789")
    dialog.selectFile("-".join(filter(None, [match.record.game, digits[:8], digits[8:]])) + SUFFIX)
    dialog.open()


def _write(navigator: Navigator, match: Match, path: Path) -> None:
    notices = navigator.session.notices
    try:
        write_atomically(path, write_record(match.record))
    except OSError as error:
        sentence = tr("The file {name} cannot be written: {reason}.")
        notices.post(Topic.FILE, sentence.format(name=path.name, reason=reason_of(error)))
    else:
        notices.post(Topic.FILE, tr("The match was exported as {name}.").format(name=path.name))


class _FileChoice(QObject):
    def __init__(self, navigator: Navigator, title: str, use: Callable[[Path], None]) -> None:
        # Qt's own dialog would write the folders visited to a settings file of its own.
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, os.devnull)
        dialog = QFileDialog(navigator.host.window(), title, str(Path.home()))
        super().__init__(dialog)
        self.dialog = dialog
        self._use = use
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters([tr("Match records ({pattern})").format(pattern=f"*{SUFFIX}"), tr("All files (*)")])
        dialog.fileSelected.connect(self._chosen)

    def _chosen(self, name: str) -> None:
        self._use(Path(name))
