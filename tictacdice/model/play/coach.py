"""Looks at a person's move before the other side rolls."""

from collections.abc import Callable
from functools import partial

from tictacdice.engine.comparison import Compared, Difference
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.match import Match
from tictacdice.engine.naming import Question
from tictacdice.engine.review import loss_of, slip_of
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Job
from tictacdice.model.storage.preferences import Preferences


class Coach:
    def __init__(self, evaluator: LiveEvaluator, preferences: Preferences) -> None:
        self._evaluator = evaluator
        self._preferences = preferences
        self._job: Job | None = None

    def wants_a_look(self, match: Match) -> bool:
        turn = match.turns[-1]
        return self._preferences.values.coach and not turn.ended and len(match.rules.moves(turn.before, turn.roll)) > 1

    def look(self, match: Match, deliver: Callable[[Compared | None], None]) -> None:
        """Delivers the last turn's grade, if it is a slip."""
        turn = match.turns[-1]

        situation = match.rules, turn.before, turn.roll

        def judge(ranked: list[Scored] | None) -> None:
            if ranked and slip_of(loss_of(ranked, turn.move)):
                question = Question.about(*situation, ranked, turn.move)
                self._job = self._evaluator.compare(question, partial(object_to, ranked))
            else:
                deliver(None)

        def object_to(ranked: list[Scored], difference: Difference | None) -> None:
            deliver(Compared(turn, ranked[0].score, tuple(ranked), difference) if difference else None)

        # An answer that comes at once has already left its own job here.
        self._job = self._evaluator.rank(*situation, judge) or self._job

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
