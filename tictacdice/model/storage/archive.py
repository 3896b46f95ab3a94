"""The stored matches, as the window uses them: no storage fault stops play."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import Record
from tictacdice.engine.review import Grade
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.backlog import Backlog
from tictacdice.model.storage.database import STORAGE_ERRORS, is_lock, reason_for
from tictacdice.model.storage.link import Link
from tictacdice.model.storage.progress import Answer, Progress
from tictacdice.model.storage.rows import Entry, Summary, are_twins, fingerprint
from tictacdice.model.storage.store import Counts, Pairing, Result, Store, result_in_pairing, tally
from tictacdice.model.timers import single_shot

T = TypeVar("T")

_RETRY_MS = 5000
_RETRY_LOCK_MS = 1000


class Archive(QObject):
    changed = Signal()
    """What the counts or a list of matches show may have changed. An ordinary turn or roll is no such change."""
    graded = Signal(str)
    """The summary with this uid has gained its grades."""
    recovered = Signal()
    """The database could not be read, and now can. Comes from `retry` alone, so never in the middle of a turn."""

    def __init__(self, path: Path, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._notices = notices
        self._link = Link(path, self._tell_of_rescue, self._save_live_again)
        self._backlog = Backlog()
        self._live: dict[str, Entry] = {}
        """The match in front in each family, the latest last."""
        self._listed: dict[str, object] = {}
        self._behind = False
        self._notice_ends_on_recovery = False
        self._failed_read: Callable[[Store], object] | None = None
        self._timer = single_shot(self, self.retry)

    @property
    def readable(self) -> bool:
        return self._failed_read is None

    @property
    def unsaved(self) -> list[Entry]:
        return list(self._backlog.entries)

    @property
    def unsaved_answers(self) -> list[Answer]:
        return list(self._backlog.answers)

    @property
    def all_saved(self) -> bool:
        return not self._backlog.entries

    def save(self, entry: Entry) -> None:
        if not entry.begun:
            return
        self._note_live(entry)
        self._backlog.put(entry)
        caught_up = self._catch_up()
        if self._note_listing(entry) or caught_up:
            self.changed.emit()

    def save_waiting(self) -> None:
        if self._catch_up():
            self.changed.emit()

    def retry(self) -> None:
        """Runs on a timer for as long as reading or saving fails."""
        caught_up = self._catch_up()
        recovered = self._failed_read is not None and self._succeeds(self._failed_read)
        if recovered:
            self._failed_read, self._link.in_trouble = None, self._behind
            if self._notice_ends_on_recovery:
                self._notices.withdraw(Topic.DATABASE)
            self.recovered.emit()
        if recovered or caught_up:
            self.changed.emit()

    def in_progress(self) -> list[Entry]:
        """At most one of each family, and none with a friend. The match that was last in front comes first."""
        stored = self._read(Store.in_progress, list[str]())
        found: dict[str, Entry] = {}
        for uid in (*reversed(self._backlog.uids), *stored):
            try:
                entry = self._load(uid)
            except Problem as problem:
                self._tell_of_damage(problem)
                self._abandon(uid)
                continue
            if entry and entry.friend:
                continue
            if entry and entry.in_progress and entry.match.resumable:
                found.setdefault(entry.match.rules.family, entry)
            elif entry and uid not in self._backlog.uids:
                self._abandon(uid)
        self._live = dict(reversed(found.items())) | self._live
        return list(found.values())

    def load(self, uid: str) -> Entry | None:
        try:
            return self._load(uid)
        except Problem as problem:
            self._tell_of_damage(problem)
            return None

    def find(self, match: Match) -> Entry | None:
        """The match that is this one, or that was resumed from it. Stores nothing."""
        wanted = fingerprint(match)
        if waiting := self._backlog.find(wanted):
            return waiting
        uid = self._read(lambda store: store.find(wanted), None)
        return self.load(uid) if uid else None

    def add(self, match: Match) -> Entry:
        """Stores a match from a file, unless it is here already."""
        entry = self.find(match)
        if entry is None:
            entry = Entry(match, imported=True, begun=True, origin=fingerprint(match))
            self.save(entry)
        return entry

    def unfinished_twins(self, match: Match) -> list[Entry]:
        """The unfinished, unassisted matches played here that have the same dice as this one."""
        stored = self._read(lambda store: store.possible_twins(match.record), list[str]())
        return [entry for entry in self._open_to_help(stored) if are_twins(entry.match, match)]

    def unassisted_against_computer(self) -> list[Entry]:
        """Those played here that can still go on, whether they are in progress or were left."""
        entries = self._open_to_help(self._read(Store.open_to_help, list[str]()))
        return [entry for entry in entries if entry.match.seating.against_computer and entry.match.resumable]

    def delete(self, uid: str) -> bool:
        waiting = self._backlog.get(uid)
        never_stored = waiting is not None and waiting.written is None
        if not (never_stored or self._change(lambda store: store.delete(uid))):
            return False
        self._live = {family: entry for family, entry in self._live.items() if entry.uid != uid}
        self._backlog.drop(uid)
        self._catch_up()
        self.changed.emit()
        return True

    def abandon_with(self, friend: str) -> None:
        """For a friendship that is lost, whose match can never go on."""
        with suppress(*STORAGE_ERRORS):
            self._link.write(lambda store: store.abandon_with(friend))

    def reset_counts(self, record: Record) -> None:
        self._reset_counts(Pairing.of(record))

    def reset_counts_with(self, friend: str, game: str) -> None:
        self._reset_counts(Pairing.with_friend(friend, game))

    def keep_grades(self, entry: Entry, grades: Sequence[Grade]) -> None:
        """Takes the grades of every turn of a finished match of the archive, and ignores any others."""
        known = entry.written or self._backlog.get(entry.uid)
        if known and entry.match.outcome and tuple(grade.turn for grade in grades) == entry.match.turns:
            self._backlog.put_grades(entry, grades)
            self.save_waiting()
            self.graded.emit(entry.uid)

    def keep_answer(self, answer: Answer) -> None:
        self._backlog.answers.append(answer)
        self.save_waiting()

    def progress(self, query: Callable[[Progress], T]) -> T | None:
        """None if nothing is stored or can be read. It knows nothing of `unsaved_answers`."""
        return self._read(lambda store: query(store.progress), None)

    def counts(self, record: Record) -> Counts:
        """The results of this record's game and opponent, or of its two people in either seat."""
        return self._counts(Pairing.of(record))

    def counts_with(self, friend: str, game: str) -> Counts:
        return self._counts(Pairing.with_friend(friend, game))

    def summaries(self) -> list[Summary]:
        """Newest first."""
        return self._backlog.laid_over(self._read(Store.summaries, list[Summary]()))

    def close(self) -> None:
        self._timer.stop()
        self._link.close()

    def _counts(self, pairing: Pairing) -> Counts:
        def query(store: Store) -> tuple[list[Result], list[Summary]]:
            unsettled = [*self._backlog.uids, *store.in_progress()] if self._backlog.entries else []
            return store.results(pairing, without=unsettled), store.summaries(only=unsettled)

        results, unsettled = self._read(query, (list[Result](), list[Summary]()))
        waiting = (result_in_pairing(summary, pairing) for summary in self._backlog.laid_over(unsettled))
        return tally([*results, *filter(None, waiting)])

    def _reset_counts(self, pairing: Pairing) -> None:
        def reset(store: Store) -> None:
            self._backlog.write(store)
            store.reset_counts(pairing)

        if self._change(reset):
            self._catch_up()
            self.changed.emit()

    def _open_to_help(self, stored: list[str]) -> list[Entry]:
        live = {entry.uid: entry for entry in self._live.values()}
        entries = (live.get(uid) or self.load(uid) for uid in dict.fromkeys((*self._backlog.uids, *stored)))
        own = (entry for entry in entries if entry and not (entry.friend or entry.imported))
        return [entry for entry in own if not (entry.match.record.assisted or entry.match.outcome)]

    def _load(self, uid: str) -> Entry | None:
        if waiting := self._backlog.get(uid):
            return waiting
        entry = self._read(lambda store: store.load(uid), None)
        if entry:
            self._note_listing(entry)
        return entry

    def _abandon(self, uid: str) -> None:
        with suppress(*STORAGE_ERRORS):
            self._link.write(lambda store: store.abandon(uid))

    def _note_live(self, entry: Entry) -> None:
        if entry.friend:
            return
        family = entry.match.rules.family
        former = self._live.get(family)
        if former and former.uid == entry.uid:
            del self._live[family]
        elif former and entry.under_way:
            self._listed.pop(self._live.pop(family).uid, None)
        if entry.in_progress:
            self._live.setdefault(family, entry)

    def _note_listing(self, entry: Entry) -> bool:
        """Whether lists and counts show the match otherwise than they did."""
        match = entry.match
        listing = match.record.assisted, match.outcome, None if entry.under_way else len(match.turns)
        before, self._listed[entry.uid] = self._listed.get(entry.uid), listing
        return listing != before

    def _save_live_again(self) -> None:
        self._backlog.put_first(list(self._live.values()))
        self._behind = True
        self._timer.start(0)

    def _catch_up(self) -> bool:
        """Writes what is waiting. True if that ends a time of not saving."""
        self._link.check_file()
        try:
            if self._backlog:
                self._link.write(self._backlog.write)
        except STORAGE_ERRORS as error:
            self._retry_later(error)
            # Grades alone are worth no notice: they can be worked out again.
            if self._backlog.entries or self._backlog.answers:
                sentence = tr("Your matches are not being saved, because {reason}. You can play on.")
                if not self._backlog.entries:
                    sentence = tr("Your answers are not being saved, because {reason}. You can play on.")
                self._notices.post(Topic.MATCH_UNSAVED, sentence.format(reason=reason_for(error)))
                self._behind = True
                return False
        else:
            self._link.in_trouble = not self.readable
        was_behind, self._behind = self._behind, False
        self._notices.withdraw(Topic.MATCH_UNSAVED)
        return was_behind

    def _read(self, query: Callable[[Store], T], nothing: T) -> T:
        try:
            return self._link.read(query, nothing)
        except STORAGE_ERRORS as error:
            self._retry_later(error)
            if self.readable:
                self._failed_read = query
                sentence = tr("Your stored matches cannot be read, because {reason}.")
                self._tell(sentence.format(reason=reason_for(error)), ends_on_recovery=True)
            return nothing

    def _succeeds(self, query: Callable[[Store], object]) -> bool:
        try:
            self._link.read(query, None)
        except STORAGE_ERRORS as error:
            self._retry_later(error)
            return False
        return True

    def _change(self, statement: Callable[[Store], None]) -> bool:
        try:
            self._link.write(statement)
        except STORAGE_ERRORS as error:
            sentence = tr("Nothing was changed, because {reason}.")
            self._tell(sentence.format(reason=reason_for(error)), ends_on_recovery=True)
            return False
        return True

    def _retry_later(self, error: Exception) -> None:
        self._link.in_trouble = True
        if not self._timer.isActive():
            self._timer.start(_RETRY_LOCK_MS if is_lock(error) else _RETRY_MS)

    def _tell(self, sentence: str, *, ends_on_recovery: bool = False) -> None:
        self._notice_ends_on_recovery = ends_on_recovery
        self._notices.post(Topic.DATABASE, sentence)

    def _tell_of_damage(self, problem: Problem) -> None:
        self._tell(tr("A stored match is damaged and was left as it is. {cause}").format(cause=explain(problem)))

    def _tell_of_rescue(self, aside: Path, kept: int) -> None:
        sentence = tr("The database was damaged: %n match(es) could be kept, and the file is now {path}.", "", kept)
        self._tell(sentence.format(path=aside))
