"""Tic-Tac-Toe Dice on the classic grid: five rounds, and the lower total of penalties wins."""

from functools import cache

from msgspec.structs import replace

from tictacdice.engine.errors import check_range
from tictacdice.engine.games.number_grid import FULL_SUM, NumberGridRules, open_sum, playable_ways
from tictacdice.engine.rules import Move, Outcome, Position, Roll, RoundEnd, Start, Step, by_player

CLASSIC_GRID = ((1, 5, 9), (2, 6, 10), (3, 7, 11), (4, 8, 12))
_HEAD_STARTS = (70, 140, 210)
_MAX_TOTAL = 999

# Alden's weights. Cubing makes one nearly full line worth more than two half-full ones.
_PROGRESS_POWER = 3
_PLAYABLE_WEIGHT = 0.1


@cache
def _grid_appeal(marks: int, lines: tuple[int, ...]) -> float:
    progress = sum(((marks & line).bit_count() / line.bit_count()) ** _PROGRESS_POWER for line in lines)
    return progress + _PLAYABLE_WEIGHT * playable_ways(marks) / 36


class DiceRules(NumberGridRules):
    name = "dice"

    def __init__(self) -> None:
        super().__init__(CLASSIC_GRID)

    def play(self, position: Position, roll: Roll, move: Move) -> Step:
        mover = position.mover
        marks = by_player(mover, position.mine | move, position.theirs)
        if ended := self.won_round(position, move):
            ended = replace(ended, penalties=by_player(mover, 0, open_sum(position.theirs)))
        elif not any(map(playable_ways, marks)):
            ended = RoundEnd(marks, None, (), (open_sum(marks[0]), open_sum(marks[1])))
        else:
            return Step(Position(marks, 1 - mover, position.starter, position.round, position.totals))
        starter = 1 - position.starter
        totals = (position.totals[0] + ended.penalties[0], position.totals[1] + ended.penalties[1])
        return Step(Position((0, 0), starter, starter, position.round + 1, totals), ended)

    def outcome(self, position: Position) -> Outcome | None:
        if position.round <= self.rounds:
            return None
        first, second = position.totals
        return Outcome(None if first == second else int(second < first), position.totals)

    def head_starts(self, player: int) -> tuple[Start, ...]:
        return tuple(Start(totals=by_player(player, 0, penalty)) for penalty in _HEAD_STARTS)

    def check_totals(self, position: Position) -> None:
        for total in position.totals:
            check_range("totals", total, 0, _MAX_TOTAL)

    def certain_winner(self, position: Position) -> int | None:
        if position.round > self.rounds:
            return None
        return next((p for p in (0, 1) if self._safe_lead(position, p) > open_sum(position.marks[p])), None)

    def can_clinch(self, position: Position, player: int) -> bool:
        return self._safe_lead(position, player) + open_sum(position.marks[1 - player]) > 0

    def appeal(self, position: Position, roll: Roll, move: Move) -> float:
        return _grid_appeal(position.mine | move, self.lines)

    def _safe_lead(self, position: Position, player: int) -> int:
        """What would be left of this side's lead if it took the worst penalty in every later round."""
        return position.totals[1 - player] - position.totals[player] - FULL_SUM * (self.rounds - position.round)
