"""The shipped lessons: for each idea of each game, positions that it decides."""

from functools import cache

import msgspec
from msgspec import Struct

from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.rules import Move
from tictacdice.resources import resource

FILE = ("tables", "lessons.json")
EXERCISES = 3


class Exercise(Struct, frozen=True):
    puzzle: Puzzle
    answers: tuple[Move, ...]
    """The best moves, which are just those that have the idea."""
    next_best: Move


class Lesson(Struct, frozen=True):
    game: str
    idea: Idea
    example: Exercise
    exercises: tuple[Exercise, ...]
    """From plain to subtle."""


@cache
def lessons_of(game: str) -> dict[Idea, Lesson]:
    """In the order in which to take them."""
    lessons = msgspec.json.decode(resource(*FILE).read_bytes(), type=list[Lesson])
    return {lesson.idea: lesson for lesson in lessons if lesson.game == game}
