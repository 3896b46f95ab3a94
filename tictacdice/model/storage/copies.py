"""The automatic copies of the database, in a folder beside it: making, listing and thinning them."""

import filecmp
import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path

from msgspec import Struct

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import (
    Damaged,
    StorageError,
    connect,
    connect_without_locks,
    copy_into,
    drafted,
    format_of,
    is_sound,
    make_private,
    storage_errors,
)
from tictacdice.model.storage.files import exists
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.upgrade.former_files import FRIENDS_FOLDER, friends_files

_OWNER_ONLY = 0o700
_SPARE_BYTES = 20_000_000
_OLDEST = timedelta(days=30)
_NEWEST, _DAYS, _DAYS_OF_DELETING = 2, 5, 2
_TIME = "%Y-%m-%dT%H%M%S.%fZ"
_NAME = re.compile(r"([0-9-]{10}T[0-9.]{13}Z)(-[a-z-]+)?(\.sqlite3)?")
_SUFFIX = ".sqlite3"


class CopyKind(Enum):
    """The value is part of the copy's name."""

    ROUTINE = ""
    BEFORE_DELETING = "-before-deleting"
    BEFORE_UPGRADE = "-before-upgrade"
    """A folder that has the settings too. Only the player deletes it."""


class Copy(Struct, frozen=True):
    path: Path
    made: datetime
    kind: CopyKind

    @property
    def paths(self) -> Paths:
        within = Paths.within(self.path, self.path, self.path)
        return within if self.kind is CopyKind.BEFORE_UPGRADE else Paths(within.settings, self.path, within.log)


class Contents(Struct, frozen=True):
    names: list[str]
    """Of the players. One who has none has an empty one."""
    matches: int


def list_copies(paths: Paths) -> list[Copy]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in paths.copies.iterdir():
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.fromisoformat(name[1].replace("-", ""))
                    found.append(Copy(path, made.astimezone(), CopyKind(name[2] or "")))
    return sorted(found, key=lambda copy: copy.made, reverse=True)


def contents_of(copy: Copy) -> Contents | None:
    """None for one that cannot be read."""
    with suppress(sqlite3.Error, StorageError), closing(connect_without_locks(copy.paths.database)) as connection:
        version = format_of(connection)
        # Formats 1 and 2 had no players.
        names = connection.execute("SELECT CAST(name AS TEXT) FROM players ORDER BY id") if version > 2 else [("",)]
        matches = connection.execute("SELECT count(*) FROM matches").fetchone()[0] if version else 0
        return Contents([name for (name,) in names], matches)
    return None


def has_news(paths: Paths) -> bool:
    """Whether the database differs from every copy. A copy carries the time of the database's last change."""
    try:
        changed = paths.database.stat().st_mtime_ns
        return all(copy.path.stat().st_mtime_ns != changed for copy in list_copies(paths))
    except OSError:
        return False


def make_copy(paths: Paths, kind: CopyKind = CopyKind.ROUTINE, now: datetime | None = None) -> Copy:
    """Checks it, and only then thins out the others. Safe on any thread. Raises `StorageError`."""
    with storage_errors(paths.database):
        status = paths.database.stat()
        copy = _new_copy(paths, kind, status.st_size, now)
        with closing(connect(paths.database, patience=1)) as source, drafted(paths.copies / "copy") as (target, draft):
            copy_into(target, source)
            if not is_sound(target):
                raise Damaged
            target.close()
            os.utime(draft, ns=(status.st_atime_ns, status.st_mtime_ns))
            draft.rename(copy.path)
    for spare in spare_copies(list_copies(paths), copy):
        with suppress(OSError):
            delete_copy(spare)
    return copy


def keep_before_upgrade(paths: Paths) -> None:
    """Byte for byte. Call it between transactions, since closing a file drops the process's locks on it."""
    files = {path: Path(path.name) for path in (paths.database, paths.settings) if exists(path) and path.stat().st_size}
    files |= {path: Path(FRIENDS_FOLDER, path.name) for path in friends_files(paths)}
    for earlier in list_copies(paths):
        with suppress(OSError):
            # An upgrade that was cut short has kept them already.
            if filecmp.cmp(paths.database, earlier.path / paths.database.name, shallow=False):
                return
    copy = _new_copy(paths, CopyKind.BEFORE_UPGRADE, sum(path.stat().st_size for path in files))
    draft = paths.copies / ".upgrade.draft"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        for path, name in files.items():
            make_private(draft / name)
            with path.open("rb") as source, (draft / name).open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
        draft.rename(copy.path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def delete_copy(copy: Copy) -> None:
    """Raises `OSError`."""
    shutil.rmtree(copy.path) if copy.kind is CopyKind.BEFORE_UPGRADE else copy.path.unlink(missing_ok=True)


def spare_copies(copies: Iterable[Copy], newest: Copy) -> list[Copy]:
    """Those that can go. Kept are the last few, the last of a few days, and the last of each week.

    The first copy before a day's deletions has everyone who was deleted that day, so it is kept too.
    """
    automatic = [copy for copy in copies if copy.kind is not CopyKind.BEFORE_UPGRADE]
    young = [copy for copy in automatic if newest.made - copy.made <= _OLDEST]
    deleting = [copy for copy in reversed(young) if copy.kind is CopyKind.BEFORE_DELETING]
    kept = {
        newest,
        *young[:_NEWEST],
        *_first_of_each(young, datetime.date)[:_DAYS],
        *_first_of_each(young, lambda made: made.isocalendar()[:2]),
        *_first_of_each(deleting, datetime.date)[-_DAYS_OF_DELETING:],
    }
    return [copy for copy in automatic if copy not in kept]


def _first_of_each(copies: list[Copy], period: Callable[[datetime], object]) -> list[Copy]:
    firsts: dict[object, Copy] = {}
    for copy in copies:
        firsts.setdefault(period(copy.made), copy)
    return list(firsts.values())


def _new_copy(paths: Paths, kind: CopyKind, size: int, now: datetime | None = None) -> Copy:
    # After the copy there must still be room for the database to be rewritten, and for other programs.
    if shutil.disk_usage(paths.database.parent).free < 2 * size + _SPARE_BYTES:
        raise StorageError(tr("the disk is too full for a copy of the database"))
    paths.copies.mkdir(_OWNER_ONLY, exist_ok=True)
    made = (now or datetime.now()).astimezone()
    name = made.astimezone(UTC).strftime(_TIME) + kind.value
    return Copy(paths.copies / (name if kind is CopyKind.BEFORE_UPGRADE else name + _SUFFIX), made, kind)
