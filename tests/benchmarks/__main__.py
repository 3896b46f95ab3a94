"""Measures speed and memory, each beside its baseline or its limit. Exits with 1 if one is missed."""

import argparse
import compileall
import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import friends, learn, review, solvers, start_up, storage, window
from tests.benchmarks.report import missed
from tests.support.matches import ROOT

PARTS = {
    "solvers": solvers,
    "start": start_up,
    "window": window,
    "review": review,
    "storage": storage,
    "friends": friends,
    "learn": learn,
}

parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
parser.add_argument("--c-solvers", type=Path, metavar="FOLDER", help="time dice.c and tactician.c from here too")
parser.add_argument("--bundle", type=Path, metavar="PROGRAM", help="time this bundled program's start too")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"unknown part: {', '.join(unknown)}")
# As an installation does. Otherwise a start could be timed with the compiling of every module.
compileall.compile_dir(ROOT / "tictacdice", quiet=1)
for name in options.parts or PARTS:
    print(f"\n{PARTS[name].__doc__}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TICTACDICE_HOME"] = str(Path(scratch, "home"))
        PARTS[name].measure(Path(scratch), options)
sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
