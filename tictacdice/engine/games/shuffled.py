"""Shuffled: the numbers lie in a new order each match, and the first to win three rounds wins."""

from itertools import count
from typing import Self

from tictacdice.engine.errors import Cause, Problem, check_range
from tictacdice.engine.fair_dice import number_from
from tictacdice.engine.games.dice import CLASSIC_GRID
from tictacdice.engine.games.number_grid import CELLS, NumberGridRules, sum_of
from tictacdice.engine.rules import Grid, Move, Outcome, Position, Roll, Start, Step, by_player

WINS_NEEDED = 3
_COLUMNS = 3
_LIGHTEST_LINE = 18


class ShuffledRules(NumberGridRules):
    name = "dice-shuffled"
    deals_grid = True
    beginner_care = 0

    def __init__(self, grid: Grid = CLASSIC_GRID) -> None:
        super().__init__(grid)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ShuffledRules) and other.layout == self.layout

    def __hash__(self) -> int:
        return hash(self.layout)

    def deal(self, seed: str) -> Grid:
        grids = (_shuffle(f"{seed}:grid:{attempt}") for attempt in count())
        return next(grid for grid in grids if min(map(sum, (*grid, *zip(*grid, strict=True)))) >= _LIGHTEST_LINE)

    def arranged(self, grid: Grid | None) -> Self:
        if grid is None:
            return self
        lacking = set(range(1, CELLS + 1)).difference(*grid)
        if lacking or list(map(len, grid)) != list(map(len, self.layout)):
            raise Problem(Cause.BAD_GRID)
        return type(self)(grid)

    def play(self, position: Position, roll: Roll, move: Move) -> Step:
        mover, wins = position.mover, position.wins
        if ended := self.won_round(position, move):
            starter, wins = 1 - position.starter, by_player(mover, wins[mover] + 1, wins[1 - mover])
            return Step(Position((0, 0), starter, starter, position.round + 1, wins=wins), ended)
        marks = by_player(mover, position.mine | move, position.theirs)
        return Step(Position(marks, 1 - mover, position.starter, position.round, wins=wins))

    def outcome(self, position: Position) -> Outcome | None:
        wins = position.wins
        return Outcome(wins.index(WINS_NEEDED), wins=wins) if WINS_NEEDED in wins else None

    def head_starts(self, player: int) -> tuple[Start, ...]:
        return tuple(Start(wins=by_player(player, rounds, 0)) for rounds in range(1, WINS_NEEDED))

    def check_wins(self, position: Position) -> None:
        for wins in position.wins:
            check_range("wins", wins, 0, WINS_NEEDED - 1)
        if position.round != 1 + sum(position.wins):
            raise Problem(Cause.FIELDS_DISAGREE, field="start.round", other="start.wins")

    def can_clinch(self, position: Position, player: int) -> bool:
        return position.wins[player] == WINS_NEEDED - 1

    def appeal(self, position: Position, roll: Roll, move: Move) -> float:
        """Makes the open sum of the nearest line small. The classic habit would waste low numbers here."""
        return -min(sum_of(line & ~(position.mine | move)) for line in self.lines)


def _shuffle(label: str) -> Grid:
    numbers = sorted(range(1, CELLS + 1), key=lambda number: number_from(f"{label}:{number}"))
    return tuple(tuple(numbers[first : first + _COLUMNS]) for first in range(0, CELLS, _COLUMNS))
