"""Reading a record from a file, and words for what goes wrong with files."""

import errno
import os
from itertools import count
from pathlib import Path

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import MAX_BYTES, read_record
from tictacdice.model.messages.translation import tr

BACKUP_SUFFIX = ".ttbackup"
SQLITE_HEADER = b"SQLite format 3\0"


def reason_of(error: OSError) -> str:
    """The system's own words are English, so the usual ones are translated here."""
    usual = {
        errno.ENOENT: tr("no such file or directory"),
        errno.EACCES: tr("permission denied"),
        errno.EISDIR: tr("is a directory"),
        errno.ENOSPC: tr("no space left on device"),
        errno.EROFS: tr("read-only file system"),
    }
    if error.errno in usual:
        return usual[error.errno]
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:].rstrip(".")


def exists(path: Path) -> bool:
    """Raises `OSError` where it cannot tell. From Python 3.14 on, `Path.exists` would say no."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def read_match(path: Path) -> Match:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(Cause.UNREADABLE, name=path.name or path, reason=reason_of(error)) from error
    if data.startswith((SQLITE_HEADER, b"PK\3\4")) or path.suffix.lower() == BACKUP_SUFFIX:
        raise Problem(Cause.NO_RECORD_BUT_BACKUP)
    return Match.replay(read_record(data))


def name_for_damaged(path: Path) -> Path:
    """A free name beside a damaged file."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
