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
    if isinstance(fact, tuple):
        return ", ".join(f'"{_quote(choice)}"' for choice in fact)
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
        Cause.BAD_JSON: tr(
            "At line {line}, column {column}, the file is not valid JSON, so check the quotes, commas and brackets."
        ),
        Cause.FOREIGN: tr("The file is not a tictacdice record."),
        Cause.NO_RECORD_BUT_BACKUP: tr("The file is not a record of one match. If it is a backup, restore it."),
        Cause.NEWER_RECORD: tr("The record has format {format}, which needs a newer version of tictacdice."),
        Cause.MISSING_FIELD: tr('The record lacks its "{field}" field.'),
        Cause.BAD_FIELD: tr('The "{field}" field of the record holds a value that it cannot have.'),
        Cause.BAD_TURN: tr('At turn {turn}, the record needs a "roll" that lists the dice, and a "move".'),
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
        Cause.IMPOSSIBLE_TOTALS: tr("A total of {total} is impossible, since totals run from 0 to {limit}."),
        Cause.IMPOSSIBLE_ROLL: tr("A roll of {roll} is impossible, since rolls run from {lowest} to {highest}."),
        Cause.NEEDLESS_GRID: tr('The game "{game}" has a fixed layout, so it cannot have a "grid".'),
        Cause.RAGGED_GRID: tr("The grid must have 4 rows of 3 numbers."),
        Cause.GRID_LACKS_NUMBER: tr("The grid lacks the number {number}, and must hold each of 1 to 12 once."),
        Cause.MISSING_GRID: tr('The record needs a "grid" and format 2, since it has no seed to deal one.'),
        Cause.SHARED_CELL: tr("Both players have a marker on {cell}."),
        Cause.NEEDLESS_TOTALS: tr('The game "{game}" has no penalties, so it cannot start with "totals".'),
        Cause.NEEDLESS_WINS: tr('The game "{game}" does not count rounds won, so it cannot start with "wins".'),
        Cause.MATCH_WON: tr("A side with {wins} wins has already won the match, so nobody is to move."),
        Cause.NEGATIVE_WINS: tr("A side cannot have {wins} wins."),
        Cause.WRONG_ROUND: tr("The wins so far make this round {due}, not round {round}."),
        Cause.NEEDLESS_PASS: tr('At turn {turn}, "pass" is not a legal move, since a roll of {roll} can be played.'),
        Cause.WRONG_SUM: tr('At turn {turn}, "{move}" is not a legal move, since it does not add up to {roll}.'),
        Cause.ALREADY_CROSSED: tr(
            'At turn {turn}, "{move}" is not a legal move, since it has a number that is already crossed out.'
        ),
        Cause.MUST_PLACE_ONE: tr(
            'At turn {turn}, "{move}" is not a legal move, since a {roll} places one marker on an empty cell.'
        ),
        Cause.MUST_PLACE_TWO: tr(
            'At turn {turn}, "{move}" is not a legal move, since a {roll} places two markers on empty cells.'
        ),
        Cause.MUST_REMOVE_OWN: tr(
            'At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the mover.'
        ),
        Cause.MUST_REMOVE_OTHER: tr(
            'At turn {turn}, "{move}" is not a legal move, since a {roll} removes one marker of the other side.'
        ),
        Cause.TOTAL_FOR_ROLL: tr(
            "At turn {turn}, the roll is a total of {total}, but the record needs each die, such as {example}."
        ),
        Cause.MISSING_PASS: tr(
            "At turn {turn}, a pass is missing, since the roll there is {due}, which cannot be played."
        ),
        Cause.CROSSED_OR_MISSING_PASS: tr(
            'At turn {turn}, "{move}" is not a legal move, since it has a number that is already crossed out, '
            "so a pass may be missing before it."
        ),
        Cause.ILLEGAL_OR_MISSING_PASS: tr(
            'At turn {turn}, "{move}" is not a legal move for this side on a roll of {roll}, '
            "so a pass may be missing before it."
        ),
        Cause.SEED_AND_SHARED_DICE: tr(
            'The record has both a "seed" and "shared_dice", but its dice can come from only one.'
        ),
        Cause.COMPUTER_SHARES_DICE: tr(
            'The record has "shared_dice", so both of its players must be of the kind "human".'
        ),
        Cause.MISSING_LINKS: tr(
            'The "shared_dice" of the record must have "links" once a turn is played, and none before.'
        ),
        Cause.BAD_LINKS: tr('The "tips" and the "links" of the record must each be two hashes of 64 hex digits.'),
        Cause.BROKEN_CHAIN: tr(
            "The link of player {player} does not lead to that player's tip, "
            "so the dice or the number of turns were changed."
        ),
        Cause.WRONG_SHARED_ROLL: tr("At turn {turn}, the roll is {roll} but the shared dice give {due}."),
        Cause.WRONG_STARTER: tr("The record has player {first} start, but the shared dice pick player {due}."),
        Cause.WRONG_GRID: tr("The grid of the record is not the one that the shared dice deal."),
        Cause.BAD_PLAYER_NUMBER: tr(
            'The "{field}" field of the record must be 0 for the first player listed, or 1 for the second.'
        ),
        Cause.BAD_NUMBER: tr('The "{field}" field of the record must be a whole number, from 1 up.'),
        Cause.BAD_TEXT: tr('The "{field}" field of the record must be text in double quotes.'),
        Cause.BAD_PLAYERS: tr(
            'The "players" field of the record must list two players, each with a "name" and a "kind".'
        ),
        Cause.BAD_KIND: tr('The "{field}" field of the record must be one of {kinds}.'),
        Cause.BAD_MARKER: tr('The "{field}" field of the record must be "X" or "O".'),
        Cause.BAD_PAIR: tr('The "{field}" field of the record must list two whole numbers, one for each player.'),
        Cause.BAD_MARKS: tr(
            'The "start.marks" field of the record must list the marks of each player, such as ["2 6", ""].'
        ),
        Cause.BAD_START_CELL: tr(
            'The "start.marks" field of the record has "{cell}", which is not on the grid or is there twice.'
        ),
        Cause.TRAILING_COMMA: tr(
            "At line {line}, column {column}, there is a comma after the last item, so remove it."
        ),
        Cause.CURLY_QUOTE: tr(
            'At line {line}, column {column}, there is a curly quote, so type a straight " in its place.'
        ),
        Cause.MISSING_COMMA: tr("At line {line}, column {column}, a comma is missing."),
        Cause.TEXT_OUTSIDE: tr("At line {line}, there is text outside the brackets of the record, so remove it."),
        Cause.NO_SOLVER: tr('The game "{game}" has not been solved, so its moves cannot be scored.'),
        Cause.MISSING_TABLE: tr("The solver's table {table} is missing, so reinstall tictacdice to get it back."),
        Cause.DAMAGED_TABLE: tr("The solver's table {table} is damaged, so reinstall tictacdice to mend it."),
    }
