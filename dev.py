#!/usr/bin/env python3
"""Sets up an environment from pinned versions, and runs a task in it.

play [ARGUMENTS]     open the game
test [ARGUMENTS]     lint, check types and layers, and run the tests; with arguments, just pytest
bench [PARTS]        measure speed and memory
figures [SECTIONS]   work out the figures on strategy, lessons and ideas, and the ladder's tables
daily                rebuild the list of five puzzles a day
lessons              rebuild the lessons, and simulate the puzzle ratings
tables [GAMES]       rebuild the solver tables
assets [LANGUAGES]   rebuild the icons, sounds and translations
package [KINDS]      build the installers into dist/
package-test [PARTS] install and play them, as root; the parts are files, friends, linux, windows and wine
"""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import time
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path

from tictacdice.ui.desktop.libraries import FOR_SPEECH, missing_of, missing_packages

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MADE_BY = ENVIRONMENT / "made-by"
PINS = ROOT / "packaging" / "constraints.txt"

# Programs, and the Debian packages that hold them.
REAL_WINDOW = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "setxkbmap": "x11-xkb-utils", "git": "git"}
SCREEN_READER = {
    "orca": "orca",
    "speech-dispatcher": "speech-dispatcher",
    "at-spi-bus-launcher": "at-spi2-core",
    "dbus-daemon": "dbus",
    "pgrep": "procps",
}
RELAY = {"mosquitto": "mosquitto"}
PRINTING = {
    "pdftotext": "poppler-utils",
    "cupsd": "cups-daemon",
    "lpadmin": "cups-client",
    "cupsfilter": "cups",
    "xdg-open": "xdg-utils",
}
# The tests look at text in Arabic, Japanese and Chinese, and run in other locales. Each file stands for its package.
LANGUAGE_FILES = {
    "/usr/share/i18n/locales/tr_TR": "locales",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc": "fonts-noto-cjk",
    "/usr/share/fonts/truetype/noto/NotoSansArabicUI-Regular.ttf": "fonts-noto-ui-core",
}
BUILDERS = {
    "objdump": "binutils",
    "patchelf": "patchelf",
    "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32",
    "dpkg-shlibdeps": "dpkg-dev",
    "makensis": "nsis",
    "xz": "xz-utils",
    "7z": "p7zip-full",
}
VALIDATORS = {
    "lintian": "lintian",
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "gio": "libglib2.0-bin",
    "update-mime-database": "shared-mime-info",
    "weston": "weston",
    "xprop": "x11-utils",
}
WINE_SYSTEM = {"debootstrap": "debootstrap", "unshare": "util-linux"}
PACKAGE_TEST_PARTS = ["files", "friends", "linux", "windows", "wine"]
# Where systems keep programs that are not on a user's PATH.
OFF_PATH = ["/usr/sbin", "/usr/libexec", "/usr/lib"]
# Debian starts these as system services. The tests run copies of their own.
SERVICES = {"cups", "mosquitto"}
APT_RETRY_SECONDS = 5

Task = tuple[list[str], dict[str, str], list[list[str]]]
"""Its dependency groups, system programs, and modules to run."""


def run(*command: object) -> None:
    """Ends this script too if the command fails."""
    paths = os.pathsep.join([str(ROOT), str(ROOT / "packaging")])
    status = subprocess.call([str(word) for word in command], env={**os.environ, "PYTHONPATH": paths})
    if status:
        sys.exit(status)


def is_installed(program: str) -> bool:
    if program in LANGUAGE_FILES:
        return Path(program).exists() or not shutil.which("apt-get")
    return bool(shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), *OFF_PATH])))


def run_when_apt_is_free(command: list[str]) -> None:
    """apt can wait for only one of its three locks by itself."""
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C"}
    told = False
    while True:
        done = subprocess.run(command, env=environment, stderr=subprocess.PIPE, text=True, errors="replace")
        if not done.returncode or "Could not get lock" not in done.stderr:
            break
        if not told:
            print("Another program is using apt. Waiting for it to finish; Ctrl-C gives up.", flush=True)
            told = True
        time.sleep(APT_RETRY_SECONDS)
    sys.stderr.write(done.stderr)
    if done.returncode:
        sys.exit(done.returncode)


