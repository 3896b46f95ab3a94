"""Looks at a person's move before the other side rolls."""

from collections.abc import Callable

from tictacdice.engine.evaluator import Scored
from tictacdice.engine.match import Match
from tictacdice.engine.review import Grade, points_of
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Job
from tictacdice.model.storage.settings import Settings


class Coach:
    def __init__(self, evaluator: LiveEvaluator, settings: Settings) -> None:
        self._evaluator = evaluator
        self._settings = settings
        self._job: Job | None = None

    def wants_a_look(self, match: Match) -> bool:
        turn = match.turns[-1]
        return self._settings.values.coach and not turn.ended and len(match.rules.moves(turn.before, turn.roll)) > 1

    def look(self, match: Match, deliver: Callable[[Grade | None], None]) -> None:
        """Delivers the last turn's grade, if it is poor enough to stop for."""
        turn = match.turns[-1]

        def judge(ranked: list[Scored] | None) -> None:
            grade = Grade(turn, ranked[0].score, tuple(ranked)) if ranked else None
            deliver(grade if grade and points_of(grade.loss) >= self._settings.values.coach_from else None)

        self._job = self._evaluator.rank(match.rules, turn.before, turn.roll, judge)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
