"""Finds the built installers, and runs programs as a player would: away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.matches import ROOT
from tictacdice import __version__

DIST = ROOT / "dist"
CACHE = Path("/var/cache/tictacdice-tests")
"""What takes minutes to make. Deleting it is safe."""
PREVIOUS_VERSION, PREVIOUS_COMMIT = "3.0.0", "e29318f"
QT_TRANSLATIONS = {f"qtbase_{code}.qm" for code in ("de", "es", "fr", "pt_BR", "ru", "ja", "zh_CN", "ar")}
LICENCES = {
    "GNU LGPL 3",
    "Qt and PySide6",
    "Python",
    "Inter",
    "numpy",
    "paho-mqtt",
    "PyNaCl",
    "fsrs",
    "typing_extensions",
}


def built(pattern):
    files = [file for file in DIST.glob(pattern) if __version__ in file.name]
    assert len(files) == 1, "run `python3 dev.py package` first"
    return files[0]


def missing_resources(shipped):
    """Among them are the tables, and our translations and help."""
    files = (file for file in (ROOT / "resources").rglob("*") if file.is_file())
    copies = ((file, shipped / file.relative_to(ROOT / "resources")) for file in files)
    return [file for file, copy in copies if not copy.exists() or copy.read_bytes() != file.read_bytes()]


def previous_release(kind):
    """Its `deb` or `windows` installer, built once from the history by its own scripts."""
    kept = CACHE / f"release-{PREVIOUS_COMMIT}-{kind}"
    if not kept.exists():
        shutil.rmtree(CACHE / "source", ignore_errors=True)
        source = source_of(PREVIOUS_COMMIT, CACHE / "source")
        run("env", f"PYTHONPATH={source}:{source}/packaging", sys.executable, "-m", "installers", kind)
        (source / "dist").rename(kept)
        shutil.rmtree(source)
    return next(kept.glob(f"*{PREVIOUS_VERSION}*"))


def source_of(commit, folder):
    folder.mkdir(parents=True, exist_ok=True)
    archive = folder / "source.tar"
    run("git", "-c", f"safe.directory={ROOT}", "-C", ROOT, "archive", f"--output={archive}", commit)
    run("tar", "--extract", "--file", archive, "--directory", folder)
    return folder


def run(*command):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output([*map(str, command)], env=environment, cwd="/", text=True)
