"""What the computer's players say. It follows from the record alone, so nothing is said twice, even after a restart.

Each remark is about what has already happened, and so gives no move away.
"""

from enum import Enum, auto

from tictacdice.engine.match import Match, Played
from tictacdice.engine.rules import PASS
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.widgets.portraits import Mood, has_face

_VOICES = ("beginner", "alden", "perfect")
_TURNS_APART = 5
_LATEST_TURN = 200


class Occasion(Enum):
    GREETING = auto()
    I_PASS = auto()
    YOU_PASS = auto()
    MY_ROUND = auto()
    YOUR_ROUND = auto()
    YOUR_QUICK_ROUND = auto()
    DOUBLES = auto()
    YOU_REMOVED_MINE = auto()
    I_REMOVED_MINE = auto()
    YOU_PLACED_TWO = auto()
    MY_MATCH = auto()
    YOUR_MATCH = auto()
    DRAW = auto()


def _lines() -> dict[Occasion, tuple[Mood, str, str, str]]:
    """A mood, and the words of each voice."""
    return {
        Occasion.GREETING: (Mood.PLEASED, tr("Hi! I’m new at this."), tr("Shall we play?"), tr("Good luck.")),
        Occasion.I_PASS: (Mood.WORRIED, tr("Oops, I can’t go."), tr("No move for me."), tr("I must pass.")),
        Occasion.YOU_PASS: (Mood.WORRIED, tr("Oh, bad luck!"), tr("An unkind roll."), tr("Not your fault.")),
        Occasion.MY_ROUND: (
            Mood.PLEASED,
            tr("Oh! I got a line!"),
            tr("That one fell my way."),
            tr("The dice helped me."),
        ),
        Occasion.YOUR_ROUND: (Mood.PLEASED, tr("Wow, nice line!"), tr("Nicely done."), tr("Your round. Well done.")),
        Occasion.YOUR_QUICK_ROUND: (
            Mood.SURPRISED,
            tr("In one go? Wow!"),
            tr("One roll! Goodness."),
            tr("One roll. Remarkable."),
        ),
        Occasion.DOUBLES: (
            Mood.SURPRISED,
            tr("Look, I rolled twins!"),
            tr("A double for me."),
            tr("A double: one in six."),
        ),
        Occasion.YOU_REMOVED_MINE: (
            Mood.SURPRISED,
            tr("Hey, I liked that one!"),
            tr("There goes my marker."),
            tr("One fewer for me."),
        ),
        Occasion.I_REMOVED_MINE: (Mood.WORRIED, tr("Bye-bye, marker."), tr("Rules are rules."), tr("I obey the die.")),
        Occasion.YOU_PLACED_TWO: (
            Mood.SURPRISED,
            tr("Two at once!"),
            tr("A handy four, that."),
            tr("Two more for you."),
        ),
        Occasion.MY_MATCH: (
            Mood.CALM,
            tr("That was fun. Can we go again?"),
            tr("Thank you for the match. Another?"),
            tr("Thank you. Even I need the dice. Again?"),
        ),
        Occasion.YOUR_MATCH: (
            Mood.PLEASED,
            tr("You won! Will you play me again?"),
            tr("The match is yours. Will you give me another try?"),
            tr("You have beaten me. Congratulations."),
        ),
        Occasion.DRAW: (
            Mood.SURPRISED,
            tr("We tied! One more?"),
            tr("Nothing between us. Shall we settle it?"),
            tr("A draw. Shall we try again?"),
        ),
    }


def _occasion_of(turn: Played, me: int) -> Occasion | None:
    mine = turn.player == me
    if turn.ended:
        quick = not turn.before.mine
        yours = Occasion.YOUR_QUICK_ROUND if quick else Occasion.YOUR_ROUND
        return None if turn.ended.winner is None else Occasion.MY_ROUND if mine else yours
    if turn.move == PASS:
        return Occasion.I_PASS if mine else Occasion.YOU_PASS
    if turn.before.marks[me] & ~turn.after.marks[me]:
        return Occasion.I_REMOVED_MINE if mine else Occasion.YOU_REMOVED_MINE
    if len(turn.roll) == 1:
        return Occasion.YOU_PLACED_TWO if not mine and turn.move.bit_count() == 2 else None
    return Occasion.DOUBLES if mine and len(set(turn.roll)) == 1 else None


def occasion_now(match: Match) -> Occasion | None:
    me, turns = 1 - match.seating.home, match.turns
    if outcome := match.outcome:
        return (
            Occasion.DRAW
            if outcome.winner is None
            else Occasion.MY_MATCH
            if outcome.winner == me
            else Occasion.YOUR_MATCH
        )
    said, latest, at = set(), Occasion.GREETING, 0
    for count, turn in enumerate(turns[:_LATEST_TURN], 1):
        occasion = _occasion_of(turn, me)
        if occasion and occasion not in said and (turn.ended or count - at >= _TURNS_APART):
            said.add(occasion)
            latest, at = occasion, count
    # A remark on a person's turn lasts through the computer's reply, which may take no time at all.
    lingers = 0 < at == len(turns) - 1 and turns[-1].player == me and not (turns[-1].ended or turns[-2].ended)
    return latest if at == len(turns) or lingers else None


def remark_on(match: Match) -> tuple[Mood, str]:
    seating = match.seating
    occasion = occasion_now(match) if seating.against_computer and has_face(seating.opponent) else None
    if occasion is None:
        return Mood.CALM, ""
    mood, *voices = _lines()[occasion]
    return mood, voices[_VOICES.index(seating.opponent)]


def mood_and_remark(state: Snapshot) -> tuple[Mood, str]:
    """For the play page. The last word of a match is left to the result card."""
    mood, remark = remark_on(state.match)
    moved_on = state.match.turns and state.match.turns[-1].ended and not state.ended
    if moved_on:
        mood, remark = Mood.CALM, ""
    if state.watching and not remark:
        mood = Mood.THINKING
    return mood, "" if state.match.outcome else remark
