"""Puzzles without end, which follow the player's rating, and the answers to them and to lessons."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import Lesson
from tictacdice.engine.puzzle_search import NOT_AGAIN_WITHIN, Rated, find_puzzle, puzzle_ideas
from tictacdice.engine.rating import rating_after, suited_to
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn import clock
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import Progress, PuzzleAnswer, read_puzzle, write_puzzle

Wish = tuple[str, Idea | None]
"""A game, and the idea that is asked for."""


def exercises_done(lesson: Lesson, answers: Iterable[PuzzleAnswer]) -> list[bool]:
    """A lesson is also finished if one that it has replaced was."""
    done = {(each.idea, each.exercise) for each in answers if each.game == lesson.game}
    places, replaced = range(len(lesson.exercises)), GAMES[lesson.game].course[lesson.idea]
    inherited = any(all((part, place) in done for place in places) for part in replaced)
    return [inherited or (lesson.idea, place) in done for place in places]


class PuzzleSource(QObject):
    found = Signal()

    def __init__(self, archive: Archive, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._archive = archive
        self._worker = worker
        self._answers: list[PuzzleAnswer] = []
        self._sought: set[Wish] = set()
        self.next_up: dict[Wish, Rated | Problem] = {}
        """Each stays until a puzzle of its game is answered."""
        self.reload()

    @property
    def games(self) -> list[str]:
        return [name for name, game in GAMES.items() if game.load_solver and puzzle_ideas(name)]

    def game_or(self, other: str) -> str:
        """The game of the latest answer, or else this one."""
        wanted = (*(answer.game for answer in self._answers[-1:]), other)
        return next((game for game in wanted if game in self.games), self.games[0])

    def answers(self, game: str) -> list[PuzzleAnswer]:
        """To puzzles, oldest first."""
        return [answer for answer in self._answers if answer.game == game and answer.exercise is None]

    def rating(self, game: str) -> int:
        return rating_after((answer.difficulty, answer.solved) for answer in self.answers(game))

    def exercises_done(self, lesson: Lesson) -> list[bool]:
        return exercises_done(lesson, self._answers)

    def reload(self) -> None:
        self._answers = self._archive.progress(Progress.puzzle_answers, self._answers)

    def seek(self, game: str, idea: Idea | None = None) -> None:
        wish = game, idea
        if wish not in self._sought and not isinstance(self.next_up.get(wish), Rated):
            self._sought.add(wish)
            self.next_up.pop(wish, None)
            seen = {read_puzzle(answer.puzzle) for answer in self.answers(game)[-NOT_AGAIN_WITHIN:]}
            search = partial(find_puzzle, game, new_seed(), suited_to(self.rating(game)), idea, seen)
            self._worker.submit(Priority.REVIEW, search, partial(self._take, wish), self)

    def keep(self, rated: Rated, solved: bool) -> None:
        game = rated.puzzle.game
        self._add(PuzzleAnswer(game, solved, clock.now(), write_puzzle(rated.puzzle), rated.idea, rated.difficulty))
        self.next_up = {wish: found for wish, found in self.next_up.items() if wish[0] != game}

    def keep_exercise(self, lesson: Lesson, place: int) -> None:
        if not self.exercises_done(lesson)[place]:
            puzzle = write_puzzle(lesson.exercises[place].puzzle)
            self._add(PuzzleAnswer(lesson.game, True, clock.now(), puzzle, lesson.idea, exercise=place))

    def _add(self, answer: PuzzleAnswer) -> None:
        self._answers.append(answer)
        self._archive.keep_answers(answer)

    def _take(self, wish: Wish, found: Rated | Problem) -> None:
        self._sought.discard(wish)
        self.next_up[wish] = found
        self.found.emit()
