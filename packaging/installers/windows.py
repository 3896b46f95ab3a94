"""The Windows installer and portable zip, put together on Linux from a Windows Python and the Windows wheels."""

import compileall
import json
import shutil
import sys
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZIP_DEFLATED, ZipFile

from installers import licences
from installers.contents import QT_MODULES, closure, is_wanted_plugin, is_wanted_translation
from installers.icons import write_ico
from installers.portable_executables import imports_of
from installers.project import BUILD, DIST, PACKAGING, REQUIREMENTS, ROOT, STEM, announce, fresh, run
from tictacdice import APP_NAME, __version__
from tictacdice.model.storage.paths import PORTABLE_FOLDER

_SOURCES = PACKAGING / "windows"
_WORK = BUILD / "windows"
# The same as here, so that this Python can compile the bytecode.
_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "tests", "idlelib", "tkinter", "turtledemo", "ensurepip", "venv"),
    *(
        "lib2to3",
        "distutils",
        "pydoc_data",
        "f2py",
        "include",
        "bin",
        "*.dist-info",
        "*.pyi",
        "*.lib",
        "*.exe",
        "*.ico",
    ),
    *(
        "_test*.pyd",
        "_ctypes_test*",
        "_tkinter*",
        "_ssl*",
        "_hashlib*",
        "_msi*",
        "xxlimited*",
    ),
)


def check_tools() -> None:
    if not shutil.which("micromamba"):
        raise SystemExit(
            "The Windows installer needs micromamba on the PATH, to fetch a Windows Python from conda-forge."
        )


@cache
def _program() -> Path:
    announce("Fetching Python and the wheels for Windows")
    python, wheels = _fetch(fresh(_WORK))
    announce("Putting the Windows program together")
    tree = _WORK / APP_NAME
    shutil.copytree(python / "Lib", tree / "Lib", ignore=_UNUSED)
    shutil.copytree(python / "DLLs", tree / "DLLs", ignore=_UNUSED)
    shutil.copytree(wheels, tree / "Lib", ignore=_UNUSED, dirs_exist_ok=True)
    shutil.copytree(ROOT / APP_NAME, tree / "Lib" / APP_NAME, ignore=_UNUSED)
    shutil.copytree(ROOT / "resources", tree / "Lib" / APP_NAME / "_resources")
    _prune_qt(tree / "Lib" / "PySide6")
    python_dll = python / f"python{_PYTHON.replace('.', '')}.dll"
    # With this file, Python looks for modules here alone, whatever else is installed.
    (tree / python_dll.with_suffix("._pth").name).write_bytes(b"Lib\r\nDLLs\r\n")
    _compile_launchers(tree, python_dll)
    _add_libraries(tree, python)
    _add_licences(tree, python, wheels)
    # An installer changes the files' times, so the bytecode must not depend on them.
    unchecked = PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(tree / "Lib", quiet=1, stripdir=str(tree), invalidation_mode=unchecked)
    return tree


def build_installer() -> Path:
    installer = DIST / f"{STEM}-windows-x64-setup.exe"
    defined = {"VERSION": __version__, "TREE": _program(), "ICON": _WORK / "icon.ico", "OUTPUT": installer}
    announce("Compressing the Windows installer")
    run("makensis", "-V2", "-WX", *(f"-D{name}={value}" for name, value in defined.items()), _SOURCES / "installer.nsi")
    return installer


def build_portable_zip() -> Path:
    archive, tree = DIST / f"{STEM}-windows-x64-portable.zip", _program()
    announce("Compressing the portable zip")
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for file in sorted(tree.rglob("*")):
            zipped.write(file, file.relative_to(tree.parent))
        note = f"While this file is here, {APP_NAME} keeps its data in the folder {PORTABLE_FOLDER} beside it.\r\n"
        zipped.writestr(f"{APP_NAME}/portable", note)
    return archive


def _fetch(work: Path) -> tuple[Path, Path]:
    python, wheels = work / "python", work / "wheels"
    channel = ("--platform=win-64", "--channel=conda-forge", "--override-channels")
    run("micromamba", "create", "--yes", "--quiet", f"--prefix={python}", *channel, f"python={_PYTHON}")
    target = ("--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:", f"--target={wheels}")
    pins = f"--constraint={PACKAGING / 'constraints.txt'}"
    # pip reads markers such as "on Windows only" for this machine, so tqdm's colorama is named here.
    run(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", *target, pins, *REQUIREMENTS, "colorama")
    return python, wheels


def _prune_qt(pyside: Path) -> None:
    libraries = {file.name.lower(): file for file in pyside.glob("*.dll")}
    roots = [pyside / f"{module}.pyd" for module in QT_MODULES]
    roots += filter(is_wanted_plugin, pyside.glob("plugins/*/*.dll"))

    def needs(file: str) -> list[str]:
        return [str(libraries[name]) for name in imports_of(Path(file)) if name in libraries]

    kept = closure(map(str, roots), needs)
    for path in sorted(pyside.rglob("*"), reverse=True):
        is_code = path.suffix == ".py" and path.parent in (pyside, pyside / "support")
        if path.is_file() and not is_code and str(path) not in kept and not is_wanted_translation(path):
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _compile_launchers(tree: Path, python_dll: Path) -> None:
    """A terminal prefers `.com` to `.exe`, so it gets the one with a console, and Explorer the one without."""
    write_ico(_WORK / "icon.ico")
    versions = (f'-DVERSION=\\"{__version__}\\"', f"-DNUMBERS={__version__.replace('.', ',')},0")
    folders = (f"-I{_WORK}", f"-I{_SOURCES}")
    run("x86_64-w64-mingw32-windres", *versions, *folders, _SOURCES / "launcher.rc", _WORK / "resources.o")
    for suffix, subsystem in ((".exe", "-mwindows"), (".com", "-mconsole")):
        sources = (_SOURCES / "launcher.c", _WORK / "resources.o", python_dll)
        options = ("-O2", "-s", "-Wall", "-Werror", "-municode", subsystem)
        run("x86_64-w64-mingw32-gcc", *options, *sources, "-o", tree / f"{APP_NAME}{suffix}")


def _add_libraries(tree: Path, python: Path) -> None:
    """Puts Python's own DLLs beside the program, where Windows always looks."""
    files = (*python.glob("Library/bin/*.dll"), *python.glob("*.dll"))
    offered = {file.name.lower(): file for file in files if not file.name.startswith(("api-ms-", "ucrtbase"))}
    wanted = [name for file in tree.rglob("*") if file.suffix in (".exe", ".dll", ".pyd") for name in imports_of(file)]
    for name in closure(wanted, lambda name: imports_of(offered[name]) if name in offered else ()) & offered.keys():
        shutil.copy(offered[name], tree)


def _add_licences(tree: Path, python: Path, wheels: Path) -> None:
    folder = tree / "Lib" / APP_NAME / "_resources" / "licences"
    licences.write_for_packages(folder, distributions(path=[str(wheels)]))
    (folder / "ICU.txt").unlink()
    shipped = {file.name for file in tree.glob("*.dll")}
    for description in python.glob("conda-meta/*.json"):
        package = json.loads(description.read_bytes())
        if shipped & {Path(file).name for file in package["files"]}:
            texts = list(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
            if texts:
                licences.write(folder, "Python" if package["name"] == "python" else package["name"], texts)
            else:
                (folder / f"{package['name']}.txt").write_text(f"Licence: {package['license']}\n", encoding="utf-8")
