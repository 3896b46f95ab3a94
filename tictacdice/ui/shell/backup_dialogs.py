"""Backing up and restoring, with progress and a way to cancel."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tictacdice import APP_NAME
from tictacdice.model.analysis.worker import Priority
from tictacdice.model.backup.contents import BackupError, Report, Tally
from tictacdice.model.backup.reading import look_at
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.files import BACKUP_SUFFIX
from tictacdice.model.storage.settings_file import Values
from tictacdice.ui.shell.file_dialogs import FileDialogs
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.progress import run_with_progress
from tictacdice.ui.words.titles import counted_off

Done = tuple[Tally, Values | None]
Outcome = Done | Exception | None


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

    def _run(self, title: str, work: Callable[[Report], Done], then: Callable[[Outcome], None]) -> None:
        """Nothing is played meanwhile, so the work may hold the database."""
        self._session.notices.withdraw(Topic.FILE)
        run_with_progress(self._window, title, work, then, partial(self._session.worker.submit, Priority.ADVICE))

    def _backed_up(self, done: Outcome) -> None:
        if not isinstance(done, tuple):
            self._tell_of(done)
            return
        sentence = tr(
            "Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends."
        )
        left_out = tr("%n damaged item(s) had to be left out.", "", done[0].left_out) if done[0].left_out else ""
        told = sentence.format(name=isolated(self._target.name), counts=_counts(done[0]))
        self._session.notices.post(Topic.NEWS, f"{told} {left_out}".strip())

    def _restored(self, done: Outcome) -> None:
        if not isinstance(done, tuple):
            self._session.model.recover()
            self._tell_of(done)
            return
        self._session.take_up_restored(done[1])
        sentence = tr("Restored: {counts}.").format(counts=_counts(done[0]))
        self._session.notices.post(
            Topic.NEWS, sentence if done[0] != Tally() else tr("Everything in it was here already.")
        )

    def _tell_of(self, error: Exception | None) -> None:
        if isinstance(error, BackupError):
            self._session.notices.post(Topic.FILE, str(error))
        elif error:
            raise error

    @staticmethod
    def _kind(pattern: str) -> str:
        return tr("Backups ({pattern})").format(pattern=pattern)


def _counts(tally: Tally) -> str:
    friendships = [tr("%n friend(s)", "", tally.friendships)] if tally.friendships else []
    things = tr("%n player(s)", "", tally.players), tr("%n match(es)", "", tally.matches)
    return counted_off([*things, tr("%n answer(s)", "to puzzles", tally.answers), *friendships])
