"""Keeps a friendship's matches in the archive."""

from msgspec.structs import replace

from tictacdice.engine.rules import Roll
from tictacdice.model.friends.state import Bout, State
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry


class Filing:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._shown_rolls: dict[tuple[str, int], Roll] = {}
        """By match and turn."""

    def entry_of(self, state: State, bout: Bout) -> Entry:
        """Ours is the true match, whatever the archive holds."""
        uid, match = uid_of(state, bout), replace(state.match_of(bout), here=state.side)
        return Entry(match, uid, self._shown_rolls.get((uid, len(bout.moves)), ()), friend=state.id)

    def recall_roll(self, state: State, bout: Bout) -> None:
        if stored := self._archive.load(uid_of(state, bout)):
            self._shown_rolls = {(stored.uid, len(stored.match.turns)): stored.shown_roll}

    def show_roll(self, state: State, bout: Bout, roll: Roll) -> None:
        self._shown_rolls = {(uid_of(state, bout), len(bout.moves)): roll}
        self._save(state, bout)

    def file(self, state: State, before: State | None = None) -> bool:
        """Saves the matches that differ from `before`. True if the archive has written everything."""
        known = {_filed_part(bout) for bout in before.bouts} if before else set()
        saved = [self._save(state, bout) for bout in state.bouts if bout.begun and _filed_part(bout) not in known]
        return all(saved)

    def _save(self, state: State, bout: Bout) -> bool:
        entry, is_open, left = self.entry_of(state, bout), not state.is_over(bout), bout.left[state.side]
        return not bout.moves or self._archive.save_with_friend(entry, is_open=is_open, left_by_us=left)


def uid_of(state: State, bout: Bout) -> str:
    return f"{state.id}-{bout.number}"


def has_news(state: State, before: State) -> bool:
    return not {_filed_part(bout) for bout in state.bouts if bout.begun} <= set(map(_filed_part, before.bouts))


def _filed_part(bout: Bout) -> tuple[object, ...]:
    return bout.number, bout.begun, len(bout.moves), any(bout.left)
