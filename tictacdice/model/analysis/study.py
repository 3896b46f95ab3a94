"""The analysis board's model: a line of positions to step through, and the scores of the one in view."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.match import Match, Played
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Grid, Move, Position, Roll
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.rows import Entry


class Moment(Struct, frozen=True):
    match: Match
    """Gives the rules, the grid, the names and the markers."""
    position: Position
    roll: Roll = ()
    last: Played | None = None
    """The turn that led here, unless the position was set up."""

    @property
    def problem(self) -> Problem | None:
        """Why nobody can move here."""
        try:
            self.match.rules.check(self.position)
        except Problem as problem:
            return problem
        return None


def _after(match: Match, turn: Played, roll: Roll = ()) -> Moment:
    """The end of a match keeps its last marks in view."""
    position = turn.after
    if turn.ended and match.rules.outcome(position):
        position = replace(position, marks=turn.ended.marks, round=turn.before.round)
    return Moment(match, position, roll, turn)


class Study(QObject):
    moved = Signal()
    """Another moment is in view."""
    scored = Signal()

    def __init__(
        self, worker: Worker, notices: Notices, waiting_in: Callable[[Match, Position], Entry | None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._waiting_in = waiting_in
        self.would_help: Entry | None = None
        """The match that is waiting in this position. Its scores are then not shown."""
        self._evaluator = LiveEvaluator(worker, notices, self)
        self._line: list[Moment] = []
        self._index = 0
        self.working = False
        self.ranked: list[Scored] = []
        self.chances: float | None = None
        """The mover's score, while no roll is chosen."""

    @property
    def moment(self) -> Moment:
        return self._line[self._index]

    @property
    def next_move(self) -> Move | None:
        """The move that the line goes on with, if it was played on the roll that is chosen now."""
        turn = self._line[self._index + 1].last if self.can_step(1) else None
        return turn.move if turn and sum(turn.roll) == sum(self.moment.roll) else None

    def can_step(self, steps: int) -> bool:
        return 0 <= self._index + steps < len(self._line)

    def open(self, match: Match, position: Position, roll: Roll) -> None:
        """If the position is one of the match's, the rest of the match lies before and after it."""
        turns = match.turns
        rolls = [*(turn.roll for turn in turns), ()]
        line = [Moment(match, match.opening, rolls[0]), *map(_after, [match] * len(turns), turns, rolls[1:])]
        # Passes can bring a position back, so the very one that was handed over comes first.
        fitting = [index for index, moment in enumerate(line) if (moment.position, moment.roll) == (position, roll)]
        self._index = next(
            (index for index in fitting if line[index].position is position), fitting[0] if fitting else 0
        )
        self._line = line if fitting else [Moment(match, position, roll)]
        self.evaluate()

    def step(self, steps: int) -> None:
        if self.can_step(steps):
            self._index += steps
            self.evaluate()

    def choose_roll(self, total: int) -> None:
        """Nothing that follows is dropped until a move is played."""
        self._line[self._index] = replace(self.moment, roll=self.moment.match.rules.roll_of(total))
        self.evaluate()

    def play(self, move: Move) -> None:
        moment = self.moment
        if move == self.next_move:
            self.step(1)
            return
        step = moment.match.rules.play(moment.position, moment.roll, move)
        self._go_on(_after(moment.match, Played(moment.position, moment.roll, move, step.position, step.ended, 0)))

    def set_position(self, position: Position) -> None:
        moment = self.moment
        self._go_on(Moment(moment.match, GAMES[moment.match.record.game].syntax.completed(position), moment.roll))

    def set_grid(self, grid: Grid | None) -> None:
        self._go_on(replace(self.moment, match=self._match_of(self.moment.match.record.game, grid), last=None))

    def set_game(self, game: str) -> None:
        rules = GAMES[game].rules
        self._go_on(Moment(self._match_of(game, rules.deal(new_seed())), rules.start(0)))

    def _match_of(self, game: str, grid: Grid | None) -> Match:
        match = self.moment.match
        return replace(match, record=replace(match.record, game=game, grid=grid, start=None, turns=()), turns=())

    def _go_on(self, moment: Moment) -> None:
        """A change to the position is a step like a move, so stepping back takes it back."""
        self._index += 1
        self._line[self._index :] = [moment]
        self.evaluate()

    def evaluate(self) -> None:
        self._evaluator.cancel()
        moment = self.moment
        self.would_help = self._waiting_in(moment.match, moment.position)
        self.ranked, self.chances, self.working = [], None, not (moment.problem or self.would_help)
        self.moved.emit()
        if self.working and moment.roll:
            self._evaluator.rank(moment.match.rules, moment.position, moment.roll, self._take_ranked)
        elif self.working:
            self._evaluator.chances(moment.match.rules, moment.position, self._take_chances)

    def _take_ranked(self, ranked: list[Scored] | None) -> None:
        self.ranked, self.working = ranked or [], False
        self.scored.emit()

    def _take_chances(self, first: float | None) -> None:
        self.chances, self.working = 1 - first if first is not None and self.moment.position.mover else first, False
        self.scored.emit()
