"""Opens the window, or says in one sentence why this machine cannot."""

import os
from typing import NoReturn

from tictacdice.cli.failure import Failure, report
from tictacdice.cli.pyside import load_pyside
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.storage.paths import Paths
from tictacdice.ui.desktop.display import no_display, why_qt_failed


def open_window(request: LaunchRequest | None) -> int:
    if sentence := no_display():
        raise Failure(sentence)
    if request and request.invite:
        print(request.invite, flush=True)
    paths = Paths.of_user()
    try:
        load_pyside()
        from tictacdice.ui.shell.application import run
    except ImportError as error:
        raise Failure(why_qt_failed(str(error))) from error
    return run(request or LaunchRequest(), paths, _give_up)


def _give_up(sentence: str) -> NoReturn:
    """Qt is about to abort, so no exception would get out."""
    report(sentence, Failure(sentence))
    os._exit(1)
