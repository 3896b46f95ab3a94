"""The one place that gives a match its rules and its first position."""

from functools import lru_cache

from msgspec.structs import replace

from tictacdice.engine.notation import cell_names, read_cells
from tictacdice.engine.record import Record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Grid, Position, Rules, Start


def rules_of(record: Record) -> Rules:
    return _arranged(GAMES[record.game].rules, record.grid)


@lru_cache(maxsize=16)
def _arranged(rules: Rules, grid: Grid | None) -> Rules:
    return rules.arranged(grid)


def start_position(rules: Rules, first: int, start: Start | None) -> Position:
    if start is None:
        return rules.start(first)
    own, other = (read_cells(rules, text) for text in start.marks or ("", ""))
    wins = start.wins or (0, 0)
    position = Position(
        marks=(own, other),
        mover=first,
        starter=first if start.starter is None else start.starter,
        round=1 + sum(wins) if start.round is None else start.round,
        totals=start.totals or (0, 0),
        wins=wins,
    )
    rules.check(position)
    return position


def standard_start(rules: Rules, opening: Position, start: Start | None) -> Start | None:
    """With its marks in standard notation; None when it changes nothing."""
    if start is None or opening == rules.start(opening.mover):
        return None
    own, other = (" ".join(cell_names(rules, marks)) for marks in opening.marks)
    return replace(start, marks=start.marks and (own, other))
