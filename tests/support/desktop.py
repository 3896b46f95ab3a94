"""A private X server, on which the real program is played from outside."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from tests.support.matches import ROOT, stored
from tictacdice.engine.bits import cells_of
from tictacdice.engine.rules import PASS

CHECKOUT = (sys.executable, "-m", "tictacdice")
_PATIENCE = 60
_MOMENT = 0.4
# X key codes, which name a place on the keyboard whatever the layout.
SPACE = 65
_COLUMNS = {"a": 38, "b": 56, "c": 54, "d": 40}


class Desktop:
    def __init__(self, display):
        self.display = display
        self.started = []

    @property
    def environment(self):
        kept = {k: v for k, v in os.environ.items() if k not in ("WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS")}
        return {**kept, "DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb"}

    def run(self, *command):
        return subprocess.check_output([*map(str, command)], env=self.environment, text=True, timeout=_PATIENCE)

    def spawn(self, *command, cwd=ROOT, **options):
        self.started.append(subprocess.Popen([*map(str, command)], env=self.environment, cwd=cwd, **options))
        return self.started[-1]

    def open(self, *command, **options):
        """Starts the app and waits until its window has the keyboard."""
        self.app = self.spawn(*command, **options)
        self.wait(lambda: self.focused("getwindowpid") == str(self.app.pid))
        return self.app

    def focused(self, question):
        with suppress(subprocess.CalledProcessError):
            command = ["xdotool", "getwindowfocus", question]
            return subprocess.check_output(command, env=self.environment, text=True, stderr=subprocess.DEVNULL).strip()
        return ""

    def wait(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not (answer := condition()):
            assert time.monotonic() < deadline, "gave up waiting"
            with suppress(subprocess.TimeoutExpired):
                raise AssertionError(f"the app ended with status {self.app.wait(0.01)}")
        return answer

    def soon(self, condition):
        """Whether it comes true within a moment."""
        deadline = time.monotonic() + _MOMENT
        self.wait(lambda: condition() or time.monotonic() > deadline)
        return condition()

    def press(self, *keys):
        if keys:
            self.run("xdotool", "key", "--delay", "4", *keys)

    def quit(self):
        self.press("ctrl+q")
        assert self.app.wait(_PATIENCE) == 0

    def play(self, paths, turns=None, follow=None):
        """Plays by keyboard, at the speed `instant`, reading the position from the database.

        `follow` is called with the match whenever it waits for a key.
        """
        known = len(stored(paths))
        self.press(SPACE)
        match = self.wait(lambda: len(stored(paths)) > known and stored(paths)[0])
        done, rolled = 0, match.record.first == 0
        while True:
            match = self.wait(lambda done=done: _if_waiting(stored(paths)[0], done))
            if follow:
                follow(match)
            if match.outcome or len(match.turns) >= (turns or 9999):
                return match
            if match.turns and match.turns[-1].ended:
                self.press(SPACE)
            if match.seating.local[match.position.mover]:
                self.press(
                    *([] if rolled and not match.turns else [SPACE]), *keys_for_a_move(match, match.seeded_roll())
                )
            done = len(match.turns) + 1

    def stop_apps(self):
        while self.started:
            with self.started.pop() as process:
                process.kill()


def _if_waiting(match, least):
    waiting = match.outcome or match.seating.local[match.position.mover] or (match.turns and match.turns[-1].ended)
    return match if waiting and len(match.turns) >= least else None


def keys_for_a_move(match, roll):
    """The move with the highest cell, so that the keys for 10, 11 and 12 get used."""
    move = max(match.rules.moves(match.position, roll))
    return keys_for_cells(match.rules, move) + [SPACE] * (match.rules.family == "dice" and move != PASS)


def keys_for_cells(rules, move):
    names = [rules.cell_names[cell] for cell in cells_of(move)]
    if rules.family == "dice":
        return [9 + int(name) for name in names]
    return [code for name in names for code in (_COLUMNS[name[0]], 9 + int(name[1]))]


@contextmanager
def desktop(size="1280x900", window_manager=True):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-dpi", "96", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        screen = Desktop(f":{server.stdout.readline().strip()}")
        try:
            if window_manager:
                ready = ("openbox", "--sm-disable", "--startup", "echo ready")
                manager = screen.spawn(*ready, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
                while manager.stdout.readline() not in (b"ready\n", b""):
                    pass
            yield screen
        finally:
            screen.stop_apps()
            server.terminate()
