"""Joins the parts of Learn. Only the daily log is loaded before Learn is opened."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn import clock
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences

if TYPE_CHECKING:
    from tictacdice.model.learn.practice import Practice


class Learn(QObject):
    changed = Signal()
    """The day, or what has been answered of its five."""
    looked_at_clock = Signal()

    def __init__(self, archive: Archive, preferences: Preferences, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self.preferences = archive, preferences
        self._worker = worker
        self.today = clock.now().date()
        self.daily_log = DailyLog(archive, self)
        self.daily_log.changed.connect(self.changed)

    @property
    def five_waiting(self) -> bool:
        return None in self.daily_log.results(self.today)

    @cached_property
    def practice(self) -> "Practice":
        from tictacdice.model.learn.practice import Practice

        return Practice(self._archive, self.daily_log, self._worker, self)

    def look_at_clock(self) -> None:
        if self.today != (today := clock.now().date()):
            self.today = today
            self.changed.emit()
        self.looked_at_clock.emit()
