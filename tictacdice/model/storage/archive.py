"""The stored matches, as the window uses them: no storage fault stops play."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import Record
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.database import STORAGE_ERRORS, connect, is_damage, reason_for
from tictacdice.model.storage.rows import Entry, Summary
from tictacdice.model.storage.store import Counts, Store

T = TypeVar("T")

_LOCK_PATIENCE = 0.2
_RETRY_MS = 5000


class Archive(QObject):
    changed = Signal()
    """Matches were deleted, left out of the counts, or saved late."""

    def __init__(self, path: Path, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._notices = notices
        self._store: Store | None = None
        self._unsaved: list[Entry] = []
        self._behind = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save_waiting)

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def save(self, entry: Entry) -> None:
        if entry.begun:
            self._unsaved = [*(other for other in self._unsaved if other is not entry), entry]
            self.save_waiting()

    def save_waiting(self) -> None:
        self._retry.stop()
        while self._unsaved:
            try:
                self._use(lambda store: store.save(self._unsaved[0]), None, create=True)
            except STORAGE_ERRORS as error:
                sentence = tr("Your matches are not being saved, because {reason}. You can play on.")
                self._notices.post(Topic.MATCH_UNSAVED, sentence.format(reason=reason_for(error)))
                self._behind = True
                self._retry.start()
                return
            del self._unsaved[0]
        if self._behind:
            self._behind = False
            self._notices.withdraw(Topic.MATCH_UNSAVED)
            self.changed.emit()

    def in_progress(self) -> list[Entry]:
        entries = []
        for uid in self._read(Store.in_progress, list[str]()):
            entry = self.load(uid)
            if entry and entry.match.resumable:
                entries.append(entry)
            else:
                self._abandon(uid)
        return entries

    def load(self, uid: str) -> Entry | None:
        if waiting := [entry for entry in self._unsaved if entry.uid == uid]:
            return waiting[0]
        try:
            return self._read(lambda store: store.load(uid), None)
        except Problem as problem:
            sentence = tr("A stored match is damaged and was left as it is. {cause}")
            self._notices.post(Topic.DATABASE, sentence.format(cause=explain(problem)))
            return None

    def add(self, match: Match) -> Entry:
        """Stores a match from a file, unless it is here already."""
        uid = self._read(lambda store: store.find(match), None)
        waiting = (entry for entry in self._unsaved if entry.match == match)
        entry = self.load(uid) if uid else next(waiting, None)
        if entry is None:
            entry = Entry(match, imported=True, begun=True)
            self.save(entry)
        return entry

    def delete(self, uid: str) -> bool:
        done = self._change(lambda store: store.delete(uid))
        if done:
            self._unsaved = [entry for entry in self._unsaved if entry.uid != uid]
        return done

    def reset_counts(self, record: Record) -> None:
        self._change(lambda store: store.reset_counts(record))

    def keep_loss(self, uid: str, loss: float) -> None:
        """A derived figure: if it cannot be written now, it is worked out again another time."""
        self._read(lambda store: store.set_loss(uid, loss), None, quiet=True)

    def counts(self, record: Record) -> Counts:
        return self._read(lambda store: store.counts(record), Counts(), quiet=True)

    def summaries(self) -> list[Summary]:
        return self._read(Store.summaries, list[Summary]())

    def close(self) -> None:
        self._retry.stop()
        self._disconnect()

    def _abandon(self, uid: str) -> None:
        self._read(lambda store: store.abandon(uid), None, quiet=True)

    def _read(self, query: Callable[[Store], T], nothing: T, *, quiet: bool = False) -> T:
        try:
            return self._use(query, nothing)
        except STORAGE_ERRORS as error:
            if not quiet:
                sentence = tr("Your stored matches cannot be read, because {reason}.")
                self._notices.post(Topic.DATABASE, sentence.format(reason=reason_for(error)))
            return nothing

    def _change(self, statement: Callable[[Store], None]) -> bool:
        try:
            self._use(statement, None)
        except STORAGE_ERRORS as error:
            sentence = tr("Nothing was changed, because {reason}.")
            self._notices.post(Topic.DATABASE, sentence.format(reason=reason_for(error)))
            return False
        self.changed.emit()
        return True

    def _use(self, work: Callable[[Store], T], nothing: T, *, create: bool = False, mend: bool = True) -> T:
        try:
            if self._store is None:
                connection = connect(self._path, create=create, patience=_LOCK_PATIENCE)
                if connection is None:
                    return nothing
                self._store = Store(connection)
            return work(self._store)
        except STORAGE_ERRORS as error:
            # A connection that was opened read-only stays so; the next try must open a new one.
            self._disconnect()
            if not (mend and is_damage(error)):
                raise
        self._rescue()
        return self._use(work, nothing, create=create, mend=False)

    def _rescue(self) -> None:
        from tictacdice.model.storage.rescue import rescue

        aside, kept = rescue(self._path)
        sentence = tr("The database was damaged: %n match(es) could be kept, and the file is now {path}.", "", kept)
        self._notices.post(Topic.DATABASE, sentence.format(path=aside))

    def _disconnect(self) -> None:
        if self._store:
            self._store.close()
            self._store = None
