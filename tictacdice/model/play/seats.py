"""Who is behind each side. A seat is asked for a move, and delivers one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from random import Random

from tictacdice.engine.match import Match
from tictacdice.engine.opponents import DEFAULT_OPPONENT, OPPONENTS
from tictacdice.engine.rules import PASS, Move, Roll
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Job
from tictacdice.model.play.pacer import Beat, Pacer

Deliver = Callable[[Move], None]


class Seat(ABC):
    local = False
    """Whether it is a person at this screen."""
    allows_help = True
    """Whether hints, undo and the like may be used in a match with this seat."""
    waits_to_be_started = True
    """Whether a match that opens on its turn waits for Roll."""

    @abstractmethod
    def ask(self, match: Match, roll: Roll, deliver: Deliver) -> None: ...

    @abstractmethod
    def cancel(self) -> None:
        """The move that was asked for is no longer wanted."""


class PersonSeat(Seat):
    local = True

    def __init__(self) -> None:
        self._deliver: Deliver | None = None

    def ask(self, match: Match, roll: Roll, deliver: Deliver) -> None:
        self._deliver = deliver
        if match.rules.moves(match.position, roll) == (PASS,):
            self.choose(PASS)

    def cancel(self) -> None:
        self._deliver = None

    def choose(self, move: Move) -> None:
        deliver, self._deliver = self._deliver, None
        if deliver:
            deliver(move)


class ComputerSeat(Seat):
    def __init__(self, kind: str, evaluator: LiveEvaluator, pacer: Pacer, on_stand_in: Callable[[], None]) -> None:
        """`on_stand_in` is called when the opponent lacks its table, and Alden moves for it."""
        self._kind = kind
        self._evaluator = evaluator
        self._pacer = pacer
        self._on_stand_in = on_stand_in
        self._generator = Random()
        self._job: Job | None = None

    def ask(self, match: Match, roll: Roll, deliver: Deliver) -> None:
        if match.rules.moves(match.position, roll) == (PASS,):
            deliver(PASS)
        else:
            self._pacer.after(Beat.LOOK, partial(self._decide, match, roll, deliver))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _decide(self, match: Match, roll: Roll, deliver: Deliver) -> None:
        opponent, question = OPPONENTS[self._kind], (match.rules, match.position, roll, self._generator)

        def play(move: Move | None) -> None:
            if move is None:
                self._on_stand_in()
                move = OPPONENTS[DEFAULT_OPPONENT].choose(*question)
            deliver(move)

        if opponent.needs_solver:
            self._job = self._evaluator.choose(partial(opponent.choose, *question), play)
        else:
            play(opponent.choose(*question))


def played_out(match: Match) -> Match:
    """The rest of a match, with Alden's moves for both sides, and the app's own dice where it has no seed."""
    generator = Random()
    while not match.outcome:
        rules = match.rules
        roll = tuple(generator.randint(1, 6) for _ in range(rules.dice)) if match.real_dice else match.seeded_roll()
        match = match.play(roll, OPPONENTS[DEFAULT_OPPONENT].choose(rules, match.position, roll, generator))
    return match
