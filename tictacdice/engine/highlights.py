"""What a reason points at on the board."""

from msgspec import Struct


class Highlight(Struct, frozen=True):
    """A line to outline. At most one of its three facts is given, to stand beside it."""

    line: int
    side: int
    """Whose line it is."""
    wins_on: tuple[int, ...] = ()
    """The totals that would finish it."""
    needs: int = 0
    """The sum of the numbers that it would still lack."""
    counts: int = 0
    """What it adds to the count that an idea asks for."""


Highlights = tuple[Highlight, ...]
