"""The shipped lessons: for each idea of a game's course, positions that it decides."""

from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec import Struct

from tictacdice.engine.highlights import Highlights
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.resources import resource

FILE = ("tables", "lessons.json")
LEVELS_FILE = ("tables", "lesson_levels.json")
EXERCISES = 3

LessonLevels = dict[str, dict[Idea, str]]
"""By game and lesson: the opponent that is matched by a player who follows the course that far."""


class Exercise(Struct, frozen=True):
    puzzle: Puzzle
    answers: tuple[Move, ...]
    """The best moves, which are just those that have the idea."""
    next_best: Move
    close: tuple[Move, ...]
    """The other moves that are no slips."""


class Lesson(Struct, frozen=True):
    game: str
    idea: Idea
    example: Exercise
    exercises: tuple[Exercise, ...]
    """From plain to subtle."""

    def highlights(self, exercise: Exercise, move: Move) -> Highlights:
        """What an answer has over the next best move, or what a wrong try leaves on the board."""
        puzzle, rival = exercise.puzzle, exercise.next_best if move in exercise.answers else move
        return GAMES[self.game].ideas[self.idea].highlights(puzzle.rules, puzzle.position, move, rival)


@cache
def lessons_of(game: str) -> dict[Idea, Lesson]:
    """In the order in which to take them."""
    lessons = msgspec.json.decode(resource(*FILE).read_bytes(), type=list[Lesson])
    return {lesson.idea: lesson for lesson in lessons if lesson.game == game}


def opponent_after(lesson: Lesson) -> str:
    """The kind of the opponent to try it on, as `dev.py figures` has measured."""
    return msgspec.json.decode(resource(*LEVELS_FILE).read_bytes(), type=LessonLevels)[lesson.game][lesson.idea]


def following(ideas: Iterable[Idea], rules: Rules, position: Position, roll: Roll) -> list[Move]:
    """The moves that are left to a player who follows these ideas, each among the moves that the last one left."""
    moves = list(rules.moves(position, roll))
    for idea in ideas:
        if len(moves) > 1:
            moves = GAMES[rules.name].ideas[idea].best_of(rules, position, roll, moves)
    return moves
