"""Where undo and redo lead. Each answer is a match, and the roll that lies on the table there."""

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Roll

Place = tuple[Match, Roll]


class UndoHistory:
    def __init__(self) -> None:
        self._present: Place | None = None

    @property
    def can_redo(self) -> bool:
        return self._present is not None

    def forget(self) -> None:
        self._present = None

    def can_undo(self, match: Match, roll: Roll) -> bool:
        return _before_typed_roll(match, roll) is not None or (not match.outcome and bool(match.decisions()))

    def undo(self, match: Match, roll: Roll) -> Place:
        if place := _before_typed_roll(match, roll):
            self.forget()
            return place
        # Taking back a move is help, which correcting a slip of the finger is not.
        self._present = self._present or (match.assisted(), roll)
        return _at_decision(match.assisted(), match.decisions()[-1])

    def redo(self, match: Match) -> Place | None:
        place = self._present
        if place and (later := [turn for turn in place[0].decisions() if turn > len(match.turns)]):
            return _at_decision(place[0], later[0])
        self.forget()
        return place


def _before_typed_roll(match: Match, roll: Roll) -> Place | None:
    """With real dice, the place before the latest roll, unless a person has since moved."""
    last = len(match.turns) - 1
    if not match.real_dice:
        return None
    if roll:
        return match, ()
    return (match.first_turns(last), ()) if match.turns and last not in match.decisions() else None


def _at_decision(match: Match, turn: int) -> Place:
    return match.first_turns(turn), match.turns[turn].roll
