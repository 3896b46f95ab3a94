"""Storage"""

import os
import shutil
import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QCoreApplication

from tests.benchmarks.report import report
from tests.support.archives import opened
from tests.support.databases import format_1, multiply
from tests.support.killing import kill_a_writer
from tests.support.matches import ROOT, fill, played
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import Entry

KILLS = 200
# Not `ru_maxrss`, which starts from the parent's peak.
COMMAND = """
import re, sys
from tictacdice.cli.main import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""


def milliseconds(work):
    began = perf_counter()
    work()
    return 1000 * (perf_counter() - began)


def peak_of(*words, home=None):
    command, environment = [sys.executable, "-c", COMMAND, *words], os.environ | {"TICTACDICE_HOME": str(home)}
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=environment if home else None,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return int(done.stderr) / 1024


def measure_backup(paths):
    backup, new_home = paths.database.with_name("all.ttbackup"), paths.database.with_name("new")
    for command, home, most in (("backup", paths.database.parent, 60), ("restore", new_home, 180)):
        began = perf_counter()
        peak = peak_of(command, backup, home=home)
        report(f"{command} with 100,000 matches", perf_counter() - began, "s", most)
        report("  peak memory", peak, "MiB", 80)
    report("  the backup's size", backup.stat().st_size / 1e6, "MB")


def measure_many(paths):
    """Copies of a hundred matches, of which ten are unfinished."""
    matches = [played(("dice", "tactician")[n % 2], str(n), turns=4 if n < 10 else None) for n in range(100)]
    like = Entry(matches[0])

    format_1(paths, matches)
    multiply(paths, 100)
    fill(paths, [])
    with opened(paths) as archive:
        taken = median(milliseconds(archive.summaries) for _ in range(5))
        assert len(archive.summaries()) == 10_000
    report("Listing 10,000 matches", taken, "ms", 150)
    peaks = {flags: peak_of("history", *flags) for flags in ((), ("--json",))}

    format_1(paths, matches)
    multiply(paths, 1000)
    for flags, fewer in peaks.items():
        peak = peak_of("history", *flags)
        report(f"{' '.join(('history', *flags))} with 100,000 matches: peak memory", peak, "MiB")
        report("  more than with 10,000", peak - fewer, "MiB", 2)
    with opened(paths) as archive:
        taken = milliseconds(lambda: (archive.in_progress(), archive.counts(like)))
        report("Upgrading and opening 100,000 format 1 matches", taken, "ms", 700)
        assert archive.counts(like).finished == 45_000
        report("  counting them", milliseconds(lambda: archive.counts(like)), "ms", 50)
    for flags, fewer in peaks.items():
        more = peak_of("history", *flags) - fewer
        report(f"{' '.join(('history', *flags))} after that upgrade: more than with 10,000", more, "MiB", 2)
    measure_backup(paths)
    shutil.rmtree(paths.database.parent)


def measure(scratch, options):
    _app = QCoreApplication.instance() or QCoreApplication([])
    measure_many(Paths.of_user())
    generator = Random("kills")
    interrupted = sum(kill_a_writer(Paths.of_user(), generator) for _ in range(KILLS))
    report("Kills of a writing process that lost no turn", KILLS, "")
    report("  of which in the middle of a commit", interrupted, "")
