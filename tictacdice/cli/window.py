"""Opens the window, or says in one sentence why this machine cannot."""

import os
from typing import NoReturn

from tictacdice.cli.failure import Failure, report
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.storage.paths import Paths
from tictacdice.ui.desktop.display import no_display, why_qt_failed


def open_window(request: LaunchRequest | None) -> int:
    if sentence := no_display():
        raise Failure(sentence)
    if request and request.invite:
        print(request.invite, flush=True)
    paths = Paths.of_user()
    _load_what_needs_no_qt()
    try:
        from tictacdice.ui.shell.application import run
    except ImportError as error:
        raise Failure(why_qt_failed(str(error))) from error
    return run(request or LaunchRequest(), paths, _give_up)


def _load_what_needs_no_qt() -> None:
    """Once PySide6 is loaded, it reads the source of every module that is imported, which slows each one."""
    import tictacdice.engine.comparison
    import tictacdice.model.play.snapshot
    import tictacdice.model.play.undo
    import tictacdice.model.storage.connection
    import tictacdice.model.storage.files
    import tictacdice.model.storage.match_table
    import tictacdice.model.storage.player_table
    import tictacdice.ui.style.look  # noqa: F401


def _give_up(sentence: str) -> NoReturn:
    """Qt is about to abort, so no exception would get out."""
    report(sentence, Failure(sentence))
    os._exit(1)
