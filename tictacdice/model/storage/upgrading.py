"""Upgrades the player's database, or a passing copy of it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from tictacdice.model.storage.connection import connect, copy_into, format_of, storage_errors
from tictacdice.model.storage.files import exists
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.schema import FORMAT
from tictacdice.model.storage.upgrade.former_files import NO_FILES, clear_former_files, read_former_files
from tictacdice.model.storage.upgrade.steps import upgrade

Report = Callable[[float], object]


def upgrade_file(connection: sqlite3.Connection, paths: Paths, report: Report = float) -> None:
    """Not before the files are kept as they are, since the older version cannot read them afterwards."""
    if (version := format_of(connection)) < FORMAT:
        former = read_former_files(paths)
        if version or former.holds_a_player:
            from tictacdice.model.storage.copies import keep_before_upgrade

            keep_before_upgrade(paths)
        upgrade(connection, former, report=report)
        clear_former_files(paths)


def upgraded_copy(
    source: sqlite3.Connection | None, paths: Paths, report: Report = float, *, in_memory: bool = False
) -> sqlite3.Connection:
    """In the newest format, leaving the files as they are. Without a source it is empty."""
    copy = connect(":memory:" if in_memory else "")
    try:
        copy.execute("PRAGMA secure_delete = OFF")
        if not in_memory:
            copy.execute("PRAGMA temp_store = FILE")
            copy.execute("PRAGMA cache_size = -500")
        if source:
            copy_into(copy, source)
        upgrade(copy, read_former_files(paths) if source and format_of(copy) < FORMAT else NO_FILES, report=report)
    except BaseException:
        copy.close()
        raise
    return copy


@contextmanager
def reading(paths: Paths) -> Iterator[sqlite3.Connection]:
    """For the command line: any format reads as the newest, nothing is changed, and memory stays level."""
    with storage_errors(paths.database), ExitStack() as stack:
        connection = stack.enter_context(closing(connect(paths.database if exists(paths.database) else ":memory:")))
        connection.execute("PRAGMA cache_size = -64")
        if format_of(connection) < FORMAT:
            connection = stack.enter_context(closing(upgraded_copy(connection, paths)))
        yield connection
