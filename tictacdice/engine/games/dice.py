"""Tic-Tac-Toe Dice. Cell `i` holds the number `i + 1`."""

from functools import cache

from tictacdice.engine.bits import cells_of, covers, mask_of
from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.rules import PASS, Move, Outcome, Position, Roll, RoundEnd, Step, by_player

CELLS = 12
ROUNDS = 5
FULL_SUM = 78
ROWS = tuple(mask_of(range(row, CELLS, 4)) for row in range(4))
COLUMNS = tuple(mask_of(range(top, top + 4)) for top in range(0, CELLS, 4))
LINES = ROWS + COLUMNS
WAYS = ways_to_roll(2)
# No roll crosses a lone 1, and a grid without a line keeps at least 22 open.
LOSER_PENALTIES = (*range(22, 77), FULL_SUM)

# Alden's weights. Cubing makes one nearly full line worth more than two half-full ones.
_PROGRESS_POWER = 3
_PLAYABLE_WEIGHT = 0.1


def sum_of(cells: int) -> int:
    return sum(cell + 1 for cell in cells_of(cells))


def open_sum(grid: int) -> int:
    return FULL_SUM - sum_of(grid)


@cache
def sets_adding_to(total: int, smallest: int = 1) -> tuple[Move, ...]:
    if total == 0:
        return (0,)
    numbers = range(min(total, CELLS), smallest - 1, -1)
    return tuple(1 << (n - 1) | rest for n in numbers for rest in sets_adding_to(total - n, n + 1))


def legal_sets(grid: int, total: int) -> tuple[Move, ...]:
    return tuple(cells for cells in sets_adding_to(total) if not cells & grid)


@cache
def full_lines(grid: int) -> tuple[int, ...]:
    return tuple(line for line in LINES if covers(grid, line))


@cache
def playable_ways(grid: int) -> int:
    """How many of the 36 rolls this grid can play."""
    return sum(ways for total, ways in WAYS.items() if legal_sets(grid, total))


def winning_totals(grid: int) -> list[int]:
    return [total for total in WAYS if any(full_lines(grid | cells) for cells in legal_sets(grid, total))]


@cache
def _grid_appeal(grid: int) -> float:
    progress = sum(((grid & line).bit_count() / line.bit_count()) ** _PROGRESS_POWER for line in LINES)
    return progress + _PLAYABLE_WEIGHT * playable_ways(grid) / 36


def _totals_can_arise(totals: tuple[int, int], rounds: int) -> bool:
    sums = [{0}]
    for _ in range(rounds):
        sums.append({total + penalty for total in sums[-1] for penalty in LOSER_PENALTIES})
    return any(totals[0] in sums[lost] and totals[1] in sums[rounds - lost] for lost in range(rounds + 1))


def check_position(position: Position) -> None:
    """Refuses a position, typed in by a person, that no match could be waiting in."""
    if any(map(full_lines, position.marks)):
        raise Problem(Cause.FINISHED_LINE)
    if not 1 <= position.round <= ROUNDS:
        raise Problem(Cause.IMPOSSIBLE_ROUND, round=position.round, rounds=ROUNDS)
    if not _totals_can_arise(position.totals, position.round - 1):
        mine, theirs = position.totals
        raise Problem(Cause.IMPOSSIBLE_TOTALS, mine=mine, theirs=theirs, round=position.round)


class DiceRules:
    name = family = "dice"
    dice = 2
    rounds = ROUNDS
    cell_names = tuple(str(cell + 1) for cell in range(CELLS))
    lines = LINES
    players_choose_sides = False

    def start(self, first: int) -> Position:
        return Position(mover=first, starter=first)

    def moves(self, position: Position, roll: Roll) -> tuple[Move, ...]:
        return legal_sets(position.mine, sum(roll)) or (PASS,)

    def play(self, position: Position, roll: Roll, move: Move) -> Step:
        mover, grid = position.mover, position.mine | move
        marks = by_player(mover, grid, position.theirs)
        if lines := tuple(line for line in full_lines(grid) if line & move):
            ended = RoundEnd(marks, mover, lines, by_player(mover, 0, open_sum(position.theirs)))
        elif not any(map(playable_ways, marks)):
            ended = RoundEnd(marks, None, (), (open_sum(marks[0]), open_sum(marks[1])))
        else:
            return Step(Position(marks, 1 - mover, position.starter, position.round, position.totals))
        starter = 1 - position.starter
        totals = (position.totals[0] + ended.penalties[0], position.totals[1] + ended.penalties[1])
        return Step(Position((0, 0), starter, starter, position.round + 1, totals), ended)

    def outcome(self, position: Position) -> Outcome | None:
        if position.round <= ROUNDS:
            return None
        first, second = position.totals
        return Outcome(None if first == second else int(second < first), position.totals)

    def certain_winner(self, position: Position) -> int | None:
        if position.round > ROUNDS:
            return None
        for player in (0, 1):
            at_stake = open_sum(position.marks[player]) + FULL_SUM * (ROUNDS - position.round)
            if position.totals[player] + at_stake < position.totals[1 - player]:
                return player
        return None

    def appeal(self, position: Position, roll: Roll, move: Move) -> float:
        return _grid_appeal(position.mine | move)
