"""Hints and the chances bar, and solving ahead so that nobody waits."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.comparison import Difference
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.naming import Question
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Job
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.snapshot import Choosing, Refusal, Snapshot, Watching
from tictacdice.model.storage.preferences import Preferences


class Advice(Struct, frozen=True):
    chances: float | None = None
    """Player 0's score."""
    hint: tuple[Scored, ...] = ()
    difference: Difference | None = None
    """Why the hinted move is the best."""
    hint_wanted: bool = False


class Hints(QObject):
    changed = Signal()

    def __init__(self, model: MatchModel, evaluator: LiveEvaluator, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.advice = Advice()
        self._model = model
        self._evaluator = evaluator
        self._preferences = preferences
        self._question: tuple[object, ...] = ("",)
        self._asked = False
        self._job: Job | None = None
        self._hinted_match = ""
        model.changed.connect(self._follow)
        preferences.changed.connect(self._apply_preferences)

    def hint(self) -> None:
        if not self._model.help_allowed:
            self._model.refuse(Refusal.NO_HELP)
        elif self._model.ready_to_choose():
            self._hinted_match = self._model.entry.uid
            self._advise(Advice(self.advice.chances, self.advice.hint, self.advice.difference, hint_wanted=True))
            self._ask()

    def _apply_preferences(self) -> None:
        self._follow(self._model.state)

    def _follow(self, state: Snapshot) -> None:
        preferences, uid = self._preferences, self._model.entry.uid
        chosen = preferences.values.coach or preferences.shown_in(self._model.entry).chances_bar
        wanted = self._model.help_allowed and (chosen or self._hinted_match == uid)
        question = (uid, len(state.match.turns), state.match.position, _is_deciding(state))
        if question != self._question:
            if self._job:
                self._job.cancel()
            # The bar keeps its last value until the next one arrives, within one match.
            same_match = self._question[0] == uid
            self._question, self._asked = question, False
            self._evaluator.solve_ahead(state.match)
            self._advise(Advice(self.advice.chances if same_match else None))
        if wanted and not self._asked:
            self._ask()

    def _ask(self) -> None:
        if self._job:
            self._job.cancel()
        self._asked = True
        state = self._model.state
        rules, position = state.match.rules, state.match.position
        if _is_deciding(state):
            # An answer that comes at once has already left its own job here.
            self._job = self._evaluator.rank(rules, position, state.roll, self._ranked) or self._job
        else:
            self._job = self._evaluator.chances(rules, position, self._scored)

    def _scored(self, chances: float | None) -> None:
        self._advise(Advice(chances))

    def _ranked(self, ranked: list[Scored] | None) -> None:
        if ranked is None:
            self._advise(Advice())
            return
        state, advice = self._model.state, self.advice
        chances = 1 - ranked[0].score if state.match.position.mover else ranked[0].score
        self._advise(Advice(chances, advice.hint, advice.difference, advice.hint_wanted))
        if self.advice.hint_wanted:
            question = Question(state.match.rules, state.match.position, state.roll, ranked, ranked[0].move)
            self._job = self._evaluator.compare(question, partial(self._give, ranked))

    def _give(self, ranked: list[Scored], difference: Difference | None) -> None:
        self._advise(Advice(self.advice.chances, tuple(ranked), difference, hint_wanted=True))

    def _advise(self, advice: Advice) -> None:
        if advice != self.advice:
            self.advice = advice
            self.changed.emit()


def _is_deciding(state: Snapshot) -> bool:
    return isinstance(state.phase, Choosing | Watching)
