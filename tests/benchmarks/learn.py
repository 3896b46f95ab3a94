"""Learn, with 10,000 matches"""

import json
import subprocess
import sys

from PySide6.QtCore import QCoreApplication

from tests.benchmarks.report import report
from tests.support.archives import opened
from tests.support.databases import multiply, sql
from tests.support.desktop import desktop
from tests.support.learn import keep_graded
from tests.support.matches import played
from tictacdice.engine.registry import GAMES
from tictacdice.model.storage.paths import Paths


def store_graded(paths):
    """Copies of forty matches. Each copy's slips count as positions of their own, and a tenth are not yet graded."""
    with opened(paths) as archive:
        for number in range(10):
            for game in GAMES:
                keep_graded(archive, played(game, str(number), by="beginner"))
    multiply(paths, 250)
    sql(
        paths,
        """INSERT INTO mistakes SELECT 1, id, turn, puzzle || printf('%*s', id / 40, ''), played, due, card
        FROM matches JOIN mistakes ON match = (id - 1) % 40 + 1 WHERE id > 40""",
    )
    sql(paths, "UPDATE sides SET slips = NULL WHERE match <= 1000")
    return sql(paths, "SELECT count(*) FROM mistakes")[0][0]


def measure(scratch, options):
    _app = QCoreApplication.instance() or QCoreApplication([])
    report("Mistakes among them", store_graded(Paths.of_user()), "")
    with desktop("1920x1080", window_manager=False) as screen:
        process = screen.spawn(sys.executable, "-m", "tests.benchmarks.probe", "learn", stdout=subprocess.PIPE)
        figures = json.load(process.stdout)
    report("The front page: open and paint", figures["front"], "ms", 300)
    report("  the longest wait while older matches are graded", figures["stall"], "ms", 100)
    report("The slowest of 28 puzzles to open, with its scores", figures["open"], "ms", 300)
    report("The slowest lesson to open", figures["lesson"], "ms", 300)
    report("The slowest answer: stored, judged and explained", figures["judge"], "ms", 300)
