"""Finds the built installers, and runs programs as a player would: away from the checkout."""

import os
import subprocess

from tests.support.matches import ROOT
from tictacdice import __version__

DIST = ROOT / "dist"


def built(pattern):
    files = [file for file in DIST.glob(pattern) if __version__ in file.name]
    assert len(files) == 1, "run `python3 dev.py package` first"
    return files[0]


def run(*command):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output([*map(str, command)], env=environment, cwd="/", text=True)
