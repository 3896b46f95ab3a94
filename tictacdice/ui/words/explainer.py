"""Finds the reason for the move that a page is showing, on the worker."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.comparison import Difference
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.naming import Question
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
        """Why the best move is better than this one, or why this one is the best. Silent if all score the same."""
        self.cancel()
        self._evaluator.compare(Question.about(words.rules, position, roll, ranked, move), partial(self._word, words))

    def cancel(self) -> None:
        self._evaluator.cancel()

    def _word(self, words: Words, difference: Difference | None) -> None:
        if difference:
            self.explained.emit(words.reason(difference))
