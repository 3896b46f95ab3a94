"""Finds the idea and the figure that tell a move from a better one. The sentences for them are the window's."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.evaluator import Scored, best_by_roll, score
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.gauges import Gauge
from tictacdice.engine.ideas import Idea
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
    idea: Idea | None = None


class Compared(Grade, frozen=True):
    """A move that was not the best, with what the best had over it."""

    difference: Difference


def next_best(ranked: Sequence[Scored]) -> Scored | None:
    """The first move that scores less than the best."""
    return next((scored for scored in ranked if scored.score < ranked[0].score), None)


def idea_of(
    rules: Rules, position: Position, roll: Roll, move: Move, better: Move, first: Idea | None = None
) -> Idea | None:
    """The idea that `better` has and `move` lacks; `first`, if that is one. It is quick, and needs no solver."""
    tests = GAMES[rules.name].ideas
    for idea in sorted(tests, key=lambda idea: idea is not first):
        having = tests[idea].moves(rules, position, roll)
        if better in having and move not in having:
            return idea
    return None


def missed_idea(rules: Rules, grade: Grade) -> Idea | None:
    turn = grade.turn
    return idea_of(rules, turn.before, turn.roll, turn.move, grade.best) if grade.loss else None


def compare(
    rules: Rules, position: Position, roll: Roll, move: Move, better: Move, first: Idea | None = None
) -> Difference:
    """The idea that favours `better`, if one does, and the plainest figure. The last resort needs the solver."""
    game, idea = GAMES[rules.name], idea_of(rules, position, roll, move, better, first)
    fitting = game.ideas[idea].gauge if idea else None
    gauges = sorted(game.gauges, key=lambda gauge: gauge is not fitting)
    return replace(_measured(rules, position, roll, move, better, gauges), idea=idea)


def _measured(
    rules: Rules, position: Position, roll: Roll, move: Move, better: Move, gauges: Sequence[Gauge]
) -> Difference:
    mover = position.mover
    worse, good = (rules.play(position, roll, each) for each in (move, better))
    if good.ended and good.ended.winner == mover and not (worse.ended and worse.ended.winner == mover):
        return Difference(move, better, Measure.WINS_AT_ONCE, mover, 0, 1, good.ended.lines)
    after = worse.position, good.position
    if good.ended or worse.ended:
        low, high = (score(rules, each, mover) for each in after)
        return Difference(move, better, Measure.SCORE, mover, low, high)
    for gauge in gauges:
        side = mover ^ gauge.of_other_side
        readings = [gauge.read(rules, each, side) for each in after]
        less, more = reversed(readings) if gauge.of_other_side else readings
        if more.figure > less.figure:
            lines = tuple(line for line in more.lines if gauge.traces_all or line not in less.lines) or more.lines
            return Difference(move, better, gauge.measure, side, readings[0].figure, readings[1].figure, lines)
    # On a grid of one's own, it is one's own roll that a move prepares for.
    side = 1 - mover if rules.shared_board else mover
    lows, highs = (_by_next_roll(rules, each, mover, side) for each in after)
    total = max(lows, key=lambda total: highs[total] - lows[total])
    return Difference(move, better, Measure.NEXT_ROLL, side, lows[total], highs[total], total=total)


def _by_next_roll(rules: Rules, position: Position, player: int, roller: int) -> dict[int, float]:
    """The player's score for each total that `roller` could roll next in this round, with perfect play."""
    ways = ways_to_roll(rules.dice)
    best = best_by_roll(rules, position)
    if position.mover == roller:
        return {total: top.score if roller == player else 1 - top.score for total, top in best.items()}
    scores = dict.fromkeys(ways, 0.0)
    for first, top in best.items():
        step = rules.play(position, rules.roll_of(first), top.move)
        if step.ended:
            then = dict.fromkeys(ways, score(rules, step.position, player))
        else:
            then = _by_next_roll(rules, step.position, player, roller)
        for total in ways:
            scores[total] += then[total] * ways[first] / 6**rules.dice
    return scores
