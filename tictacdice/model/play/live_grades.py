"""Grades the live match as it goes, so that its result never waits for the figures."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.review import Grade, grade_turns
from tictacdice.model.analysis.worker import Job, Priority, Worker
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.model.storage.archive import Archive

_TURNS_PER_JOB = 20


class LiveGrades(QObject):
    finished = Signal()

    def __init__(self, model: MatchModel, worker: Worker, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self.grades: list[Grade] = []
        self.failed = False
        """The game has no solver, or its table cannot be read."""
        self._model = model
        self._worker = worker
        self._archive = archive
        self._uid = ""
        self._job: Job | None = None
        self._playing = False
        model.changed.connect(self._follow)

    @property
    def done(self) -> bool:
        match = self._model.entry.match
        return match.outcome is not None and len(self.grades) == len(match.turns)

    def _follow(self) -> None:
        entry, state = self._model.entry, self._model.state
        if entry.uid != self._uid:
            self._uid, self.grades, self.failed, self._playing = entry.uid, [], False, False
            self._cancel()
        turns = entry.match.turns
        while self.grades and (len(self.grades) > len(turns) or self.grades[-1].turn != turns[len(self.grades) - 1]):
            self.grades.pop()
        # Nothing is loaded until play begins, and the first job, which stalls the window, waits until nothing moves.
        self._playing = self._playing or state.busy or isinstance(state.phase, MatchOver)
        still = not state.busy and not state.watching
        if self._playing and (still or self.grades or entry.match.outcome):
            self._ask()

    def _ask(self) -> None:
        match = self._model.entry.match
        if self._job is None and not self.failed and len(self.grades) < len(match.turns):
            self._job = self._worker.submit(
                Priority.REVIEW, partial(_grade_more, match, [*self.grades]), self._take, self
            )

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _take(self, answer: list[Grade] | Problem) -> None:
        self._job = None
        if isinstance(answer, Problem):
            self.failed = True
        else:
            # An undo may have come meanwhile, which `_follow` puts right.
            self.grades = answer
            self._follow()
            if self.done:
                self._archive.keep_grades(self._model.kept_entry, self.grades)
        if self.done or self.failed:
            self.finished.emit()


def _grade_more(match: Match, graded: list[Grade]) -> list[Grade]:
    return [*graded, *islice(grade_turns(match, graded), _TURNS_PER_JOB)]
