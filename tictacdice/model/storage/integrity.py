"""Checks the whole database on a thread of its own, since that takes a second for 100,000 matches."""

import sqlite3
import threading
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.model.storage.connection import Damaged, connect_without_locks, is_sound


class IntegrityCheck(QObject):
    """It takes no lock, so that no turn waits for it. What it finds counts only if nobody wrote meanwhile."""

    failed = Signal()
    _finished = Signal(bool)

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._running: tuple[threading.Thread, sqlite3.Connection] | None = None
        self._finished.connect(self._conclude, Qt.ConnectionType.QueuedConnection)
        self._start()

    def stop(self) -> None:
        if self._running:
            (thread, connection), self._running = self._running, None
            connection.interrupt()
            thread.join()
            # On this thread, between transactions: closing the file drops every lock that the process has on it.
            connection.close()

    def _start(self) -> None:
        self._written = self._last_written()
        try:
            connection = connect_without_locks(self._path)
        except sqlite3.OperationalError:
            return
        thread = threading.Thread(target=self._run, args=(connection,), name="integrity", daemon=True)
        self._running = thread, connection
        thread.start()

    def _run(self, connection: sqlite3.Connection) -> None:
        try:
            sound = is_sound(connection)
        except sqlite3.DatabaseError:
            sound = False
        self._finished.emit(sound)

    def _conclude(self, sound: bool) -> None:
        if self._running:
            self.stop()
            if not sound and self._written == self._last_written():
                self.failed.emit()
            elif not sound:
                self._start()

    def _last_written(self) -> int | None:
        try:
            return self._path.stat().st_mtime_ns
        except OSError:
            return None


def rebuild_indexes(connection: sqlite3.Connection) -> None:
    """Raises `Damaged` if that does not mend the file."""
    try:
        connection.execute("REINDEX")
    except sqlite3.IntegrityError as error:
        raise Damaged from error
    if not is_sound(connection):
        raise Damaged
