"""Which friend the player is with: at a match, or waiting for an invitation to be answered."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.model.friends.hub import Friends
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.snapshot import Left, MatchOver, Snapshot
from tictacdice.model.storage.preferences import Preferences

if TYPE_CHECKING:
    from tictacdice.model.friends.friendship import Friendship


class FriendMatches(QObject):
    met = Signal()
    """The friend who was waited for has answered."""

    def __init__(self, friends: Friends, model: MatchModel, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.awaited: Friendship | None = None
        self._friends, self._model, self._preferences = friends, model, preferences
        self._seen: dict[str, int] = {}
        """For each match that has been open in this run, until its end is shown: how many of its turns have been."""
        model.changed.connect(self._note_shown)
        friends.changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    @property
    def friend(self) -> "Friendship | None":
        """The one whose match is the live one."""
        return self._model.distant.friendship if self._model.distant else None

    def go_to(self, friendship: "Friendship") -> None:
        entry = friendship.entry
        self.awaited = None if entry else friendship
        self._preferences.note(friend_in_view=friendship.id)
        distant = self._model.distant
        if entry and (entry.uid != self._model.entry.uid or (distant and distant.is_outdated)):
            turns = len(entry.match.turns)
            seen = self._seen.get(entry.uid, turns) if friendship.is_open or entry.match.outcome else turns
            self._model.open_with(friendship, entry, seen)

    def wants_attention(self, friendship: "Friendship") -> bool:
        if friendship.is_open or friendship.on_hold:
            return friendship.our_move or friendship.fuller_match is not None
        ended_unseen = any(uid.startswith(friendship.id) for uid in self._seen)
        by_friend = friendship.left_by_friend or (friendship.entry and friendship.entry.match.outcome)
        return friendship.rematch_offered == (False, True) or bool(ended_unseen and by_friend)

    def stop_waiting(self) -> None:
        self.awaited = None
        self._preferences.note(friend_in_view=self.friend.id if self.friend else "")

    def go_back_to(self, friend_id: str) -> None:
        """At the start. A match that is over and done with is not worth a connection."""
        for friendship in self._friends.all if friend_id else ():
            if friendship.id == friend_id and (friendship.is_open or any(friendship.rematch_offered)):
                self.go_to(friendship)

    def end(self) -> None:
        self.awaited = None
        self._preferences.note(friend_in_view="")

    def _note_open_matches(self) -> None:
        for entry in filter(None, (friendship.entry for friendship in self._friends.all if friendship.is_open)):
            self._seen.setdefault(entry.uid, len(entry.match.turns))

    def _note_shown(self, state: Snapshot) -> None:
        entry = self._model.entry
        if isinstance(state.phase, MatchOver | Left):
            self._seen.pop(entry.uid, None)
        elif entry.friend:
            self._seen[entry.uid] = len(entry.match.turns)

    def _follow(self) -> None:
        self._note_open_matches()
        if self.awaited and self.awaited not in self._friends.all:
            self.awaited = None
        if self.awaited and self.awaited.entry:
            self.met.emit()
        elif self._model.distant and self._model.distant.is_outdated:
            self._seen.pop(self._model.entry.uid, None)
            self.go_to(self._model.distant.friendship)
