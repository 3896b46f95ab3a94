"""One sentence for each way in which input can be refused."""

import json
import unicodedata

from tictacdice.engine.errors import Cause, Problem
from tictacdice.model.messages.translation import tr

_LONGEST_QUOTE = 60
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """Replaces what would break a line, steer a terminal or reverse the text around it."""
    return "".join(
        "\N{REPLACEMENT CHARACTER}"
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
        else char
        for char in text
    )


def explain(problem: Problem) -> str:
    return _sentences()[problem.cause].format(**{key: _quote(fact) for key, fact in problem.facts.items()})


def _quote(fact: object) -> str:
    if isinstance(fact, tuple):
        return ", ".join("…" if value is ... else json.dumps(value) for value in fact)
    text = str(fact)
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _sentences() -> dict[Cause, str]:
    return {
        Cause.UNREADABLE: tr("The file {name} cannot be read: {reason}."),
        Cause.TOO_LARGE: tr("The file is over the limits for a record: {megabytes} MB, and {depth} levels of nesting."),
        Cause.CUT_OFF: tr("The file is empty, or is cut off before the record ends."),
        Cause.NOT_TEXT: tr("The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again."),
        Cause.BAD_JSON: tr(
            "At line {line}, column {column}, the file is not valid JSON, "
            "so look for a curly quote, a missing or extra comma, or stray text."
        ),
        Cause.FOREIGN: tr("The file is not a tictacdice record."),
        Cause.NO_RECORD_BUT_BACKUP: tr("The file is not a record of one match. If it is a backup, restore it."),
        Cause.NEWER_RECORD: tr("The record has format {format}, which needs a newer version of tictacdice."),
        Cause.MISSING_FIELD: tr('The record lacks its "{field}" field.'),
        Cause.BAD_FIELD: tr('The "{field}" field of the record needs a value such as {examples}.'),
        Cause.LONG_FIELD: tr('The "{field}" field of the record is longer than the limit of {limit}.'),
        Cause.FIELDS_DISAGREE: tr('The "{field}" field of the record does not agree with its "{other}" field.'),
        Cause.BAD_TURN: tr(
            'At turn {turn}, the record needs a "move", and a "roll" that lists each die of the game, from 1 to 6.'
        ),
        Cause.WRONG_ROLL: tr('At turn {turn}, the roll is {roll} but the "{field}" field gives {due}.'),
        Cause.ILLEGAL_MOVE: tr('At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is not a legal move.'),
        Cause.ILLEGAL_OR_MISSING_PASS: tr(
            'At turn {turn}, a roll of {roll} allows {moves}, so "{move}" is mistyped or a pass is missing before it.'
        ),
        Cause.TURN_AFTER_END: tr("At turn {turn}, the match is already over."),
        Cause.BAD_CELL: tr('In the position, "{cell}" is not on the grid, or is given twice.'),
        Cause.BAD_BOARD: tr(
            "The board must have 4 rows of 4 cells or 3 rows of 3, each X, O or a dot, with / between rows."
        ),
        Cause.BAD_GRID: tr("The grid must have 4 rows of 3 numbers, and hold each of 1 to 12 once."),
        Cause.OUT_OF_RANGE: tr('In the position, "{field}" must be from {lowest} to {highest}, and not {value}.'),
        Cause.FINISHED_LINE: tr("The position already has a finished line, so nobody is to move."),
        Cause.FULL_BOARD: tr("The board is full, so nobody is to move."),
        Cause.NO_SOLVER: tr('The game "{game}" has not been solved, so its moves cannot be scored.'),
        **dict.fromkeys(
            (Cause.MISSING_TABLE, Cause.DAMAGED_TABLE),
            tr("The solver's table {table} is missing or damaged, so reinstall tictacdice."),
        ),
    }
