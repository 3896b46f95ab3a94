"""Builds the installers that this system can, into `dist/`, with their checksums."""

import argparse
import hashlib
import sys
from collections.abc import Callable
from pathlib import Path

from installers import bundle, debian, windows
from installers.project import DIST, STEM, announce, run
from tictacdice import __version__


def build_wheel_and_sdist() -> Path:
    announce("Building the wheel and the source archive")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", DIST)
    return DIST / f"{STEM}-py3-none-any.whl"


BUILDERS: dict[str, Callable[[], Path]] = {"wheel": build_wheel_and_sdist}
if sys.platform == "linux":
    BUILDERS |= {
        "tarball": bundle.build_tarball,
        "deb": debian.build,
        "windows": windows.build_installer,
        "zip": windows.build_portable_zip,
    }
if sys.platform == "darwin":
    BUILDERS |= {"dmg": bundle.build_dmg}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py package", description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"any of: {', '.join(BUILDERS)}")
    kinds = parser.parse_args().kinds or list(BUILDERS)
    if unknown := set(kinds) - set(BUILDERS):
        parser.error(f"this system cannot build: {', '.join(unknown)}")
    if {"windows", "zip"} & {*kinds}:
        windows.check_tools()
    DIST.mkdir(exist_ok=True)
    for kind in kinds:
        file = BUILDERS[kind]()
        print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB", flush=True)
    files = sorted(DIST.glob(f"*{__version__}*"))
    sums = "".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    (DIST / "SHA256SUMS").write_bytes(sums.encode())


main()
