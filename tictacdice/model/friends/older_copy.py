"""What a friendship lacks when it was put back from an older copy, or played on in another app.

Moves are not signed, so a friend could make up moves of ours. That is why the player is asked before they are taken up.
"""

from contextlib import suppress

from msgspec.structs import replace

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Move, by_player
from tictacdice.engine.shared_dice import tip_of
from tictacdice.model.friends import protocol
from tictacdice.model.friends.letters import Fault, Letter, Refused, Report, Sheet
from tictacdice.model.friends.state import Bout, Duty, State, tip_from


def after_friends_letter(state: State, letter: Letter, now: str) -> State | None:
    """For a letter that was refused: the state that it speaks of, if its moves and dice check out."""
    if not isinstance(letter.private, Report):
        return None
    with suppress(Refused):
        ahead = state if state.friend else protocol.meet(state, letter.greeting, now)
        for sheet in letter.private.sheets:
            ahead = _with_friends_sheet(ahead, sheet)
        return protocol.read(ahead, letter, now)
    return None


def after_own_letter(state: State, letter: Letter) -> State:
    """The relay may hold a letter of ours that this copy never wrote."""
    for sheet in letter.private.sheets if isinstance(letter.private, Report) else ():
        bout = state.bout(sheet.number)
        if sheet.number >= state.bouts[0].number and not (bout and bout.secret):
            return strand(state)
        if bout and bout.begun and sheet.moves[: len(bout.moves)] == bout.moves:
            with suppress(Refused):
                # A turn cannot be checked without the friend's link for it.
                state = _with_moves(state, bout, sheet.moves[: max(len(bout.moves), bout.their_turn + 1)])
    return state


def after_stored_match(state: State, number: int, match: Match) -> State:
    """History may have more of a match than its friendship has."""
    bout, dice, them = state.bout(number), match.record.shared_dice, 1 - state.side
    if not (bout and bout.secret and state.friend and dice and dice.links):
        return strand(state)
    if dice.tips != by_player(state.side, tip_from(state.side, bout.secret), bout.their_tip or dice.tips[them]):
        return strand(state)
    game, turn = match.record.game, len(match.turns) - 1
    bout = replace(bout, game=game, their_game=game, their_tip=dice.tips[them])
    bout = replace(bout, their_link=dice.links[them], their_turn=turn)
    return _with_moves(state, bout, tuple(played.move for played in match.turns))


def strand(state: State) -> State:
    """A later match has a secret that this copy lacks, so it can neither roll nor show that it is the same player."""
    return replace(state, stranded=True, duty=Duty.NONE)


def lacks_anything(state: State, ahead: State) -> bool:
    def played(known: State) -> list[object]:
        return [(bout.number, bout.moves, bout.left) for bout in known.bouts if bout.begun]

    return played(state) != played(ahead)


def _with_friends_sheet(state: State, sheet: Sheet) -> State:
    us, them, turn = state.side, 1 - state.side, len(sheet.moves)
    bout, last = state.bout(sheet.number), state.bouts[-1].number
    our_tip = tip_from(us, bout.secret) if bout and bout.secret else None
    mere_offer = sheet.link is None and sheet.number <= last + 1 and sheet.readers_tip in (None, our_tip)
    if sheet.number < state.bouts[0].number or mere_offer or (bout and turn < len(bout.moves)):
        return state
    if sheet.link and tip_of(them, sheet.link, turn) != sheet.tip:
        raise Refused(Fault.FALSE_LINK)
    if bout is None or our_tip is None or sheet.readers_tip not in (None, our_tip):
        return strand(state)
    # The friend cannot take back what they have confirmed.
    confirmed = max(0, bout.their_turn)
    if bout.their_tip not in (None, sheet.tip) or sheet.moves[:confirmed] != bout.moves[:confirmed]:
        raise Refused(Fault.REWRITTEN)
    if not bout.begun:
        game = protocol.game_in(state, sheet)
        bout = replace(bout, game=game, their_game=game, started=sheet.started or bout.started)
    left = by_player(us, bout.left[us] or sheet.left[us], bout.left[them])
    bout = replace(bout, their_tip=sheet.tip, their_link=sheet.link, their_turn=turn, left=left)
    return _with_moves(state, bout, sheet.moves)


def _with_moves(state: State, bout: Bout, moves: tuple[Move, ...]) -> State:
    """Raises `Refused` unless each is legal for the roll that the two chains give."""
    bout = replace(bout, moves=moves)
    if not state.replays(bout):
        raise Refused(Fault.ILLEGAL_MOVE)
    return state.with_bout(bout)
