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
from tests.support.matches import ROOT, played
from tictacdice.model.session import Session
from tictacdice.model.storage.copies import list_copies
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import Entry

KILLS = 40
# Not `ru_maxrss`, which starts from the parent's peak.
PEAK = """
import re, sys
print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""
COMMAND = "import sys\nfrom tictacdice.cli.main import main\nassert main(sys.argv[1:]) == 0"
UPGRADE = """
from tictacdice.model.storage.connection import connect
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.upgrading import upgrade_file
upgrade_file(connect(Paths.of_user().database), Paths.of_user())
"""


def milliseconds(work):
    began = perf_counter()
    work()
    return 1000 * (perf_counter() - began)


def peak_of(*words, home=None, script=COMMAND):
    command, environment = [sys.executable, "-c", script + PEAK, *words], os.environ | {"TICTACDICE_HOME": str(home)}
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
    for command, home in (("backup", paths.database.parent), ("restore", new_home)):
        began = perf_counter()
        peak = peak_of(command, backup, home=home)
        report(f"{command} with 10,000 matches", perf_counter() - began, "s")
        report("  peak memory", peak, "MiB")
    report("  the backup's size", backup.stat().st_size / 1e6, "MB")


def measure_upgrade(paths, matches, copies):
    """Returns the seconds and the peak memory of a process that opens the database."""
    shutil.rmtree(paths.database.parent, ignore_errors=True)
    format_1(paths, matches)
    multiply(paths, copies)
    began = perf_counter()
    peak = peak_of(script=UPGRADE)
    return perf_counter() - began, peak


def measure_closing(paths):
    session = Session(paths)
    session.archive.save(Entry(played()))
    report("Closing with 10,000 matches, with its copy", milliseconds(session.close), "ms", 500)
    assert len(list_copies(paths)) == 2


def measure_many(paths):
    """Copies of a hundred matches, of which ten are unfinished."""
    matches = [played(("dice", "tactician")[n % 2], str(n), turns=4 if n < 10 else None) for n in range(100)]

    seconds, peak = measure_upgrade(paths, matches, 100)
    report("Upgrading 10,000 matches, with the copy from before", seconds, "s", 3)
    with opened(paths) as archive:
        taken = median(milliseconds(archive.summaries) for _ in range(5))
        assert len(archive.summaries()) == 10_000
    report("Listing 10,000 matches", taken, "ms", 300)
    measure_closing(paths)
    measure_backup(paths)
    fewer = peak_of("history", "--json")

    longer, higher = measure_upgrade(paths, matches, 1000)
    report("Upgrading ten times the matches: time", longer / seconds, "×", 15)
    report("  peak memory", higher / peak, "×", 1.25)
    with opened(paths) as archive:
        assert archive.counts(Entry(matches[0])).finished == 45_000
        report("  counting them", milliseconds(lambda: archive.counts(Entry(matches[0]))), "ms")
    report("history with ten times the matches: peak memory", peak_of("history", "--json") / fewer, "×", 1.25)
    shutil.rmtree(paths.database.parent)


def measure(scratch, options):
    _app = QCoreApplication.instance() or QCoreApplication([])
    measure_many(Paths.of_user())
    generator = Random("kills")
    interrupted = sum(kill_a_writer(Paths.of_user(), generator) for _ in range(KILLS))
    report("Kills of a writing process that lost no turn", KILLS, "")
    report("  of which in the middle of a commit", interrupted, "")
