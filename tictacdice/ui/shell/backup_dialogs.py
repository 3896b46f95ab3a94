"""Backing up and restoring, on a thread of their own, with progress and a way to cancel."""

import threading
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from tictacdice import APP_NAME
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.backup.contents import BackupError, Report, Tally
from tictacdice.model.storage.backup.reading import look_at
from tictacdice.model.storage.backup.restoring import restore_backup
from tictacdice.model.storage.backup.writing import write_backup
from tictacdice.model.storage.files import BACKUP_SUFFIX
from tictacdice.model.storage.settings_file import Values
from tictacdice.ui.play.titles import counted_off
from tictacdice.ui.shell.file_dialogs import FileDialogs
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.dialogs import ask

Done = tuple[Tally, Values | None]
_STEPS = 200


class _Cancelled(Exception):
    pass


class _Job(QProgressDialog):
    """It stays up until the thread has ended, so that nothing is played while the database is held."""

    ended = Signal(object)
    """What the work returned, or the error that stopped it."""
    _progressed = Signal(int)

    def __init__(self, title: str, work: Callable[[Report], Done], parent: QWidget) -> None:
        super().__init__(title, tr("Cancel"), 0, _STEPS, parent.window())
        self.setWindowTitle(title)
        self.setStyleSheet(style_sheet())
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setAutoReset(False)
        self.setAutoClose(False)
        self._stop, self._step = threading.Event(), 0
        self.canceled.disconnect()
        self.canceled.connect(self.reject)
        self._progressed.connect(self.setValue, Qt.ConnectionType.QueuedConnection)
        self.ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, args=(work,), name="backup", daemon=True)

    def start(self) -> None:
        self.show()
        self._thread.start()

    def reject(self) -> None:
        self._stop.set()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.reject()
        event.ignore()

    def _run(self, work: Callable[[Report], Done]) -> None:
        try:
            self.ended.emit(work(self._report))
        except Exception as error:
            self.ended.emit(error)

    def _report(self, done: float) -> None:
        if self._stop.is_set():
            raise _Cancelled
        if (step := int(done * _STEPS)) != self._step:
            self._step = step
            self._progressed.emit(step)

    def _end(self) -> None:
        self._thread.join()
        # Qt would show it again when its own timer runs out.
        self.reset()
        self.hide()
        self.deleteLater()


class BackupDialogs(QObject):
    def __init__(self, session: Session, files: FileDialogs, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._files, self._window = session, files, window
        self._target = Path()

    def back_up(self) -> None:
        name = f"{APP_NAME}-{date.today()}{BACKUP_SUFFIX}"
        self._files.save(tr("Back up everything"), self._kind(f"*{BACKUP_SUFFIX}"), name, self._write)

    def choose(self) -> None:
        self._files.open(tr("Restore a backup"), self._kind(f"*{BACKUP_SUFFIX} *.sqlite3"), self.offer)

    def offer(self, path: Path) -> None:
        try:
            look_at(path)
        except BackupError as error:
            self._session.notices.post(Topic.FILE, str(error))
            return
        question = tr("Restore {name}?").format(name=isolated(path.name))
        detail = tr("Its players, matches and answers are added to those on this computer. Nothing here is removed.")
        ask(self._window, question, detail, {tr("Restore"): partial(self._restore, path)})

    def _write(self, path: Path) -> None:
        paths, unsaved, self._target = self._session.paths, self._session.database.waiting, path
        self._run(tr("Backing up…"), lambda report: (write_backup(paths, path, report, unsaved), None), self._backed_up)

    def _restore(self, path: Path) -> None:
        self._session.model.halt()
        self._session.database.retry()
        self._run(tr("Restoring…"), partial(restore_backup, self._session.paths, path), self._restored)

    def _run(self, title: str, work: Callable[[Report], Done], then: Callable[[Done | Exception], None]) -> None:
        self._session.notices.withdraw(Topic.FILE)
        job = _Job(title, work, self._window)
        job.ended.connect(then, Qt.ConnectionType.QueuedConnection)
        job.start()

    def _backed_up(self, done: Done | Exception) -> None:
        if isinstance(done, Exception):
            self._tell_of(done)
            return
        sentence = tr(
            "Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends."
        )
        left_out = tr("%n damaged item(s) had to be left out.", "", done[0].left_out) if done[0].left_out else ""
        told = sentence.format(name=isolated(self._target.name), counts=_counts(done[0]))
        self._session.notices.post(Topic.NEWS, f"{told} {left_out}".strip())

    def _restored(self, done: Done | Exception) -> None:
        if isinstance(done, Exception):
            self._session.model.recover()
            self._tell_of(done)
            return
        self._session.take_up_restored(done[1])
        sentence = tr("Restored: {counts}.").format(counts=_counts(done[0]))
        self._session.notices.post(
            Topic.NEWS, sentence if done[0] != Tally() else tr("Everything in it was here already.")
        )

    def _tell_of(self, error: Exception) -> None:
        if isinstance(error, BackupError):
            self._session.notices.post(Topic.FILE, str(error))
        elif not isinstance(error, _Cancelled):
            raise error

    @staticmethod
    def _kind(pattern: str) -> str:
        return tr("Backups ({pattern})").format(pattern=pattern)


def _counts(tally: Tally) -> str:
    friendships = [tr("%n friend(s)", "", tally.friendships)] if tally.friendships else []
    things = tr("%n player(s)", "", tally.players), tr("%n match(es)", "", tally.matches)
    return counted_off([*things, tr("%n answer(s)", "to puzzles", tally.answers), *friendships])
