"""Grades a match on the worker, in short jobs."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.review import Grade, grade_turns, start_score
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry

_TURNS_PER_JOB = 40


class Reviewer(QObject):
    progressed = Signal()

    def __init__(self, worker: Worker, archive: Archive, priority: Priority, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._archive = archive
        self._priority = priority
        self.uid = ""
        self.start_score: float | None = None
        self.grades: list[Grade] = []
        """Grows in place. Each `start` begins a new list."""
        self.problem: Problem | None = None
        self.done = False

    def start(self, entry: Entry) -> None:
        self.cancel()
        self.uid, self._entry, self._match = entry.uid, entry, entry.match
        self.start_score, self.grades, self.problem, self.done = None, [], None, False
        self._to_grade = grade_turns(self._match)
        self._worker.submit(self._priority, partial(start_score, self._match), self._take_start, self)

    def cancel(self) -> None:
        self._worker.cancel(self)

    def _take_start(self, answer: float | Problem) -> None:
        if isinstance(answer, Problem):
            self._take(answer)
        else:
            self.start_score = answer
            self._submit()

    def _submit(self) -> None:
        self._worker.submit(self._priority, partial(_grade_more, self._to_grade), self._take, self)

    def _take(self, answer: list[Grade] | Problem) -> None:
        if isinstance(answer, Problem):
            self.problem = answer
        else:
            self.grades += answer
            self.done = len(self.grades) == len(self._match.turns)
            if self.done:
                self._archive.keep_grades(self._entry, self.grades)
            else:
                self._submit()
        self.progressed.emit()


def _grade_more(to_grade: Iterator[Grade]) -> list[Grade]:
    """Stops early at the end of a round, since the next may have to be solved first."""
    fresh = []
    for grade in islice(to_grade, _TURNS_PER_JOB):
        fresh.append(grade)
        if grade.turn.ended:
            break
    return fresh
