"""Simulates the ladder: the figures in `docs/strategy.md`, and the tables `marks.json` and `even.json`."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.levels import EvenTable, nearest_level
from tictacdice.engine.match import Played
from tictacdice.engine.opponents import OPPONENTS, Choose, ladder
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade, Slip, Stakes, slip_of, stakes_of
from tictacdice.engine.rules import Position, Rules, Start
from tictacdice.engine.start import start_position
from tictacdice.resources import resource

Pairing = tuple[str, str]

GRADED_MATCHES = 2_000
EVEN_MATCHES = 1_600
# Margins come from the spread between batches. In Shuffled each has one grid, since solving a grid is slow.
BATCHES = 100
SAMPLES = 2_000


@dataclass(slots=True)
class Trial:
    """One simulated match."""

    players: tuple[Choose, Choose]
    rules: Rules
    position: Position
    batch: int
    fair_score: float = 0.5
    """Player 0's score with average dice."""
    stakes: list[Stakes] = field(default_factory=lambda: [Stakes(), Stakes()])
    losses: list[float] = field(default_factory=list)
    """Of player 0's errors."""

    def play_round(self, generator: Random, *, graded: bool) -> None:
        rules, ended = self.rules, None
        while not ended:
            before, roll = self.position, tuple(generator.choices(range(1, 7), k=rules.dice))
            move = self.players[before.mover](rules, before, roll, generator)
            step = rules.play(before, roll, move)
            self.position, ended = step.position, step.ended
            if graded and len(rules.moves(before, roll)) > 1:
                self._grade(Played(before, roll, move, step.position, ended, 0))

    def _grade(self, turn: Played) -> None:
        grade = Grade(turn, 0, tuple(rank_moves(self.rules, turn.before, turn.roll)))
        self.fair_score += grade.loss if turn.player else -grade.loss
        self.stakes[turn.player] += stakes_of(turn.player, [grade])
        if grade.loss and not turn.player:
            self.losses.append(grade.loss)

    @property
    def score(self) -> float:
        outcome = self.rules.outcome(self.position)
        assert outcome
        return outcome.score(0)


def trials_of(game: str, kinds: Pairing, count: int, start: Start | None = None) -> list[Trial]:
    return trials_between(game, (OPPONENTS[kinds[0]].choose, OPPONENTS[kinds[1]].choose), count, start)


