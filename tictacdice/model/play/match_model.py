"""The live match. A request is checked against the rules, saved, and then emitted as a snapshot."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.rules import Move
from tictacdice.engine.selection import toggle
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.play.coach import Coach
from tictacdice.model.play.dice_sources import SeededDice, TypedDice
from tictacdice.model.play.pacer import Pacer
from tictacdice.model.play.seats import ComputerSeat, PersonSeat, Seat, played_out
from tictacdice.model.play.snapshot import Event, Phase, Refusal, Snapshot
from tictacdice.model.play.turns import TurnTaker
from tictacdice.model.play.undo import Place, UndoHistory
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings

if TYPE_CHECKING:
    from tictacdice.model.friends.friendship import Friendship
    from tictacdice.model.play.distant import DistantMatch

_FACES = range(1, 7)


class MatchModel(QObject):
    changed = Signal(object)
    rematch_wanted = Signal()

    def __init__(self, archive: Archive, evaluator: LiveEvaluator, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.pacer = Pacer(settings, self)
        self.distant: DistantMatch | None = None
        self._archive = archive
        self._evaluator = evaluator
        self._turns = TurnTaker(settings, self.pacer, Coach(evaluator, settings), self.changed.emit)
        self._person = PersonSeat()
        self._typed = TypedDice()
        self._history = UndoHistory()

    @property
    def entry(self) -> Entry:
        return self._turns.entry

    @property
    def kept_entry(self) -> Entry:
        """The one in the archive, which with a friend elsewhere can be some turns ahead."""
        return self.distant.truth if self.distant else self.entry

    @property
    def state(self) -> Snapshot:
        return self._turns.state

    @property
    def help_allowed(self) -> bool:
        return self._turns.help_allowed

    def open(self, entry: Entry) -> None:
        self._put_away()
        dice = self._typed if entry.match.real_dice else SeededDice()
        self._turns.take_up(entry, (self._seat_for(entry, 0), self._seat_for(entry, 1)), dice, self._archive.save)

    def open_with(self, friendship: "Friendship", truth: Entry, seen: int) -> None:
        from tictacdice.model.play.distant import DistantMatch

        self._put_away()
        self.distant = distant = DistantMatch(friendship, truth, seen, self._archive, self.pacer)
        distant.changed.connect(self._hear_of_friend)
        seats: tuple[Seat, Seat] = (distant.seat, self._person) if friendship.side else (self._person, distant.seat)
        self._turns.take_up(distant.entry, seats, distant.dice, distant.keep)

    def halt(self) -> None:
        self._turns.halt()

    def recover(self) -> None:
        """After an unexpected error: the step that failed may have been the one that was to move play on."""
        if self.state.busy or self.state.phase in (Phase.WATCHING, Phase.COACH):
            self._turns.rest(Event.OPENED)

    # Requests

    def hurry(self) -> bool:
        """Ends whatever is being waited for. True when that uses the input up."""
        state = self.state
        self.pacer.note_press()
        if state.phase is Phase.COACH:
            return state.coached is None
        nothing_to_show = state.friend is not None and not state.friend.roll_known and not state.rolled
        if not state.busy and (state.phase is not Phase.WATCHING or nothing_to_show):
            return False
        self.pacer.finish()
        return not (state.phase is Phase.CHOOSING and self.state.phase in (Phase.CHOOSING, Phase.ADDING))

    def go_on(self) -> None:
        """The Roll button, under any of its names."""
        hasty = self.pacer.in_flurry
        if self.hurry():
            return
        match self.state.phase:
            case Phase.TO_ROLL if self._typed.waiting:
                self.refuse(Refusal.TYPE_THE_ROLL)
            case Phase.TO_ROLL:
                self._turns.roll()
            case Phase.ADDING:
                self.refuse(Refusal.ADD_UP_FIRST)
            case Phase.CHOOSING:
                self.refuse(Refusal.ALREADY_ROLLED)
            case Phase.WATCHING:
                self.refuse(Refusal.PLAY_IS_PAUSED)
            case Phase.COACH:
                self._turns.hand_over(Event.MOVED_ON)
            case Phase.ROUND_OVER:
                self._turns.hand_over(Event.MOVED_ON, roll=(), passes=())
            case Phase.MATCH_OVER if hasty:
                self.pacer.cancel()
                self._turns.emit(Event.CONCLUDED)
            case Phase.MATCH_OVER | Phase.LEFT:
                self.rematch_wanted.emit()

    def give_number(self, number: int) -> bool:
        """Takes a face of real dice or a roll's total. False when neither is wanted."""
        if self.state.busy or self.state.phase is Phase.WATCHING:
            # A face must not be lost to the hurrying, or the next one would be taken for it.
            if not (self.state.adds_up or self.entry.match.real_dice):
                return False
            self.hurry()
        state = self.state
        if self._typed.waiting and number not in _FACES:
            self.refuse(Refusal.NOT_A_FACE)
        elif self._typed.waiting:
            self._history.forget()
            self._turns.emit(Event.TYPED, faces=(*self._typed.faces, number))
            self._typed.add(number)
        elif state.phase is not Phase.ADDING:
            return False
        elif number == sum(state.roll):
            self._turns.ask_seat(Event.MOVED_ON, phase=Phase.CHOOSING, wrong_totals=())
        else:
            self._turns.emit(Event.REFUSED, refusal=Refusal.WRONG_TOTAL, wrong_totals=(*state.wrong_totals, number))
        return True

    def pick(self, cell: int, *, owner: int | None = None, play_if_complete: bool = False) -> None:
        """`owner` is the side whose grid was clicked, where each has its own."""
        if not self.ready_to_choose():
            return
        state = self.state
        selection = toggle(state.moves, state.selection, cell)
        if owner not in (None, state.match.position.mover):
            self.refuse(Refusal.OTHER_GRID)
        elif selection is None:
            self._turns.emit(Event.REFUSED, refusal=Refusal.FITS_NO_MOVE, refused_cell=cell)
        elif play_if_complete and selection in state.moves:
            self._choose(selection)
        else:
            self._turns.emit(Event.SELECTED, selection=selection, dropped=state.selection & ~selection & ~(1 << cell))

    def clear(self) -> None:
        if self._typed.faces:
            self._turns.rest(Event.REWOUND)
        elif not self.ready_to_choose():
            return
        elif self.state.selection:
            self._turns.emit(Event.SELECTED, selection=0)
        else:
            self.refuse(Refusal.NOTHING_SELECTED)

    def confirm(self) -> None:
        if not self.ready_to_choose():
            return
        if (move := self.state.move_to_confirm) is not None:
            self._choose(move)
        else:
            self.refuse(Refusal.INCOMPLETE)

    def ready_to_choose(self) -> bool:
        """Whether a request about this turn's move can count. If not, the player is told why."""
        if self.hurry():
            return False
        if not self.state.choosing:
            to_roll = Refusal.TYPE_THE_ROLL if self._typed.waiting else Refusal.ROLL_FIRST
            refusals = {Phase.TO_ROLL: to_roll, Phase.ADDING: Refusal.ADD_UP_FIRST}
            self.refuse(refusals.get(self.state.phase, Refusal.PLAY_IS_PAUSED))
        return self.state.choosing

    def refuse(self, refusal: Refusal) -> None:
        self._turns.emit(Event.REFUSED, refusal=refusal)

    def finish_now(self) -> None:
        """Plays out a match whose winner is certain."""
        match = self.entry.match
        if self.help_allowed and match.rules.certain_winner(match.position) is not None:
            self.halt()
            self._history.forget()
            self.pacer.note_press()
            self._turns.save(played_out(match))
            self._turns.show_turn()

    def mark_assisted(self) -> None:
        match = self.entry.match
        if not match.outcome and not match.record.assisted:
            self._turns.save(match.assisted(), self.entry.shown_roll)
            self._turns.emit(Event.NOTHING, match=self.state.match.assisted())

    @property
    def can_undo(self) -> bool:
        possible = bool(self._typed.faces) or self._history.can_undo(self.entry.match, self.entry.shown_roll)
        return possible and self.help_allowed

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        if not self.help_allowed:
            self.refuse(Refusal.NO_HELP)
        elif not self.can_undo:
            self.refuse(Refusal.RESULT_COUNTED if self.entry.match.outcome else Refusal.NOTHING_TO_UNDO)
        elif self._typed.faces:
            self._turns.rest(Event.REWOUND)
        else:
            self._go_to(self._history.undo(self.entry.match, self.entry.shown_roll))

    def redo(self) -> None:
        if place := self._history.redo(self.entry.match):
            self._go_to(place)
        else:
            self.refuse(Refusal.NOTHING_TO_REDO)

    def _put_away(self) -> None:
        self._history.forget()
        if self.distant:
            self.halt()
            self.distant.changed.disconnect(self._hear_of_friend)
            self.distant.deleteLater()
        self.distant = None

    def _hear_of_friend(self) -> None:
        news = self._turns.news
        if news and news.left_by is not None and self.state.phase is not Phase.LEFT:
            self._go_to((self.kept_entry.match, ()), Event.MOVED_ON)
        elif news != self.state.friend:
            self._turns.emit(Event.HEARD, refusal=self.state.refusal, dropped=self.state.dropped)

    def _go_to(self, place: Place, event: Event = Event.REWOUND) -> None:
        self._turns.save(*place)
        self._turns.rest(event)

    def _choose(self, move: Move) -> None:
        self._history.forget()
        self._person.choose(move)

    def _seat_for(self, entry: Entry, player: int) -> Seat:
        seating = entry.match.seating
        if seating.local[player]:
            return self._person
        # A win against Perfect's stand-in must not count as one against Perfect.
        return ComputerSeat(seating.kinds[player], self._evaluator, self.pacer, self.mark_assisted)
