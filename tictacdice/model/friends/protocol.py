"""How a friendship's state changes. No Qt, network, clock or chance: those are passed in.

A letter tells all that its writer knows, and reading one only ever adds to what the reader knows.
So a letter that is lost, repeated or late does no harm.
"""

from msgspec.structs import replace

from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, by_player
from tictacdice.engine.shared_dice import tip_of
from tictacdice.model.friends.letters import ABILITIES, Fault, Greeting, Letter, Refused, Report, Sheet, tidy_name
from tictacdice.model.friends.state import GUEST, HOST, Bout, Duty, Stage, State, link_of, tip_from


def begin(uid: str, code: str, name: str, game: str | None, private_key: bytes, secret: str, time: float) -> State:
    """The host is the side that names a game."""
    side, duty = (HOST, Duty.SEND) if game else (GUEST, Duty.NONE)
    tip = tip_from(side, secret)
    return State(uid, side, code, tidy_name(name), game, private_key, tip, (Bout(0, secret),), time, time, duty=duty)


def play(state: State, move: Move) -> State:
    bout, roll = state.current, state.next_roll
    if bout is None or roll is None or not state.our_move or not _is_legal(state, bout, move):
        raise ValueError("this move cannot be played now")
    return replace(state.with_bout(replace(bout, moves=(*bout.moves, move))), duty=Duty.SEND)


def leave(state: State) -> State:
    if state.stage in (Stage.FINISHED, Stage.LEFT):
        return state
    if state.friend is None or state.turned_away:
        return replace(state, withdrawn=True, duty=Duty.SEND if state.side == HOST else Duty.NONE)
    bout = state.bouts[-1]
    left = by_player(state.side, True, bout.left[1 - state.side])
    return replace(state.with_bout(replace(bout, left=left)), duty=Duty.SEND)


def offer_rematch(state: State, secret: str, now: str, game: str | None = None) -> State:
    """Accepting one is the same act, so offers that cross accept each other."""
    last = state.bouts[-1]
    if state.current is None or not state.is_over(state.current) or state.offers[0] or state.stranded:
        return state
    if game and not state.friend_plays(game):
        raise ValueError("the friend's app has not said that it plays this game")
    bout = Bout(last.number + 1) if last.begun else last
    game = state.offered_game or game or state.game_of(state.current)
    bout = replace(bout, secret=bout.secret or secret, game=game, started=now if state.side == HOST else bout.started)
    return replace(state.with_bout(bout), duty=Duty.SEND)


def on_connection(state: State, *, friend_waits: bool = False) -> State:
    """The relay may have lost our letter, so it is due again, unless all has been said."""
    return replace(state, duty=Duty.SEND) if (state.waiting or friend_waits) and write(state) else state


def write(state: State) -> Letter | None:
    """Call it only with a state that has been saved: the letter releases the link for the next turn."""
    unwelcome = state.side == GUEST and (state.friend is None or state.withdrawn)
    if state.keys is None or state.turned_away or state.stranded or unwelcome:
        return None
    greeting = Greeting(state.name, state.tip, state.keys.public, state.game if state.side == HOST else None)
    if state.friend is None:
        return Letter(greeting, withdrawn=state.withdrawn)
    guest = state.friend.key if state.side == HOST else None
    return Letter(greeting, guest, private=Report(_sheets(state), state.waiting, ABILITIES))


def read(state: State, letter: Letter, now: str) -> State:
    """Takes all of the letter, or raises `Refused`."""
    if state.withdrawn or state.stranded:
        return state
    greeting = _tidied(letter.greeting)
    if state.friend not in (None, greeting):
        raise Refused(Fault.STRANGER)
    report = letter.private
    if not isinstance(report, Report):
        # Anyone with the code can write this much, so it counts for nothing once the friend has answered.
        if state.side == HOST or state.current:
            return state
        return _read_invitation(state, letter, greeting)
    known = state if state.friend else meet(state, greeting, now)
    known = replace(known, turned_away=None, friends_abilities=report.abilities or known.friends_abilities)
    if [sheet.number - report.sheets[0].number for sheet in report.sheets] not in ([0], [0, 1]):
        raise Refused(Fault.REWRITTEN)
    for sheet in report.sheets:
        known = _read_sheet(known, sheet)
    if known.current is None:
        raise Refused(Fault.FALSE_LINK)
    return replace(known, duty=_duty_after(state, known, report))


def meet(state: State, greeting: Greeting, now: str) -> State:
    game = state.game or greeting.game
    if game not in GAMES:
        raise Refused(Fault.NEWER if game else Fault.RUBBISH)
    bout = replace(state.bouts[0], their_tip=greeting.tip, started=now if state.side == HOST else "")
    return replace(state, friend=_tidied(greeting), game=game, bouts=(bout,))


def game_in(state: State, sheet: Sheet) -> str | None:
    if sheet.game not in (None, *GAMES):
        raise Refused(Fault.NEWER)
    return sheet.game or state.game


