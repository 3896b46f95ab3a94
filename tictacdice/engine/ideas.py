"""The named ideas behind good moves. Each is an exact test that needs no solver."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum, auto

from msgspec import Struct

from tictacdice.engine.gauges import Gauge
from tictacdice.engine.highlights import Highlight, Highlights
from tictacdice.engine.rules import Move, Position, Roll, Rules, wins_round


class Idea(StrEnum):
    """The values are stored, and printed by `review --json`, so neither they nor their meanings ever change."""

    FINISH = auto()
    ONE_LINE = auto()
    SPLIT = auto()
    SPEND_LOW = auto()
    CHEAPEST_LINE = auto()
    KEEP_LOW = auto()
    WINNING_ROLLS = auto()
    MIDDLE_TOTALS = auto()
    FEW_NUMBERS = auto()
    BLOCK = auto()
    THREAT = auto()
    FORK = auto()
    BUSY_CELL = auto()
    TWO_THREATS = auto()
    GIVE_UP_LEAST = auto()
    MANY_LINES = auto()
    COUNT_THREATS = auto()
    CROWDED_CELL = auto()
    RIGHT_MARKER = auto()
    BLOCK_AND_THREAT = auto()
    CORNERS = auto()


Course = Mapping[Idea, tuple[Idea, ...]]
"""The ideas that have a lesson, in the order in which they are taught. Each lists the lessons that it has replaced."""


class IdeaTest(Struct, frozen=True):
    merit: Callable[[Rules, Position, Roll, Move], int | tuple[int, ...]]
    """How much of the idea a move has."""
    highlights: Callable[[Rules, Position, Move, Move], Highlights]
    """What shows the idea on the board, given a move and the rival that it is compared with."""
    gauges: tuple[Gauge, ...] = ()
    """The figures that show it best, if the game's first that differs might not."""

    def best_of(self, rules: Rules, position: Position, roll: Roll, moves: Iterable[Move]) -> list[Move]:
        merits = {move: self.merit(rules, position, roll, move) for move in moves}
        most = max(merits.values())
        return [move for move, merit in merits.items() if merit == most]

    def moves(self, rules: Rules, position: Position, roll: Roll) -> set[Move]:
        """Those that have the idea: no legal move has more of it, and some move has less."""
        legal = rules.moves(position, roll)
        having = self.best_of(rules, position, roll, legal)
        return set(having) if len(having) < len(legal) else set()


def _finished_lines(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    # A move that removes a marker holds cells that are taken, and finishes nothing.
    removes = rules.shared_board and move & (position.mine | position.theirs)
    return () if removes else tuple(Highlight(line, position.mover) for line in rules.full_lines(position.mine | move))


FINISHING = {Idea.FINISH: IdeaTest(wins_round, _finished_lines)}
"""The one idea that suits any game."""
