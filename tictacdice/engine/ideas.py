"""The named ideas behind good moves. Each is an exact test that needs no solver."""

from collections.abc import Callable
from enum import StrEnum, auto

from msgspec import Struct

from tictacdice.engine.gauges import Gauge
from tictacdice.engine.rules import Move, Position, Roll, Rules, wins_round


class Idea(StrEnum):
    """The values are stored, and printed by `review --json`, so they never change. Lessons come in this order."""

    FINISH = auto()
    ONE_LINE = auto()
    SPLIT = auto()
    SPEND_LOW = auto()
    CHEAPEST_LINE = auto()
    KEEP_LOW = auto()
    WINNING_ROLLS = auto()
    BLOCK = auto()
    THREAT = auto()
    FORK = auto()
    BUSY_CELL = auto()
    TWO_THREATS = auto()
    GIVE_UP_LEAST = auto()


class IdeaTest(Struct, frozen=True):
    merit: Callable[[Rules, Position, Roll, Move], int | tuple[int, ...]]
    """How much of the idea a move has."""
    gauge: Gauge | None = None
    """The figure that shows it best, if the game's first that differs might not."""

    def moves(self, rules: Rules, position: Position, roll: Roll) -> set[Move]:
        """Those that have the idea: no legal move has more of it, and some move has less."""
        merits = {move: self.merit(rules, position, roll, move) for move in rules.moves(position, roll)}
        most = max(merits.values())
        having = {move for move, merit in merits.items() if merit == most}
        return having if len(having) < len(merits) else set()


FINISHING = {Idea.FINISH: IdeaTest(wins_round)}
"""The one idea that suits any game."""
