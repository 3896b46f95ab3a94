"""Why an input was refused. The sentences for players are in `model.messages.explain`."""

from enum import Enum, auto


class Cause(Enum):
    # A record's file
    UNREADABLE = auto()
    TOO_LARGE = auto()
    CUT_OFF = auto()
    NOT_TEXT = auto()
    BAD_JSON = auto()
    FOREIGN = auto()
    NO_RECORD_BUT_BACKUP = auto()
    # Its fields
    NEWER_RECORD = auto()
    MISSING_FIELD = auto()
    BAD_FIELD = auto()
    LONG_FIELD = auto()
    FIELDS_DISAGREE = auto()
    # Its turns
    BAD_TURN = auto()
    WRONG_ROLL = auto()
    ILLEGAL_MOVE = auto()
    ILLEGAL_OR_MISSING_PASS = auto()
    TURN_AFTER_END = auto()
    # A position, wherever it was given
    BAD_CELL = auto()
    BAD_BOARD = auto()
    BAD_GRID = auto()
    OUT_OF_RANGE = auto()
    FINISHED_LINE = auto()
    FULL_BOARD = auto()
    # The solvers
    NO_SOLVER = auto()
    MISSING_TABLE = auto()
    DAMAGED_TABLE = auto()


class Problem(Exception):
    """A fact that is a tuple lists values that would have been accepted. It ends in `...` if there are more."""

    def __init__(self, cause: Cause, **facts: object) -> None:
        super().__init__(cause.name, facts)
        self.cause = cause
        self.facts = facts


def check_range(field: str, value: int, lowest: int, highest: int) -> None:
    """`field` is both the key in a record's start and the option of `analyze`."""
    if not lowest <= value <= highest:
        raise Problem(Cause.OUT_OF_RANGE, field=field, value=value, lowest=lowest, highest=highest)