def trials_between(game: str, players: tuple[Choose, Choose], count: int, start: Start | None = None) -> list[Trial]:
    rules, trials = GAMES[game].rules, []
    for batch in range(BATCHES):
        own = rules.arranged(rules.deal(f"figures:{batch}"))
        trials += [Trial(players, own, start_position(own, n % 2, start), batch) for n in range(count // BATCHES)]
    return trials


def play_all(groups: Sequence[Sequence[Trial]], *, graded: bool) -> None:
    """Plays side by side all the rounds that need one solution, so that each is solved once."""
    generator, trials = Random("figures"), [trial for group in groups for trial in group]
    for batch in range(BATCHES) if trials[0].rules.deals_grid else [None]:
        waiting = [trial for trial in trials if batch in (None, trial.batch)]
        while waiting:
            for trial in sorted(waiting, key=lambda trial: trial.position.lead):
                trial.play_round(generator, graded=graded)
            waiting = [trial for trial in waiting if not trial.rules.outcome(trial.position)]


def _batches(trials: Sequence[Trial]) -> list[list[Trial]]:
    return [[trial for trial in trials if trial.batch == batch] for batch in range(BATCHES)]


def _margin(by_batch: Sequence[float]) -> float:
    return 1.98 * stdev(by_batch) / sqrt(BATCHES)


def fair_score(trials: Sequence[Trial]) -> str:
    means = [100 * fmean(trial.fair_score for trial in batch) for batch in _batches(trials)]
    return f"{fmean(means):.1f} ± {_margin(means):.1f}"


def accuracy_of(trials: Sequence[Trial]) -> tuple[float, float]:
    """Player 0's, and its margin."""
    sums = [sum((trial.stakes[0] for trial in batch), Stakes()) for batch in _batches(trials)]
    whole = sum(sums, Stakes())
    off = [100 * BATCHES * (each.lost - each.stake * whole.lost / whole.stake) / whole.stake for each in sums]
    return round(whole.accuracy or 0, 1), _margin(off)


def _errors(trials: Sequence[Trial]) -> str:
    slips = Counter(slip_of(loss) for trial in trials for loss in trial.losses)
    return ", ".join(f"{slips[slip] / len(trials):.2f}" for slip in (None, *Slip))


def _placed(marks: dict[str, float], kind: str, stakes: Sequence[Stakes], matches: int) -> float:
    """How often so many matches place this player within one rung."""
    generator, rungs = Random("figures"), ladder()
    near = rungs[max(0, rungs.index(kind) - 1) : rungs.index(kind) + 2]
    return fmean(nearest_level(marks, generator.sample(stakes, matches)) in near for _ in range(SAMPLES))


def _report(game: str, played: Mapping[Pairing, list[Trial]], steps: Sequence[Pairing]) -> dict[str, float]:
    print(f"{game}: score with average dice; plain score")
    for step in steps:
        print(f"  {' v '.join(step)}: {fair_score(played[step])}; {100 * fmean(t.score for t in played[step]):.1f}")
    print("  Against Alden: accuracy; errors in a match that cost under 5 points, slips under 15, and blunders")
    marks = {}
    for kind in ladder():
        marks[kind], margin = accuracy_of(played[kind, "alden"])
        print(f"  {kind}: {marks[kind]} ± {margin:.1f}; {_errors(played[kind, 'alden'])}")
    print("  Placed within one rung, from matches against the rungs next to one's own")
    own = {
        kind: [trial.stakes[step.index(kind)] for step in steps if kind in step for trial in played[step]]
        for kind in marks
    }
    for matches in (5, 10, 20):
        shares = {kind: _placed(marks, kind, own[kind], matches) for kind in marks}
        each = ", ".join(f"{kind} {share:.0%}" for kind, share in shares.items())
        print(f"  {matches} matches: {fmean(shares.values()):.0%} ({each})", flush=True)
    return marks


def rungs() -> None:
    """Also writes each rung's accuracy, from which a player's level follows."""
    steps = [(upper, lower) for lower, upper in pairwise(["random", *ladder()])]
    pairings = dict.fromkeys([*steps, *((kind, "alden") for kind in ladder())])
    marks = {}
    for game in GAMES:
        played = {pairing: trials_of(game, pairing, GRADED_MATCHES) for pairing in pairings}
        play_all(list(played.values()), graded=True)
        marks[game] = _report(game, played, steps)
    resource("tables", "marks.json").write_bytes(json.dumps(marks, indent=2).encode() + b"\n")


def even() -> None:
    """Writes the weaker level's score against each stronger one, for every head start."""
    table: EvenTable = {}
    for name, game in GAMES.items():
        starts = (None, *game.rules.head_starts(0))
        played = {pair: [trials_of(name, pair, EVEN_MATCHES, s) for s in starts] for pair in combinations(ladder(), 2)}
        play_all([trials for by_start in played.values() for trials in by_start], graded=False)
        margins: list[float] = []
        for (weaker, stronger), by_start in played.items():
            means = [[fmean(trial.score for trial in batch) for batch in _batches(trials)] for trials in by_start]
            table.setdefault(name, {}).setdefault(weaker, {})[stronger] = [round(fmean(each), 2) for each in means]
            margins += map(_margin, means)
        print(f"{name}: margins of {100 * fmean(margins):.1f} points, at most {100 * max(margins):.1f}", flush=True)
    text = json.dumps(table).replace("}, ", "},\n")
    resource("tables", "even.json").write_bytes(text.encode() + b"\n")
