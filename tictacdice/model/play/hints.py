"""Hints and the chances bar, and solving ahead so that nobody waits."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.comparison import Difference, next_best
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.opponents import needs_solver
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Job
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.snapshot import Refusal, Snapshot
from tictacdice.model.storage.settings import Settings


class Advice(Struct, frozen=True):
    chances: float | None = None
    """Player 0's score."""
    hint: tuple[Scored, ...] = ()
    difference: Difference | None = None
    """What the hinted move has over the next best."""
    hint_wanted: bool = False


class Hints(QObject):
    changed = Signal()

    def __init__(self, model: MatchModel, evaluator: LiveEvaluator, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.advice = Advice()
        self._model = model
        self._evaluator = evaluator
        self._settings = settings
        self._question: tuple[object, ...] = ("",)
        self._asked = False
        self._job: Job | None = None
        self._hinted_match = ""
        model.changed.connect(self._follow)
        settings.changed.connect(self._apply_settings)

    def hint(self) -> None:
        if not self._model.help_allowed:
            self._model.refuse(Refusal.NO_HELP)
        elif self._model.ready_to_choose():
            self._hinted_match = self._model.entry.uid
            self._update(hint_wanted=True)
            self._ask()

    def _apply_settings(self) -> None:
        if self._settings.values.helping and self._model.entry.begun and self._model.help_allowed:
            self._model.mark_assisted()
        self._follow(self._model.state)

    def _follow(self, state: Snapshot) -> None:
        values, uid = self._settings.values, self._model.entry.uid
        wanted = self._model.help_allowed and (
            values.helping
            or self._hinted_match == uid
            or any(needs_solver(player.kind) for player in state.match.players)
        )
        question = (uid, len(state.match.turns), state.match.position, bool(state.moves))
        if question != self._question:
            if self._job:
                self._job.cancel()
            # The bar keeps its last value until the next one arrives, within one match.
            same_match = self._question[0] == uid
            self._question, self._asked = question, False
            self._update(
                chances=self.advice.chances if same_match else None, hint=(), difference=None, hint_wanted=False
            )
        if wanted and not self._asked:
            self._ask()

    def _ask(self) -> None:
        if self._job:
            self._job.cancel()
        self._asked = True
        state = self._model.state
        rules, position = state.match.rules, state.match.position
        if state.moves:
            # An answer that comes at once has already left its own job here.
            self._job = self._evaluator.rank(rules, position, state.roll, self._ranked) or self._job
        else:
            self._job = self._evaluator.chances(rules, position, self._scored)

    def _scored(self, chances: float | None) -> None:
        self._update(chances=chances)

    def _ranked(self, ranked: list[Scored] | None) -> None:
        if ranked is None:
            self._update(chances=None, hint_wanted=False)
            return
        best = ranked[0].score
        self._update(chances=1 - best if self._model.state.match.position.mover else best)
        if not self.advice.hint_wanted:
            return
        state = self._model.state
        if second := next_best(ranked):
            question = state.match.rules, state.match.position, state.roll, second.move, ranked[0].move
            self._job = self._evaluator.compare(*question, partial(self._give, ranked))
        else:
            self._give(ranked, None)

    def _give(self, ranked: list[Scored], difference: Difference | None) -> None:
        self._model.mark_assisted()
        self._update(hint=tuple(ranked), difference=difference)

    def _update(self, **changes: object) -> None:
        advice = replace(self.advice, **changes)
        if advice != self.advice:
            self.advice = advice
            self.changed.emit()
