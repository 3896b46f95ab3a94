"""Grades the player's old matches in the background."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from tictacdice.model.analysis.reviewer import Reviewer
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import OwnMatch
from tictacdice.model.timers import single_shot

AFTER_PAINTING_MS = 150
"""A long job, or the first, which loads NumPy, would hold up a page that is just being painted."""


class Grading(QObject):
    finished = Signal()

    def __init__(self, archive: Archive, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._archive = archive
        self._reviewer = Reviewer(worker, archive, Priority.BACKGROUND, self)
        self._reviewer.progressed.connect(self._follow)
        self._soon = single_shot(self, self._begin_next)
        self._waiting: list[str] = []
        """The next one last."""
        self._tried: set[str] = set()
        self._busy = False

    @property
    def left(self) -> int:
        return len(self._waiting) + self._busy

    def run(self, own: Sequence[OwnMatch]) -> None:
        """Takes the games in turn, each from its latest match back, so that all get their figures early."""
        places, turns = Counter[str](), {}
        for match in own:
            places[match.game] += 1
            if match.slips is None and match.uid not in self._tried:
                turns[match.uid] = places[match.game]
        self._waiting = sorted(turns, key=turns.__getitem__)[::-1]
        if self._waiting and not self._busy:
            self._soon.start(AFTER_PAINTING_MS)

    def stop(self) -> None:
        self._soon.stop()
        self._reviewer.cancel()
        self._tried.clear()
        self._waiting, self._busy = [], False

    def _begin_next(self) -> None:
        if self._waiting:
            uid = self._waiting.pop()
            self._tried.add(uid)
            if entry := self._archive.load(uid):
                self._busy = True
                self._reviewer.start(entry)
            else:
                self._soon.start(0)
        else:
            self.finished.emit()

    def _follow(self) -> None:
        if self._reviewer.done or self._reviewer.problem:
            self._busy = False
            self._soon.start(0)
