"""Reads the arguments, runs one command, and turns errors into one sentence."""

import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tictacdice import PRINT_PROCESS_FLAG
from tictacdice.cli.failure import Failure, complain, report, report_unexpected
from tictacdice.engine.errors import Problem
from tictacdice.environment import set_for_ourselves
from tictacdice.model.messages.explain import explain

if TYPE_CHECKING:
    from argparse import Namespace

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    # NumPy's matrix library would start a thread for each core, and we multiply nothing large.
    set_for_ourselves({"OPENBLAS_NUM_THREADS": os.environ.get("OPENBLAS_NUM_THREADS", "1")})
    try:
        return _dispatch(arguments)
    except Problem as problem:
        report(explain(problem), problem)
    except Failure as failure:
        report(str(failure), failure)
    except KeyboardInterrupt:
        complain("Stopped.")
        return _INTERRUPTED
    except OSError as error:
        # Python flushes again on exit, and would print a traceback if that failed too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        report(f"The command could not finish: {error.strerror or error}.", error)
    except Exception as error:
        report_unexpected(error)
    return 1


def _dispatch(arguments: Sequence[str]) -> int:
    """Imports as late as it can: a plain start needs no parser, and a subcommand no Qt."""
    request = None
    if arguments and arguments[0] == PRINT_PROCESS_FLAG:
        _be_the_print_process(*arguments[1:])
        return 0
    if arguments:
        from tictacdice.cli.arguments import SUBCOMMANDS, parse_subcommand, parse_window

        if arguments[0] in SUBCOMMANDS:
            options = parse_subcommand(arguments)
            run = _subcommand(arguments[0])
            # From here on, Ctrl-C has a progress bar to clear.
            if signal.getsignal(signal.SIGINT) == signal.SIG_DFL:
                signal.signal(signal.SIGINT, signal.default_int_handler)
            run(options)
            sys.stdout.flush()
            return 0
        request = parse_window(arguments)
    # Start-up makes many lasting objects and no garbage. The window turns collection back on.
    gc.disable()
    from tictacdice.cli.window import open_window

    return open_window(request)


def _be_the_print_process(request: str = "") -> None:
    from tictacdice.cli.pyside import load_pyside

    load_pyside()
    if request:
        from tictacdice.ui.shell.print_dialog import print_sheets

        print_sheets(request)
    else:
        from tictacdice.ui.desktop.printer_search import report_printer

        report_printer()


def _subcommand(name: str) -> Callable[["Namespace"], None]:
    match name:
        case "analyze":
            from tictacdice.cli.analyze import run
        case "backup" | "restore":
            from tictacdice.cli.backup import back_up, restore

            return back_up if name == "backup" else restore
        case "daily":
            from tictacdice.cli.daily import run
        case "history":
            from tictacdice.cli.history import run
        case "review":
            from tictacdice.cli.review import run
        case "simulate":
            from tictacdice.cli.simulate import run
    return run


def _prepare_streams() -> None:
    """A windowed program has no streams, and a console may lack a name's letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), encoding="utf-8"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
