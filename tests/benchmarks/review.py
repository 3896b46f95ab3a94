"""The review of the longest legal match, in the window"""

import json
import subprocess
import sys
from time import perf_counter

from tests.benchmarks.report import report
from tests.support.desktop import desktop

KEYS = ("Home", "Down", "Space", "Up", "End", "Up", "Down", "End", *["Left"] * 50, "Home", *["Right"] * 50)


def measure(scratch, options):
    with desktop("1920x1080", window_manager=False) as screen:
        process = screen.spawn(sys.executable, "-m", __name__, "long_review", stdout=subprocess.PIPE)
        figures = json.load(process.stdout)
    report("Grading and showing 1,250 turns", figures["quarter"], "s")
    report("Grading and showing 5,000 turns", figures["whole"], "s")
    report("  as a multiple of that (4 is linear)", figures["whole"] / figures["quarter"], "", 6)
    report("The slowest key, with its painting", figures["key"], "ms", 100)


def long_review(window):
    from PySide6.QtCore import QEventLoop
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from tests.support.long_matches import longest_match
    from tictacdice.model.storage.rows import Entry
    from tictacdice.ui.destinations import Review

    def seconds_to_review(match):
        began = perf_counter()
        window.navigator.go(Review(Entry(match, imported=True)))
        while not window.host.page.reviewer.done:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
        return perf_counter() - began

    def milliseconds_for(key):
        began = perf_counter()
        QTest.keyClick(window, QKeySequence(key)[0].key())
        QApplication.processEvents()
        return 1000 * (perf_counter() - began)

    match = longest_match()
    # The first review solves the round and builds the page, which is no part of the growth.
    seconds_to_review(match.first_turns(50))
    quarter, whole = (
        min(seconds_to_review(match.first_turns(turns)) for _ in range(3)) for turns in (1250, len(match.turns))
    )
    slowest = max(map(milliseconds_for, KEYS))
    assert window.host.page.selected == 50
    return {"quarter": quarter, "whole": whole, "key": slowest}


if __name__ == "__main__":
    from tests.benchmarks import probe

    probe.long_review = long_review
    setattr(probe.Window, probe.finish.__name__, probe.run_scenario)
    probe.main([])
