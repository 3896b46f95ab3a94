"""Finds puzzles by game, idea and difficulty. One seed always gives the same ones."""

from collections.abc import Container, Iterable, Iterator
from itertools import count, islice

from msgspec import Struct

from tictacdice.engine.evaluator import Scored
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzles import Puzzle, finds, ideas_behind
from tictacdice.engine.rating import difficulty_of
from tictacdice.engine.registry import GAMES

NOT_AGAIN_WITHIN = 100
_ROUNDS_PER_SEARCH = 160
_FINDS_PER_SEARCH = 160
_NEAR_ENOUGH = 50


class Rated(Struct, frozen=True):
    puzzle: Puzzle
    ranked: list[Scored]
    idea: Idea
    difficulty: int


def puzzle_ideas(game: str) -> list[Idea]:
    """Those that a puzzle can have. No move of one finishes a line."""
    return [idea for idea in GAMES[game].ideas if idea is not Idea.FINISH]


def find_puzzle(
    game: str, seed: str, difficulty: int, idea: Idea | None = None, seen: Container[Puzzle | None] = ()
) -> Rated:
    """The nearest to this difficulty that a short search turns up, on any of `puzzle_ideas` or on the one given.

    It needs the solver and takes some tenths of a second, so the window calls it on the worker.
    """
    if idea and idea not in puzzle_ideas(game):
        raise ValueError(f"{game} has no puzzles on {idea}")
    searches = (search(game, f"{seed}:{attempt}", idea) for attempt in count())
    return next(
        filter(None, (nearest((one for one in each if one.puzzle not in seen), difficulty) for each in searches))
    )


def find_puzzles(game: str, seed: str, difficulty: int, idea: Idea | None = None) -> Iterator[Rated]:
    """Without end, and none twice."""
    seen: set[Puzzle | None] = set()
    for number in count():
        found = find_puzzle(game, f"{seed}:{number}", difficulty, idea, seen)
        seen.add(found.puzzle)
        yield found


def search(game: str, seed: str, idea: Idea | None = None) -> Iterator[Rated]:
    for find in islice(finds(game, seed, _ROUNDS_PER_SEARCH), _FINDS_PER_SEARCH):
        # An empty board teaches little, and is soon known by heart.
        ideas = ideas_behind(find.puzzle, find.ranked, idea) if any(find.puzzle.position.marks) else None
        if ideas:
            yield Rated(find.puzzle, find.ranked, ideas[0], difficulty_of(find))


def nearest(found: Iterable[Rated], difficulty: int) -> Rated | None:
    """Stops at the first that is near enough."""
    others = []
    for each in found:
        if abs(each.difficulty - difficulty) <= _NEAR_ENOUGH:
            return each
        others.append(each)
    return min(others, key=lambda each: abs(each.difficulty - difficulty), default=None)
