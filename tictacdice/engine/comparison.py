"""Finds the idea and the figure that tell a move from a better one. The sentences for them are the window's.

The figure is the idea's own if it has one, or else the first of the game's gauges that favours the better move.
"""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.evaluator import Scored, best_by_roll, score
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.gauges import Gauge
from tictacdice.engine.highlights import Highlight, Highlights
from tictacdice.engine.ideas import Idea
from tictacdice.engine.naming import Question, lesson_overruled, name_idea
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
    position: Position
    move: Move
    better: Move
    measure: Enum
    side: int
    """Whose lines or whose roll it is about."""
    of_move: float
    of_better: float
    highlights: Highlights = ()
    """Those of the idea, or else of the figure."""
    total: int = 0
    """The next roll, where the measure names one."""
    idea: Idea | None = None
    overruled: Idea | None = None
    """A lesson that `move` follows and `better` breaks."""


class Compared(Grade, frozen=True):
    """A move that was not the best, with what the best had over it."""

    difference: Difference


def next_best(ranked: Sequence[Scored]) -> Scored | None:
    """The first move that scores less than the best."""
    return next((scored for scored in ranked if scored.score < ranked[0].score), None)


def compare(question: Question) -> Difference | None:
    """The idea that explains the better move, if one does, and the plainest figure. None if no move is worse.

    The last resort needs the solver.
    """
    rules, position, better = question.rules, question.position, question.better
    game, named = GAMES[rules.name], name_idea(question)
    if named is None:
        least = question.scores[better]
        worse = (move for move, worth in question.scores.items() if worth < least)
        rival = next(worse, None) if question.played is None else question.played
        if rival is None:
            return None
        difference = _measured(rules, position, question.roll, rival, better, game.gauges)
    else:
        test = game.ideas[named.idea]
        difference = _measured(rules, position, question.roll, named.rival, better, (*test.gauges, *game.gauges))
        shown = test.highlights(rules, position, better, named.rival)
        difference = replace(difference, idea=named.idea, highlights=shown or difference.highlights)
    return replace(difference, overruled=lesson_overruled(question))


def _measured(
    rules: Rules, position: Position, roll: Roll, move: Move, better: Move, gauges: Sequence[Gauge]
) -> Difference:
    mover = position.mover
    worse, good = (rules.play(position, roll, each) for each in (move, better))
    if good.ended and good.ended.winner == mover and not (worse.ended and worse.ended.winner == mover):
        won = tuple(Highlight(line, mover) for line in good.ended.lines)
        return Difference(position, move, better, Measure.WINS_AT_ONCE, mover, 0, 1, won)
    after = worse.position, good.position
    if good.ended or worse.ended:
        low, high = (score(rules, each, mover) for each in after)
        return Difference(position, move, better, Measure.SCORE, mover, low, high)
    for gauge in gauges:
        side = mover ^ gauge.of_other_side
        readings = [gauge.read(rules, each, side) for each in after]
        less, more = reversed(readings) if gauge.of_other_side else readings
        if more.figure > less.figure:
            lines = tuple(each for each in more.highlights if each not in less.highlights) or more.highlights
            low, high = (reading.figure for reading in readings)
            return Difference(position, move, better, gauge.measure, side, low, high, lines)
    # On a grid of one's own, it is one's own roll that a move prepares for.
    side = 1 - mover if rules.shared_board else mover
    lows, highs = (_by_next_roll(rules, each, mover, side) for each in after)
    total = max(lows, key=lambda total: highs[total] - lows[total])
    return Difference(position, move, better, Measure.NEXT_ROLL, side, lows[total], highs[total], total=total)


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
