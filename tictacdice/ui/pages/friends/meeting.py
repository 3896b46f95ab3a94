"""Inviting and joining. Nothing reaches a relay before the player has agreed to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.code import CodeError, read_code
from tictacdice.model.friends.friendship import Friendship
from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.friends.relays import once_agreed


class Meeting(QObject):
    go = Signal(object)

    def __init__(
        self,
        friends: Friends,
        matches: FriendMatches,
        settings: Settings,
        preferences: Preferences,
        notices: Notices,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._friends, self._matches, self._settings = friends, matches, settings
        self._preferences = preferences
        self._notices, self._parent = notices, parent

    def invite(self, game: str, code: str, *, agreed: bool = False) -> None:
        name = self._preferences.player.name
        self._once_agreed(code, partial(self._friends.invite, game, name, "", code), agreed)

    def join(self, code: str, *, agreed: bool = False) -> None:
        name = self._preferences.player.name
        self._once_agreed(code, partial(self._friends.join, read_code(code), name), agreed)

    def _once_agreed(self, code: str, begin: Callable[[], Friendship], agreed: bool) -> None:
        relay = read_code(code).relay
        if agreed:
            self._friends.agree_to(relay)
        once_agreed(self._parent, self._friends, relay, partial(self._begin, begin))

    def _begin(self, begin: Callable[[], Friendship]) -> None:
        try:
            friendship = begin()
        except CodeError as error:
            self._notices.post(Topic.NEWS, str(error))
            return
        self._matches.go_to(friendship)
        self.go.emit(To.PLAY if friendship.entry else To.FRIENDS)
