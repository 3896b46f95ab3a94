"""The live match. A request is checked against the rules, saved, and then emitted as a snapshot."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.evaluator import Scored
from tictacdice.engine.match import Match
from tictacdice.engine.opponents import OPPONENTS, needs_solver
from tictacdice.engine.review import Slip, loss_of, slip_of
from tictacdice.engine.rules import PASS, Move
from tictacdice.engine.selection import toggle
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Job
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.play.snapshot import Event, Phase, Refusal, Snapshot
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings


class MatchModel(QObject):
    changed = Signal(object)
    rematch_wanted = Signal()

    entry: Entry
    """Holds the saved match, which is a turn ahead of the snapshot while the computer shows its choice."""
    state: Snapshot

    def __init__(self, archive: Archive, evaluator: LiveEvaluator, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.pacer = Pacer(settings, self)
        self._archive = archive
        self._evaluator = evaluator
        self._settings = settings
        self._generator = Random()
        self._job: Job | None = None
        self._undone: Match | None = None

    def open(self, entry: Entry) -> None:
        """Shows a match, which then waits for the player whoever is to move."""
        self.halt()
        self.entry, self._undone = entry, None
        self._show_afresh(Event.OPENED)

    def halt(self) -> None:
        self.pacer.cancel()
        if self._job:
            self._job.cancel()

    # Requests

    def hurry(self) -> bool:
        """Ends whatever is being waited for. True when that uses the input up."""
        state = self.state
        if state.phase is Phase.COACH:
            return state.coached_loss is None
        if not state.busy and state.phase is not Phase.COMPUTER:
            return False
        self.pacer.finish()
        return not (state.phase is Phase.CHOOSING and self.state.choosing)

    def go_on(self) -> None:
        """The Roll button, under any of its names."""
        if self.hurry():
            return
        match self.state.phase:
            case Phase.TO_ROLL:
                self._throw(passes=())
            case Phase.CHOOSING:
                self.refuse(Refusal.ALREADY_ROLLED)
            case Phase.COACH:
                self._hand_over(Event.MOVED_ON)
            case Phase.ROUND_OVER:
                self._hand_over(Event.MOVED_ON, roll=(), passes=())
            case Phase.MATCH_OVER:
                self.rematch_wanted.emit()

    def pick(self, cell: int, *, owner: int | None = None, play_if_complete: bool = False) -> None:
        """`owner` is the side whose grid was clicked, where each has its own."""
        if not self.ready_to_choose():
            return
        state = self.state
        selection = toggle(state.moves, state.selection, cell)
        if owner not in (None, state.match.position.mover):
            self.refuse(Refusal.OTHER_GRID)
        elif selection is None:
            self._emit(Event.REFUSED, refusal=Refusal.FITS_NO_MOVE, refused_cell=cell)
        elif play_if_complete and selection in state.moves:
            self._play(selection)
        else:
            self._emit(Event.SELECTED, selection=selection)

    def clear(self) -> None:
        if not self.ready_to_choose():
            return
        if self.state.selection:
            self._emit(Event.SELECTED, selection=0)
        else:
            self.refuse(Refusal.NOTHING_SELECTED)

    def confirm(self) -> None:
        if not self.ready_to_choose():
            return
        if self.state.selection in self.state.moves:
            self._play(self.state.selection)
        else:
            self.refuse(Refusal.INCOMPLETE)

    def ready_to_choose(self) -> bool:
        """Whether a request about this turn's move can count. If not, the player is told why."""
        if self.hurry():
            return False
        if not self.state.choosing:
            self.refuse(Refusal.ROLL_FIRST if self.state.phase is Phase.TO_ROLL else Refusal.PLAY_IS_PAUSED)
        return self.state.choosing

    def refuse(self, refusal: Refusal) -> None:
        self._emit(Event.REFUSED, refusal=refusal)

    def finish_now(self) -> None:
        """Plays out a match whose winner is certain, with Alden's moves for both sides."""
        match = self.entry.match
        if match.rules.certain_winner(match.position) is None:
            return
        self.halt()
        self._undone = None
        while not match.outcome:
            match = match.play(match.seeded_roll(), self._quick_move("alden", match))
        self._save(match)
        self._show_turn()

    def mark_assisted(self) -> None:
        if not self.entry.match.outcome and not self.entry.match.record.assisted:
            self._save(self.entry.match.assisted())
            self._emit(Event.NOTHING, match=self.state.match.assisted())

    @property
    def can_undo(self) -> bool:
        return not self.entry.match.outcome and bool(self.entry.match.decisions())

    @property
    def can_redo(self) -> bool:
        return self._undone is not None

    def undo(self) -> None:
        match = self.entry.match
        if not self.can_undo:
            self.refuse(Refusal.RESULT_COUNTED if match.outcome else Refusal.NOTHING_TO_UNDO)
            return
        self._undone = self._undone or match.assisted()
        self._return_to(match.assisted(), match.decisions()[-1])

    def redo(self) -> None:
        future = self._undone
        if future is None:
            self.refuse(Refusal.NOTHING_TO_REDO)
        elif later := [turn for turn in future.decisions() if turn > len(self.entry.match.turns)]:
            self._return_to(future, later[0])
        else:
            self.halt()
            self._undone = None
            self._save(future)
            self._show_afresh(Event.REWOUND)

    # The steps of a turn

    def _throw(self, **changes: Any) -> None:
        match = self.entry.match
        helped = self._settings.values.helping
        if not self.entry.begun or (helped and not match.record.assisted):
            self.entry.begun = True
            self._save(match.assisted() if helped else match)
        phase = Phase.CHOOSING if match.seating.local[match.position.mover] else Phase.COMPUTER
        self._emit(
            Event.THROWN,
            match=self.entry.match,
            phase=phase,
            roll=match.seeded_roll(),
            rolled=True,
            busy=True,
            **changes,
        )
        self.pacer.after(Beat.ROLL, self._settle)

    def _settle(self) -> None:
        match = self.entry.match
        moves = match.rules.moves(match.position, self.state.roll)
        if moves == (PASS,):
            self._play(PASS)
            return
        self._emit(Event.SETTLED, busy=False, moves=moves)
        if not match.seating.local[match.position.mover]:
            self.pacer.after(Beat.LOOK, self._decide)

    def _decide(self) -> None:
        match = self.entry.match
        if needs_solver(match.players[match.position.mover].kind):
            self._ask(match, self._choose_best)
        else:
            self._show_choice(match, self._quick_move(match.players[match.position.mover].kind, match))

    def _choose_best(self, ranked: list[Scored] | None) -> None:
        match = self.entry.match
        if ranked:
            self._show_choice(match, ranked[0].move)
        else:
            # Without its table Perfect plays as Alden, so a win must not count as one against Perfect.
            self._show_choice(match.assisted(), self._quick_move("alden", match))

    def _show_choice(self, match: Match, move: Move) -> None:
        self._save(match.play(match.seeded_roll(), move))
        self._emit(Event.SELECTED, selection=move)
        self.pacer.after(Beat.CHOICE, self._show_turn)

    def _play(self, move: Move) -> None:
        match, had_choice = self.entry.match, len(self.state.moves) > 1
        self._undone = None
        self._save(match.play(match.seeded_roll(), move))
        if self._settings.values.coach and had_choice and not self.entry.match.turns[-1].ended:
            self._end_turn(Event.PLAYED, Phase.COACH)
            self._ask(match, partial(self._coach, move))
        else:
            self._show_turn()

    def _coach(self, move: Move, ranked: list[Scored] | None) -> None:
        loss = loss_of(ranked, move) if ranked else 0.0
        if slip_of(loss) in (Slip.MISTAKE, Slip.BLUNDER):
            self._emit(Event.MOVED_ON, coached_loss=loss)
        else:
            self._hand_over(Event.NOTHING)

    def _show_turn(self) -> None:
        match = self.entry.match
        turn = match.turns[-1]
        if turn.ended:
            self._end_turn(Event.PLAYED, _resting_phase(match), roll=turn.roll, busy=True)
            self.pacer.after(Beat.RESULT, partial(self._emit, Event.NOTHING, busy=False), despite_hurry=True)
        elif turn.move == PASS:
            self._hand_over(Event.PLAYED, Beat.PASS, passes=(*self.state.passes, turn))
        else:
            self._hand_over(Event.PLAYED)

    def _hand_over(self, event: Event, beat: int = Beat.HAND_OVER, **changes: Any) -> None:
        human = self.entry.match.seating.local[self.entry.match.position.mover]
        self._end_turn(event, Phase.TO_ROLL if human else Phase.COMPUTER, **changes)
        if not human:
            self.pacer.after(beat, self._throw)

    def _end_turn(self, event: Event, phase: Phase, **changes: Any) -> None:
        cleared = {"rolled": False, "busy": False, "moves": (), "selection": 0, "coached_loss": None}
        self._emit(event, match=self.entry.match, phase=phase, **{**cleared, **changes})

    def _return_to(self, match: Match, decision: int) -> None:
        self.halt()
        turn = match.turns[decision]
        self._save(match.first_turns(decision))
        moves = match.rules.moves(turn.before, turn.roll)
        self.state = Snapshot(self.entry.match, Phase.CHOOSING, roll=turn.roll, rolled=True, moves=moves)
        self._emit(Event.REWOUND)

    def _show_afresh(self, event: Event) -> None:
        match = self.entry.match
        self.state = Snapshot(match, _resting_phase(match), roll=match.turns[-1].roll if match.turns else ())
        self._emit(event)

    def _quick_move(self, kind: str, match: Match) -> Move:
        return OPPONENTS[kind](match.rules, match.position, match.seeded_roll(), self._generator)

    def _ask(self, match: Match, deliver: Callable[[list[Scored] | None], None]) -> None:
        # An answer that is already known is delivered at once, and may itself have started a job.
        self._job = self._evaluator.rank(match.rules, match.position, match.seeded_roll(), deliver) or self._job

    def _save(self, match: Match) -> None:
        self.entry.match = match
        self._archive.save(self.entry)

    def _emit(self, event: Event, **changes: Any) -> None:
        self.state = replace(self.state, event=event, **{"refusal": None, **changes})
        self.changed.emit(self.state)


def _resting_phase(match: Match) -> Phase:
    if match.outcome:
        return Phase.MATCH_OVER
    return Phase.ROUND_OVER if match.turns and match.turns[-1].ended else Phase.TO_ROLL
