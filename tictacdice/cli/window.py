"""Opens the window, or says in one sentence why this machine cannot."""

import gc
import os
from typing import NoReturn

from tictacdice.cli.failure import Failure, report
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.ui.desktop.display import no_display, why_qt_failed


def open_window(request: LaunchRequest | None) -> int:
    # Start-up makes many lasting objects and no garbage; `run` turns collection back on.
    gc.disable()
    if sentence := no_display():
        raise Failure(sentence)
    if request and request.invite:
        print(request.invite, flush=True)
    try:
        from tictacdice.ui.shell.application import run
    except ImportError as error:
        raise Failure(why_qt_failed(str(error))) from error
    return run(request or LaunchRequest(), _give_up)


def _give_up(sentence: str) -> NoReturn:
    """Qt is about to abort, so no exception would get out."""
    report(sentence, Failure(sentence))
    os._exit(1)
