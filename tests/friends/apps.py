"""The app below the window, with a real archive and real files."""

import shutil
import threading
import time

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from tictacdice.model.friends.code import read_code
from tictacdice.model.friends.friendship import Stage
from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.paths import Paths


class App:
    def __init__(self, folder):
        self.folder, self.paths = folder, Paths.within(folder, folder, folder)
        self.start()

    def start(self):
        self.notices = Notices()
        self.archive = Archive(Database(self.paths, self.notices), self.notices)
        self.friends = Friends(self.archive.database, self.notices)
        self.friends.start()

    def quit(self):
        """Writes nothing, and so is as good as a kill."""
        self.friends.close()
        self.archive.database.close()

    def restart(self):
        self.quit()
        self.start()

    @property
    def friend(self):
        return self.friends.all[-1]

    @property
    def rows(self):
        return self.archive.database.read(lambda connection: FriendshipTable(connection).all(), [])

    def invite(self, game, name, relay, code=None):
        self.friends.agree_to(read_code(code).relay if code else relay)
        return self.friends.invite(game, name, relay, code)

    def join(self, code, name):
        self.friends.agree_to(code.relay)
        return self.friends.join(code, name)

    def look(self):
        """Opens the Friends tab."""
        self.friends.watch(None, everyone=True)

    def copy_to(self, folder):
        shutil.copytree(self.folder, folder, dirs_exist_ok=True)

    def move(self):
        match = self.friend.entry.match
        self.friend.play(match.rules.moves(match.position, self.friend.next_roll)[-1])


def until(condition):
    deadline, tick = time.monotonic() + 30, QTimer()
    tick.start(5)
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def pair(host, guest, relay, game="dice", names=("Ada", "")):
    invitation = host.invite(game, names[0], relay.address)
    guest.join(read_code(invitation.code), names[1])
    until(lambda: host.friend.stage is guest.friend.stage is Stage.PLAYING)
    return host, guest


def settled(sides):
    """Each has the other's letter, and the relay has both."""
    until(lambda: all(app.friend.delivered and app.friend.received for app in sides))
    return sides


def mover_first(sides):
    until(lambda: any(app.friend.our_move for app in sides))
    return sorted(sides, key=lambda app: not app.friend.our_move)


def play(sides, turns=5000):
    for _ in range(turns):
        if any(app.friend.stage is not Stage.PLAYING for app in sides):
            break
        mover_first(sides)[0].move()
    until(lambda: sides[0].friend.entry.match.record == sides[1].friend.entry.match.record)


def relay_threads():
    return [thread for thread in threading.enumerate() if thread.name == "relay"]
