"""Start to first paint, seen from outside on the X server; medians of paired runs"""

import ctypes
import os
import sys
import time
from contextlib import closing
from statistics import median

from tests.benchmarks.report import report
from tests.support.archives import opened
from tests.support.databases import multiply
from tests.support.desktop import CHECKOUT, desktop
from tests.support.matches import InProgress, fill, played
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings

RUNS = 31
LIMIT = 1.8
ONE_LABEL = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
label = QLabel("Hello", alignment=Qt.AlignmentFlag.AlignCenter)
label.resize(1080, 720)
label.show()
app.exec()
"""


def store_many(paths, count):
    """Copies of a hundred matches, under an unfinished one."""
    fill(paths, [Entry(played(("dice", "tactician")[seed % 2], str(seed))) for seed in range(min(count, 100))])
    multiply(paths, count // 100)
    fill(paths, [InProgress(played(turns=4))])


def store_family(paths):
    with opened(paths) as archive:
        players = Players(archive.database, Settings(paths.settings, Notices()))
        for name in ("Ann", "Bo", "Cy"):
            players.add(name)


class Watcher:
    """Watches the middle of a screen that is black until a window paints."""

    def __init__(self, screen):
        self._screen, self._x = screen, ctypes.CDLL("libX11.so.6")
        for function in (self._x.XOpenDisplay, self._x.XDefaultRootWindow, self._x.XGetImage):
            function.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(screen.display.encode()))
        self._root = ctypes.c_void_p(self._x.XDefaultRootWindow(self._display))

    def close(self):
        self._x.XCloseDisplay(self._display)

    def _wait_for(self, *, painted):
        deadline = time.monotonic() + 30
        while True:
            image = ctypes.c_void_p(
                self._x.XGetImage(self._display, self._root, 600, 400, 1, 1, ctypes.c_ulong(0xFFFFFF), 2)
            )
            pixel = self._x.XGetPixel(image, 0, 0)
            self._x.XDestroyImage(image)
            if bool(pixel) == painted:
                return
            assert time.monotonic() < deadline, "the window did not paint"
            time.sleep(0.002)

    def time_start(self, command):
        self._wait_for(painted=False)
        began = time.perf_counter()
        self._screen.spawn(*command)
        self._wait_for(painted=True)
        taken = time.perf_counter() - began
        self._screen.stop_apps()
        return taken


def use_folders(home):
    """Not through TICTACDICE_HOME, which would spare the app the import of platformdirs."""
    os.environ.pop("TICTACDICE_HOME", None)
    os.environ.update({f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")})


def measure(scratch, options):
    starts = {"baseline": (sys.executable, "-c", ONE_LABEL), "first": CHECKOUT, "resumed": CHECKOUT, "many": CHECKOUT}
    starts["family"] = CHECKOUT
    if options.bundle:
        starts["bundle"] = (options.bundle,)
    for name, count in (("resumed", 1), ("many", 10_000)):
        use_folders(scratch / name)
        store_many(Paths.of_user(), count)
    use_folders(scratch / "family")
    store_family(Paths.of_user())
    times = {name: [] for name in starts}
    with desktop(window_manager=False) as screen, closing(Watcher(screen)) as watcher:
        for _ in range(RUNS):
            for name, command in starts.items():
                use_folders(scratch / name)
                times[name].append(watcher.time_start(command))

    def ratio(name, baseline):
        return median(ours / theirs for ours, theirs in zip(times[name], times[baseline], strict=True))

    report("A PySide6 window of the same size with one label", 1000 * median(times["baseline"]), "ms")
    report("The first start, against that", ratio("first", "baseline"), "×", LIMIT)
    report("Resuming a match, against that", ratio("resumed", "baseline"), "×", LIMIT)
    report("Asking which of four is playing, against that", ratio("family", "baseline"), "×", LIMIT)
    report("With 10,000 stored matches, against one", ratio("many", "resumed"), "×", 1.2)
    if options.bundle:
        report("The bundle, against the checkout", ratio("bundle", "first"), "×", 1.2)
