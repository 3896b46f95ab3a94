"""Asks the evaluator about a position that is on screen, on the worker."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from PySide6.QtCore import QObject

from tictacdice.engine.comparison import Difference, compare
from tictacdice.engine.errors import Problem
from tictacdice.engine.evaluator import Scored, best_by_roll, rank_moves, score
from tictacdice.engine.match import Match
from tictacdice.engine.naming import Question
from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.model.analysis.worker import Job, Priority, Worker
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices, Topic

T = TypeVar("T")


class LiveEvaluator(QObject):
    """Answers are None when a table cannot be read; the player has then been told why. They end with its parent."""

    def __init__(self, worker: Worker, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._notices = notices
        self._latest: tuple[object, list[Scored]] = (None, [])
        self._ahead: Job | None = None

    def rank(
        self, rules: Rules, position: Position, roll: Roll, deliver: Callable[[list[Scored] | None], None]
    ) -> Job | None:
        """Delivers at once, and returns no job, when this is the question that was last answered."""
        question = (rules, position, roll)
        if self._latest[0] == question:
            deliver(self._latest[1])
            return None

        def remember(answer: list[Scored] | Problem) -> None:
            if isinstance(answer, Problem):
                self._report(answer)
                deliver(None)
            else:
                self._latest = (question, answer)
                deliver(answer)

        return self._worker.submit(Priority.MOVE, partial(rank_moves, *question), remember, self)

    def choose(self, choose: Callable[[], Move], deliver: Callable[[Move | None], None]) -> Job:
        """The move of an opponent that needs the solver."""
        return self._submit(choose, deliver, Priority.MOVE)

    def solve_ahead(self, match: Match) -> None:
        """Lets such an opponent try a move here, so that its own turn finds the round solved."""
        if self._ahead:
            self._ahead.cancel()
        opponent, rules = OPPONENTS.get(match.seating.opponent), match.rules
        if opponent and opponent.needs_solver and not match.outcome:
            trial = partial(opponent.choose, rules, match.position, rules.roll_of(rules.dice), Random())
            self._ahead = self._submit(trial, lambda _: None)

    def chances(self, rules: Rules, position: Position, deliver: Callable[[float | None], None]) -> Job:
        """Player 0's score before the roll."""
        return self._submit(partial(score, rules, position, 0), deliver)

    def best_by_roll(
        self, rules: Rules, position: Position, deliver: Callable[[dict[int, Scored] | None], None]
    ) -> Job:
        return self._submit(partial(best_by_roll, rules, position), deliver)

    def compare(self, question: Question, deliver: Callable[[Difference | None], None]) -> Job:
        return self._submit(partial(compare, question), deliver)

    def cancel(self) -> None:
        self._worker.cancel(self)

    def _submit(
        self, work: Callable[[], T], deliver: Callable[[T | None], None], priority: Priority = Priority.ADVICE
    ) -> Job:
        def unwrap(answer: T | Problem) -> None:
            if isinstance(answer, Problem):
                self._report(answer)
            deliver(None if isinstance(answer, Problem) else answer)

        return self._worker.submit(priority, work, unwrap, self)

    def _report(self, problem: Problem) -> None:
        self._notices.post(Topic.SOLVER, explain(problem))
