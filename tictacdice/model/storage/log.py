"""The log of unexpected errors. It is only created when there is one."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tictacdice import __version__


def log_error(path: Path, error: BaseException) -> bool:
    """Whether the log could be written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8", errors="replace")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        details = (type(error), error, error.__traceback__)
        handler.emit(logging.makeLogRecord({"msg": f"version {__version__}", "exc_info": details}))
        handler.close()
    except OSError:
        return False
    return True
