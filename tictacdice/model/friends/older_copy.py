"""What a friendship lacks when it was put back from an older copy, or played on in another app.

Moves are not signed, so a friend could make up moves of ours. That is why the player is asked before they are taken up.
"""

from contextlib import suppress

from msgspec.structs import replace

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Move, by_player
from tictacdice.engine.shared_dice import tip_of
from tictacdice.model.friends import protocol
from tictacdice.model.friends.letters import Fault, Letter, MatchReport, Refused, Report
from tictacdice.model.friends.state import MatchState, Pending, State, tip_from


def after_friends_letter(state: State, letter: Letter, now: str) -> State | None:
    """For a letter that was refused: the state that it speaks of, if its moves and dice check out."""
    if not isinstance(letter.private, Report):
        return None
    with suppress(Refused):
        ahead = state if state.friend else protocol.meet(state, letter.greeting, now)
        for match_report in letter.private.matches:
            ahead = _with_friends_sheet(ahead, match_report)
        return protocol.read(ahead, letter, now)
    return None


def after_own_letter(state: State, letter: Letter) -> State:
    """The relay may hold a letter of ours that this copy never wrote."""
    for match_report in letter.private.matches if isinstance(letter.private, Report) else ():
        match_state = state.numbered(match_report.number)
        if match_report.number >= state.matches[0].number and not (match_state and match_state.secret):
            return without_secret(state)
        if match_state and match_state.begun and match_report.moves[: len(match_state.moves)] == match_state.moves:
            with suppress(Refused):
                # A turn cannot be checked without the friend's link for it.
                state = _with_moves(
                    state, match_state, match_report.moves[: max(len(match_state.moves), match_state.their_turn + 1)]
                )
    return state


def after_stored_match(state: State, number: int, match: Match) -> State:
    """History may have more of a match than its friendship has."""
    match_state, dice, them = state.numbered(number), match.record.shared_dice, 1 - state.side
    if not (match_state and match_state.secret and state.friend and dice and dice.links):
        return without_secret(state)
    if dice.tips != by_player(
        state.side, tip_from(state.side, match_state.secret), match_state.their_tip or dice.tips[them]
    ):
        return without_secret(state)
    game, turn = match.record.game, len(match.turns) - 1
    match_state = replace(match_state, game=game, their_game=game, their_tip=dice.tips[them])
    match_state = replace(match_state, their_link=dice.links[them], their_turn=turn)
    return _with_moves(state, match_state, tuple(played.move for played in match.turns))


def without_secret(state: State) -> State:
    """A later match has a secret that this copy lacks, so it can neither roll nor show that it is the same player."""
    return replace(state, lacks_secret=True, pending=Pending.NONE)


def lacks_anything(state: State, ahead: State) -> bool:
    def played(known: State) -> list[object]:
        return [
            (match_state.number, match_state.moves, match_state.left)
            for match_state in known.matches
            if match_state.begun
        ]

    return played(state) != played(ahead)


def _with_friends_sheet(state: State, match_report: MatchReport) -> State:
    us, them, turn = state.side, 1 - state.side, len(match_report.moves)
    match_state, last = state.numbered(match_report.number), state.matches[-1].number
    our_tip = tip_from(us, match_state.secret) if match_state and match_state.secret else None
    mere_offer = (
        match_report.link is None and match_report.number <= last + 1 and match_report.readers_tip in (None, our_tip)
    )
    if match_report.number < state.matches[0].number or mere_offer or (match_state and turn < len(match_state.moves)):
        return state
    if match_report.link and tip_of(them, match_report.link, turn) != match_report.tip:
        raise Refused(Fault.FALSE_LINK)
    if match_state is None or our_tip is None or match_report.readers_tip not in (None, our_tip):
        return without_secret(state)
    # The friend cannot take back what they have confirmed.
    confirmed = max(0, match_state.their_turn)
    if (
        match_state.their_tip not in (None, match_report.tip)
        or match_report.moves[:confirmed] != match_state.moves[:confirmed]
    ):
        raise Refused(Fault.REWRITTEN)
    if not match_state.begun:
        game = protocol.game_in(state, match_report)
        match_state = replace(
            match_state, game=game, their_game=game, started=match_report.started or match_state.started
        )
    left = by_player(us, match_state.left[us] or match_report.left[us], match_state.left[them])
    match_state = replace(
        match_state, their_tip=match_report.tip, their_link=match_report.link, their_turn=turn, left=left
    )
    return _with_moves(state, match_state, match_report.moves)


def _with_moves(state: State, match_state: MatchState, moves: tuple[Move, ...]) -> State:
    """Raises `Refused` unless each is legal for the roll that the two chains give."""
    match_state = replace(match_state, moves=moves)
    if not state.replays(match_state):
        raise Refused(Fault.ILLEGAL_MOVE)
    return state.with_match(match_state)
