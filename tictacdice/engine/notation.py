"""Moves as text, for records and the command line."""

import unicodedata

from tictacdice.engine.bits import cells_of
from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.rules import PASS, Move, Rules

_SEPARATORS = str.maketrans(",;+", "   ")


def cell_names(rules: Rules, cells: int) -> list[str]:
    return [rules.cell_names[cell] for cell in cells_of(cells)]


def write_move(rules: Rules, move: Move) -> str:
    return " ".join(cell_names(rules, move)) or "pass"


def read_cells(rules: Rules, text: str) -> int:
    cells = 0
    for word in unicodedata.normalize("NFKC", text).lower().translate(_SEPARATORS).split():
        if word not in rules.cell_names or cells & (bit := 1 << rules.cell_names.index(word)):
            raise Problem(Cause.BAD_CELL, cell=word)
        cells |= bit
    return cells


def read_move(rules: Rules, text: str) -> Move:
    if unicodedata.normalize("NFKC", text).strip().lower() == "pass":
        return PASS
    cells = read_cells(rules, text)
    if not cells:
        raise Problem(Cause.BAD_CELL, cell=text)
    return cells
