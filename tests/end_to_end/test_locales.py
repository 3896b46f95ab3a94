"""The system's locale reaches C code that Python never sees, so each is tried in a process of its own."""

import ast
import locale
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QAccessible

from tests.support.matches import ROOT
from tests.support.tour import tour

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

SAY_A_DATE = """
import sys
from datetime import date
from PySide6.QtGui import QGuiApplication
from tictacdice.ui.pages.learn.words import long_date
from tictacdice.ui.style.language import use_language
app = QGuiApplication([])
for choice in ("", *sys.argv[1:]):
    use_language(choice)
print(long_date(date(2026, 12, 29)))
"""


@pytest.fixture
def system_in(tmp_path):
    """The environment of a system with this locale."""
    if sys.platform != "linux" or not shutil.which("localedef"):
        pytest.skip("needs glibc's locales")

    def environment(name):
        region, encoding = name.split(".")
        subprocess.run(["localedef", "-i", region, "-f", encoding, tmp_path / name], check=True)
        return {**os.environ, "LOCPATH": str(tmp_path), "LC_ALL": name}

    return environment


# Dotless i; other digits, and right to left; a decimal comma, and an encoding that is not UTF-8.
@pytest.mark.parametrize("name", ["tr_TR.UTF-8", "fa_IR.UTF-8", "de_DE.ISO-8859-1"])
def test_every_page_in_an_unusual_locale(system_in, tmp_path, name):
    command = [sys.executable, "-m", "pytest", "-q", f"--basetemp={tmp_path}/tour", f"{__file__}::test_the_tour"]
    environment = system_in(name) | {"TOUR_LANGUAGE": ""}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=300, check=False)
    assert b"1 passed" in done.stdout, done.stdout.decode(errors="replace")


@pytest.mark.skipif("TOUR_LANGUAGE" not in os.environ, reason="the test above runs it")
@pytest.mark.qt_log_ignore("Detected locale", extend=True)
def test_the_tour(launch, monkeypatch):
    game = launch()
    assert locale.setlocale(locale.LC_COLLATE) == os.environ["LC_ALL"]
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    for stop in tour(game):
        game.settle()
        assert not game.window.grab().isNull(), stop
        game.window.commands.read_out()


@pytest.mark.parametrize(
    ("system", "languages", "choices", "written"),
    [
        ("it_IT.UTF-8", "", ["en"], "Tuesday, 29 December 2026"),
        ("tr_TR.UTF-8", "", [], "Tuesday, 29 December 2026"),
        ("en_US.UTF-8", "", [], "Tuesday, December 29, 2026"),
        ("de_AT.UTF-8", "", ["fr", "de"], "Dienstag, 29. Dezember 2026"),
        ("en_US.UTF-8", "ca:es:en", [], "martes, 29 de diciembre de 2026"),
        ("en_US.UTF-8", "es:en", [], "martes, 29 de diciembre de 2026"),
        ("zh_TW.UTF-8", "zh_TW:en", [], "Tuesday, 29 December 2026"),
    ],
)
def test_dates_are_in_the_window_s_language(system, languages, choices, written):
    """Qt reads these variables itself, so the locale need not be installed."""
    environment = {**os.environ, "LC_ALL": system, "LANGUAGE": languages}
    command = [sys.executable, "-c", SAY_A_DATE, *choices]
    assert subprocess.check_output(command, cwd=ROOT, env=environment, text=True).strip() == written


def test_learn_opens_and_speaks_on_a_turkish_system(system_in, paths):
    environment = system_in("tr_TR.UTF-8")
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
