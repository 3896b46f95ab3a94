"""The window at 1920×1080, with sound on"""

import json
import os
import subprocess
import sys

from tests.benchmarks.report import report
from tests.benchmarks.start_up import store_many
from tests.support.desktop import desktop
from tictacdice.model.storage.paths import Paths

# The probe imports Qt before the app can, so it has to load it as the app does.
_PROBE = """
from runpy import run_module
from tictacdice.cli.pyside import load_pyside
load_pyside()
run_module("tests.benchmarks.probe", run_name="__main__", alter_sys=True)
"""


def measure(scratch, options):
    with desktop("1920x1080", window_manager=False) as screen:

        def probe(*scenario):
            os.environ["TICTACDICE_HOME"] = str(scratch / scenario[0])
            process = screen.spawn(sys.executable, "-c", _PROBE, *scenario, stdout=subprocess.PIPE)
            return json.load(process.stdout)

        report("Timers and repaints in two idle seconds", probe("idle"), "", 0)
        for game in ("dice", "dice-shuffled", "tactician"):
            figures = probe("animated", game)
            report(f"{game} against Perfect, with hints: median frame", figures["median"], "ms")
            report(f"{game}: the 99th percentile of animation frames", figures["slow"], "ms", 16)
            report(f"{game}: the slowest frame", figures["slowest"], "ms")
            report(f"{game}: the longest that an event was kept waiting", figures["stall"], "ms", 100)
            report(f"{game}: from the last move to the card's figures", probe("result_figures", game), "ms", 500)
        for page, wait in probe("pages").items():
            report(f"Opening {page} for the first time: the longest wait", wait, "ms", 100)
        for kind in ("kit", "puzzles", "ways", "rolls"):
            figures = probe("printing", kind)
            report(f"Saving 40 copies of the sheet {kind}", figures["seconds"], "s", 10)
            report("  the longest that an event was kept waiting", figures["stall"], "ms", 100)
        report("Memory before the first roll", probe("before_the_first_roll"), "MiB")
        figures = probe("marathon", "perfect")
        report("120 matches against Perfect: peak memory", figures["peak"], "MiB")
        report("  in the last 40, against the first 40", figures["growth"], "×", 1.1)
        report("Memory after 63 more changes of language and theme", probe("changes"), "×", 1.1)
        store_many(Paths.within(*[scratch / "history"] * 3), 10_000)
        store_many(Paths.within(*[scratch / "switching"] * 3), 10_000)
        report("Switching among 40 players, with 10,000 matches: slowest", probe("switching"), "ms", 300)
        report("History with 10,000 matches: open and paint", probe("history", "history"), "ms", 300)
        report("The shelf with 10,000 matches: open and paint", probe("history", "shelf"), "ms", 300)
