"""Finds the reason for the move that a page is showing, on the worker."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.comparison import Difference, next_best
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.review import loss_of
from tictacdice.engine.rules import Move, Position, Roll
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.messages.notices import Notices
from tictacdice.ui.words.game import Words


class Explainer(QObject):
    explained = Signal(object)
    """A `Reason`, for the latest question only."""

    def __init__(self, worker: Worker, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._evaluator = LiveEvaluator(worker, notices, self)

    def ask(self, words: Words, position: Position, roll: Roll, ranked: Sequence[Scored], move: Move) -> None:
        """Compares a move with the best, and a best move with the next best. Silent if all score the same."""
        self.cancel()
        if second := next_best(ranked):
            pair = (move, ranked[0].move) if loss_of(ranked, move) else (second.move, move)
            self._evaluator.compare(words.rules, position, roll, *pair, partial(self._word, words))

    def cancel(self) -> None:
        self._evaluator.cancel()

    def _word(self, words: Words, difference: Difference | None) -> None:
        if difference:
            self.explained.emit(words.reason(difference))
