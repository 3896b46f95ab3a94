"""Grades a match on the worker, a round at a time."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.review import Grade, grade_turns, loss_per_move, start_score
from tictacdice.model.library import Library
from tictacdice.model.storage.rows import Entry
from tictacdice.model.worker import Job, Priority, Worker

_TURNS_PER_JOB = 40


class Reviewer(QObject):
    progressed = Signal()

    def __init__(self, worker: Worker, library: Library, priority: Priority, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._library = library
        self._priority = priority
        self._job: Job | None = None
        self.uid = ""
        self.start_score: float | None = None
        self.grades: tuple[Grade, ...] = ()
        self.problem: Problem | None = None
        self.done = False

    def start(self, entry: Entry) -> None:
        self.cancel()
        self.uid, self._match = entry.uid, entry.match
        self.start_score, self.grades, self.problem, self.done = None, (), None, False
        self._submit()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _submit(self) -> None:
        self._job = self._worker.submit(self._priority, partial(_grade_more, self._match, self.grades), self._take)

    def _take(self, answer: tuple[Grade, ...] | float | Problem) -> None:
        if isinstance(answer, Problem):
            self.problem = answer
        elif isinstance(answer, tuple):
            self.grades += answer
            first = self.grades[0]
            self.start_score = 1 - first.before if first.turn.player else first.before
        else:
            self.start_score = answer
        self.done = self.problem is None and len(self.grades) == len(self._match.turns)
        if self.done:
            self._library.keep_loss(self.uid, loss_per_move(0, self.grades))
        elif self.problem is None:
            self._submit()
        self.progressed.emit()


def _grade_more(match: Match, graded: tuple[Grade, ...]) -> tuple[Grade, ...] | float:
    """The grades up to the end of the next round, or just the starting score of a match without turns."""
    fresh = []
    for grade in islice(grade_turns(match, graded), _TURNS_PER_JOB):
        fresh.append(grade)
        if grade.turn.ended:
            break
    return tuple(fresh) or start_score(match)
