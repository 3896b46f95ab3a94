"""Plays many matches between computer players."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.rules import Position, Rules


class SimulationResult(Struct, frozen=True):
    games: int
    wins: tuple[int, int]
    draws: int
    score: float
    margin: float
    mean_turns: float


def simulate(
    rules: Rules, kinds: tuple[str, str], games: int, seed: str, on_round: Callable[[], object] = lambda: None
) -> SimulationResult:
    """`on_round` is called `rules.rounds` times a match, also for rounds that it did not need."""
    table = _Table(kinds, seed, on_round)
    if rules.deals_grid:
        dealt = (rules.arranged(rules.deal(f"{seed}:{number}")) for number in range(games))
        winners = Counter(_whole_match(table, own, own.start(number % 2)) for number, own in enumerate(dealt))
    else:
        winners = Counter(_round_by_round(table, rules, games))
    return _summarise(winners, table.turns)


class _Table:
    """Two players and their dice."""

    def __init__(self, kinds: tuple[str, str], seed: str, on_round: Callable[[], object]) -> None:
        self._dice, self._choices = Random(f"{seed}:dice"), Random(f"{seed}:choices")
        self._players = [OPPONENTS[kind].choose for kind in kinds]
        self._on_round = on_round
        self.turns = 0

    def play_round(self, rules: Rules, opening: Position) -> Position:
        position, ended = opening, None
        while ended is None:
            roll = tuple(self._dice.randint(1, 6) for _ in range(rules.dice))
            step = rules.play(position, roll, self._players[position.mover](rules, position, roll, self._choices))
            position, ended = step.position, step.ended
            self.turns += 1
        for _ in range(1 + rules.rounds - opening.round if rules.outcome(position) else 1):
            self._on_round()
        return position


def winner_between(rules: Rules, kinds: tuple[str, str], opening: Position, seed: str) -> int | None:
    """Of one match."""
    return _whole_match(_Table(kinds, seed, lambda: None), rules, opening)


def _whole_match(table: _Table, rules: Rules, position: Position) -> int | None:
    while (outcome := rules.outcome(position)) is None:
        position = table.play_round(rules, position)
    return outcome.winner


def _round_by_round(table: _Table, rules: Rules, games: int) -> Iterator[int | None]:
    """Plays round 1 of every match, then round 2, and so on, and yields each winner.

    Between rounds a match is only a starter and a lead, so the waiting matches are counted, not
    listed: memory does not grow with their number, and each lead is solved once.
    """
    waiting = Counter({rules.start(0): games - games // 2, rules.start(1): games // 2})
    while waiting:
        openings = sorted(waiting.items(), key=lambda entry: (entry[0].lead, entry[0].starter))
        waiting = Counter()
        for opening, count in openings:
            for _ in range(count):
                position = table.play_round(rules, opening)
                if outcome := rules.outcome(position):
                    yield outcome.winner
                else:
                    waiting[_lead_only(position)] += 1


def _lead_only(position: Position) -> Position:
    shared = min(position.totals)
    return replace(position, totals=(position.totals[0] - shared, position.totals[1] - shared))


def _summarise(winners: Counter[int | None], turns: int) -> SimulationResult:
    games = winners.total()
    score = (winners[0] + winners[None] / 2) / games
    variance = max(0.0, (winners[0] + winners[None] / 4) / games - score**2)
    margin = 1.96 * sqrt(variance / games)
    return SimulationResult(games, (winners[0], winners[1]), winners[None], score, margin, turns / games)
