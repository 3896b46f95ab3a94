"""Takes a database of any format to the newest.

The rescue, a restore and reading an old file without changing it all take these same steps.
"""

import sqlite3
from collections.abc import Callable

from tictacdice.model.storage.schema import FORMAT, PAGE_SIZE, STATEMENTS
from tictacdice.model.storage.upgrade.former_files import NO_FILES, FormerFiles


def upgrade(
    connection: sqlite3.Connection,
    former: FormerFiles = NO_FILES,
    *,
    report: Callable[[float], object] = float,
    after_step: Callable[[int], object] | None = None,
) -> None:
    """In one transaction. `report` is told the share that is done, and `after_step` each format as it is reached."""
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    # Tables are filled in no particular order.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            # Read under the lock, since another process may have been quicker.
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version >= FORMAT:
                return
            if version or former.holds_a_player or after_step:
                _take_steps(connection, version, former, report, after_step or int)
            else:
                for statement in STATEMENTS:
                    connection.execute(statement)
                connection.execute("INSERT INTO players DEFAULT VALUES")
            connection.execute(f"PRAGMA user_version = {FORMAT}")
    finally:
        connection.execute("PRAGMA foreign_keys = ON")


def _take_steps(
    connection: sqlite3.Connection,
    version: int,
    former: FormerFiles,
    report: Callable[[float], object],
    after_step: Callable[[int], object],
) -> None:
    # Imported here, so that a newcomer's first roll does not wait for them.
    from tictacdice.model.storage.upgrade.format_4 import take_to_format_4
    from tictacdice.model.storage.upgrade.formats_1_to_3 import FORMAT_1, FORMAT_2, FORMAT_3

    query = "SELECT name FROM sqlite_master WHERE type = 'index' AND name GLOB 'for_*' AND name NOT GLOB '*\"*'"
    for (index,) in connection.execute(query).fetchall():
        connection.execute(f'DROP INDEX "{index}"')
    for number, statements in list(enumerate((FORMAT_1, FORMAT_2, FORMAT_3), 1))[version:]:
        for statement in statements:
            connection.execute(statement)
        after_step(number)
    take_to_format_4(connection, former, report)
    after_step(FORMAT)
