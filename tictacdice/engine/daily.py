"""The shipped list of five puzzles a day."""

import struct
from collections.abc import Sequence
from functools import cache
from itertools import chain

from msgspec import Struct

from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.rules import Move, Position
from tictacdice.engine.solvers.table_file import read_table

TABLE = "daily"
PER_DAY = 5
DAYS = 1826
"""2026 to 2030, after which the list repeats."""
FIRST_DAY = 739_617
"""1 January 2026, as `date.toordinal` counts."""

_GAMES = ("dice", "dice-shuffled", "tactician")
_COLUMNS = 3
# Game, grid, marks, starter, round, totals, wins, dice, answers. Zeros stand for whatever a puzzle lacks.
_ROW = struct.Struct("<B12s2H2B2H2B2s2H")


class Daily(Struct, frozen=True):
    puzzle: Puzzle
    answers: tuple[Move, ...]


def five_of(day: int) -> list[Daily]:
    """Easiest first. `day` is a date's ordinal."""
    planes, first = _planes(), (day - FIRST_DAY) % DAYS * PER_DAY
    return [_unpack(planes[index :: DAYS * PER_DAY]) for index in range(first, first + PER_DAY)]


def pack_days(days: Sequence[Sequence[Daily]]) -> bytes:
    """Every puzzle's first byte, then every second one, and so on: like bytes side by side compress best."""
    return bytes(chain.from_iterable(zip(*map(_pack, chain.from_iterable(days)), strict=True)))


@cache
def _planes() -> bytes:
    return read_table(TABLE)


def _pack(daily: Daily) -> bytes:
    puzzle, position = daily.puzzle, daily.puzzle.position
    grid = bytes(chain.from_iterable(puzzle.grid or ()))
    standing = position.starter, position.round, *position.totals, *position.wins
    answers = (*daily.answers, 0)[:2]
    return _ROW.pack(_GAMES.index(puzzle.game), grid, *position.marks, *standing, bytes(puzzle.roll), *answers)


def _unpack(row: bytes) -> Daily:
    game, numbers, mine, theirs, starter, number, total0, total1, wins0, wins1, dice, *answers = _ROW.unpack(row)
    rows = (tuple(numbers[first : first + _COLUMNS]) for first in range(0, len(numbers), _COLUMNS))
    position = Position((mine, theirs), 0, starter, number, (total0, total1), (wins0, wins1))
    puzzle = Puzzle(_GAMES[game], tuple(rows) if any(numbers) else None, position, tuple(filter(None, dice)))
    return Daily(puzzle, tuple(filter(None, answers)))
