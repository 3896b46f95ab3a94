"""The tasks on printed sheets, with their answers. One seed always gives the same ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.bits import mask_of
from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.number_grid import CELLS, WAYS, legal_sets
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzle_search import Rated, search
from tictacdice.engine.puzzles import answers_of
from tictacdice.engine.rating import EASY, HARD, MEDIUM
from tictacdice.engine.rules import Move, Position, Roll

PER_SHEET = 6
CLASSIC = DiceRules()
_DIFFICULTIES = (EASY, MEDIUM, HARD)
_NEAR = 175
_OF_ONE_PATTERN = 2
_SEARCHES_FOR_ONE, _SEARCHES_FOR_MANY = 4, 14
_LEAST_POOL, _ENOUGH_FOR_A_CLASS = 2 * PER_SHEET, 40 * PER_SHEET
_TRIES_FOR_A_NEW_SHEET = 20
_WINNING_ROLLS = range(5, 27)


class _Grade(Struct, frozen=True):
    totals: range
    ways: range
    crossed: range


_WAYS_BY_GRADE = (
    _Grade(range(4, 8), range(2, 4), range(1, 4)),
    _Grade(range(7, 11), range(4, 6), range(2, 5)),
    _Grade(range(10, 13), range(6, 11), range(2, 4)),
)


class EveryWay(Struct, frozen=True):
    marks: int
    roll: Roll

    @property
    def sets(self) -> list[Move]:
        """The shortest first."""
        return sorted(legal_sets(self.marks, sum(self.roll)), key=int.bit_count)


class WinningRolls(Struct, frozen=True):
    marks: int

    @property
    def wins(self) -> dict[int, Move]:
        """For each total that finishes a line, the shortest set that does."""
        return {
            total: min(
                (move for move in legal_sets(self.marks, total) if CLASSIC.full_lines(self.marks | move)),
                key=int.bit_count,
            )
            for total in CLASSIC.winning_totals(self.marks)
        }

    @property
    def rolls(self) -> int:
        return sum(WAYS[total] for total in self.wins)


def every_way_sheets(seed: str, grade: int) -> Iterator[list[EveryWay]]:
    generator, wanted = Random(seed), _WAYS_BY_GRADE[grade]
    while True:
        # No two on a sheet have the same answer.
        tasks: dict[tuple[Move, ...], EveryWay] = {}
        while len(tasks) < PER_SHEET:
            task = EveryWay(_open_grid(generator, wanted.crossed), (generator.randint(1, 6), generator.randint(1, 6)))
            if sum(task.roll) in wanted.totals and len(task.sets) in wanted.ways:
                tasks[tuple(task.sets)] = task
        yield sorted(tasks.values(), key=lambda task: len(task.sets))


def winning_rolls_sheets(seed: str) -> Iterator[WinningRolls]:
    generator, seen = Random(seed), set()
    while True:
        task = WinningRolls(_open_grid(generator, range(3, 6)))
        if task.rolls in _WINNING_ROLLS and task not in seen:
            seen.add(task)
            yield task


def puzzle_sheets(game: str, seed: str, grade: int, idea: Idea | None) -> Iterator[list[Rated]]:
    """The first comes from a short search, for a preview. Some ideas have so few puzzles that sheets share them."""
    generator, difficulty = Random(seed), _DIFFICULTIES[grade]
    searches = (search(game, f"{seed}:{number}", idea) for number in count())
    found: dict[object, Rated] = {}

    def pool(least: int, enough: int, most_searches: int) -> list[Rated]:
        for done in count():
            nearest = sorted(found.values(), key=lambda each: abs(each.difficulty - difficulty))
            near = sum(abs(each.difficulty - difficulty) <= _NEAR for each in nearest)
            chosen = nearest[: max(least, near)]
            usual = Counter(map(_pattern, chosen)).most_common(1)[0][0] if chosen else None
            unusual = [
                each for each in nearest if _pattern(each) != usual and abs(each.difficulty - difficulty) <= 2 * _NEAR
            ]
            is_mixed = idea or sum(_pattern(each) != usual for each in chosen) >= enough // 2
            if (near >= enough and is_mixed) or (done >= most_searches and len(found) >= least):
                break
            # The search ends first, since the solver would otherwise go back and forth between two rounds.
            met = list(next(searches))
            found.update((_likeness(each), each) for each in met if grade or _needs_no_score(each))
        # Near a difficulty nearly all may follow one pattern, so the nearest that do not are added.
        return [*chosen, *(each for each in unusual[: 0 if idea else least] if each not in chosen)]

    def sheet(puzzles: list[Rated]) -> list[Rated]:
        """With as many different answers as there are, and few of one pattern."""
        shuffled, chosen = generator.sample(puzzles, len(puzzles)), list[Rated]()

        def repeats(each: Rated) -> tuple[int, int]:
            same_pattern = sum(_pattern(other) == _pattern(each) for other in chosen)
            same_answer = sum(other.ranked[0].move == each.ranked[0].move for other in chosen)
            return max(same_pattern + 1, _OF_ONE_PATTERN), same_answer

        while len(chosen) < PER_SHEET:
            chosen.append(min(shuffled, key=repeats))
            shuffled.remove(chosen[-1])
        return sorted(chosen, key=lambda each: each.difficulty)

    printed = [sheet(pool(PER_SHEET, _LEAST_POOL, _SEARCHES_FOR_ONE))]
    yield printed[0]
    many = pool(_LEAST_POOL, _ENOUGH_FOR_A_CLASS, _SEARCHES_FOR_MANY)
    while True:
        tries = (sheet(many) for _ in range(_TRIES_FOR_A_NEW_SHEET))
        fresh = (each for each in tries if each not in printed)
        printed.append(next(fresh, generator.sample(many, PER_SHEET)))
        yield printed[-1]


def _pattern(found: Rated) -> object:
    """What a pupil could guess from the other answers: to block, or to cross out just so many numbers."""
    rules, move = found.puzzle.rules, found.ranked[0].move
    if not rules.shared_board:
        return move.bit_count()
    return Idea.BLOCK if any(move & line for line in rules.threats(found.puzzle.position, 1)) else found.idea


def _needs_no_score(found: Rated) -> bool:
    """Whether its answer would also be best at the start of a match, so that a sheet can leave out the score."""
    position = found.puzzle.position
    at_the_start = replace(found.puzzle, position=Position(position.marks, position.mover, position.starter))
    return at_the_start == found.puzzle or at_the_start.ranked()[0].move in answers_of(found.ranked)


def _likeness(found: Rated) -> object:
    """What makes two puzzles the same one to a pupil."""
    puzzle, position = found.puzzle, found.puzzle.position
    return puzzle.grid, position.marks if puzzle.rules.shared_board else position.mine, found.ranked[0].move


def _open_grid(generator: Random, crossed: range) -> int:
    grids = (mask_of(generator.sample(range(CELLS), generator.choice(crossed))) for _ in count())
    return next(marks for marks in grids if not CLASSIC.full_lines(marks))
