"""The window's connection to the database, which outlives the file being damaged, deleted or replaced."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tictacdice.model.storage.database import STORAGE_ERRORS, connect, is_damage
from tictacdice.model.storage.store import Store

T = TypeVar("T")

_PATIENCE = 0.2
_PATIENCE_IN_TROUBLE = 0.005


class Link:
    """Raises one of `STORAGE_ERRORS` for whatever it cannot mend."""

    def __init__(self, path: Path, on_rescued: Callable[[Path, int], None], on_replaced: Callable[[], None]) -> None:
        self._path = path
        self._on_rescued = on_rescued
        self._on_replaced = on_replaced
        self._connection: sqlite3.Connection | None = None
        self._for_writing = False
        self._file: tuple[int, int] | None = None
        self.in_trouble = False
        """While this is on, a lock is hardly waited for, since it would stall the window at each turn."""

    def read(self, query: Callable[[Store], T], nothing: T) -> T:
        return self._use(query, nothing, writing=False)

    def write(self, statement: Callable[[Store], None]) -> None:
        self._use(statement, None, writing=True)

    def check_file(self) -> None:
        """Notices when the path no longer leads to the file that was in use."""
        if self._file and self._file != self._identify():
            self._let_go_of_file()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _use(self, work: Callable[[Store], T], nothing: T, *, writing: bool, mend: bool = True) -> T:
        try:
            connection = self._open(writing=writing)
            return work(Store(connection)) if connection else nothing
        except STORAGE_ERRORS as error:
            # A connection that was opened read-only stays so; the next try must open a new one.
            self.close()
            if not (mend and is_damage(error)):
                raise
        self._rescue()
        return self._use(work, nothing, writing=writing, mend=False)

    def _open(self, *, writing: bool) -> sqlite3.Connection | None:
        self.check_file()
        if writing and not self._for_writing:
            self.close()
        patience = _PATIENCE_IN_TROUBLE if self.in_trouble else _PATIENCE
        if self._connection:
            self._connection.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
        else:
            self._connection = connect(self._path, create=writing, patience=patience, try_upgrade=not self.in_trouble)
            self._for_writing, self._file = writing, self._identify()
        return self._connection

    def _identify(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _let_go_of_file(self) -> None:
        self.close()
        self._file = None
        self._on_replaced()

    def _rescue(self) -> None:
        from tictacdice.model.storage.rescue import rescue

        aside, kept = rescue(self._path)
        self._let_go_of_file()
        self._on_rescued(aside, kept)
