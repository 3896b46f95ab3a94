"""What the computer's players say. It follows from the record alone, so nothing is said twice, even after a restart.

Each remark is about what has already happened, and so gives no move away. Only an overlooked win is owned up to
every time.
"""

from tictacdice.engine.match import Match, Played
from tictacdice.engine.opponents import winning_moves
from tictacdice.engine.rules import PASS
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.words.characters import Occasion, character_of

_TURNS_APART = 5
_LATEST_TURN = 200
_MOODS = {
    Occasion.GREETING: Mood.PLEASED,
    Occasion.I_PASS: Mood.WORRIED,
    Occasion.YOU_PASS: Mood.WORRIED,
    Occasion.MY_ROUND: Mood.PLEASED,
    Occasion.YOUR_ROUND: Mood.PLEASED,
    Occasion.YOUR_QUICK_ROUND: Mood.SURPRISED,
    Occasion.DOUBLES: Mood.SURPRISED,
    Occasion.YOU_REMOVED_MINE: Mood.SURPRISED,
    Occasion.I_REMOVED_MINE: Mood.WORRIED,
    Occasion.YOU_PLACED_TWO: Mood.SURPRISED,
    Occasion.I_OVERLOOKED_A_WIN: Mood.SURPRISED,
    Occasion.MY_MATCH: Mood.CALM,
    Occasion.YOUR_MATCH: Mood.PLEASED,
    Occasion.DRAW: Mood.SURPRISED,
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


def _overlooked_a_win(match: Match, me: int) -> bool:
    last = match.turns[-1] if match.turns else None
    return bool(last and last.player == me and not last.ended and winning_moves(match.rules, last.before, last.roll))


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
    if _overlooked_a_win(match, me):
        return Occasion.I_OVERLOOKED_A_WIN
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
    character = character_of(seating.opponent) if seating.against_computer else None
    if character is None or (occasion := occasion_now(match)) is None:
        return Mood.CALM, ""
    return _MOODS[occasion], character.remarks.get(occasion, "")


def mood_and_remark(state: Snapshot) -> tuple[Mood, str]:
    """For the play page. The last word of a match is left to the result card."""
    mood, remark = remark_on(state.match)
    moved_on = state.match.turns and state.match.turns[-1].ended and not state.ended
    if moved_on:
        mood, remark = Mood.CALM, ""
    if state.watching and not remark:
        mood = Mood.THINKING
    return mood, "" if state.match.outcome else remark


def mood_of_person(state: Snapshot, side: int) -> Mood:
    """Nobody's own animal is sad about losing."""
    if state.ended:
        return Mood.PLEASED if state.ended.winner == side else Mood.CALM
    return Mood.SURPRISED if any(turn.player == side for turn in state.passes) else Mood.CALM
