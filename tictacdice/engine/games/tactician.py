"""Tic Tactician. Cells are numbered in reading order."""

from enum import Enum, auto
from functools import cache
from itertools import combinations

from tictacdice.engine.bits import cells_of, mask_of
from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.rules import PASS, Move, Outcome, Position, Roll, RoundEnd, Rules, Start, Step, by_player


class Action(Enum):
    PLACE_ONE = auto()
    PLACE_TWO = auto()
    REMOVE_OWN = auto()
    REMOVE_OTHER = auto()


ACTIONS = {
    1: Action.PLACE_ONE,
    2: Action.REMOVE_OWN,
    3: Action.PLACE_ONE,
    4: Action.PLACE_TWO,
    5: Action.PLACE_ONE,
    6: Action.REMOVE_OTHER,
}

_HEAD_STARTS = {3: ("a1",), 4: ("a1", "a1 c2")}

# Alden's worth of an open line, by the markers it still lacks. The other side rolls next, so
# its nearly full lines outweigh anything he can build.
_OWN_LINE = {0: 0, 1: 40, 2: 9, 3: 2, 4: 0}
_OTHER_LINE = {0: 0, 1: 1000, 2: 14, 3: 2, 4: 0}


@cache
def lines_of(size: int) -> tuple[int, ...]:
    """The rows, then the columns, then the two diagonals."""
    steps = range(size)
    rows = [mask_of(row * size + i for i in steps) for row in steps]
    columns = [mask_of(i * size + column for i in steps) for column in steps]
    diagonals = [mask_of(i * (size + 1) for i in steps), mask_of((i + 1) * (size - 1) for i in steps)]
    return (*rows, *columns, *diagonals)


def marks_after(mine: int, theirs: int, move: Move) -> tuple[int, int]:
    """A move empties its cells if they are taken, and otherwise puts the mover's markers there."""
    if move & (mine | theirs):
        return mine & ~move, theirs & ~move
    return mine | move, theirs


def read_board(text: str) -> tuple[int, int, int]:
    """The size, the X cells and the O cells of a board such as `XO./.X./..O`."""
    rows = [row.strip() for row in text.upper().split("/")]
    size, cells = len(rows), "".join(rows)
    if size not in (3, 4) or any(len(row) != size for row in rows) or cells.strip("XO."):
        raise Problem(Cause.BAD_BOARD)
    crosses, rings = (mask_of(i for i, held in enumerate(cells) if held == marker) for marker in "XO")
    return size, crosses, rings


class TacticianRules(Rules):
    family = "tactician"

    def __init__(self, name: str, size: int) -> None:
        self.name = name
        self.cell_names = tuple(f"{column}{row + 1}" for row in range(size) for column in "abcd"[:size])
        self.layout = tuple(tuple(range(row * size, (row + 1) * size)) for row in range(size))
        self.lines = lines_of(size)
        self._size = size
        self._board = (1 << size * size) - 1

    def moves(self, position: Position, roll: Roll) -> tuple[Move, ...]:
        action = ACTIONS[roll[0]]
        empty = self._board & ~(position.mine | position.theirs)
        targets = {Action.REMOVE_OWN: position.mine, Action.REMOVE_OTHER: position.theirs}.get(action, empty)
        singles = [1 << cell for cell in cells_of(targets)]
        if action is not Action.PLACE_TWO:
            return tuple(singles) or (PASS,)
        enough = [cell for cell in singles if cell == empty or self.full_lines(position.mine | cell)]
        return (*enough, *(first | second for first, second in combinations(singles, 2)))

    def play(self, position: Position, roll: Roll, move: Move) -> Step:
        mine, theirs = marks_after(position.mine, position.theirs, move)
        marks = by_player(position.mover, mine, theirs)
        after = Position(marks, 1 - position.mover, position.starter)
        if lines := self.full_lines(mine):
            return Step(after, RoundEnd(marks, position.mover, lines))
        return Step(after, RoundEnd(marks, None) if mine | theirs == self._board else None)

    def outcome(self, position: Position) -> Outcome | None:
        for player in (0, 1):
            if self.full_lines(position.marks[player]):
                return Outcome(player)
        return Outcome(None) if position.mine | position.theirs == self._board else None

    def head_starts(self, player: int) -> tuple[Start, ...]:
        return tuple(Start(marks=by_player(player, cells, "")) for cells in _HEAD_STARTS[self._size])

    def appeal(self, position: Position, roll: Roll, move: Move) -> float:
        mine, theirs = marks_after(position.mine, position.theirs, move)
        worth = 0
        for line in self.lines:
            if not line & theirs:
                worth += _OWN_LINE[(line & ~mine).bit_count()]
            if not line & mine:
                worth -= _OTHER_LINE[(line & ~theirs).bit_count()]
        return worth

    def full_lines(self, marks: int) -> tuple[int, ...]:
        if marks.bit_count() < self._size:
            return ()
        return tuple(line for line in self.lines if marks & line == line)
