"""Gathers the licence of everything in a bundle, one text file each, where About lists them."""

import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from installers.project import PACKAGING, run

_BUNDLED = (
    *("numpy", "msgspec", "miniaudio", "cffi", "platformdirs", "tqdm", "paho-mqtt", "PyNaCl", "pyinstaller"),
    *("fsrs", "typing_extensions"),
)
SYSTEM_PREFIX = "System library "


def write(folder: Path, name: str, files: Iterable[Path]) -> None:
    texts = [file.read_text(encoding="utf-8", errors="replace") for file in sorted(files) if file.is_file()]
    if not texts:
        raise SystemExit(f"No licence was found for {name}, so it cannot be bundled.")
    (folder / f"{name}.txt").write_text("\n\n".join(texts), encoding="utf-8")


def write_for_packages(folder: Path, packages: Iterable[Distribution]) -> None:
    """Qt's wheels carry no text of the LGPL, so we keep our own."""
    shutil.copytree(PACKAGING / "licences", folder, dirs_exist_ok=True)
    for package in packages:
        if not package.name.lower().startswith(("pyside6", "shiboken6")):
            found = (file for file in package.files or () if ".dist-info" in file.parts[0])
            named = (file for file in found if any(word in str(file).upper() for word in ("LICEN", "COPYING")))
            write(folder, package.name, (Path(str(file.locate())) for file in named))


def write_for_this_python(folder: Path) -> None:
    write_for_packages(folder, map(distribution, _BUNDLED))
    write(folder, "Python", [Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE")])


def write_for_system_library(folder: Path, library: Path) -> None:
    package = run("dpkg", "--search", f"*/{library.parent.name}/{library.resolve().name}").partition(":")[0]
    write(folder, SYSTEM_PREFIX + package, [Path("/usr/share/doc", package, "copyright")])
