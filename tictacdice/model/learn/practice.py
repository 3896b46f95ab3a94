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

_SHOW_GRADES_MS = 1500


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
        self._own: dict[str, OwnMatch] = {}
        self._soon = single_shot(self, self._show_grades, _SHOW_GRADES_MS)
        archive.graded.connect(self._note_grades)
        for signal in (archive.changed, self.grading.finished):
            signal.connect(self.reload)
        archive.database.reloaded.connect(self.puzzle_source.reload)

    @property
    def own(self) -> list[OwnMatch]:
        """Newest first."""
        return [*self._own.values()]

    def watch(self, watched: bool) -> None:
        self._watched = watched
        if not watched:
            self.grading.stop()
            self.missed_ideas.stop()
        self.reload()

    def reload(self) -> None:
        self._soon.stop()
        if self._watched:
            self._own = {match.uid: match for match in self._archive.progress(Progress.own_matches, self.own)}
            self.grading.run(self.own)
            self._show_grades()

    def _note_grades(self, uid: str) -> None:
        """Reads this match alone. Reading thousands again would hold up the window while the rest are graded."""
        if self._watched and uid in self._own:
            for match in self._archive.progress(lambda progress: progress.own_matches(uid), list[OwnMatch]()):
                self._own[uid] = match
            if not self._soon.isActive():
                self._soon.start()

    def _show_grades(self) -> None:
        self.mistakes.reload()
        self.changed.emit()
