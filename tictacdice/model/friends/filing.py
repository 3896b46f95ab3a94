"""Keeps a friendship's matches in the archive."""

from msgspec.structs import replace

from tictacdice.model.friends.state import Bout, State
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry


class Filing:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._entries: dict[int, Entry] = {}

    def entry_of(self, state: State, bout: Bout) -> Entry:
        """The same object for as long as the match lasts. Ours is the true match, whatever the archive holds."""
        uid, match = uid_of(state, bout), replace(state.match_of(bout), here=state.side)
        if bout.number not in self._entries:
            self._entries = {number: entry for number, entry in self._entries.items() if number >= bout.number - 1}
            self._entries[bout.number] = self._archive.load(uid) or Entry(match, uid)
        entry = self._entries[bout.number]
        if entry.match != match:
            entry.match = match
        entry.friend, entry.begun, entry.in_progress = state.id, bool(bout.moves), not state.is_over(bout)
        return entry

    def file(self, state: State, before: State | None = None) -> bool:
        """Saves the matches that differ from `before`. True if the archive has written everything."""
        known = {_filed_part(bout) for bout in before.bouts} if before else set()
        for bout in state.bouts:
            if bout.begun and _filed_part(bout) not in known:
                self._archive.save(self.entry_of(state, bout))
        return self._archive.all_saved


def uid_of(state: State, bout: Bout) -> str:
    return f"{state.id}-{bout.number}"


def has_news(state: State, before: State) -> bool:
    return not {_filed_part(bout) for bout in state.bouts if bout.begun} <= set(map(_filed_part, before.bouts))


def _filed_part(bout: Bout) -> tuple[object, ...]:
    return bout.number, bout.begun, len(bout.moves), any(bout.left)
