"""The ideas of Dice and Shuffled. Low numbers fill a line on the classic grid, and are small change on another."""

from typing import cast

from tictacdice.engine.bits import covers
from tictacdice.engine.games.dice_gauges import winning_ways
from tictacdice.engine.games.number_grid import NumberGridRules, sum_of
from tictacdice.engine.ideas import FINISHING, Idea, IdeaTest
from tictacdice.engine.rules import Move, Position, Roll, Rules

_LOW = 0b1111
"""The numbers 1 to 4."""


def _stays_in_line(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    """All of the move lies in the begun line whose open numbers add up to least."""
    lacking = {line: sum_of(line & ~position.mine) for line in rules.lines if line & position.mine}
    return any(covers(line, move) and lack == min(lacking.values()) for line, lack in lacking.items())


def _numbers(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return move.bit_count()


def _low_spent(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return (move & _LOW).bit_count()


def _low_kept(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return (_LOW & ~(position.mine | move)).bit_count()


def _cheapness(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return -min(sum_of(line & ~(position.mine | move)) for line in rules.lines)


def _winning_rolls(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return winning_ways(cast(NumberGridRules, rules), position.mine | move)


DICE_IDEAS = FINISHING | {
    Idea.ONE_LINE: IdeaTest(_stays_in_line),
    Idea.SPLIT: IdeaTest(_numbers),
    Idea.SPEND_LOW: IdeaTest(_low_spent),
    Idea.CHEAPEST_LINE: IdeaTest(_cheapness),
    Idea.WINNING_ROLLS: IdeaTest(_winning_rolls),
}
SHUFFLED_IDEAS = FINISHING | {
    Idea.ONE_LINE: IdeaTest(_stays_in_line),
    Idea.CHEAPEST_LINE: IdeaTest(_cheapness),
    Idea.KEEP_LOW: IdeaTest(_low_kept),
    Idea.WINNING_ROLLS: IdeaTest(_winning_rolls),
}
