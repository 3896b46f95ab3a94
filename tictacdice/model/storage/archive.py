"""One player's stored matches and answers, as the window uses them."""

from collections.abc import Callable, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.review import Grade
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.rows import Entry, Summary, fingerprint, graded_columns
from tictacdice.model.storage.schema import FIRST_PLAYER
from tictacdice.model.storage.statistics import Counts

if TYPE_CHECKING:
    # Imported where it is used, since the first paint pays for nothing of Learn.
    from tictacdice.model.storage.progress import Answer, Progress

T = TypeVar("T")


class Archive(QObject):
    changed = Signal()
    """What the counts or a list of matches show may have changed. An ordinary turn or roll is no such change."""
    graded = Signal()

    def __init__(
        self, database: Database, notices: Notices, player: int = FIRST_PLAYER, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.database, self.player = database, player
        self._notices = notices
        database.reloaded.connect(self.changed)

    def save_open(self, entry: Entry, before: Entry | None = None) -> None:
        """Saves a match as the one in front. `before` is its version that was in front until now, if it was."""

        def put(table: MatchTable, when: datetime) -> None:
            table.put(entry, when, (before or entry).match)
            table.bring_to_front(entry, when)

        self._write(put, entry)
        if before is None or _listing_of(before) != _listing_of(entry):
            self.changed.emit()

    def save(self, entry: Entry) -> None:
        """Saves a match, and leaves it open or not as it is."""
        self._write(lambda table, when: table.put(entry, when, entry.match), entry)
        self.changed.emit()

    def leave(self, entry: Entry) -> None:
        self._write(lambda table, when: table.leave(entry.uid, when))
        self.changed.emit()

    def in_progress(self) -> list[Entry]:
        """Those that can be resumed, the one that was last in front first."""
        found = []
        for uid in self._read(MatchTable.in_progress, list[str]()):
            if (entry := self.load(uid)) and entry.match.resumable:
                found.append(entry)
            elif self.database.readable:
                self._close(uid)
        return found

    def load(self, uid: str) -> Entry | None:
        try:
            return self._read(lambda table: table.load(uid), None)
        except Problem as problem:
            sentence = tr("A stored match is damaged and was left as it is. {cause}")
            self._notices.post(Topic.DATABASE, sentence.format(cause=explain(problem)))
            return None

    def find(self, match: Match) -> Entry | None:
        """The match that is this one, or that was resumed from it. Stores nothing."""
        return self._read(lambda table: table.find(fingerprint(match)), None)

    def add(self, match: Match) -> Entry:
        """Stores a match from a file, unless it is here already."""
        entry = self.find(match)
        if entry is None:
            entry = Entry(match, imported=True, origin=fingerprint(match))
            self.save(entry)
        return entry

    def delete(self, uid: str) -> bool:
        return self._change(lambda table: table.delete(uid))

    def counts(self, like: Entry) -> Counts:
        return self._read(lambda table: table.counts(like), Counts())

    def reset_counts(self, like: Entry) -> None:
        self._change(lambda table: table.reset_counts(like))

    def last_pair(self) -> tuple[tuple[str, str], tuple[int | None, int | None]] | None:
        return self._read(MatchTable.last_pair, None)

    def summaries(self) -> list[Summary]:
        """Newest first."""
        return self._read(MatchTable.summaries, list[Summary]())

    def keep_grades(self, entry: Entry, grades: Sequence[Grade]) -> None:
        """Takes the grades of every turn of a finished match, and ignores any others."""
        from tictacdice.model.storage.progress import Progress, mistakes_in

        def put(connection: Connection) -> None:
            if (table := MatchTable(connection, self.player)).holds(entry):
                table.update(entry.uid, graded_columns(entry.match, grades))
                Progress(connection, self.player).add_mistakes(mistakes_in(entry, grades))

        whole = entry.match.outcome and tuple(grade.turn for grade in grades) == entry.match.turns
        if whole and self._read(lambda table: table.holds(entry), False):
            self.database.write(put)
            self.graded.emit()

    def keep_answers(self, *answers: "Answer") -> None:
        from tictacdice.model.storage.progress import Progress

        def put(connection: Connection) -> None:
            for answer in answers:
                Progress(connection, self.player).keep(answer)

        self.database.write(put, answers)

    def progress(self, query: Callable[["Progress"], T], nothing: T) -> T:
        from tictacdice.model.storage.progress import Progress

        found = self.database.read(lambda connection: query(Progress(connection, self.player)), nothing)
        # The answers that wait to be saved are not the whole of it.
        return found if self.database.readable else nothing

    def _close(self, uid: str) -> None:
        self._write(lambda table, _: table.set_open(uid, with_friend=False))

    def _read(self, query: Callable[[MatchTable], T], nothing: T) -> T:
        return self.database.read(lambda connection: query(MatchTable(connection, self.player)), nothing)

    def _write(self, change: Callable[[MatchTable, datetime], None], subject: Entry | None = None) -> bool:
        when = datetime.now().astimezone()
        return self.database.write(lambda connection: change(MatchTable(connection, self.player), when), subject)

    def _change(self, change: Callable[[MatchTable], None]) -> bool:
        done = self.database.write_or_refuse(lambda connection: change(MatchTable(connection, self.player)))
        if done:
            self.changed.emit()
        return done


def _listing_of(entry: Entry) -> tuple[object, ...]:
    return entry.begun, entry.match.record.assisted, entry.match.outcome
