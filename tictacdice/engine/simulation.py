"""Plays many matches between computer players."""

from collections import Counter
from collections.abc import Callable
from math import sqrt
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.rules import Position, Rules


class Summary(Struct, frozen=True):
    games: int
    wins: tuple[int, int]
    draws: int
    score: float
    margin: float
    mean_turns: float


def simulate(
    rules: Rules, kinds: tuple[str, str], games: int, seed: str, on_round: Callable[[], object] = lambda: None
) -> Summary:
    """Plays round 1 of every match, then round 2, and so on.

    Between rounds a match is only a starter and a lead, so the waiting matches are counted, not
    listed: memory does not grow with their number, and each lead is solved once.
    """
    dice, choices = Random(f"{seed}:dice"), Random(f"{seed}:choices")
    players = [OPPONENTS[kind] for kind in kinds]
    waiting = Counter({rules.start(0): games - games // 2, rules.start(1): games // 2})
    winners: Counter[int | None] = Counter()
    turns = 0
    while waiting:
        openings = sorted(waiting.items(), key=lambda entry: (entry[0].lead, entry[0].starter))
        waiting = Counter()
        for opening, count in openings:
            for _ in range(count):
                position, ended = opening, None
                while ended is None:
                    roll = tuple(dice.randint(1, 6) for _ in range(rules.dice))
                    step = rules.play(position, roll, players[position.mover](rules, position, roll, choices))
                    position, ended = step.position, step.ended
                    turns += 1
                if outcome := rules.outcome(position):
                    winners[outcome.winner] += 1
                else:
                    waiting[_lead_only(position)] += 1
                on_round()
    return _summarise(winners, turns)


def _lead_only(position: Position) -> Position:
    shared = min(position.totals)
    return replace(position, totals=(position.totals[0] - shared, position.totals[1] - shared))


def _summarise(winners: Counter[int | None], turns: int) -> Summary:
    games = winners.total()
    score = (winners[0] + winners[None] / 2) / games
    variance = max(0.0, (winners[0] + winners[None] / 4) / games - score**2)
    margin = 1.96 * sqrt(variance / games)
    return Summary(games, (winners[0], winners[1]), winners[None], score, margin, turns / games)
