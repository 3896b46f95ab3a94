"""Finds puzzles by game, idea and difficulty. One seed always gives the same ones."""

from collections.abc import Container, Iterable, Iterator
from itertools import count, islice
from typing import TypeVar

from msgspec import Struct

from tictacdice.engine.evaluator import Scored
from tictacdice.engine.ideas import Idea
from tictacdice.engine.naming import idea_of
from tictacdice.engine.puzzles import Find, Puzzle, answers_of, finds
from tictacdice.engine.rating import difficulty_of
from tictacdice.engine.registry import GAMES

NOT_AGAIN_WITHIN = 100
_ROUNDS_PER_SEARCH = 160
_FINDS_PER_SEARCH = 160
_NEAR_ENOUGH = 50


class _Candidate(Struct, frozen=True):
    find: Find
    difficulty: int


class Rated(Struct, frozen=True):
    puzzle: Puzzle
    ranked: list[Scored]
    idea: Idea
    difficulty: int


T = TypeVar("T", _Candidate, Rated)


def puzzle_ideas(game: str) -> list[Idea]:
    """Those that can be asked for: the lessons, but for the first, since no move of a puzzle finishes a line."""
    return [idea for idea in GAMES[game].course if idea is not Idea.FINISH]


def find_puzzle(
    game: str, seed: str, difficulty: int, idea: Idea | None = None, seen: Container[Puzzle | None] = ()
) -> Rated:
    """The nearest to this difficulty that a short search turns up, on any idea or on the one given.

    It needs the solver and takes some tenths of a second, so the window calls it on the worker.
    """
    if idea and idea not in puzzle_ideas(game):
        raise ValueError(f"{game} has no puzzles on {idea}")
    searches = (_candidates(game, f"{seed}:{attempt}") for attempt in count())
    fresh = ((each for each in met if each.find.puzzle not in seen) for met in searches)
    # The ideas take longest, so they are tested last.
    return next(found for met in fresh for found in _with_ideas(nearest_first(met, difficulty), idea))


def search(game: str, seed: str, idea: Idea | None = None) -> Iterator[Rated]:
    """All that one short search meets. It solves one round only."""
    return _with_ideas(_candidates(game, seed), idea)


def nearest_first(met: Iterable[T], difficulty: int) -> Iterator[T]:
    """Those that are near enough come as they are met, so a search can end early."""
    others = []
    for each in met:
        if abs(each.difficulty - difficulty) <= _NEAR_ENOUGH:
            yield each
        else:
            others.append(each)
    yield from sorted(others, key=lambda each: abs(each.difficulty - difficulty))


def _candidates(game: str, seed: str) -> Iterator[_Candidate]:
    met = islice(finds(game, seed, _ROUNDS_PER_SEARCH), _FINDS_PER_SEARCH)
    # An empty board teaches little, and is soon known by heart.
    return (_Candidate(find, difficulty_of(find)) for find in met if any(find.puzzle.position.marks))


def _with_ideas(met: Iterable[_Candidate], wanted: Idea | None) -> Iterator[Rated]:
    """Those that an idea explains. Whoever follows it must be right, so only answers may have it."""
    for each in met:
        puzzle, ranked = each.find.puzzle, each.find.ranked
        question = puzzle.question(ranked)
        idea = idea_of(question)
        if idea and wanted in (None, idea) and question.having(idea).issubset(answers_of(ranked)):
            yield Rated(puzzle, ranked, idea, each.difficulty)
