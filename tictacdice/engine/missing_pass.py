"""Finds a pass that was left out of a record of real dice.

No seed shows the gap. It gives the later moves to the wrong sides, so the first illegal move may come much later.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from tictacdice.engine.errors import Problem
from tictacdice.engine.notation import read_move
from tictacdice.engine.record import Turn
from tictacdice.engine.rules import PASS, Move, Position, Roll, Rules

# How many turns to look at on each side of the fault, and how many ways of reading them to follow.
_REACH = 30
_WIDTH = 100

# For each position: the fewest passes that lead to it, and the turns that the first of them may come before.
_Readings = dict[Position, tuple[int, frozenset[int]]]


def gaps_before(rules: Rules, positions: Sequence[Position], turns: Sequence[Turn]) -> list[int]:
    """The indices of the turns that a missing pass may come before; none if no pass makes the record legal.

    `positions` holds the one before each turn, up to the turn that is illegal.
    """
    fault = len(positions) - 1
    first = max(0, fault - _REACH)
    # With enough passes any slip could be explained away, so whoever wrote some down is taken to have missed one.
    most = 1 if any(turn.move.strip().lower() == "pass" for turn in turns) else 2 * _REACH
    readings: _Readings = {positions[first]: (0, frozenset())}
    for index, turn in enumerate(turns[first : fault + _REACH], first):
        try:
            move = read_move(rules, turn.move)
        except Problem:
            break
        if not rules.is_roll(turn.roll):
            break
        following: _Readings = {}
        for position, (passes, gaps) in readings.items():
            for after, added in _ways_to_play(rules, position, turn.roll, move, passes < most):
                _keep(following, after, passes + added, gaps or frozenset([index] * added))
        readings = dict(sorted(following.items(), key=lambda reading: reading[1][0])[:_WIDTH])
    fewest = min((passes for passes, _ in readings.values()), default=0)
    return sorted({gap for passes, gaps in readings.values() if passes == fewest for gap in gaps})


def _ways_to_play(
    rules: Rules, position: Position, roll: Roll, move: Move, may_pass: bool
) -> Iterator[tuple[Position, int]]:
    """Where the move leads as written, and after one pass."""
    if rules.outcome(position):
        return
    befores = [position]
    rolls = product(range(1, 7), repeat=rules.dice)
    if may_pass and (stuck := next((other for other in rolls if rules.moves(position, other) == (PASS,)), None)):
        befores.append(rules.play(position, stuck, PASS).position)
    for passes, before in enumerate(befores):
        if move in rules.moves(before, roll):
            yield rules.play(before, roll, move).position, passes


def _keep(readings: _Readings, position: Position, passes: int, gaps: frozenset[int]) -> None:
    known, known_gaps = readings.get(position, (passes, gaps))
    if passes <= known:
        readings[position] = passes, gaps | known_gaps if passes == known else gaps
