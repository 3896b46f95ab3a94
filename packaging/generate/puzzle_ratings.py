"""Lets the rungs of the ladder answer puzzles as a player would, and prints where their ratings settle."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import fmean

from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.puzzle_search import NOT_AGAIN_WITHIN, nearest_first, search
from tictacdice.engine.puzzles import Puzzle, answers_of
from tictacdice.engine.rating import rating_after, suited_to
from tictacdice.engine.registry import GAMES

RUNGS = ("beginner", "cat", "fox", "alden", "owl")
SEARCHES, ANSWERS, SETTLING = 40, 1100, 100
_TRIES = 6


class Pool:
    """Searches that are made once and drawn from again, since each solves a round. So are the rungs' tries."""

    def __init__(self, game: str, searches: int) -> None:
        self._generator = generator = Random(game)
        self._searches = []
        self._tries: dict[tuple[Puzzle, str], list[bool]] = {}
        for number in range(searches):
            self._searches.append(list(search(game, f"ratings:{number}")))
            for found in self._searches[-1]:
                puzzle, answers = found.puzzle, answers_of(found.ranked)
                question = puzzle.rules, puzzle.position, puzzle.roll, generator
                for kind in RUNGS:
                    self._tries[puzzle, kind] = [OPPONENTS[kind].choose(*question) in answers for _ in range(_TRIES)]

    def play(self, kind: str) -> Iterator[tuple[int, bool]]:
        """The rating before each puzzle, and whether it was solved."""
        answers: list[tuple[int, bool]] = []
        seen: list[Puzzle] = []
        while True:
            rating, met = rating_after(answers), self._generator.choice(self._searches)
            latest, met = set(seen[-NOT_AGAIN_WITHIN:]), self._generator.sample(met, len(met))
            fresh = (each for each in met if each.puzzle not in latest)
            if found := next(nearest_first(fresh, suited_to(rating)), None):
                solved = self._generator.choice(self._tries[found.puzzle, kind])
                answers.append((found.difficulty, solved))
                seen.append(found.puzzle)
                yield rating, solved


def settled(pool: Pool, kind: str, answers: int) -> Sequence[float]:
    """The mean rating, and the share of right answers."""
    return [fmean(column) for column in zip(*islice(pool.play(kind), SETTLING, answers), strict=True)]


if __name__ == "__main__":
    for name in GAMES:
        puzzles = Pool(name, SEARCHES)
        print(name, *("{} {:.0f} ({:.0%})".format(kind, *settled(puzzles, kind, ANSWERS)) for kind in RUNGS), sep=" | ")
