"""Building a move cell by cell, from nothing but the list of legal moves."""

from collections.abc import Sequence

from tictacdice.engine.bits import covers, union
from tictacdice.engine.rules import Move


def joinable(moves: Sequence[Move], selection: int) -> int:
    """The cells of every legal move that this selection is a part of."""
    return union(move for move in moves if covers(move, selection))


def toggle(moves: Sequence[Move], selection: int, cell: int) -> int | None:
    """The selection after picking a cell, or None when the cell fits no legal move."""
    bit = 1 << cell
    if selection & bit:
        return selection ^ bit
    if joinable(moves, selection) & bit:
        return selection | bit
    return bit if union(moves) & bit else None
