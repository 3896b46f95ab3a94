"""The mistakes, puzzles and figures of Learn. They are kept fresh only while somebody is looking."""

from PySide6.QtCore import QObject, Signal

from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.learn.grading import Grading
from tictacdice.model.learn.missed_ideas import MissedIdeas
from tictacdice.model.learn.mistakes import Mistakes
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import OwnMatch, Progress
from tictacdice.model.timers import single_shot

_RELOAD_MS = 1500


class Practice(QObject):
    changed = Signal()

    def __init__(self, archive: Archive, daily_log: DailyLog, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._archive = archive
        self._watched = False
        self.mistakes = Mistakes(archive)
        self.puzzle_source = PuzzleSource(archive, worker, self)
        self.missed_ideas = MissedIdeas(archive, daily_log, self.puzzle_source, worker, self)
        self.grading = Grading(archive, worker, self)
        self.own: list[OwnMatch] = []
        self._soon = single_shot(self, self.reload, _RELOAD_MS)
        archive.graded.connect(self._reload_soon)
        for signal in (archive.changed, self.grading.finished):
            signal.connect(self.reload)
        archive.database.reloaded.connect(self.puzzle_source.reload)

    def watch(self, watched: bool) -> None:
        self._watched = watched
        if not watched:
            self.grading.stop()
            self.missed_ideas.stop()
        self.reload()

    def reload(self) -> None:
        self._soon.stop()
        if self._watched:
            self.own = self._archive.progress(Progress.own_matches, self.own)
            self.mistakes.reload()
            self.grading.run(self.own)
            self.changed.emit()

    def _reload_soon(self) -> None:
        if self._watched and not self._soon.isActive():
            self._soon.start()
