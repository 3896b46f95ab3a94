"""Errors for the terminal, or for a message box where there is none."""

import sys
from pathlib import Path

from tictacdice import APP_NAME
from tictacdice.model.messages.explain import printable

_ERROR_ICON = 0x10


class Failure(Exception):
    """Ends a command with this sentence and status 1."""


def complain(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr, flush=True)
    if sys.platform == "win32" and _unseen():
        import ctypes

        # Not one of Qt's, since Qt may be what failed.
        ctypes.windll.user32.MessageBoxW(None, printable(sentence), APP_NAME, _ERROR_ICON)


def report(sentence: str, error: BaseException) -> None:
    """For an error that has a sentence. It is logged too when no terminal will keep that."""
    if _unseen() and (log := _logged(error)):
        sentence += f" The details are in {log}."
    complain(sentence)


def report_unexpected(error: BaseException) -> None:
    log = _logged(error)
    complain(f"Something went wrong: {f'the details are in {log}' if log else repr(error)}.")


def _unseen() -> bool:
    """`tictacdice.exe` has no standard error."""
    return sys.__stderr__ is None


def _logged(error: BaseException) -> Path | None:
    try:
        from tictacdice.model.storage.log import log_error
        from tictacdice.model.storage.paths import Paths

        log = Paths.of_user().log
    except ImportError:
        # The broken part of the installation may be the one that finds the log.
        return None
    return log if log_error(log, error) else None
