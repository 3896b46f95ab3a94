"""The live match. A request is checked against the rules, saved, and then emitted as a snapshot."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.comparison import Compared
from tictacdice.engine.match import Match, Played
from tictacdice.engine.rules import PASS, Move, Roll
from tictacdice.engine.selection import toggle
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.play.coach import Coach
from tictacdice.model.play.dice_sources import DiceSource, SeededDice, TypedDice
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.play.seats import ComputerSeat, PersonSeat, Seat, played_out
from tictacdice.model.play.snapshot import (
    Adding,
    Choosing,
    Coaching,
    Dropped,
    Event,
    Feedback,
    FriendNews,
    Left,
    MatchOver,
    Misfit,
    Phase,
    Refusal,
    Rolling,
    RoundOver,
    Snapshot,
    ToRoll,
    Waiting,
    Watching,
)
from tictacdice.model.play.undo import Place, UndoHistory
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings

if TYPE_CHECKING:
    from tictacdice.model.friends.friendship import Friendship
    from tictacdice.model.play.distant import DistantMatch

_FACES = range(1, 7)


class MatchModel(QObject):
    changed = Signal(object)
    rematch_wanted = Signal()
    total_given = Signal(int)
    """By someone who adds up for themselves, right or wrong."""

    state: Snapshot

    def __init__(
        self,
        matches: OpenMatches,
        evaluator: LiveEvaluator,
        settings: Settings,
        preferences: Preferences,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.pacer = Pacer(settings, self)
        self.distant: DistantMatch | None = None
        self._matches, self._evaluator, self._preferences = matches, evaluator, preferences
        self._coach, self._history = Coach(evaluator, preferences), UndoHistory()
        self._person, self._typed = PersonSeat(), TypedDice()
        self._seats: tuple[Seat, Seat] = (self._person, self._person)
        self._dice: DiceSource = self._typed
        self._passes: tuple[Played, ...] = ()
        """Those that have yet to have their moment on screen."""

    @property
    def entry(self) -> Entry:
        """Holds the saved match, which is a turn ahead of the snapshot while the other side's choice is shown."""
        return (self.distant or self._matches).entry

    @property
    def kept_entry(self) -> Entry:
        """The one in the archive, which with a friend elsewhere can be some turns ahead."""
        return self.distant.whole if self.distant else self.entry

    @property
    def help_allowed(self) -> bool:
        return all(seat.allows_help for seat in self._seats)

    @property
    def can_undo(self) -> bool:
        possible = bool(self.state.faces) or self._history.can_undo(self.entry.match, self.entry.shown_roll)
        return possible and self.help_allowed

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def open(self, entry: Entry) -> None:
        self._put_away()
        self._matches.open(entry)
        dice = self._typed if entry.match.real_dice else SeededDice()
        self._take_up((self._seat_for(entry, 0), self._seat_for(entry, 1)), dice)

    def open_with(self, friendship: "Friendship", entry: Entry, seen: int) -> None:
        from tictacdice.model.play.distant import DistantMatch

        self._put_away()
        self.distant = distant = DistantMatch(friendship, entry, seen, self.pacer)
        distant.changed.connect(self._hear_of_friend)
        seats: tuple[Seat, Seat] = (distant.seat, self._person) if friendship.side else (self._person, distant.seat)
        self._take_up(seats, distant.dice)

    def halt(self) -> None:
        for part in (self.pacer, self._coach, self._dice, *self._seats):
            part.cancel()

    def recover(self) -> None:
        """After an unexpected error: the step that failed may have been the one that was to move play on."""
        if self.state.busy or self.state.watching or isinstance(self.state.phase, Coaching):
            self._rest(Event.OPENED)

    # Requests

    def hurry(self) -> bool:
        """Ends whatever is being waited for. True when that uses the input up."""
        state = self.state
        self.pacer.note_press()
        if isinstance(state.phase, Coaching):
            return state.phase.objection is None
        nothing_to_show = state.friend and not state.friend.roll_known and not state.rolled
        if not state.busy and (not state.watching or nothing_to_show):
            return False
        self.pacer.finish()
        return not isinstance(self.state.phase, Choosing | Adding)

    def go_on(self) -> None:
        """The Roll button, under any of its names."""
        hasty = self.pacer.in_flurry
        if self.hurry():
            return
        match self.state.phase:
            case ToRoll(faces=None):
                self._roll()
            case Choosing():
                self.refuse(Refusal.ALREADY_ROLLED)
            case Coaching() | RoundOver():
                self._hand_over(Event.MOVED_ON)
            case MatchOver() if hasty:
                self.pacer.cancel()
                self._repeat(Event.CONCLUDED)
            case MatchOver() | Left():
                self.rematch_wanted.emit()
            case _:
                self._refuse_for_now()

    def give_number(self, number: int) -> bool:
        """Takes a face of real dice or a roll's total. False when neither is wanted."""
        # A face must not be lost to the hurrying, or the next one would be taken for it.
        state = self.state
        if (self._dice.typed and (state.busy or state.watching)) or (state.tumbling and self._adds_up()):
            self.hurry()
        match self.state.phase:
            case ToRoll(faces=tuple()) if number not in _FACES:
                self.refuse(Refusal.NOT_A_FACE)
            case ToRoll(faces=tuple(faces)):
                self._history.forget()
                if len(faces := (*faces, number)) < self.entry.match.rules.dice:
                    self._enter(ToRoll(faces=faces), Event.TYPED)
                else:
                    self._typed.give(faces)
            case Adding(roll) if number == sum(roll):
                self.total_given.emit(number)
                self._ask_seat(Event.MOVED_ON)
            case Adding(roll, wrong_totals):
                self.total_given.emit(number)
                self._enter(Adding(roll, (*wrong_totals, number)), Event.REFUSED, Refusal.WRONG_TOTAL)
            case _:
                return False
        return True

    def ready_to_choose(self) -> Choosing | None:
        """The choice that a request about this turn's move is for. If there is none, the player is told why."""
        if self.hurry():
            return None
        if isinstance(self.state.phase, Choosing):
            return self.state.phase
        self._refuse_for_now()
        return None

    def pick(self, cell: int, *, owner: int | None = None, play_if_complete: bool = False) -> None:
        """`owner` is the side whose grid was clicked, where each has its own."""
        if not (choice := self.ready_to_choose()):
            return
        selection = toggle(choice.moves, choice.selection, cell)
        if owner not in (None, self.state.match.position.mover):
            self.refuse(Refusal.OTHER_GRID)
        elif selection is None:
            self.refuse(Misfit(cell))
        elif play_if_complete and selection in choice.moves:
            self._choose(selection)
        else:
            dropped = choice.selection & ~selection & ~(1 << cell)
            self._enter(choice.selecting(selection), Event.SELECTED, Dropped(dropped) if dropped else None)

    def clear(self) -> None:
        if self.state.faces:
            self._rest(Event.REWOUND)
        elif (choice := self.ready_to_choose()) and choice.selection:
            self._enter(choice.selecting(0), Event.SELECTED)
        elif choice:
            self.refuse(Refusal.NOTHING_SELECTED)

    def confirm(self) -> None:
        if not self.ready_to_choose():
            return
        if (move := self.state.move_to_confirm) is not None:
            self._choose(move)
        else:
            self.refuse(Refusal.INCOMPLETE)

    def refuse(self, refusal: Refusal | Misfit) -> None:
        self._repeat(Event.REFUSED, refusal)

    def finish_now(self) -> None:
        """Plays out a match whose winner is certain."""
        match = self.entry.match
        if self.help_allowed and match.rules.certain_winner(match.position) is not None:
            self.halt()
            self._history.forget()
            self.pacer.note_press()
            self._save(played_out(match))
            self._show_turn()

    def mark_helped(self) -> None:
        if self.help_allowed and not (self.entry.match.outcome or self.entry.match.record.assisted):
            self._matches.mark_helped(self.entry)

    def undo(self) -> None:
        if not self.help_allowed:
            self.refuse(Refusal.NO_HELP)
        elif not self.can_undo:
            self.refuse(Refusal.RESULT_COUNTED if self.entry.match.outcome else Refusal.NOTHING_TO_UNDO)
        elif self.state.faces:
            self._rest(Event.REWOUND)
        else:
            self._go_to(self._history.undo(self.entry.match, self.entry.shown_roll))

    def redo(self) -> None:
        if place := self._history.redo(self.entry.match):
            self._go_to(place)
        else:
            self.refuse(Refusal.NOTHING_TO_REDO)

    def _refuse_for_now(self) -> None:
        if isinstance(self.state.phase, ToRoll):
            self.refuse(Refusal.ROLL_FIRST if self.state.faces is None else Refusal.TYPE_THE_ROLL)
        else:
            self.refuse(Refusal.ADD_UP_FIRST if isinstance(self.state.phase, Adding) else Refusal.PLAY_IS_PAUSED)

    def _choose(self, move: Move) -> None:
        self._history.forget()
        self._person.choose(move)

    # Coming to a match, or to another place in it

    def _put_away(self) -> None:
        self.halt()
        self._history.forget()
        if self.distant:
            self.distant.changed.disconnect(self._hear_of_friend)
            self.distant.deleteLater()
        self.distant = None

    def _seat_for(self, entry: Entry, player: int) -> Seat:
        seating = entry.match.seating
        if seating.local[player]:
            return self._person
        # A win against Perfect's stand-in must not count as one against Perfect.
        return ComputerSeat(seating.kinds[player], self._evaluator, self.pacer, self.mark_helped)

    def _take_up(self, seats: tuple[Seat, Seat], dice: DiceSource) -> None:
        self._seats, self._dice = seats, dice
        self._rest(Event.OPENED)

    def _hear_of_friend(self) -> None:
        if self._news and self._news.left_by is not None and not isinstance(self.state.phase, Left):
            self._go_to((self.kept_entry.match, ()), Event.MOVED_ON)
        elif self._news != self.state.friend:
            self._repeat(Event.HEARD, self.state.feedback)

    def _go_to(self, place: Place, event: Event = Event.REWOUND) -> None:
        self._save(*place)
        self._rest(event)

    def _rest(self, event: Event) -> None:
        """Shows the saved match, which then waits for the player whoever is to move."""
        self.halt()
        self._passes = ()
        match, roll = self.entry.match, self.entry.shown_roll
        if self._news and self._news.left_by is not None:
            self._enter(Left(), event)
        elif roll and self._seat.local and (self._adds_up() or match.rules.moves(match.position, roll) != (PASS,)):
            self._settle(event)
        elif match.outcome or (match.turns and match.turns[-1].ended and not roll):
            self._show_end(event, revealing=False)
        elif self._seat.waits_to_be_started:
            self._await_roll(event)
        else:
            self._hand_over(event)

    # A turn, step by step

    def _hand_over(self, event: Event, beat: int = Beat.HAND_OVER) -> None:
        if self._seat.local or self._dice.typed:
            self._await_roll(event)
        else:
            self._enter(Waiting(self._passes), event)
            self.pacer.after(beat, self._roll)

    def _await_roll(self, event: Event) -> None:
        to_type = self._dice.typed and not self.entry.shown_roll
        if to_type:
            self._roll()
        passes, self._passes = self._passes, ()
        self._enter(ToRoll(passes, () if to_type else None), event)

    def _roll(self) -> None:
        if self.entry.shown_roll:
            self._throw(self.entry.shown_roll)
        else:
            self._dice.ask(self.entry.match, self._throw)

    def _throw(self, roll: Roll) -> None:
        self._save(self.entry.match, roll)
        if not self.pacer.skipping:
            self._passes = ()
        self._enter(Rolling(roll), Event.THROWN)
        self.pacer.after(0 if self._dice.typed else Beat.ROLL, partial(self._settle, Event.SETTLED))

    def _settle(self, event: Event) -> None:
        if self._adds_up():
            self._enter(Adding(self.entry.shown_roll), event)
        else:
            self._ask_seat(event)

    def _ask_seat(self, event: Event) -> None:
        match, roll, seat = self.entry.match, self.entry.shown_roll, self._seat
        moves = match.rules.moves(match.position, roll)
        if moves != (PASS,):
            self._enter(Choosing(roll, moves, self._adds_up()) if seat.local else Watching(roll), event)
        seat.ask(match, roll, self._take)

    def _take(self, move: Move) -> None:
        """Every move comes this way, whoever made it."""
        before, roll, local = self.entry.match, self.entry.shown_roll, self._seat.local
        if local and self.distant and not self.distant.submit(move):
            self._go_to((self.kept_entry.match, ()), Event.MOVED_ON)
            return
        self._save(before.play(roll, move))
        if not local and move != PASS:
            self._emit(before, Watching(roll, move), Event.SELECTED)
            self.pacer.after(Beat.CHOICE, self._show_turn)
        elif local and self.help_allowed and self._coach.wants_a_look(self.entry.match):
            self._enter(Coaching(), Event.PLAYED)
            self._coach.look(self.entry.match, self._hear_coach)
        else:
            self._show_turn()

    def _hear_coach(self, objection: Compared | None) -> None:
        if objection:
            self._enter(Coaching(objection), Event.MOVED_ON)
        else:
            self._hand_over(Event.MOVED_ON)

    def _show_turn(self) -> None:
        turn = self.entry.match.turns[-1]
        if turn.ended:
            self._passes = ()
            self._show_end(Event.PLAYED, revealing=True)
            self.pacer.after(Beat.RESULT, self._end_reveal, despite_hurry=True)
        elif turn.move == PASS:
            self._passes += (turn,)
            self._hand_over(Event.PLAYED, Beat.PASS)
        else:
            self._hand_over(Event.PLAYED)

    def _end_reveal(self) -> None:
        self._show_end(Event.NOTHING, revealing=False)
        if self.entry.match.outcome:
            self.pacer.after_a_glance(partial(self._repeat, Event.CONCLUDED))

    def _show_end(self, event: Event, *, revealing: bool) -> None:
        self._enter(MatchOver(revealing) if self.entry.match.outcome else RoundOver(revealing), event)

    # Saving and emitting

    def _save(self, match: Match, shown_roll: Roll = ()) -> None:
        if self.distant:
            self.distant.show(len(match.turns), shown_roll)
        else:
            self._matches.save(match, shown_roll)

    def _enter(self, phase: Phase, event: Event, feedback: Feedback = None) -> None:
        self._emit(self.entry.match, phase, event, feedback)

    def _repeat(self, event: Event, feedback: Feedback = None) -> None:
        self._emit(self.state.match, self.state.phase, event, feedback)

    def _emit(self, match: Match, phase: Phase, event: Event, feedback: Feedback = None) -> None:
        self.state = Snapshot(match, phase, event, feedback, self._news, self.entry.in_cup)
        self.changed.emit(self.state)

    @property
    def _seat(self) -> Seat:
        """The one that is to move."""
        return self._seats[self.entry.match.position.mover]

    @property
    def _news(self) -> FriendNews | None:
        return self.distant.news if self.distant else None

    def _adds_up(self) -> bool:
        match = self.entry.match
        return self._seat.local and match.rules.dice > 1 and self._preferences.adds_up(self.entry, match.position.mover)
