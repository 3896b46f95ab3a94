"""Opens the window, or says in one sentence why this machine cannot."""

import gc

from tictacdice.cli.output import Failure
from tictacdice.model.choices import Request
from tictacdice.ui.display import display_problem, import_problem


def open_window(request: Request) -> int:
    # Start-up makes many lasting objects and no garbage; `run` turns collection back on.
    gc.disable()
    if sentence := display_problem():
        raise Failure(sentence)
    try:
        from tictacdice.ui.application import run
    except ImportError as error:
        raise Failure(import_problem(error)) from error
    return run(request)
