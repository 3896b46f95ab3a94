"""The entry point: reads the arguments, runs one command, and turns errors into one sentence."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tictacdice.cli.failure import Failure, complain
from tictacdice.engine.errors import Problem
from tictacdice.model.messages.explain import explain

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    # NumPy's matrix library would start a thread for each core, and we multiply nothing large.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _dispatch(arguments)
    except Problem as problem:
        complain(explain(problem))
    except Failure as failure:
        complain(str(failure))
    except KeyboardInterrupt:
        complain("Stopped.")
        return _INTERRUPTED
    except OSError as error:
        # Python flushes again on exit, and would print a traceback if that failed too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        complain(f"The command could not finish: {error.strerror or error}.")
    except Exception as error:
        from tictacdice.model.storage.log import log_error
        from tictacdice.model.storage.paths import Paths

        log = Paths.of_user().log
        complain(f"Something went wrong: {f'the details are in {log}' if log_error(log, error) else repr(error)}.")
    return 1


def _dispatch(arguments: Sequence[str]) -> int:
    """Imports as late as it can: a plain start needs no parser, and a subcommand no Qt."""
    request = None
    if arguments:
        from tictacdice.cli.arguments import SUBCOMMANDS, parse_subcommand, parse_window

        if arguments[0] in SUBCOMMANDS:
            options = parse_subcommand(arguments)
            import_module(f"tictacdice.cli.{arguments[0]}").run(options)
            sys.stdout.flush()
            return 0
        request = parse_window(arguments)
    from tictacdice.cli.window import open_window

    return open_window(request)


def _prepare_streams() -> None:
    """A windowed program has no streams, and a console may lack a name's letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), encoding="utf-8"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
