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
from tictacdice.model.storage import history_table
from tictacdice.model.storage.database import Change, Database
from tictacdice.model.storage.history_table import Summary
from tictacdice.model.storage.match_table import MatchTable, load_match
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.rows import Entry, fingerprint
from tictacdice.model.storage.schema import FIRST_PLAYER
from tictacdice.model.storage.statistics import Counts, RollCounts

if TYPE_CHECKING:
    # Imported where they are used, since the first paint pays for nothing of cups or Learn.
    from tictacdice.model.storage.cup_table import StoredCup
    from tictacdice.model.storage.progress import Answer, Progress

T = TypeVar("T")


class Archive(QObject):
    changed = Signal()
    """What the counts or a list of matches show may have changed. An ordinary turn or roll is no such change."""
    graded = Signal(str)
    """With the uid of the match."""

    def __init__(
        self, database: Database, notices: Notices, player: int = FIRST_PLAYER, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.database, self.player = database, player
        self._notices = notices
        database.reloaded.connect(self.changed)

    @property
    def readable(self) -> bool:
        return self.database.readable

    def of_player(self, player: int) -> "Archive":
        """Another player's, for a passing look."""
        return Archive(self.database, self._notices, player)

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
            elif self.readable:
                self._close(uid)
        return found

    def load(self, uid: str) -> Entry | None:
        try:
            return self.database.read(lambda connection: load_match(connection, uid), None)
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
        return self._change(lambda connection: MatchTable(connection, self.player).delete(uid))

    def counts(self, like: Entry) -> Counts:
        return self.results(lambda table: table.counts_like(like), Counts())

    def reset_counts(self, like: Entry) -> None:
        self._change(lambda connection: ResultTable(connection, self.player).reset_counts_like(like))

    def last_pair(self) -> tuple[tuple[str, str], tuple[int | None, int | None]] | None:
        return self.database.read(history_table.last_pair, None)

    def summaries(self) -> list[Summary]:
        """Newest first."""
        return self.database.read(lambda connection: history_table.summaries(connection, self.player), list[Summary]())

    def results(self, query: Callable[[ResultTable], T], nothing: T) -> T:
        return self.database.read(lambda connection: query(ResultTable(connection, self.player)), nothing)

    def rolls(self, game: str) -> RollCounts:
        return self.results(lambda table: table.rolls(game), RollCounts.of(game, ({}, {})))

    def cups_won(self) -> list["StoredCup"]:
        from tictacdice.model.storage.cup_table import cups_won

        return self.database.read(lambda connection: cups_won(connection, self.player), [])

    def keep_grades(self, entry: Entry, grades: Sequence[Grade]) -> None:
        """Takes the grades of every turn of a finished match, and ignores any others."""
        from tictacdice.model.storage.progress import Progress, mistakes_in

        def put(connection: Connection) -> None:
            if (table := MatchTable(connection, self.player)).holds(entry):
                for side, player in table.put_grades(entry, grades):
                    Progress(connection, player).add_mistakes(mistakes_in(entry, side, grades))

        whole = entry.match.outcome and tuple(grade.turn for grade in grades) == entry.match.turns
        if whole and self._read(lambda table: table.holds(entry), False):
            self.database.write(put)
            self.graded.emit(entry.uid)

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
        return found if self.readable else nothing

    def _close(self, uid: str) -> None:
        self._write(lambda table, _: table.close(uid))

    def _read(self, query: Callable[[MatchTable], T], nothing: T) -> T:
        return self.database.read(lambda connection: query(MatchTable(connection, self.player)), nothing)

    def _write(self, change: Callable[[MatchTable, datetime], object], subject: Entry | None = None) -> bool:
        when = datetime.now().astimezone()
        return self.database.write(lambda connection: change(MatchTable(connection, self.player), when), subject)

    def _change(self, change: Change) -> bool:
        done = self.database.write_or_refuse(change)
        if done:
            self.changed.emit()
        return done


def _listing_of(entry: Entry) -> tuple[object, ...]:
    return entry.begun, entry.match.record.assisted, entry.match.outcome
