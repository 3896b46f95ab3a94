"""One sentence for each way in which input can be refused."""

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
    text = str(fact)
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _sentences() -> dict[Cause, str]:
    return {
        Cause.UNREADABLE: tr("The file {name} cannot be read: {reason}."),
        Cause.EMPTY: tr("The file is empty."),
        Cause.TOO_LARGE: tr("The file is larger than {megabytes} MB, the limit for a record."),
        Cause.TOO_DEEP: tr("The file is nested more than {limit} levels deep, the limit for a record."),
        Cause.CUT_OFF: tr("The file is cut off before the record ends."),
        Cause.NOT_TEXT: tr("The file is not UTF-8 or UTF-16 text, so save it as UTF-8 and try again."),
        Cause.BAD_JSON: tr("The file is not valid JSON at line {line}."),
        Cause.FOREIGN: tr("The file is not a tictacdice record."),
        Cause.NEWER_RECORD: tr("The record has format {format}, which needs a newer version of tictacdice."),
        Cause.MISSING_FIELD: tr('The record lacks its "{field}" field.'),
        Cause.BAD_FIELD: tr('The "{field}" field of the record holds a value that it cannot have.'),
        Cause.BAD_TURN: tr('At turn {turn}, the record needs a "roll" that lists dice and a "move" in quotes.'),
        Cause.UNKNOWN_GAME: tr('The record is of "{game}", a game that this version does not know.'),
        Cause.TOO_MANY_TURNS: tr("The record has more turns than the limit of {limit}."),
        Cause.LONG_NAME: tr("A name in the record has more characters than the limit of {limit}."),
        Cause.LONG_SEED: tr("The seed has more characters than the limit of {limit}."),
        Cause.SAME_MARKER: tr("Both players in the record have the same marker."),
        Cause.BAD_ROLL: tr("At turn {turn}, {roll} is not a roll of this game's dice."),
        Cause.WRONG_ROLL: tr("At turn {turn}, the roll is {roll} but the seed gives {due}."),
        Cause.MALFORMED_MOVE: tr('At turn {turn}, "{move}" is not a move of this game.'),
        Cause.ILLEGAL_MOVE: tr('At turn {turn}, "{move}" is not a legal move for a roll of {roll}.'),
        Cause.TURN_AFTER_END: tr("At turn {turn}, the match is already over."),
        Cause.UNKNOWN_CELL: tr('"{cell}" is not on the grid.'),
        Cause.CELL_TWICE: tr("The number {cell} is given twice."),
        Cause.FINISHED_LINE: tr("The position already has a finished line, so nobody is to move."),
        Cause.FULL_BOARD: tr("The board is full, so nobody is to move."),
        Cause.RAGGED_BOARD: tr("The board must have 4 rows of 4 cells or 3 rows of 3, with / between rows."),
        Cause.UNKNOWN_MARKER: tr('The board holds "{marker}", but a cell must be X, O or a dot.'),
        Cause.IMPOSSIBLE_ROUND: tr("There is no round {round}, since the rounds run from 1 to {rounds}."),
        Cause.IMPOSSIBLE_TOTALS: tr("The rounds before round {round} cannot give totals of {mine} and {theirs}."),
        Cause.IMPOSSIBLE_ROLL: tr("A roll of {roll} is impossible, since rolls run from {lowest} to {highest}."),
        Cause.NO_SOLVER: tr('The game "{game}" has not been solved, so its moves cannot be scored.'),
        Cause.MISSING_TABLE: tr("The solver's table {table} is missing, so reinstall tictacdice to get it back."),
        Cause.DAMAGED_TABLE: tr("The solver's table {table} is damaged, so reinstall tictacdice to mend it."),
    }
