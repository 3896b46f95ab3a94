"""How near each side of Tic Tactician is to a line. An open line holds none of the other side's markers."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from tictacdice.engine.bits import union
from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.engine.gauges import Gauge, Reading
from tictacdice.engine.highlights import Highlight
from tictacdice.engine.rules import Position, Rules

_PLACED = {Action.PLACE_ONE: 1, Action.PLACE_TWO: 2}
_FACES_THAT_PLACE = {
    markers: tuple(face for face, action in ACTIONS.items() if _PLACED.get(action, 0) >= markers) for markers in (1, 2)
}
"""At least so many markers."""


class TacticianMeasure(Enum):
    WINNING_FACES = auto()
    """The faces of the die that would win on this board."""
    WINNING_CELLS = auto()
    """The cells on which one more marker wins. Two are a double threat."""
    STRONG_LINES = auto()
    """Open lines with two markers or more."""
    BEGUN_LINES = auto()
    """Open lines with any marker."""


def open_lines(rules: Rules, own: int, other: int, least: int) -> list[int]:
    """Those that hold at least so many of one side's markers."""
    return [line for line in rules.lines if not line & other and (line & own).bit_count() >= least]


def nearest_threats(rules: Rules, own: int, other: int) -> tuple[list[int], tuple[int, ...]]:
    """The lines that one roll could finish and that lack least, and the faces that would finish them."""
    for lacking, faces in _FACES_THAT_PLACE.items():
        if lines := open_lines(rules, own, other, len(rules.layout) - lacking):
            return lines, faces
    return [], ()


def _lines_with(least: int, rules: Rules, position: Position, side: int) -> Reading:
    lines = open_lines(rules, position.marks[side], position.marks[1 - side], least)
    return Reading(len(lines), tuple(Highlight(line, side) for line in lines))


def _winning_faces(rules: Rules, position: Position, side: int) -> Reading:
    lines, faces = nearest_threats(rules, position.marks[side], position.marks[1 - side])
    return Reading(len(faces), tuple(Highlight(line, side, wins_on=faces) for line in lines))


def _winning_cells(rules: Rules, position: Position, side: int) -> Reading:
    threats = rules.threats(position, side)
    cells = union(threats) & ~position.marks[side]
    return Reading(cells.bit_count(), tuple(Highlight(line, side, wins_on=_FACES_THAT_PLACE[1]) for line in threats))


def _for_each_side(measure: TacticianMeasure, read: Callable[[Rules, Position, int], Reading]) -> tuple[Gauge, Gauge]:
    return Gauge(measure, read), Gauge(measure, read, of_other_side=True)


OWN_WINNING_FACES, OTHER_WINNING_FACES = _for_each_side(TacticianMeasure.WINNING_FACES, _winning_faces)
WINNING_CELLS = _for_each_side(TacticianMeasure.WINNING_CELLS, _winning_cells)
STRONG_LINES = _for_each_side(TacticianMeasure.STRONG_LINES, partial(_lines_with, 2))
BEGUN_LINES = _for_each_side(TacticianMeasure.BEGUN_LINES, partial(_lines_with, 1))

# The other side rolls next, so its winning faces come before all else.
TACTICIAN_GAUGES = (OTHER_WINNING_FACES, OWN_WINNING_FACES, *WINNING_CELLS, *STRONG_LINES, *BEGUN_LINES)
