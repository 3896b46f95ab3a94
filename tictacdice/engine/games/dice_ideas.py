"""The ideas of Dice and Shuffled. Low numbers fill a line on the classic grid, and are small change on another."""

from typing import cast

from tictacdice.engine.bits import covers
from tictacdice.engine.games.dice_gauges import cheapest_line, lines_in_reach, needs_of, winning_ways
from tictacdice.engine.games.number_grid import NumberGridRules, sum_of
from tictacdice.engine.highlights import Highlights
from tictacdice.engine.ideas import FINISHING, Course, Idea, IdeaTest
from tictacdice.engine.rules import Move, Position, Roll, Rules

_LOW = 0b1111
"""The numbers 1 to 4."""
_MIDDLE = range(5, 10)
"""Two rolls in three have one of these totals."""


def _best_begun_lines(rules: Rules, position: Position) -> list[int]:
    """Those whose open numbers add up to least."""
    lacking = {line: sum_of(line & ~position.mine) for line in rules.lines if line & position.mine}
    return [line for line, lack in lacking.items() if lack == min(lacking.values())]


def _stays_in_line(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    return any(covers(line, move) for line in _best_begun_lines(rules, position))


def _numbers(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return move.bit_count()


def _numbers_saved(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return -move.bit_count()


def _low_spent(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return (move & _LOW).bit_count()


def _low_kept(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return (_LOW & ~(position.mine | move)).bit_count()


def _cheapness(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return -min(sum_of(line & ~(position.mine | move)) for line in rules.lines)


def _winning_rolls(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return winning_ways(rules, position.mine | move)


def _middle_totals(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    marks = position.mine | move
    winning = _MIDDLE if rules.full_lines(marks) else cast(NumberGridRules, rules).winning_totals(marks)
    return sum(total in _MIDDLE for total in winning)


def _show_begun_line(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    lines = [line for line in _best_begun_lines(rules, position) if covers(line, move)]
    return tuple(needs_of(line, position.mine | move, position.mover) for line in lines[:1])


def _show_low_numbers(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    return (needs_of(_LOW, position.mine | move, position.mover),)


def _show_cheapest_line(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    marks = position.mine | move
    return (needs_of(cheapest_line(rules.lines, marks), marks, position.mover),)


def _show_winning_totals(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    """Where no total would win, the line that comes nearest."""
    in_reach = lines_in_reach(rules, position.mine | move, position.mover)
    return in_reach or _show_cheapest_line(rules, position, move, rival)


_ON_ANY_GRID = FINISHING | {
    Idea.WINNING_ROLLS: IdeaTest(_winning_rolls, _show_winning_totals),
    Idea.CHEAPEST_LINE: IdeaTest(_cheapness, _show_cheapest_line),
    Idea.ONE_LINE: IdeaTest(_stays_in_line, _show_begun_line),
    Idea.FEW_NUMBERS: IdeaTest(_numbers_saved, _show_winning_totals),
}
DICE_IDEAS = _ON_ANY_GRID | {
    Idea.SPEND_LOW: IdeaTest(_low_spent, _show_low_numbers),
    Idea.SPLIT: IdeaTest(_numbers, _show_winning_totals),
}
SHUFFLED_IDEAS = _ON_ANY_GRID | {
    Idea.MIDDLE_TOTALS: IdeaTest(_middle_totals, _show_winning_totals),
    Idea.KEEP_LOW: IdeaTest(_low_kept, _show_winning_totals),
}

DICE_COURSE: Course = {
    Idea.FINISH: (),
    Idea.WINNING_ROLLS: (Idea.ONE_LINE, Idea.SPLIT, Idea.SPEND_LOW, Idea.CHEAPEST_LINE),
}
SHUFFLED_COURSE: Course = {
    Idea.FINISH: (),
    Idea.MIDDLE_TOTALS: (Idea.ONE_LINE, Idea.CHEAPEST_LINE),
    Idea.FEW_NUMBERS: (Idea.KEEP_LOW,),
    Idea.WINNING_ROLLS: (),
}
