"""The one owner of the matches that a player has open: one for each family of games."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Roll
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry


class OpenMatches(QObject):
    """A match is stored from its first roll. A finished one stays open until another takes its place."""

    front_replaced = Signal()
    """A stored match, which could not be read before, has taken the place of the one in front."""
    front_deleted = Signal(object)
    """With its `Entry`."""

    def __init__(self, archive: Archive, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._archive = archive
        self._by_family = {entry.match.rules.family: entry for entry in reversed(archive.in_progress())}
        """The one in front comes last."""
        self._stand_ins: set[str] = set()
        archive.database.reloaded.connect(self._look_again)

    @property
    def entry(self) -> Entry:
        """The one in front. There is none until one is opened or found in progress."""
        return next(reversed(self._by_family.values()))

    @property
    def all(self) -> list[Entry]:
        return list(self._by_family.values())

    def of_family(self, family: str) -> Entry | None:
        return self._by_family.get(family)

    def unfinished(self, family: str) -> Entry | None:
        """The match that starting another of this family would leave."""
        entry = self.of_family(family)
        return entry if entry and entry.begun and not entry.match.outcome else None

    def get(self, uid: str) -> Entry | None:
        return next((entry for entry in self.all if entry.uid == uid), None)

    def latest(self, entry: Entry) -> Entry:
        """The newest version of a match, which may have been played on since."""
        return self.get(entry.uid) or entry

    def stand_in(self, entry: Entry) -> Entry:
        """A match to open for want of another. Until its first roll it gives way to one that turns up."""
        self._stand_ins.add(entry.uid)
        return entry

    def open(self, entry: Entry) -> None:
        """Brings it to the front, and leaves any other of its family."""
        family, entry = entry.match.rules.family, self.latest(entry)
        in_front = bool(self._by_family) and self.entry is entry
        left = self._by_family.pop(family, None)
        self._by_family[family] = entry
        if left and left is not entry and _is_stored(left) and not left.match.outcome:
            self._archive.leave(left)
        if _is_stored(entry) and not (in_front or entry.match.outcome):
            self._archive.save_open(entry)

    def save(self, match: Match, shown_roll: Roll) -> None:
        """The match in front has been played on."""
        before = self.entry
        entry = self._by_family[match.rules.family] = replace(before, match=match, shown_roll=shown_roll)
        if _is_stored(entry) or before.begun:
            self._archive.save_open(entry, before)

    def mark_helped(self, entry: Entry) -> Entry:
        """For any unfinished match, open or not."""
        entry = self.latest(entry)
        entry = replace(entry, match=entry.match.assisted())
        if self.get(entry.uid):
            self._by_family[entry.match.rules.family] = entry
        if _is_stored(entry):
            self._archive.save(entry)
        return entry

    def delete(self, uid: str) -> None:
        if self._archive.delete(uid) and (entry := self.get(uid)):
            was_in_front = entry is self.entry
            del self._by_family[entry.match.rules.family]
            if was_in_front:
                self.front_deleted.emit(entry)

    def _look_again(self) -> None:
        """The file may lack what is open here, or hold what could not be read before."""
        front = self.all[-1:]
        for entry in self.all:
            if entry.begun and not entry.match.outcome:
                self._archive.save_open(entry)
        for stored in self._archive.in_progress():
            family = stored.match.rules.family
            if (held := self.of_family(family)) is None:
                self._by_family = {family: stored} | self._by_family
            elif held.uid in self._stand_ins and not held.begun:
                self._by_family[family] = stored
        if front and front[0] is not self.entry:
            self.front_replaced.emit()


def _is_stored(entry: Entry) -> bool:
    return entry.begun or entry.imported
