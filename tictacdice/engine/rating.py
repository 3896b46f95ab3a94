"""How hard a puzzle is, and how good a player is at them, on one Elo scale.

A puzzle is harder the fewer of the rungs from Beginner to Owl solve it, and the smaller its gap to the next move.
`dev.py lessons` lets the rungs answer puzzles, and prints where their ratings settle. Few puzzles are easy enough for
Beginner, and the 3×3 board has few that are hard enough for Owl.
"""

from collections.abc import Iterable
from math import log2, log10
from statistics import fmean

from tictacdice.engine.evaluator import solver_for
from tictacdice.engine.opponents import JUDGES
from tictacdice.engine.puzzles import LEAST_GAP, Find, answers_of

FIRST_RATING = 1000
EASY, MEDIUM, HARD = 800, 1150, 1500
"""Difficulties that every game has."""
_HARDEST = 1950
"""A puzzle with the least gap that no rung solves."""
_FOR_ALL_RUNGS = 1000
_FOR_TWICE_THE_GAP = 150
_SCALE = 400
_EDGE = round(_SCALE * log10(2))
"""A player this far above a puzzle solves it two times in three."""
_FIRST_STEP, _LEAST_STEP = 80, 24
_LOWEST = 100


def rungs_solving(find: Find) -> dict[str, float]:
    """How often each rung from Beginner to Owl would play an answer."""
    puzzle, rules, answers = find.puzzle, find.puzzle.rules, len(answers_of(find.ranked))
    scores = solver_for(rules).round_scores(puzzle.position, puzzle.roll, [scored.move for scored in find.ranked])
    blind = answers / len(scores)
    chances = {"beginner": blind + rules.beginner_care * (find.alden_finds - blind), "alden": find.alden_finds}
    for kind, judge in JUDGES.items():
        weights = judge.weights(rules, scores)
        chances[kind] = sum(weights[:answers]) / sum(weights)
    return chances


def difficulty_of(find: Find) -> int:
    solving = fmean(rungs_solving(find).values())
    return round(_HARDEST - _FOR_ALL_RUNGS * solving - _FOR_TWICE_THE_GAP * log2(find.gap / LEAST_GAP))


def suited_to(rating: int) -> int:
    """The difficulty to offer."""
    return rating - _EDGE


def rating_after(answers: Iterable[tuple[int | None, bool]]) -> int:
    """From each puzzle's difficulty and whether it was solved, oldest first. The first answers move it most.

    A puzzle whose difficulty was not stored was chosen to suit the player too, and counts as one that did.
    """
    rating = float(FIRST_RATING)
    for number, (difficulty, solved) in enumerate(answers):
        if difficulty is None:
            difficulty = min(max(suited_to(round(rating)), EASY), MEDIUM)
        expected = 1 / (1 + 10 ** ((difficulty - rating) / _SCALE))
        rating = max(_LOWEST, rating + max(_LEAST_STEP, _FIRST_STEP - 2 * number) * (solved - expected))
    return round(rating)
