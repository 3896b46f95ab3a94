"""Changes to a position that is being set up. The result may be impossible; `Rules.check` says why."""

from msgspec.structs import replace

from tictacdice.engine.notation import cell_names
from tictacdice.engine.rules import Grid, Position, Rules, Start, by_player


def with_cell_changed(position: Position, cell: int, owner: int | None) -> Position:
    """A side's own cell is marked or cleared. A shared one goes from empty to player 0, to player 1, to empty."""
    bit, (first, second) = 1 << cell, position.marks
    if owner is not None:
        marks = by_player(owner, position.marks[owner] ^ bit, position.marks[1 - owner])
    elif second & bit:
        marks = first, second ^ bit
    else:
        marks = first ^ bit, second | first & bit
    return replace(position, marks=marks)


def with_numbers_swapped(rules: Rules, one: int, other: int) -> Grid:
    """The grid on which these two cells have changed places."""
    places = {one: other, other: one}
    return tuple(tuple(places.get(cell, cell) + 1 for cell in row) for row in rules.layout)


def with_sides_swapped(position: Position) -> Position:
    marks, totals, wins = ((second, first) for first, second in (position.marks, position.totals, position.wins))
    return Position(marks, 1 - position.mover, 1 - position.starter, position.round, totals, wins)


def start_at(rules: Rules, position: Position) -> Start:
    """Leaves out whatever a record may take for granted."""
    first, second = (" ".join(cell_names(rules, marks)) for marks in position.marks)
    return Start(
        marks=(first, second) if any(position.marks) else None,
        starter=position.starter if rules.rounds > 1 and position.starter != position.mover else None,
        round=position.round if position.round != 1 + sum(position.wins) else None,
        totals=position.totals if any(position.totals) else None,
        wins=position.wins if any(position.wins) else None,
    )
