"""Backing up and restoring, with progress and a way to cancel."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tictacdice import APP_NAME
from tictacdice.model.analysis.worker import Priority
from tictacdice.model.backup.contents import BackupError, Report
from tictacdice.model.backup.reading import look_at
from tictacdice.model.backup.restoring import Restore
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.files import BACKUP_SUFFIX
from tictacdice.model.storage.merge import Tally
from tictacdice.model.storage.settings_file import Values
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.restore.who_is_who import WhoIsWhoPage
from tictacdice.ui.shell.file_dialogs import FileDialogs
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.progress import run_with_progress
from tictacdice.ui.words.titles import listed

T = TypeVar("T")


class BackupDialogs(QObject):
    go = Signal(object)

    def __init__(self, session: Session, files: FileDialogs, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._files, self._window = session, files, window
        self._target = Path()
        self._asked_about: Restore | None = None

    def back_up(self) -> None:
        name = f"{APP_NAME}-{date.today()}{BACKUP_SUFFIX}"
        self._files.save(tr("Back up everything"), self._kind(f"*{BACKUP_SUFFIX}"), name, self._write)

    def choose(self) -> None:
        self._files.open_several(tr("Restore a backup"), self._kind(f"*{BACKUP_SUFFIX} *.sqlite3"), self.offer)

    def offer(self, paths: Sequence[Path]) -> None:
        try:
            look_at(paths)
        except BackupError as error:
            self._session.notices.post(Topic.FILE, str(error))
            return
        question = tr("Restore {name}?").format(name=isolated(paths[0].name))
        if len(paths) > 1:
            question = tr("Restore %n backup(s)?", "", len(paths))
        detail = tr("The players, matches and answers are added to those on this computer. Nothing here is removed.")
        ask(self._window, question, detail, {tr("Restore"): partial(self.restore, paths)})

    def restore(self, paths: Sequence[Path]) -> None:
        self._drop_question()
        self._session.database.retry()
        restore = Restore(self._session.paths, paths)
        self._run(tr("Reading…"), partial(_check, restore), partial(self._checked, restore))

    @cached_property
    def who_is_who(self) -> WhoIsWhoPage:
        page = WhoIsWhoPage(self._window)
        page.answered.connect(self._take_answers)
        page.left.connect(self._drop_question)
        return page

    def _checked(self, restore: Restore, outcome: bool | Exception | None) -> None:
        if outcome is not True:
            restore.close()
            self._tell_of(outcome or None)
        elif restore.in_doubt:
            self._asked_about = restore
            self.who_is_who.open(restore)
            self.go.emit(To.WHO_IS_WHO)
        else:
            self._finish(restore)

    def _take_answers(self) -> None:
        restore, self._asked_about = self._asked_about, None
        self.go.emit(To.BACK)
        if restore:
            self._finish(restore)

    def _drop_question(self) -> None:
        if self._asked_about:
            self._asked_about.close()
        self._asked_about = None

    def _finish(self, restore: Restore) -> None:
        self._session.model.halt()
        self._session.database.retry()
        self._session.copies.wait()
        self._run(tr("Restoring…"), restore.finish, partial(self._restored, restore))

    def _write(self, path: Path) -> None:
        paths, unsaved, self._target = self._session.paths, self._session.database.waiting, path
        self._run(tr("Backing up…"), lambda report: write_backup(paths, path, report, unsaved), self._backed_up)

    def _run(self, title: str, work: Callable[[Report], T], then: Callable[[T | Exception | None], None]) -> None:
        """Nothing is played meanwhile, so the work may hold the database."""
        self._session.notices.withdraw(Topic.FILE)
        run_with_progress(self._window, title, work, then, partial(self._session.worker.submit, Priority.ADVICE))

    def _backed_up(self, done: Tally | Exception | None) -> None:
        if not isinstance(done, Tally):
            self._tell_of(done)
            return
        sentence = tr(
            "Saved in {name}: {counts}. Keep it private, since it holds the keys to your matches with friends."
        )
        left_out = tr("%n damaged item(s) had to be left out.", "", done.left_out) if done.left_out else ""
        told = sentence.format(name=isolated(self._target.name), counts=_counts(done))
        self._session.notices.post(Topic.NEWS, f"{told} {left_out}".strip())

    def _restored(self, restore: Restore, done: tuple[Tally, Values | None] | Exception | None) -> None:
        restore.close()
        if not isinstance(done, tuple):
            self._session.model.recover()
            self._tell_of(done)
            return
        self._session.take_up_restored(done[1])
        for topic in (Topic.UNDO, Topic.COPIES):
            self._session.notices.withdraw(topic)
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


def _check(restore: Restore, report: Report) -> bool:
    restore.check(report, will_ask=True)
    return True


def _counts(tally: Tally) -> str:
    friendships = [tr("%n friend(s)", "", tally.friendships)] if tally.friendships else []
    things = tr("%n player(s)", "", tally.players), tr("%n match(es)", "", tally.matches)
    return listed([*things, tr("%n answer(s)", "to puzzles", tally.answers), *friendships])
