"""The system's locale changes how C code folds letters, which has broken whole pages."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.matches import ROOT

OPEN_LEARN_AND_SPEAK = """
import locale
from PySide6.QtGui import QAccessible
from tictacdice.cli.main import main
from tictacdice.ui.shell.window import Window
show = Window.show
def show_and_use(window):
    show(window)
    QAccessible.isActive = lambda: True
    window.host.header.tabs.buttons["learn"].click()
    print(locale.setlocale(locale.LC_CTYPE), type(window.host.page).__name__, flush=True)
    window.first_painted.connect(window.close)
Window.show = show_and_use
raise SystemExit(main([]))
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("localedef"), reason="needs glibc's locales")
def test_learn_opens_and_speaks_on_a_turkish_system(tmp_path, paths):
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "UTF-8", tmp_path / "tr_TR.UTF-8"], check=True)
    environment = {**os.environ, "LOCPATH": str(tmp_path), "LC_ALL": "tr_TR.UTF-8"}
    command = [sys.executable, "-c", OPEN_LEARN_AND_SPEAK]
    said = subprocess.check_output(command, cwd=ROOT, env=environment, text=True, timeout=60)
    assert said.split() == ["tr_TR.UTF-8", "LearnPage"]
    assert not paths.log.exists()


def test_no_qt_property_is_set_by_a_keyword():
    """PySide6 capitalises the keyword to find its setter, and in Turkish the capital of i is not I."""
    found = []
    for path in (ROOT / "tictacdice").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = getattr(getattr(call, "func", None), "id", "")
            if name[:1] == "Q" and name[1:2].isupper() and call.keywords:
                found.append(f"{path.name}:{call.lineno}")
    assert found == []
