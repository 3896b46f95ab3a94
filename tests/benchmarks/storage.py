"""Storage"""

from random import Random

from tests.benchmarks.report import report
from tests.support.killing import kill_a_writer
from tictacdice.model.storage.paths import Paths

KILLS = 200


def measure(scratch, options):
    generator = Random("kills")
    interrupted = sum(kill_a_writer(Paths.of_user(), generator) for _ in range(KILLS))
    report("Kills of a writing process that lost no turn", KILLS, "")
    report("  of which in the middle of a commit", interrupted, "")
