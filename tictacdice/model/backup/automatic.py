"""Decides when the database is copied: on closing, daily while the window stays open, and before deleting players."""

import threading
import time
from contextlib import suppress

from PySide6.QtCore import QObject, Qt

from tictacdice.model.storage.connection import StorageError
from tictacdice.model.storage.database import Database
from tictacdice.model.timers import single_shot

DAY_SECONDS = 24 * 3600


class AutomaticCopies(QObject):
    def __init__(self, database: Database, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._database = database
        self._thread: threading.Thread | None = None
        self._last = time.time()
        self._timer = single_shot(self, self.copy_in_background)
        self._timer.setTimerType(Qt.TimerType.VeryCoarseTimer)
        database.written.connect(self._plan)

    def copy_in_background(self) -> None:
        """On a thread of its own, since the worker must stay free for the computer's move."""
        self.wait()
        self._last = time.time()
        self._thread = threading.Thread(target=self._copy_if_new, name="copy", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        self._timer.stop()
        self.wait()
        self._copy_if_new()

    def _plan(self) -> None:
        """Anew at each write, because a timer stands still while the computer sleeps."""
        left = DAY_SECONDS - abs(time.time() - self._last)
        self._timer.start(round(1000 * max(0.0, left)))

    def _copy_if_new(self) -> None:
        from tictacdice.model.storage.copies import has_news, make_copy

        # The window tells of any fault that keeps play from being saved. A copy is tried again next time.
        with suppress(StorageError):
            if has_news(self._database.paths):
                make_copy(self._database.paths)
