"""Exact scores. Perfect play, hints, the review and `analyze` all ask here.

A score is the mover's expected result under perfect play: a win 1, a draw 1/2, a loss 0.

Among tied moves a win comes first, and then the best chance of winning the round.
"""

from functools import lru_cache

from msgspec import Struct

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, Position, Roll, Rules, Solver, wins_round

# Above the rounding error of float32 sums, and below one step of a 16-bit table.
TIE = 2e-6


class Scored(Struct, frozen=True):
    move: Move
    score: float


@lru_cache(maxsize=8)
def solver_for(rules: Rules) -> Solver:
    """Loads NumPy, so the window calls it on the worker only."""
    load = GAMES[rules.name].load_solver
    if load is None:
        raise Problem(Cause.NO_SOLVER, game=rules.name)
    return load(rules)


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
            sense = dict(zip(rest, solver.round_scores(position, roll, rest), strict=True))
            rest.sort(key=lambda move: -sense[move])
        ranked[: len(tied)] = [Scored(move, top) for move in wins + rest]
    return ranked


def best_by_roll(rules: Rules, position: Position) -> dict[int, Scored]:
    """The best move for each total that could be rolled."""
    return {total: rank_moves(rules, position, rules.roll_of(total))[0] for total in ways_to_roll(rules.dice)}
