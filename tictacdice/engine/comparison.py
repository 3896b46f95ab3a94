"""Finds a fact that tells a move from a better one. The sentences for it are the window's."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from tictacdice.engine.evaluator import Scored, rank_moves, score
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade
from tictacdice.engine.rules import Move, Position, Roll, Rules


class Measure(Enum):
    """Those that suit any game. Each game's gauges bring their own."""

    WINS_AT_ONCE = auto()
    NEXT_ROLL = auto()
    """The mover's score if one side's next roll is the one on which the moves differ most."""
    SCORE = auto()
    """The mover's score, where a move ends the round and so has no next roll."""


class Difference(Struct, frozen=True):
    move: Move
    better: Move
    measure: Enum
    side: int
    """Whose lines or whose roll it is about."""
    of_move: float
    of_better: float
    lines: tuple[int, ...] = ()
    total: int = 0
    """The next roll, where the measure names one."""


class Compared(Grade, frozen=True):
    """A move that was not the best, with what the best had over it."""

    difference: Difference


def next_best(ranked: Sequence[Scored]) -> Scored | None:
    """The first move that scores less than the best."""
    return next((scored for scored in ranked if scored.score < ranked[0].score), None)


def compare(rules: Rules, position: Position, roll: Roll, move: Move, better: Move) -> Difference:
    """The plainest fact that favours `better`. The last resort needs the solver."""
    mover = position.mover
    worse, good = (rules.play(position, roll, each) for each in (move, better))
    if good.ended and good.ended.winner == mover and not (worse.ended and worse.ended.winner == mover):
        return Difference(move, better, Measure.WINS_AT_ONCE, mover, 0, 1, good.ended.lines)
    after = worse.position, good.position
    if good.ended or worse.ended:
        low, high = (score(rules, each, mover) for each in after)
        return Difference(move, better, Measure.SCORE, mover, low, high)
    for gauge in GAMES[rules.name].gauges:
        side = mover ^ gauge.of_other_side
        readings = [gauge.read(rules, each, side) for each in after]
        less, more = reversed(readings) if gauge.of_other_side else readings
        if more.figure > less.figure:
            lines = tuple(line for line in more.lines if line not in less.lines) or more.lines
            return Difference(move, better, gauge.measure, side, readings[0].figure, readings[1].figure, lines)
    # On a grid of one's own, it is one's own roll that a move prepares for.
    side = 1 - mover if rules.shared_board else mover
    lows, highs = (_by_next_roll(rules, each, mover, side) for each in after)
    total = max(lows, key=lambda total: highs[total] - lows[total])
    return Difference(move, better, Measure.NEXT_ROLL, side, lows[total], highs[total], total=total)


def _by_next_roll(rules: Rules, position: Position, player: int, roller: int) -> dict[int, float]:
    """The player's score for each total that `roller` could roll next in this round, with perfect play."""
    ways = ways_to_roll(rules.dice)
    rolls = {total: rules.roll_of(total) for total in ways}
    best = {total: rank_moves(rules, position, roll)[0] for total, roll in rolls.items()}
    if position.mover == roller:
        return {total: top.score if roller == player else 1 - top.score for total, top in best.items()}
    scores = dict.fromkeys(ways, 0.0)
    for first, top in best.items():
        step = rules.play(position, rolls[first], top.move)
        if step.ended:
            then = dict.fromkeys(ways, score(rules, step.position, player))
        else:
            then = _by_next_roll(rules, step.position, player, roller)
        for total in ways:
            scores[total] += then[total] * ways[first] / 6**rules.dice
    return scores
