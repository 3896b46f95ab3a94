"""What a game can count on a board, to tell why one move is better than another."""

from collections.abc import Callable
from enum import Enum

from msgspec import Struct

from tictacdice.engine.highlights import Highlights
from tictacdice.engine.rules import Position, Rules


class Reading(Struct, frozen=True):
    figure: float
    """A count, or a chance from 0 to 1."""
    highlights: Highlights = ()
    """The lines that the figure comes from."""


class Gauge(Struct, frozen=True):
    """A figure that is good for the side that has more of it."""

    measure: Enum
    read: Callable[[Rules, Position, int], Reading]
    """For one side, in the position after a move."""
    of_other_side: bool = False
