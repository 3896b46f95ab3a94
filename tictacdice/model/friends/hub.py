"""Every friendship. With none stored, it makes no file, thread, timer or connection."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import new_uid

if TYPE_CHECKING:
    from tictacdice.model.friends.code import Code
    from tictacdice.model.friends.friendship import Friendship
    from tictacdice.model.friends.state import State


class Friends(QObject):
    """The rest of the package is imported when there is a friendship, so that other starts do not pay for it."""

    changed = Signal()
    turn_arrived = Signal(object)
    """It has become our move in this `Friendship`."""

    def __init__(self, folder: Path, archive: Archive, notices: Notices, parent: QObject | None = None) -> None:
        """`folder` is the data folder. The files go in `friends` inside it."""
        super().__init__(parent)
        self._folder, self._archive = folder / "friends", archive
        self._started = False
        self._watched: Friendship | None = None
        self.all: list[Friendship] = []
        """Oldest first."""
        if os.path.isdir(self._folder):  # noqa: PTH112 (Path.is_dir raises where a folder is closed to us)
            from tictacdice.model.friends.friend_files import FriendFiles

            states, damaged, sentence = FriendFiles(self._folder).load()
            for state in states:
                self._add(state)
            for friend in damaged:
                archive.close_with(friend)
            if sentence:
                notices.post(Topic.FRIENDS, sentence)

    def invite(self, game: str, name: str, relay: str, code: str | None = None) -> "Friendship":
        """An empty relay is the default. A code that was made beforehand names its own."""
        from tictacdice.model.friends.code import new_code, read_code

        invitation = read_code(code or new_code(relay))
        return self._with_code(invitation) or self._begin(invitation, name, game)

    def join(self, code: "Code", name: str) -> "Friendship":
        from tictacdice.model.friends.code import CodeError
        from tictacdice.model.friends.state import HOST, Stage

        known = self._with_code(code)
        if known is None:
            return self._begin(code, name, None)
        if known.side == HOST:
            raise CodeError(tr("This is your own invitation, so send the code to your friend."))
        if known.friend_name or (known.stage is Stage.JOINING and known.relay == code.relay):
            return known
        # The first try found nobody: it was given up, or its code lacked the relay.
        known.forget()
        return self._begin(code, name, None)

    def of_entry(self, uid: str) -> "Friendship | None":
        """The friendship whose current match this is."""
        candidates = (friendship for friendship in self.all if uid.startswith(friendship.id))
        return next((each for each in candidates if each.entry and each.entry.uid == uid), None)

    def start(self) -> None:
        self._started = True
        for friendship in self.all:
            friendship.start()

    def watch(self, friendship: "Friendship | None") -> None:
        former, self._watched = self._watched, friendship
        if former is not friendship:
            if former:
                former.set_in_view(False)
            if friendship:
                friendship.set_in_view(True)

    def close(self) -> None:
        for friendship in self.all:
            friendship.close()

    def _with_code(self, code: "Code") -> "Friendship | None":
        from tictacdice.model.friends.code import read_code

        return next((each for each in self.all if read_code(each.code).letters == code.letters), None)

    def _begin(self, code: "Code", name: str, game: str | None) -> "Friendship":
        from tictacdice.engine.shared_dice import new_secret
        from tictacdice.model.friends.protocol import begin

        friendship = self._add(begin(new_uid(), str(code), name, game, os.urandom(32), new_secret(), time.time()))
        friendship.save()
        if self._started:
            friendship.start()
        return friendship

    def _add(self, state: "State") -> "Friendship":
        from tictacdice.model.friends.friend_files import FriendFiles
        from tictacdice.model.friends.friendship import Friendship

        friendship = Friendship(state, FriendFiles(self._folder), self._archive, self)
        friendship.changed.connect(self.changed)
        friendship.turn_arrived.connect(self.turn_arrived)
        friendship.forgotten.connect(self._drop)
        self.all.append(friendship)
        return friendship

    def _drop(self, friendship: "Friendship") -> None:
        self.all = [each for each in self.all if each is not friendship]
        self.changed.emit()
