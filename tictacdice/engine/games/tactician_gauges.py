"""How near each side of Tic Tactician is to a line. An open line holds none of the other side's markers."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from tictacdice.engine.bits import union
from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.engine.gauges import Gauge, Reading
from tictacdice.engine.rules import Position, Rules

_PLACED = {Action.PLACE_ONE: 1, Action.PLACE_TWO: 2}


class TacticianMeasure(Enum):
    WINNING_FACES = auto()
    """The faces of the die that would win on this board."""
    WINNING_CELLS = auto()
    """The cells on which one more marker wins. Two are a double threat."""
    STRONG_LINES = auto()
    """Open lines with two markers or more."""
    BEGUN_LINES = auto()
    """Open lines with any marker."""


def open_lines(rules: Rules, position: Position, side: int, least: int) -> Reading:
    own, other = position.marks[side], position.marks[1 - side]
    lines = tuple(line for line in rules.lines if not line & other and (line & own).bit_count() >= least)
    return Reading(len(lines), lines)


def _winning_faces(rules: Rules, position: Position, side: int) -> Reading:
    size = len(rules.layout)
    for lacking in sorted(_PLACED.values()):
        if lines := open_lines(rules, position, side, size - lacking).lines:
            return Reading(sum(_PLACED.get(action, 0) >= lacking for action in ACTIONS.values()), lines)
    return Reading(0)


def _winning_cells(rules: Rules, position: Position, side: int) -> Reading:
    threats = rules.threats(position, side)
    return Reading((union(threats) & ~position.marks[side]).bit_count(), threats)


def _for_each_side(measure: TacticianMeasure, read: Callable[[Rules, Position, int], Reading]) -> tuple[Gauge, Gauge]:
    return Gauge(measure, read), Gauge(measure, read, of_other_side=True)


OWN_WINNING_FACES, OTHER_WINNING_FACES = _for_each_side(TacticianMeasure.WINNING_FACES, _winning_faces)
OWN_WINNING_CELLS = Gauge(TacticianMeasure.WINNING_CELLS, _winning_cells, traces_all=True)
_OWN_STRONG_LINES, OTHER_STRONG_LINES = _for_each_side(TacticianMeasure.STRONG_LINES, partial(open_lines, least=2))

TACTICIAN_GAUGES = (
    # The other side rolls next, so its winning faces come before all else.
    OTHER_WINNING_FACES,
    OWN_WINNING_FACES,
    OWN_WINNING_CELLS,
    Gauge(TacticianMeasure.WINNING_CELLS, _winning_cells, of_other_side=True),
    _OWN_STRONG_LINES,
    OTHER_STRONG_LINES,
    *_for_each_side(TacticianMeasure.BEGUN_LINES, partial(open_lines, least=1)),
)
