"""What the forms of Tic-Tac-Toe Dice share: a grid each, on which a roll crosses out numbers that add up.

Cell `i` holds the number `i + 1`, wherever it lies.
"""

from collections.abc import Sequence
from functools import cache

from tictacdice.engine.bits import cells_of, mask_of
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.rules import PASS, Move, Position, Roll, RoundEnd, Rules, by_player

CELLS = 12
FULL_SUM = 78
WAYS = ways_to_roll(2)


@cache
def sum_of(cells: int) -> int:
    return sum(cell + 1 for cell in cells_of(cells))


def open_sum(marks: int) -> int:
    return FULL_SUM - sum_of(marks)


@cache
def sets_adding_to(total: int, smallest: int = 1) -> tuple[Move, ...]:
    if total == 0:
        return (0,)
    numbers = range(min(total, CELLS), smallest - 1, -1)
    return tuple(1 << (n - 1) | rest for n in numbers for rest in sets_adding_to(total - n, n + 1))


def legal_sets(marks: int, total: int) -> tuple[Move, ...]:
    return tuple(cells for cells in sets_adding_to(total) if not cells & marks)


@cache
def playable_ways(marks: int) -> int:
    """How many of the 36 rolls this grid can play."""
    return sum(ways for total, ways in WAYS.items() if legal_sets(marks, total))


class NumberGridRules(Rules):
    family = "dice"
    dice = 2
    rounds = 5
    shared_board = False
    cell_names = tuple(str(cell + 1) for cell in range(CELLS))

    def __init__(self, grid: Sequence[Sequence[int]]) -> None:
        self.layout = tuple(tuple(number - 1 for number in row) for row in grid)
        self.rows = tuple(map(mask_of, self.layout))
        self.columns = tuple(map(mask_of, zip(*self.layout, strict=True)))
        self.lines = self.rows + self.columns

    def moves(self, position: Position, roll: Roll) -> tuple[Move, ...]:
        return legal_sets(position.mine, sum(roll)) or (PASS,)

    def winning_totals(self, marks: int) -> list[int]:
        """The rolls with which this grid would finish a line."""
        needs = [(marks | line, need) for line in self.lines if (need := sum_of(line & ~marks)) <= max(WAYS)]
        return [total for total in WAYS if any(legal_sets(taken, total - need) for taken, need in needs)]

    def won_round(self, position: Position, move: Move) -> RoundEnd | None:
        marks = position.mine | move
        lines = tuple(line for line in self.lines if line & move and marks & line == line)
        return RoundEnd(by_player(position.mover, marks, position.theirs), position.mover, lines) if lines else None
