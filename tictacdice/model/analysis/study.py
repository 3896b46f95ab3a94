"""The analysis board's model: a line of positions to step through, and the scores of the one in view."""

from collections.abc import Callable
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.fair_dice import new_seed, ways_to_roll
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
        self._played: list[Moment] = []
        """The match's own line, if a match was opened. `_line` is a copy of it, or branches off it."""
        self._branched_at: int | None = None
        self.working = False
        self.ranked: list[Scored] = []
        self.by_roll: dict[int, Scored] = {}
        """The best move for each total, while no roll is chosen."""

    @property
    def moment(self) -> Moment:
        return self._line[self._index]

    @property
    def next_move(self) -> Move | None:
        """The move that the line goes on with, if it was played on the roll that is chosen now."""
        turn = self._line[self._index + 1].last if self.can_step(1) else None
        return turn.move if turn and sum(turn.roll) == sum(self.moment.roll) else None

    @property
    def has_match(self) -> bool:
        return bool(self._played)

    @property
    def played_move(self) -> Move | None:
        """As `next_move`, but only if it was really played in the match."""
        return self.next_move if self._played and self._branched_at is None else None

    @property
    def off_the_match(self) -> bool:
        """Whether a move, a change or a roll is being tried that the match did not have."""
        if self._branched_at is not None:
            return True
        return self.has_match and sum(self.moment.roll) != sum(self._played[self._index].roll)

    @property
    def chances(self) -> float | None:
        """The mover's score, once it is known."""
        if not self.by_roll:
            return self.ranked[0].score if self.ranked else None
        ways = ways_to_roll(self.moment.match.rules.dice)
        return fmean([self.by_roll[total].score for total in ways], list(ways.values()))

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
        self._played, self._branched_at = [*line] if fitting and turns else [], None
        self.evaluate()

    def return_to_match(self) -> None:
        """To the turn at which it was left."""
        if self._played:
            self._index = self._index if self._branched_at is None else self._branched_at
            self._line, self._branched_at = [*self._played], None
            self.evaluate()

    def step(self, steps: int) -> None:
        """Stepping back into the match drops what was tried."""
        if self._index + steps == self._branched_at:
            self.return_to_match()
        elif self.can_step(steps):
            self._index += steps
            if self._played and self._branched_at is None:
                self._line = [*self._played]
            self.evaluate()

    def choose_roll(self, total: int) -> None:
        """Nothing that follows is dropped until a move is played. 0 is no roll."""
        self._line[self._index] = replace(self.moment, roll=self.moment.match.rules.roll_of(total) if total else ())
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
        if self._played and self._branched_at is None:
            self._branched_at = self._index
        self._index += 1
        self._line[self._index :] = [moment]
        self.evaluate()

    def evaluate(self) -> None:
        self._evaluator.cancel()
        moment = self.moment
        self.would_help = self._waiting_in(moment.match, moment.position)
        self.ranked, self.by_roll, self.working = [], {}, not (moment.problem or self.would_help)
        self.moved.emit()
        if self.working and moment.roll:
            self._evaluator.rank(moment.match.rules, moment.position, moment.roll, self._take_ranked)
        elif self.working:
            self._evaluator.best_by_roll(moment.match.rules, moment.position, self._take_rolls)

    def _take_ranked(self, ranked: list[Scored] | None) -> None:
        self.ranked, self.working = ranked or [], False
        self.scored.emit()

    def _take_rolls(self, by_roll: dict[int, Scored] | None) -> None:
        self.by_roll, self.working = by_roll or {}, False
        self.scored.emit()
