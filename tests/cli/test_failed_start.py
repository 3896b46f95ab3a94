"""Starts that are cut short, or that fail where there is no terminal to say so."""

import subprocess
import sys

import pytest

from tests.support.matches import ROOT
from tictacdice.ui.desktop.display import why_qt_failed

START = "import runpy; runpy.run_module('tictacdice', run_name='__main__')"
CTRL_C_AT_AN_IMPORT = """
import _signal, os, sys
_signal.signal(_signal.SIGINT, _signal.default_int_handler)
module = sys.argv.pop(1)
sys.addaudithook(lambda event, details: event == "import" and details[0] == module and os.kill(os.getpid(), 2))
"""
AS_THE_WINDOWS_PROGRAM = """
import ctypes, sys, types
import tictacdice.cli.failure as failure
show = lambda owner, text, title, icon: print(title, text, sep="|", flush=True)
ctypes.windll = types.SimpleNamespace(user32=types.SimpleNamespace(MessageBoxW=show))
failure.sys = types.SimpleNamespace(platform="win32", stderr=sys.stderr, __stderr__=None)
"""


def start(preparation, *arguments):
    command = [sys.executable, "-c", f"{preparation}\n{START}", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
@pytest.mark.parametrize(
    "words",
    [
        "signal",
        "tictacdice.cli.main",
        "msgspec",
        "PySide6.QtWidgets",
        "argparse history",
        "numpy analyze dice",
    ],
)
def test_ctrl_c_during_any_import_prints_no_traceback(paths, words):
    done = start(CTRL_C_AT_AN_IMPORT, *words.split())
    assert done.returncode in (130, -2)
    assert done.stderr in ("", "Stopped.\n")
    assert not paths.log.exists()


def test_without_a_terminal_a_broken_qt_gets_a_message_box_and_the_log(paths):
    done = start(AS_THE_WINDOWS_PROGRAM + "sys.modules['PySide6.QtWidgets'] = None")
    assert done.returncode == 1
    assert done.stdout.startswith("tictacdice|The window cannot open: ")
    assert done.stdout.endswith(f"The details are in {paths.log}.\n")
    assert "PySide6.QtWidgets" in paths.log.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Qt would wait with a message box of its own")
def test_so_does_qt_giving_up(paths, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "absent")
    done = start(AS_THE_WINDOWS_PROGRAM)
    assert (done.returncode, done.stdout.count("tictacdice|The window cannot open")) == (1, 1)
    assert paths.log.exists()


@pytest.mark.parametrize(
    ("damage", "arguments", "cause"),
    [("sys.modules['msgspec'] = None", [], "msgspec"), ("", ["--colour"], "Wrong usage"), ("", ["gone"], "no file")],
)
def test_every_other_failure_gets_one_box_too(damage, arguments, cause):
    (box,) = start(AS_THE_WINDOWS_PROGRAM + damage, *arguments).stdout.splitlines()
    assert cause in box


def test_a_cause_that_ends_in_a_full_stop_gets_no_second_one(monkeypatch):
    monkeypatch.setattr("tictacdice.ui.desktop.display._LINUX", False)
    assert why_qt_failed("Module not found.") == "The window cannot open: Module not found."
