"""What can be checked of the Windows installer without Windows."""

import ast
import json
import re
import subprocess
import sys
from importlib.util import resolve_name

import pefile
import pytest

from installers.contents import closure
from installers.portable_executables import exports_of, imports_of
from installers.project import app_modules
from tests.support.installers import LICENCES, QT_TRANSLATIONS, built, missing_resources, run
from tests.support.matches import ROOT

pytestmark = pytest.mark.installers

WINDOWS_10 = """advapi32 authz bcrypt comdlg32 crypt32 d3d9 d3d11 d3d12 dnsapi dwmapi dwrite dxgi gdi32 icuuc imm32
iphlpapi kernel32 mpr msvcrt ncrypt netapi32 ntdll ole32 oleaut32 propsys rpcrt4 secur32 setupapi shell32 shlwapi
uiautomationcore user32 userenv uxtheme version winhttp winmm ws2_32 wtsapi32 bcryptprimitives icu
winspool.drv comctl32 d3dcompiler_47 mscms avrt"""
UNIX_ONLY = re.compile(
    r"_?posix|fcntl|grp|pwd|termios|readline|resource|_sysconfigdata|_hashlib|platformdirs\.(unix|_xdg)"
)
COMPILED_INTO_SHIBOKEN = ("shibokensupport", "signature_bootstrap")
USE_EVERYTHING = """
import importlib, json, sys
at_start = set(sys.modules)
sys.modules["typing_extensions"] = None
for name in [*sys.argv[1:], "miniaudio", "PySide6.QtNetwork", "platformdirs.windows"]:
    importlib.import_module(name)
from tictacdice.cli.main import main
for line in "analyze dice --roll 8", "analyze tactician --roll 4", "simulate dice alden random --games 1", "history":
    main(line.split())
real = {n for n, module in sys.modules.items() if getattr(module, "__spec__", None) and module.__spec__.name == n}
print(json.dumps([name for name in real - at_start if sys.modules[name].__spec__.origin]))
"""


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    run("7z", "x", f"-o{folder}", "-x!$PLUGINSDIR", built("*.exe"))
    return folder


def test_every_imported_dll_and_function_is_bundled_or_part_of_windows(tree):
    # Where Windows looks, besides a binary's own folder: the program's, and those that the packages add.
    searched = [tree, tree / "Lib/PySide6", tree / "Lib/shiboken6", tree / "Lib/numpy.libs"]
    binaries = [file for file in tree.rglob("*") if file.suffix in (".exe", ".com", ".dll", ".pyd")]
    assert len(binaries) > 50
    missing = []
    for binary in binaries:
        for name, functions in imports_of(binary).items():
            if name.removesuffix(".dll") in WINDOWS_10.split() or name.startswith("api-ms-win-"):
                continue
            # Whichever copy is loaded first serves everyone, so each must do.
            copies = [
                file for folder in {binary.parent, *searched} for file in folder.iterdir() if file.name.lower() == name
            ]
            if not copies or any(functions - exports_of(copy) for copy in copies):
                missing.append((binary.name, name))
    assert missing == []


def find_module(tree, name):
    path = name.replace(".", "/")
    patterns = (f"Lib/{path}.py", f"Lib/{path}/__init__.py", f"Lib/{path}.pyd", f"Lib/{path}.*.pyd", f"DLLs/{path}.pyd")
    return next((file for pattern in patterns for file in tree.glob(pattern)), None)


def absent(tree, names):
    python = next(tree.glob("python3?*.dll")).read_bytes()
    built_in = {name for name in names if name in sys.stdlib_module_names and f"\0{name}\0".encode() in python}
    return sorted(name for name in names if name not in built_in and not find_module(tree, name))


def test_every_module_that_the_app_loads_here_is_there(tree):
    output = subprocess.check_output([sys.executable, "-c", USE_EVERYTHING, *app_modules()], cwd=ROOT, text=True)
    loaded = [name for name in json.loads(output.splitlines()[-1]) if not UNIX_ONLY.match(name)]
    assert "numpy._core._multiarray_umath" in loaded
    assert absent(tree, [name for name in loaded if not name.startswith(COMPILED_INTO_SHIBOKEN)]) == []


def test_every_unconditional_import_of_the_windows_files_is_there(tree):
    def imports(name):
        file = find_module(tree, name)
        package = name if file and file.name == "__init__.py" else name.rpartition(".")[0]
        for node in ast.parse(file.read_bytes()).body if file and file.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield resolve_name("." * node.level + (node.module or ""), package)

    roots = [
        *app_modules(),
        "runpy",
        "encodings.cp1252",
        "ctypes.wintypes",
        "winreg",
        "platformdirs.windows",
        "colorama",
    ]
    assert absent(tree, closure(roots, imports) - {"os.path", "collections.abc"}) == []


def test_the_resources_plug_ins_translations_and_licences_are_there(tree):
    shipped = tree / "Lib/tictacdice/_resources"
    assert missing_resources(shipped) == []
    assert {file.stem for file in shipped.glob("licences/*")} >= LICENCES | {"vc14_runtime"}
    assert {file.name for file in tree.glob("Lib/PySide6/translations/*")} == QT_TRANSLATIONS
    assert (tree / "Lib/PySide6/plugins/platforms/qwindows.dll").exists()
    assert (tree / "Lib/PySide6/QtTextToSpeech.pyd").exists()
    engines = {file.stem for file in tree.glob("Lib/PySide6/plugins/texttospeech/*")}
    assert engines == {"qtexttospeech_sapi", "qtexttospeech_winrt"}
    assert next(tree.glob("python3*._pth")).read_text().split() == ["Lib", "DLLs"]


@pytest.mark.parametrize(("name", "subsystem"), [("tictacdice.exe", "GUI"), ("tictacdice.com", "CUI")])
def test_one_launcher_has_no_console_and_the_other_has(tree, name, subsystem):
    launcher = pefile.PE(data=(tree / name).read_bytes())
    assert launcher.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_WINDOWS_{subsystem}"]
    assert pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in {entry.id for entry in launcher.DIRECTORY_ENTRY_RESOURCE.entries}


def test_the_installer_asks_for_no_admin_rights():
    assert b'level="asInvoker"' in built("*.exe").read_bytes()[:200_000]
