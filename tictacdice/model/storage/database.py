"""The window's database. No fault of the disk stops play: writes wait, and the player is told."""

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import (
    Damaged,
    Locked,
    StorageError,
    connect,
    copy_into,
    drafted,
    format_of,
    make_private,
    storage_errors,
    transaction,
)
from tictacdice.model.storage.files import exists
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.schema import FORMAT
from tictacdice.model.storage.upgrade.former_files import read_former_files
from tictacdice.model.timers import single_shot

if TYPE_CHECKING:
    from tictacdice.model.storage.integrity import IntegrityCheck

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

_PATIENCE = 0.2
_PATIENCE_IN_TROUBLE = 0.005
_RETRY_MS = 5000
_RETRY_LOCK_MS = 1000
_WRITES_AT_ONCE = 50


class _Write(Struct, eq=False):
    change: Change
    subject: object


class Database(QObject):
    """While writes wait, reads go to a copy in memory that has had them. So the same SQL answers either way."""

    caught_up = Signal()
    """Writes had been waiting, and none is any more."""
    reloaded = Signal()
    """The file can be read again, or is another one. Never comes in the middle of a read or a write."""

    written = Signal()

    def __init__(self, paths: Paths, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.paths, self.path = paths, paths.database
        self.report_upgrade: Callable[[float], object] = float
        """Is told the share of an upgrade that is done."""
        self._notices = notices
        self._file: sqlite3.Connection | None = None
        self._inode: tuple[int, int] | None = None
        self._copy: sqlite3.Connection | None = None
        self._waiting: list[_Write] = []
        self._failed_read: Change | None = None
        self._behind = self._replaced = self._commit_failed = False
        self._check: IntegrityCheck | None = None
        self._timer = single_shot(self, self.retry)

    @property
    def readable(self) -> bool:
        return self._failed_read is None

    @property
    def unsaved(self) -> list[object]:
        """The subjects of the writes that wait, oldest first."""
        return [write.subject for write in self._waiting if write.subject is not None]

    @property
    def waiting(self) -> list[Change]:
        return [write.change for write in self._waiting]

    def read(self, query: Callable[[sqlite3.Connection], T], nothing: T) -> T:
        """`nothing` is the answer when nothing is stored, or can be read."""
        try:
            return self._mending(lambda: query(source) if (source := self._source()) else nothing)
        except StorageError as error:
            self._retry_later(error)
            if self.readable:
                self._failed_read = query
                sentence = tr("Your stored matches cannot be read, because {reason}.")
                self._notices.post(Topic.DATABASE_FAULT, sentence.format(reason=error))
        return query(self._copy_of(None)) if self._waiting else nothing

    def write(self, change: Change, subject: object = None) -> bool:
        """Commits the change, or else keeps it until it can be. True if it is on the disk.

        `subject` is what the player would lose. Without one, a failure is worth no notice.
        """
        if self._copy:
            with transaction(self._copy):
                change(self._copy)
        self._waiting.append(_Write(change, subject))
        return self._flush()

    def write_or_refuse(self, change: Change) -> bool:
        """For what must not seem done unless it is, such as deleting."""
        try:
            self._mending(self._write_waiting)
            self._mending(lambda: self._commit([_Write(change, None)]))
        except StorageError as error:
            self._notices.post(Topic.DATABASE_FAULT, tr("Nothing was changed, because {reason}.").format(reason=error))
            return False
        return self._flush()

    def retry(self) -> None:
        """Runs on a timer for as long as reading or writing fails."""
        self._flush()
        if query := self._failed_read:
            self._drop_copy()
            try:
                self._mending(lambda: (source := self._source()) and query(source))
            except StorageError as error:
                self._retry_later(error)
                return
            self._failed_read, self._replaced = None, True
            self._notices.withdraw(Topic.DATABASE_FAULT)
        if self._replaced:
            self._replaced = False
            self.reloaded.emit()

    def check_integrity(self) -> None:
        """In the background. A file that was copied during play can have an index that disagrees with its table."""
        from tictacdice.model.storage.integrity import IntegrityCheck

        if self._file and self._check is None:
            self._check = IntegrityCheck(self.path, self)
            self._check.failed.connect(self._mend_indexes)

    def close(self) -> None:
        self._timer.stop()
        if self._check:
            self._check.stop()
        self._drop_copy()
        self._disconnect()

    def _flush(self) -> bool:
        try:
            self._mending(self._write_waiting)
        except StorageError as error:
            self._retry_later(error)
            self._behind = True
            if self.unsaved:
                sentence = tr("Your play is not being saved, because {reason}. You can keep playing.")
                self._notices.post(Topic.UNSAVED, sentence.format(reason=error))
            return False
        if self._behind:
            self._behind = False
            self._notices.withdraw(Topic.UNSAVED)
            self.caught_up.emit()
        return True

    def _write_waiting(self) -> None:
        self._follow_path()
        while batch := self._waiting[:_WRITES_AT_ONCE]:
            self._commit(batch)
            del self._waiting[: len(batch)]

    def _commit(self, writes: list[_Write]) -> None:
        if self._commit_failed:
            # A connection that was opened read-only stays so.
            self._disconnect()
        self._commit_failed = True
        with storage_errors(self.path):
            make_private(self.path)
            file = self._connected()
            if format_of(file) < FORMAT:
                from tictacdice.model.storage.upgrading import upgrade_file

                upgrade_file(file, self.paths, self.report_upgrade)
            with transaction(file):
                for write in writes:
                    self._apply(write, file)
        self._commit_failed = False
        if len(writes) >= len(self._waiting):
            self._drop_copy()
        self.written.emit()

    def _apply(self, write: _Write, file: sqlite3.Connection) -> None:
        try:
            with storage_errors(self.path):
                write.change(file)
        except Exception as error:
            if not isinstance(error, StorageError):
                # Our own bug. Left waiting, it would hold up every later write.
                self._waiting = [other for other in self._waiting if other is not write]
            raise

    def _source(self) -> sqlite3.Connection | None:
        if self._copy:
            return self._copy
        self._follow_path()
        version = format_of(self._connected()) if exists(self.path) else 0
        if not (version or self._waiting or read_former_files(self.paths).holds_a_player):
            return None
        if version < FORMAT and not self._waiting:
            try:
                self._commit([])
            except Damaged:
                raise
            except StorageError:
                return self._copy_of(self._file)
        return self._copy_of(self._file) if self._waiting else self._file

    def _copy_of(self, file: sqlite3.Connection | None) -> sqlite3.Connection:
        from tictacdice.model.storage.upgrading import upgraded_copy

        self._drop_copy()
        self._copy = upgraded_copy(file, self.paths, self.report_upgrade, in_memory=True)
        with transaction(self._copy):
            for write in self._waiting:
                write.change(self._copy)
        return self._copy

    def _mending(self, work: Callable[[], T]) -> T:
        """Does the work, and once more after a rescue if the file turns out to be damaged."""
        try:
            return self._attempt(work)
        except Damaged:
            self._attempt(self._rescue)
        return self._attempt(work)

    def _attempt(self, work: Callable[[], T]) -> T:
        with storage_errors(self.path):
            return work()

    def _connected(self) -> sqlite3.Connection:
        # In trouble a lock is hardly waited for, since it would stall the window at each turn.
        patience = _PATIENCE_IN_TROUBLE if self._behind or not self.readable else _PATIENCE
        if self._file is None:
            self._file, self._inode = connect(self.path, patience), self._identify()
        self._file.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
        return self._file

    def _follow_path(self) -> None:
        """Notices when the path no longer leads to the file that was in use."""
        if self._inode is None or self._inode == self._identify():
            return
        if self._file and not exists(self.path):
            with drafted(self.path) as (new, draft):
                copy_into(new, self._file)
                draft.rename(self.path)
            sentence = tr("The database was deleted while the app was open, so it has been written again.")
            self._notices.post(Topic.DATABASE, sentence)
        self._let_go_of_file()

    def _identify(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _rescue(self) -> None:
        from tictacdice.model.storage.rescue import rescue

        self._disconnect()
        self._notices.post(Topic.DATABASE, rescue(self.paths))
        self._let_go_of_file()

    def _mend_indexes(self) -> None:
        from tictacdice.model.storage.integrity import rebuild_indexes

        if self.write_or_refuse(rebuild_indexes):
            self.reloaded.emit()

    def _let_go_of_file(self) -> None:
        self._drop_copy()
        self._disconnect()
        self._inode, self._replaced = None, True
        self._timer.start(0)

    def _retry_later(self, error: StorageError) -> None:
        if not self._timer.isActive():
            self._timer.start(_RETRY_LOCK_MS if isinstance(error, Locked) else _RETRY_MS)

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None

    def _disconnect(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