def install_with_apt(packages: list[str]) -> None:
    commands = [["apt-get", "update", "-q"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    for service in sorted(SERVICES.intersection(packages)):
        commands += [["invoke-rc.d", service, "stop"], ["update-rc.d", service, "disable"]]
    if os.geteuid() != 0:
        lines = "".join(f"\n  sudo {shlex.join(command)}" for command in commands)
        sys.exit(f"Some system packages are missing. Run this, then try again:\n{lines}")
    for command in commands:
        run_when_apt_is_free(command)


def this_python() -> str:
    return f"{sys.version_info.major}.{sys.version_info.minor} {Path(sys.base_prefix).resolve()}"


def has_environment() -> bool:
    """One that another Python made is of no use: its packages are built for that one, which may have gone."""
    return PYTHON.exists() and MADE_BY.exists() and MADE_BY.read_text(encoding="utf-8") == this_python()


def install_system_packages(programs: dict[str, str]) -> None:
    if not sys.platform.startswith("linux"):
        return
    bundling = programs.keys() >= BUILDERS.keys()
    packages = missing_packages(wayland=bundling)
    # Play needs no speech, but the tests and the bundles load it.
    packages += missing_of(FOR_SPEECH) if programs else []
    packages += [package for program, package in programs.items() if not is_installed(program)]
    if not has_environment() and not find_spec("ensurepip"):
        packages.append("python3-venv")
    # Debian's Python comes without the shared library that a bundle needs.
    library = f"python3.{sys.version_info.minor}"
    if bundling and sys.base_prefix == "/usr" and not find_library(library):
        packages.append(f"lib{library}")
    if not packages:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install your system's versions of these Debian packages, then try again: {' '.join(packages)}")
    install_with_apt(packages)


def install_python_packages(groups: list[str]) -> None:
    import tomllib
    import venv

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"] + [name for g in groups for name in project["dependency-groups"][g]]
    digest = hashlib.sha256(PINS.read_bytes() + repr(wanted).encode()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{'-'.join(['play', *groups])}"
    if has_environment() and stamp.exists() and stamp.read_text() == digest:
        return
    print("Setting up the environment in .venv, which takes a minute the first time.", flush=True)
    if not has_environment():
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        MADE_BY.write_text(this_python(), encoding="utf-8")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", PINS, *wanted)
    stamp.write_text(digest)


def test_commands(arguments: list[str]) -> list[list[str]]:
    if arguments:
        return [["pytest", *arguments]]
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    # Many tests start the program, and some machines keep Python from saving what it compiles.
    return [*checks, ["compileall", "-q", "tictacdice"], ["pytest", "--numprocesses", "2", "--dist", "worksteal"]]


def package_test(arguments: list[str]) -> Task:
    """Any argument that names no part is for pytest."""
    parts = [part for part in PACKAGE_TEST_PARTS if part in arguments] or PACKAGE_TEST_PARTS
    programs = REAL_WINDOW | RELAY | PRINTING | BUILDERS | VALIDATORS | (WINE_SYSTEM if "wine" in parts else {})
    files = [f"tests/installers/test_{part}.py" for part in parts]
    options = [argument for argument in arguments if argument not in parts]
    # The previous release is built, to be upgraded.
    return ["test", "package"], programs, [["pytest", "-m", "installers", *files, *options]]


def main() -> None:
    if not (3, 11) <= sys.version_info[:2] <= (3, 15):
        sys.exit("dev.py needs Python 3.11 to 3.15, for which its pinned packages are built.")
    task, *arguments = sys.argv[1:] or [""]
    assets = [["generate.icons"], ["generate.sounds"], ["generate.translations", *arguments]]
    tasks: dict[str, Task] = {
        "play": ([], {}, [["tictacdice", *arguments]]),
        "test": (["test"], REAL_WINDOW | SCREEN_READER | RELAY | PRINTING | LANGUAGE_FILES, test_commands(arguments)),
        "bench": (["test"], REAL_WINDOW | RELAY, [["tests.benchmarks", *arguments]]),
        "figures": ([], {}, [["generate.figures", *arguments]]),
        "daily": ([], {}, [["generate.daily"]]),
        "lessons": ([], {}, [["generate.lessons"], ["generate.puzzle_ratings"]]),
        "tables": ([], {}, [["generate.tables", *arguments]]),
        "assets": ([], {}, assets),
        "package": (["test", "package"], BUILDERS, [["installers", *arguments]]),
        "package-test": package_test(arguments),
    }
    if task not in tasks:
        print(__doc__)
        sys.exit(0 if task in ("-h", "--help") else 2)
    groups, programs, commands = tasks[task]
    if programs.keys() >= WINE_SYSTEM.keys() and not shutil.which("micromamba"):
        sys.exit("The wine part needs micromamba on the PATH, to fetch Windows libraries from conda-forge.")
    install_system_packages(programs)
    install_python_packages(groups)
    if task != "play":  # A record given to `play` is found from where the command was typed.
        os.chdir(ROOT)
    for command in commands:
        if command == ["lint-imports"]:
            run(PYTHON.with_name("lint-imports"))
        else:
            run(PYTHON, "-m", *command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
