"""One position after another, with one try at each. An answer is stored before it is told."""

from datetime import date, timedelta

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.daily import Daily
from tictacdice.engine.errors import Problem
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzle_search import Rated, puzzle_ideas
from tictacdice.engine.puzzles import LEAST_GAP, Puzzle
from tictacdice.engine.review import loss_of, slip_of
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn import clock
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.learn.mistakes import Mistakes, Origin
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.storage.progress import DailyAnswer, Mistake, Rescheduled, read_puzzle


class PuzzleSession(QObject):
    changed = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.puzzle: Puzzle | None = None
        self.problem: Problem | None = None
        self.ranked: list[Scored] = []
        self.move: Move | None = None
        """The answer, once it is stored."""
        self._given: Move | None = None

    @property
    def answered(self) -> bool:
        return self.move is not None and bool(self.ranked)

    @property
    def solved(self) -> bool:
        """In a puzzle only the answers are this near the best. In a position from a match, others can be."""
        return self.move is not None and loss_of(self.ranked, self.move) < LEAST_GAP

    @property
    def slipped(self) -> bool:
        """An answer that is neither right nor a slip is close."""
        return self.move is not None and slip_of(loss_of(self.ranked, self.move)) is not None

    @property
    def has_next(self) -> bool:
        return True

    @property
    def idea(self) -> Idea | None:
        """The one that the puzzle was chosen for."""
        return None

    @property
    def origin(self) -> Origin | None:
        """Only a position from one of the player's matches has one."""
        return None

    @property
    def earlier_move(self) -> Move | None:
        """What was played here in a match."""
        return None

    def advance(self) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        """There is time to get the next position ready."""

    def answer(self, move: Move) -> None:
        """A move that comes before the scores is judged when they do."""
        if self.move is None and self._given is None:
            self._given = move
            if self.ranked:
                self._take(self.ranked)

    def close(self) -> None:
        self._worker.cancel(self)

    def _keep(self, puzzle: Puzzle, move: Move) -> None:
        raise NotImplementedError

    def _pose(self, puzzle: Puzzle | None, move: Move | None = None) -> None:
        self.close()
        legal = puzzle.rules.moves(puzzle.position, puzzle.roll) if puzzle else ()
        self.puzzle, self.move = puzzle, move if move in legal else None
        self.ranked, self.problem, self._given = [], None, None
        if puzzle:
            self._worker.submit(Priority.ADVICE, puzzle.ranked, self._take, self)
        self.changed.emit()

    def _take(self, ranked: list[Scored] | Problem) -> None:
        was_answered = self.answered
        if isinstance(ranked, Problem):
            self.problem = ranked
        else:
            self.ranked = ranked
            if self.puzzle and self._given is not None:
                self.move, self._given = self._given, None
                self._keep(self.puzzle, self.move)
        if self.problem or self.answered != was_answered:
            self.changed.emit()


class DailySession(PuzzleSession):
    def __init__(self, worker: Worker, daily_log: DailyLog, day: date, five: list[Daily]) -> None:
        super().__init__(worker)
        self.daily_log, self.day, self.place = daily_log, day, 0
        self._five = five
        self._begun_on = clock.now().date()

    @property
    def has_next(self) -> bool:
        return None in self.daily_log.answers(self.day)

    def advance(self) -> None:
        answers = self.daily_log.answers(self.day)
        self.turn_to(answers.index(None) if None in answers else 0)

    def turn_to(self, place: int) -> None:
        self.place, answer = place, self.daily_log.answers(self.day)[place]
        self._pose(self._five[place].puzzle, answer.move if answer else None)

    def _keep(self, puzzle: Puzzle, move: Move) -> None:
        now = clock.now()
        # Five that were begun before midnight can be finished after it.
        on_time = self._begun_on <= self.day and now.date() - self.day <= timedelta(days=1)
        self.daily_log.keep(DailyAnswer(self.day, self.place, move, self.solved, now, on_time))


class MistakeSession(PuzzleSession):
    def __init__(self, worker: Worker, mistakes: Mistakes) -> None:
        super().__init__(worker)
        self.mistakes = mistakes
        self.mistake: Mistake | None = None
        self.rescheduled: Rescheduled | None = None
        self._origin: Origin | None = None

    @property
    def origin(self) -> Origin | None:
        return self._origin

    @property
    def has_next(self) -> bool:
        return bool(self.mistakes.due)

    @property
    def earlier_move(self) -> Move | None:
        return self.mistake.played if self.mistake else None

    def advance(self) -> None:
        self.mistake, self.rescheduled = next(iter(self.mistakes.due), None), None
        self._origin = self.mistakes.origin_of(self.mistake) if self.mistake else None
        self._pose(read_puzzle(self.mistake.puzzle) if self.mistake else None)

    def _keep(self, puzzle: Puzzle, move: Move) -> None:
        if self.mistake:
            self.rescheduled = self.mistakes.keep(self.mistake, self.solved)
            self.mistakes.reload()


class EndlessSession(PuzzleSession):
    def __init__(self, worker: Worker, puzzle_source: PuzzleSource, game: str, topic: Idea | None = None) -> None:
        super().__init__(worker)
        self.puzzle_source, self.game = puzzle_source, game
        self.topic = topic
        """The idea that was asked for, if one was."""
        self.gain = 0
        """What the answer did to the rating."""
        self._rated: Rated | None = None
        puzzle_source.found.connect(self._take_found)

    @property
    def idea(self) -> Idea | None:
        return self._rated.idea if self._rated else None

    def switch_to(self, game: str, topic: Idea | None) -> None:
        self.game, self.topic = game, topic if topic in puzzle_ideas(game) else None
        self.advance()

    def advance(self) -> None:
        self._rated, self.gain = None, 0
        self._pose(None)
        self.prepare()
        self._take_found()

    def prepare(self) -> None:
        self.puzzle_source.seek(self.game, self.topic)

    def _take_found(self) -> None:
        found = self.puzzle_source.next_up.get((self.game, self.topic))
        if self.puzzle is None and isinstance(found, Rated):
            self._rated = found
            self._pose(found.puzzle)
            self.ranked = found.ranked
        elif self.puzzle is None and isinstance(found, Problem):
            self.problem = found
            self.changed.emit()

    def _keep(self, puzzle: Puzzle, move: Move) -> None:
        if self._rated:
            before = self.puzzle_source.rating(self.game)
            self.puzzle_source.keep(self._rated, self.solved)
            self.gain = self.puzzle_source.rating(self.game) - before
