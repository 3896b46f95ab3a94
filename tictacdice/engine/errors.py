"""Why an input was refused. The sentences for players are in `model.explain`."""

from enum import Enum, auto


class Cause(Enum):
    UNREADABLE = auto()
    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    CUT_OFF = auto()
    NOT_TEXT = auto()
    BAD_JSON = auto()
    FOREIGN = auto()
    NEWER_RECORD = auto()
    MISSING_FIELD = auto()
    BAD_FIELD = auto()
    BAD_TURN = auto()
    UNKNOWN_GAME = auto()
    TOO_MANY_TURNS = auto()
    LONG_NAME = auto()
    LONG_SEED = auto()
    SAME_MARKER = auto()
    BAD_ROLL = auto()
    WRONG_ROLL = auto()
    MALFORMED_MOVE = auto()
    ILLEGAL_MOVE = auto()
    TURN_AFTER_END = auto()
    UNKNOWN_CELL = auto()
    CELL_TWICE = auto()
    FINISHED_LINE = auto()
    FULL_BOARD = auto()
    RAGGED_BOARD = auto()
    UNKNOWN_MARKER = auto()
    IMPOSSIBLE_ROUND = auto()
    IMPOSSIBLE_TOTALS = auto()
    IMPOSSIBLE_ROLL = auto()
    NO_SOLVER = auto()
    MISSING_TABLE = auto()
    DAMAGED_TABLE = auto()


class Problem(Exception):
    def __init__(self, cause: Cause, **facts: object) -> None:
        super().__init__(cause.name, facts)
        self.cause = cause
        self.facts = facts