def _tidied(greeting: Greeting) -> Greeting:
    return replace(greeting, name=tidy_name(greeting.name))


def _read_invitation(state: State, letter: Letter, greeting: Greeting) -> State:
    met = state if state.friend else meet(state, greeting, "")
    if letter.withdrawn:
        return replace(met, turned_away="withdrawn", duty=Duty.NONE)
    if letter.guest and state.keys and letter.guest != state.keys.public:
        return replace(met, turned_away="taken", duty=Duty.NONE)
    return met if met.turned_away else replace(met, duty=Duty.SEND)


def _read_sheet(state: State, sheet: Sheet) -> State:
    if sheet.number < state.bouts[0].number:
        return state
    last, us, them = state.bouts[-1], state.side, 1 - state.side
    bout = state.bout(sheet.number)
    if bout is None:
        if sheet.number != last.number + 1 or not (last.begun and state.is_over(last)):
            raise Refused(Fault.REWRITTEN)
        bout = Bout(sheet.number)
    if us == GUEST:
        bout = replace(bout, started=bout.started or sheet.started)
    elif sheet.started and not bout.begun:
        # An older copy of the host's has forgotten the time that it gave.
        bout = replace(bout, started=sheet.started)
    shared = min(len(bout.moves), len(sheet.moves))
    if (
        bout.their_tip not in (None, sheet.tip)
        or (us == GUEST and bout.started != sheet.started)
        or sheet.readers_tip not in (None, bout.secret and tip_from(us, bout.secret))
        or sheet.moves[:shared] != bout.moves[:shared]
        or sheet.left[us] > bout.left[us]
        # A second new move would have needed a link that we have not released.
        or len(sheet.moves) > len(bout.moves) + 1
    ):
        raise Refused(Fault.REWRITTEN)
    game = game_in(state, sheet)
    # Only the guest's game can change, and only to the host's. A late letter must not change it back.
    if bout.their_tip is None or (us == HOST and game == state.game_of(bout)):
        bout = replace(bout, their_tip=sheet.tip, their_game=game)
    if sheet.link is None:
        if sheet.moves or any(sheet.left):
            raise Refused(Fault.FALSE_LINK)
        return state.with_bout(bout)
    turn = len(sheet.moves)
    if not state.is_agreed(bout) or game != state.game_of(bout) or tip_of(them, sheet.link, turn) != sheet.tip:
        raise Refused(Fault.FALSE_LINK)
    if turn > len(bout.moves):
        bout = _with_their_move(state, bout, sheet.moves[-1], sheet.link)
    if turn > bout.their_turn:
        bout = replace(bout, their_link=sheet.link, their_turn=turn)
    left = by_player(us, bout.left[us], bout.left[them] or sheet.left[them])
    return state.with_bout(replace(bout, left=left, leaving_heard=bout.leaving_heard or sheet.left[us]))


def _with_their_move(state: State, bout: Bout, move: Move, link: str) -> Bout:
    """A move that crossed our leaving still counts, so that both sides keep the same record."""
    turn, them = len(bout.moves), 1 - state.side
    # The link for the turn after the move gives the one that rolled for it.
    rolled = replace(bout, their_link=tip_of(them, link), their_turn=turn)
    match = state.match_of(rolled)
    closed = match.outcome or bout.left[them] or bout.leaving_heard
    if closed or match.position.mover != them or not _is_legal(state, rolled, move):
        raise Refused(Fault.ILLEGAL_MOVE)
    return replace(rolled, moves=(*bout.moves, move))


def _is_legal(state: State, bout: Bout, move: Move) -> bool:
    match, roll = state.match_of(bout), state.roll_after(bout)
    return roll is not None and move in match.rules.moves(match.position, roll)


def _duty_after(before: State, state: State, report: Report) -> Duty:
    if not state.waiting:
        if report.waiting:
            return Duty.SEND
        # Each side has the end, and knows that the other has it.
        return state.duty if any(state.offers) else Duty.CLEAR
    news = before.friend is None or bool(before.turned_away) or _sheets(before) != _sheets(state)
    return Duty.SEND if news or any(_is_behind(state, sheet) for sheet in report.sheets) else state.duty


def _is_behind(state: State, sheet: Sheet) -> bool:
    bout = state.bout(sheet.number)
    if bout is None or not state.is_agreed(bout):
        return False
    return sheet.link is None or (sheet.moves, sheet.left) != (bout.moves, bout.left)


def _sheets(state: State) -> tuple[Sheet, ...]:
    return tuple(
        Sheet(
            bout.number,
            tip_from(state.side, bout.secret),
            bout.started,
            bout.moves,
            link_of(state.side, bout.secret, len(bout.moves)) if state.is_agreed(bout) else None,
            bout.left,
            state.game_of(bout),
            bout.their_tip,
        )
        for bout in state.bouts
        if bout.secret
    )
