"""What goes into a bundle, and what is left out."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from installers import licences
from installers.project import BUILD, fresh, run
from tictacdice.ui.desktop.libraries import ALWAYS, FOR_SPEECH
from tictacdice.ui.style.language import LANGUAGES

Entry = tuple[str, str, str]
"""PyInstaller's form: the place in the bundle, the source, and the kind."""

QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtNetwork", "QtTextToSpeech", "QtPrintSupport")
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "tkinter", "unittest", "pydoc", "pydoc_data", "doctest", "pdb"),
    *("setuptools", "distutils", "pycparser", "rich", "psutil", "pytest", "hypothesis", "fsrs.optimizer"),
    *(
        "numpy.f2py",
        "numpy.testing",
        "numpy.random",
        "numpy.fft",
        "numpy.polynomial",
        "PySide6.QtDBus",
        "PySide6.QtMultimedia",
    ),
]
# Screen readers need no plug-in: their bridge is part of QtGui.
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|cocoa|windows|offscreen)\.|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal|(iconengines|imageformats)/(lib)?qsvg"
    r"|texttospeech/(lib)?qtexttospeech_(speechd|sapi|winrt|darwin)"
    r"|printsupport/|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# These must be the host's own, to suit its drivers, fonts and services. Every desktop has them, or has
# no printer or voice if it lacks those for CUPS or speech.
_FROM_THE_HOST = re.compile(
    "|".join(re.escape(name) for name in ALWAYS | FOR_SPEECH if "xkbcommon" not in name)
    + r"|lib(cups|mvec|stdc\+\+|gcc_s|z|zstd|xcb|X11-xcb|gthread-2\.0|wayland-\w+)\.so"
)


def is_wanted_plugin(path: PurePath) -> bool:
    return bool(_PLUGINS.match(f"{path.parent.name}/{path.name}"))


def is_wanted_translation(path: PurePath) -> bool:
    """Qt's own dialogs and key names, in the window's languages."""
    return path.name in (f"qtbase_{code}.qm" for code in LANGUAGES if code != "en")


def closure(roots: Iterable[str], needs: Callable[[str], Iterable[str]]) -> set[str]:
    found, waiting = set(), list(roots)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting.extend(needs(name))
    return found


def prune(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries = [entry for entry in binaries if "/plugins/" not in entry[0] or is_wanted_plugin(PurePath(entry[0]))]
    datas = [
        entry for entry in datas if "Qt/translations/" not in entry[0] or is_wanted_translation(PurePath(entry[0]))
    ]
    if sys.platform == "linux":
        binaries = _reachable(binaries)
        names = {PurePath(entry[0]).name for entry in binaries if entry[2] != "SYMLINK"}
        binaries, datas = (
            [entry for entry in entries if entry[2] != "SYMLINK" or PurePath(entry[1]).name in names]
            for entries in (binaries, datas)
        )
    return binaries, datas


def _reachable(binaries: list[Entry]) -> list[Entry]:
    """Drops the libraries that only a pruned plug-in, or one of the host's libraries, asked for."""
    sources = {PurePath(place).name: source for place, source, kind in binaries if kind != "SYMLINK"}
    roots = [PurePath(p).name for p, _, kind in binaries if kind == "EXTENSION" or "/plugins/" in p or "libpython" in p]

    def needs(name: str) -> list[str]:
        needed = re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", sources[name]))
        return [library for library in needed if library in sources and not _FROM_THE_HOST.match(library)]

    kept = closure(roots, needs)
    return [entry for entry in binaries if PurePath(entry[0]).name in kept]


def is_system_library(source: str) -> bool:
    return sys.platform == "linux" and source.startswith(("/lib/", "/usr/lib/")) and "python" not in source


def licence_entries(binaries: list[Entry]) -> list[Entry]:
    folder = fresh(BUILD / "licences")
    licences.write_for_this_python(folder)
    for _, source, _ in binaries:
        if is_system_library(source):
            licences.write_for_system_library(folder, Path(source))
    return [(f"tictacdice/_resources/licences/{file.name}", str(file), "DATA") for file in folder.iterdir()]
