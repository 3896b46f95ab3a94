"""Takes a match through its turns: a roll from the dice, then a move from the seat. Each is saved, then shown."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tictacdice.engine.match import Match
from tictacdice.engine.review import Grade
from tictacdice.engine.rules import PASS, Move, Roll
from tictacdice.model.play.coach import Coach
from tictacdice.model.play.dice_sources import DiceSource
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.play.seats import Seat
from tictacdice.model.play.snapshot import Event, FriendNews, Phase, Snapshot
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings

_BETWEEN_TURNS = {"rolled": False, "busy": False, "moves": (), "selection": 0, "coached": None, "wrong_totals": ()}


class TurnTaker:
    entry: Entry
    """Holds the saved match, which is a turn ahead of the snapshot while the other side's choice is shown."""
    state: Snapshot
    seats: tuple[Seat, Seat]
    dice: DiceSource
    keep: Callable[[Entry], None]

    def __init__(self, settings: Settings, pacer: Pacer, coach: Coach, show: Callable[[Snapshot], None]) -> None:
        self._settings = settings
        self._pacer = pacer
        self._coach = coach
        self._show = show
        self._waited_for: list[Seat | DiceSource | Coach | Pacer] = []

    @property
    def seat(self) -> Seat:
        """The one that is to move."""
        return self.seats[self.entry.match.position.mover]

    @property
    def help_allowed(self) -> bool:
        return all(seat.allows_help for seat in self.seats)

    @property
    def news(self) -> FriendNews | None:
        return self.seats[0].news or self.seats[1].news

    def take_up(self, entry: Entry, seats: tuple[Seat, Seat], dice: DiceSource, keep: Callable[[Entry], None]) -> None:
        self.halt()
        self.entry, self.seats, self.dice, self.keep = entry, seats, dice, keep
        self._waited_for = [self._pacer, self._coach, dice, *seats]
        if entry.begun and self._is_helped(entry.match):
            self.save(entry.match.assisted(), entry.shown_roll)
        self.rest(Event.OPENED)

    def halt(self) -> None:
        for part in self._waited_for:
            part.cancel()

    def rest(self, event: Event) -> None:
        """Shows the saved match, which then waits for the player whoever is to move."""
        self.halt()
        match, roll = self.entry.match, self.entry.shown_roll
        self.state = Snapshot(match, _resting_phase(match), roll=match.turns[-1].roll if match.turns else ())
        if self.news and self.news.left_by is not None:
            self.emit(event, phase=Phase.LEFT)
        elif self.state.phase is Phase.TO_ROLL and not self.seat.waits_to_be_started:
            self.hand_over(event)
        elif roll and self.seat.local and (self._adds_up() or match.rules.moves(match.position, roll) != (PASS,)):
            self._settle(event, roll=roll, rolled=True, phase=Phase.CHOOSING, adds_up=self._adds_up())
        elif self.state.phase is Phase.TO_ROLL or roll:
            self._await_roll(event)
        else:
            self.emit(event)

    def roll(self) -> None:
        if self.entry.shown_roll:
            self._throw(self.entry.shown_roll)
        else:
            self.dice.ask(self.entry.match, self._throw)

    def ask_seat(self, event: Event, **changes: Any) -> None:
        match, roll = self.entry.match, self.entry.shown_roll
        moves = match.rules.moves(match.position, roll)
        if moves != (PASS,):
            self.emit(event, **{**changes, "busy": False, "moves": moves})
        self.seat.ask(match, roll, self._take)

    def hand_over(self, event: Event, beat: int = Beat.HAND_OVER, **changes: Any) -> None:
        changes = {"match": self.entry.match, **_BETWEEN_TURNS, **changes}
        if self.seat.local or self.dice.typed:
            self._await_roll(event, **changes)
        else:
            self.emit(event, phase=Phase.WATCHING, **changes)
            self._pacer.after(beat, self.roll)

    def show_turn(self) -> None:
        match = self.entry.match
        turn = match.turns[-1]
        if turn.ended:
            changes = {**_BETWEEN_TURNS, "roll": turn.roll, "busy": True, "faces": None}
            self.emit(Event.PLAYED, match=match, phase=_resting_phase(match), **changes)
            self._pacer.after(Beat.RESULT, self._end_reveal, despite_hurry=True)
        elif turn.move == PASS:
            self.hand_over(Event.PLAYED, Beat.PASS, passes=(*self.state.passes, turn))
        else:
            self.hand_over(Event.PLAYED)

    def save(self, match: Match, shown_roll: Roll = ()) -> None:
        self.entry.match, self.entry.shown_roll = match, shown_roll
        self.keep(self.entry)

    def emit(self, event: Event, **changes: Any) -> None:
        self.state = replace(self.state, event=event, friend=self.news, **{"refusal": None, "dropped": 0, **changes})
        self._show(self.state)

    def _await_roll(self, event: Event, **changes: Any) -> None:
        to_type = self.dice.typed and not self.entry.shown_roll
        if to_type:
            self.roll()
        self.emit(event, phase=Phase.TO_ROLL, faces=() if to_type else None, **changes)

    def _throw(self, roll: Roll) -> None:
        match = self.entry.match
        self.entry.begun = True
        self.save(match.assisted() if self._is_helped(match) else match, roll)
        self.emit(
            Event.THROWN,
            match=self.entry.match,
            phase=Phase.CHOOSING if self.seat.local else Phase.WATCHING,
            roll=roll,
            rolled=True,
            busy=True,
            faces=None,
            adds_up=self._adds_up(),
            passes=() if self.state.phase is Phase.TO_ROLL else self.state.passes,
        )
        self._pacer.after(0 if self.dice.typed else Beat.ROLL, partial(self._settle, Event.SETTLED))

    def _settle(self, event: Event, **changes: Any) -> None:
        if self._adds_up():
            self.emit(event, **{**changes, "phase": Phase.ADDING, "busy": False})
        else:
            self.ask_seat(event, **changes)

    def _take(self, move: Move) -> None:
        """Every move comes this way, whoever made it."""
        local = self.seat.local
        self.save(self.entry.match.play(self.entry.shown_roll, move))
        if not local and move != PASS:
            self.emit(Event.SELECTED, selection=move)
            self._pacer.after(Beat.CHOICE, self.show_turn)
        elif local and self.help_allowed and self._coach.wants_a_look(self.entry.match):
            self.emit(Event.PLAYED, match=self.entry.match, phase=Phase.COACH, **_BETWEEN_TURNS)
            self._coach.look(self.entry.match, self._hear_coach)
        else:
            self.show_turn()

    def _end_reveal(self) -> None:
        self.emit(Event.NOTHING, busy=False)
        if self.entry.match.outcome:
            self._pacer.after_a_glance(partial(self.emit, Event.CONCLUDED))

    def _hear_coach(self, grade: Grade | None) -> None:
        if grade:
            self.emit(Event.MOVED_ON, coached=grade)
        else:
            self.hand_over(Event.MOVED_ON)

    def _is_helped(self, match: Match) -> bool:
        return self._settings.values.helping and self.help_allowed and not (match.outcome or match.record.assisted)

    def _adds_up(self) -> bool:
        match = self.entry.match
        name = match.players[match.position.mover].name
        return self.seat.local and match.rules.dice > 1 and name in self._settings.values.adders


def _resting_phase(match: Match) -> Phase:
    if match.outcome:
        return Phase.MATCH_OVER
    return Phase.ROUND_OVER if match.turns and match.turns[-1].ended else Phase.TO_ROLL
