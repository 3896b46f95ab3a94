"""Puzzles without end, which grow harder or easier with the answers."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.puzzles import HARDEST, Find, Puzzle, near_level
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn import clock
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import Progress, PuzzleAnswer, read_puzzle, write_puzzle

_NOT_AGAIN_WITHIN = 100


class PuzzleSource(QObject):
    found = Signal()

    def __init__(self, archive: Archive, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._archive = archive
        self._worker = worker
        self._answers: list[PuzzleAnswer] = []
        self._sought: set[str] = set()
        self.next_up: dict[str, Find | Problem] = {}
        """By game. Each stays until it is answered."""
        self.reload()

    @property
    def games(self) -> list[str]:
        return [name for name, game in GAMES.items() if game.load_solver]

    @property
    def solved(self) -> int:
        return sum(answer.solved for answer in self._answers)

    def game_or(self, other: str) -> str:
        """The game of the latest answer, or else this one."""
        wanted = (*(answer.game for answer in self._answers[-1:]), other)
        return next((game for game in wanted if game in self.games), self.games[0])

    def level(self, game: str) -> int:
        """Two right answers go up a level, and a wrong one goes down."""
        steps = 0
        for answer in self._answers:
            if answer.game == game:
                steps = min(2 * HARDEST - 1, steps + 1) if answer.solved else max(0, steps - 2)
        return 1 + steps // 2

    def reload(self) -> None:
        self._answers = self._archive.progress(Progress.puzzle_answers, self._answers)

    def seek(self, game: str) -> None:
        if game not in self._sought and not isinstance(self.next_up.get(game), Find):
            self._sought.add(game)
            self.next_up.pop(game, None)
            latest = [answer.puzzle for answer in self._answers if answer.game == game][-_NOT_AGAIN_WITHIN:]
            search = partial(near_level, game, self.level(game), new_seed(), set(map(read_puzzle, latest)))
            self._worker.submit(Priority.REVIEW, search, partial(self._take, game), self)

    def keep(self, puzzle: Puzzle, solved: bool) -> None:
        self._answers.append(PuzzleAnswer(puzzle.game, solved, clock.now(), write_puzzle(puzzle)))
        self._archive.keep_answers(self._answers[-1])
        self.next_up.pop(puzzle.game, None)

    def _take(self, game: str, find: Find | Problem) -> None:
        self._sought.discard(game)
        self.next_up[game] = find
        self.found.emit()
