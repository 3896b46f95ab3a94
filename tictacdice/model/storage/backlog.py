"""What the database has yet to be told, and how its answers look once it has been."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade
from tictacdice.model.storage.progress import Answer, Mistake, mistakes_in
from tictacdice.model.storage.rows import (
    OPEN_WITH_FRIEND,
    UNGRADED,
    Entry,
    Summary,
    derived_columns,
    fingerprint,
    graded_columns,
    now,
)
from tictacdice.model.storage.store import Store


class _Graded(Struct, frozen=True):
    match: Match
    columns: dict[str, object]
    mistakes: list[Mistake]


class Backlog:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        """In the order in which they were last saved."""
        self._first_seen: dict[Entry, str] = {}
        # Keyed by entry, since writing one can change its uid.
        self._grades: dict[Entry, _Graded] = {}
        self.answers: list[Answer] = []
        """Those given under Learn, oldest first."""

    def __bool__(self) -> bool:
        return bool(self.entries or self._grades or self.answers)

    @property
    def uids(self) -> list[str]:
        return [entry.uid for entry in self.entries]

    def get(self, uid: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.uid == uid), None)

    def find(self, wanted: str) -> Entry | None:
        """As `Store.find`."""
        return next((entry for entry in self.entries if wanted in (fingerprint(entry.match), entry.origin)), None)

    def put(self, entry: Entry) -> None:
        if (former := self.get(entry.uid)) and former is not entry:
            del self._first_seen[former]
        self.entries = [*(other for other in self.entries if other is not former), entry]
        self._first_seen.setdefault(entry, now())
        self._grades = {
            graded: grades
            for graded, grades in self._grades.items()
            if graded.uid != entry.uid or grades.match == entry.match
        }

    def put_first(self, entries: Sequence[Entry]) -> None:
        waiting = self.entries
        for entry in (*entries, *waiting):
            self.put(entry)

    def put_grades(self, entry: Entry, grades: Sequence[Grade]) -> None:
        self._grades[entry] = _Graded(entry.match, graded_columns(entry.match, grades), mistakes_in(entry, grades))

    def drop(self, uid: str) -> None:
        self.entries = [entry for entry in self.entries if entry.uid != uid]
        self._first_seen = {entry: since for entry, since in self._first_seen.items() if entry.uid != uid}
        self._grades = {entry: grades for entry, grades in self._grades.items() if entry.uid != uid}

    def write(self, store: Store) -> None:
        """Keeps whatever an error leaves unwritten."""
        while self.entries:
            entry = self.entries[0]
            if not _settle_import(entry, store):
                store.save(entry)
            del self.entries[0], self._first_seen[entry]
        while self.answers:
            store.progress.keep(self.answers[0])
            del self.answers[0]
        for entry, grades in list(self._grades.items()):
            # Writing the match may have made it a copy, under a new uid.
            mistakes = [] if entry.imported else [replace(mistake, uid=entry.uid) for mistake in grades.mistakes]
            store.set_grades(entry.uid, fingerprint(grades.match), grades.columns, mistakes)
            del self._grades[entry]

    def laid_over(self, stored: list[Summary]) -> list[Summary]:
        """The summaries as they will be, newest first."""
        if not self:
            return stored
        known = {summary.uid: summary for summary in reversed(stored)}
        known.update(dict(self._displaced(known)))
        for entry, since in self._first_seen.items():
            known[entry.uid] = _summary_of(entry, since, known.get(entry.uid))
        for entry, grades in self._grades.items():
            if entry.uid in known:
                known[entry.uid] = replace(known[entry.uid], **grades.columns)
        return list(reversed(known.values()))

    def _displaced(self, stored: dict[str, Summary]) -> Iterator[tuple[str, Summary]]:
        families = {entry.match.rules.family for entry in self.entries if entry.under_way and not entry.friend}
        for uid, summary in stored.items():
            if summary.in_progress > 0 and GAMES[summary.game].rules.family in families:
                yield uid, replace(summary, in_progress=0)


def _summary_of(entry: Entry, since: str, stored: Summary | None) -> Summary:
    in_progress = (OPEN_WITH_FRIEND if entry.friend else 1) if entry.under_way else 0
    if stored and entry.written and entry.written.record == entry.match.record:
        return replace(stored, in_progress=in_progress)
    columns = {
        "uid": entry.uid,
        "stored_at": stored.stored_at if stored else since,
        "imported": int(entry.imported),
        "counted": stored.counted if stored else int(not entry.imported),
        "in_progress": in_progress,
        "friend": entry.friend,
        **UNGRADED,
        **derived_columns(entry.match),
    }
    return msgspec.convert([columns[name] for name in Summary.__struct_fields__], Summary)


def _settle_import(entry: Entry, store: Store) -> bool:
    """A file that was opened while the database could not be read may be in it already.

    The entry then takes that match's place. True if that leaves nothing to write.
    """
    uid = store.find(entry.origin) if entry.origin and entry.written is None else None
    stored = None
    with suppress(Problem):
        stored = store.load(uid) if uid else None
    if stored is None:
        return False
    if stored.friend:
        return True
    ours, theirs = entry.match, stored.match
    if ours.turns[: len(theirs.turns)] != theirs.turns:
        # The stored match has gone further than the file.
        return not entry.in_progress and fingerprint(ours) == entry.origin
    entry.uid, entry.revision, entry.written = stored.uid, stored.revision, theirs
    entry.imported, entry.origin = stored.imported, stored.origin
    if theirs.outcome:
        entry.match = theirs
    elif theirs.record.assisted:
        entry.match = ours.assisted()
    if ours.turns == theirs.turns:
        entry.shown_roll = stored.shown_roll or entry.shown_roll
        entry.in_progress = entry.in_progress or stored.in_progress
    return False
