"""Counts which ideas explain Beginner's slips."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.naming import Question, idea_of, lesson_overruled
from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import loss_of, slip_of

SLIPS = 2_000
_ROUNDS_ON_A_GRID = 50


def _slips(game: str) -> Iterator[Question]:
    """From first rounds between two Beginners."""
    generator = Random("figures")
    for batch in count():
        rules = GAMES[game].rules.arranged(GAMES[game].rules.deal(f"figures:{batch}"))
        for _ in range(_ROUNDS_ON_A_GRID):
            position, ended = rules.start(0), None
            while not ended:
                roll = tuple(generator.choices(range(1, 7), k=rules.dice))
                move = OPPONENTS["beginner"].choose(rules, position, roll, generator)
                if slip_of(loss_of(ranked := rank_moves(rules, position, roll), move)):
                    yield Question.about(rules, position, roll, ranked, move)
                step = rules.play(position, roll, move)
                position, ended = step.position, step.ended


def reasons() -> None:
    for name, game in GAMES.items():
        slips = list(islice(_slips(name), SLIPS))
        named = Counter(map(idea_of, slips))
        overruled = sum(lesson_overruled(slip) is not None for slip in slips)
        print(f"{name}: an idea explains {1 - named[None] / SLIPS:.1%}, and {overruled / SLIPS:.1%} followed a lesson")
        print(" ", ", ".join(f"{idea} {named[idea] / SLIPS:.1%}" for idea in game.ideas_as_taught), flush=True)
