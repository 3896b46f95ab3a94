"""The first paint pays only for the first page."""

import os
import shutil
import subprocess
import sys

from tests.support.matches import DATA, ROOT

UNTIL_THE_FIRST_PAINT = """
import os, sys
from tictacdice.cli.main import main
from tictacdice.ui.shell.page_host import PageHost
def list_modules(*_):
    print(*sys.modules, flush=True)
    os._exit(0)
PageHost.paintEvent = list_modules
main([])
"""


def test_no_other_game_page_or_large_library_is_loaded(tmp_path):
    shutil.copytree(DATA / "friends-format-1", tmp_path / "friends")
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "TICTACDICE_HOME": str(tmp_path)}
    command = [sys.executable, "-c", UNTIL_THE_FIRST_PAINT]
    loaded = subprocess.check_output(command, cwd=ROOT, env=environment, text=True, timeout=60).split()
    assert "tictacdice.ui.games.dice.page" in loaded
    later = ("tictacdice.ui.pages", "tictacdice.ui.games.tactician", "tictacdice.engine.solvers", "numpy", "fsrs")
    later += ("tictacdice.model.learn", "tictacdice.ui.shell.friend_desk", "tictacdice.ui.shell.menus")
    later += ("tictacdice.ui.desktop.voice", "tictacdice.ui.widgets.hats")
    assert [name for name in loaded if name.startswith(later)] == []
    assert [name for name in loaded if ".friends." in name] == ["tictacdice.model.friends.hub"]
