"""Joins the parts of Learn."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from tictacdice.model.analysis.worker import Worker
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.archive import Archive


class Learn(QObject):
    changed = Signal()

    def __init__(self, archive: Archive, worker: Worker, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self.today = date.today()
        self.five_waiting = True

    def look_at_clock(self) -> None:
        if self.today != date.today():
            self.today = date.today()
            self.changed.emit()
