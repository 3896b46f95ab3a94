"""Works out which lesson's idea the player misses most in one game, from their latest slips and wrong answers."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.daily import five_of
from tictacdice.engine.errors import Problem
from tictacdice.engine.ideas import Idea
from tictacdice.engine.naming import idea_of
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import Mistake, read_puzzle

LATEST = 20
"""Of slips in matches, of wrong answers to the daily five, and of puzzles."""
_A_HABIT = 3

Miss = tuple[Puzzle, Move | None]
"""With the move that was played, where it is stored."""


def _idea_missed(puzzle: Puzzle, move: Move | None) -> Idea | None:
    return idea_of(puzzle.question(puzzle.ranked(), move))


class MissedIdeas(QObject):
    changed = Signal()

    def __init__(
        self, archive: Archive, daily_log: DailyLog, puzzle_source: PuzzleSource, worker: Worker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._archive, self._daily_log, self._puzzle_source, self._worker = archive, daily_log, puzzle_source, worker
        self._known: dict[Miss, Idea | None] = {}
        self.most: dict[str, Idea | None] = {}
        """By game, once it is counted. None unless some idea was missed a few times."""

    def count(self, game: str) -> None:
        """Most misses need the solver, so each is a job of its own, and is remembered."""
        self.stop()
        wrong = [answer for answer in self._puzzle_source.answers(game)[-LATEST:] if not answer.solved]
        slips = self._archive.progress(lambda stored: stored.latest_mistakes(game, LATEST), list[Mistake]())
        texts = [
            *((each.puzzle, None) for each in wrong if not each.idea),
            *((each.puzzle, each.played) for each in slips),
        ]
        misses: list[Miss] = [(puzzle, move) for text, move in texts if (puzzle := read_puzzle(text))]
        with suppress(Problem):
            for answer in islice(self._daily_log.wrong_answers(), LATEST):
                puzzle = five_of(answer.day.toordinal())[answer.place].puzzle
                misses += [(puzzle, answer.move)] * (puzzle.game == game)
        self._go_on(game, [answer.idea for answer in wrong], misses)

    def stop(self) -> None:
        self._worker.cancel(self)

    def _go_on(self, game: str, stored: list[str | None], misses: list[Miss]) -> None:
        if miss := next((miss for miss in misses if miss not in self._known), None):

            def take(idea: Idea | Problem | None) -> None:
                self._known[miss] = None if isinstance(idea, Problem) else idea
                self._go_on(game, stored, misses)

            self._worker.submit(Priority.BACKGROUND, partial(_idea_missed, *miss), take, self)
            return
        counts = Counter([*stored, *map(self._known.get, misses)])
        most = max(GAMES[game].course, key=counts.__getitem__, default=None)
        self.most[game] = most if counts[most] >= _A_HABIT else None
        self.changed.emit()
