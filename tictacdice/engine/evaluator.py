"""Exact scores. Perfect play, hints, the review and `analyze` all ask here.

A score is the mover's expected result under perfect play: a win 1, a draw 1/2, a loss 0.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Protocol

from msgspec import Struct

from tictacdice.engine.rules import Move, Position, Roll, Rules, wins_round

# Above the rounding error of float32 sums, and below one step of a 16-bit table.
TIE = 2e-6


class Solver(Protocol):
    def score(self, position: Position) -> float:
        """The mover's score before rolling."""

    def move_scores(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]: ...

    def tie_breaks(self, position: Position, roll: Roll, moves: Sequence[Move]) -> list[float]:
        """Orders moves of equal score: the higher, the more sensible it looks."""


class Scored(Struct, frozen=True):
    move: Move
    score: float


@cache
def solver_for(rules: Rules) -> Solver:
    """Loads NumPy, so the window calls it on the worker only."""
    solver: Solver = import_module(f"tictacdice.engine.solvers.{rules.family}").make_solver(rules)
    return solver


def score(rules: Rules, position: Position, player: int) -> float:
    """One side's score before the next roll."""
    if outcome := rules.outcome(position):
        return outcome.score(player)
    movers = solver_for(rules).score(position)
    return movers if player == position.mover else 1 - movers


def rank_moves(rules: Rules, position: Position, roll: Roll) -> list[Scored]:
    """Every legal move, best first. Moves that tie for best get the very same score."""
    solver, moves = solver_for(rules), rules.moves(position, roll)
    scores = solver.move_scores(position, roll, moves)
    ranked = sorted(map(Scored, moves, scores), key=lambda scored: -scored.score)
    top = ranked[0].score
    tied = [scored.move for scored in ranked if scored.score >= top - TIE]
    if len(tied) > 1:
        wins = sorted((move for move in tied if wins_round(rules, position, roll, move)), key=int.bit_count)
        rest = [move for move in tied if move not in wins]
        if len(rest) > 1:
            sense = dict(zip(rest, solver.tie_breaks(position, roll, rest), strict=True))
            rest.sort(key=lambda move: -sense[move])
        ranked[: len(tied)] = [Scored(move, top) for move in wins + rest]
    return ranked
