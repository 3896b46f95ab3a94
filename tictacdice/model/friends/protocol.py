"""How a friendship's state changes. No Qt, network, clock or chance: those are passed in.

A letter tells all that its writer knows, and reading one only ever adds to what the reader knows.
So a letter that is lost, repeated or late does no harm.
"""

from msgspec.structs import replace

from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, by_player
from tictacdice.engine.shared_dice import tip_of
from tictacdice.model.friends.letters import ABILITIES, Fault, Greeting, Letter, MatchReport, Refused, Report, tidy_name
from tictacdice.model.friends.state import GUEST, HOST, MatchState, Pending, Stage, State, link_of, tip_from


def begin(uid: str, code: str, name: str, game: str | None, private_key: bytes, secret: str, time: float) -> State:
    """The host is the side that names a game."""
    side, pending = (HOST, Pending.SEND) if game else (GUEST, Pending.NONE)
    tip = tip_from(side, secret)
    return State(
        uid, side, code, tidy_name(name), game, private_key, tip, (MatchState(0, secret),), time, time, pending=pending
    )


def play(state: State, move: Move) -> State:
    match_state, roll = state.current, state.next_roll
    if match_state is None or roll is None or not state.our_move or not _is_legal(state, match_state, move):
        raise ValueError("this move cannot be played now")
    return replace(state.with_match(replace(match_state, moves=(*match_state.moves, move))), pending=Pending.SEND)


def leave(state: State) -> State:
    if state.stage in (Stage.FINISHED, Stage.LEFT):
        return state
    if state.friend is None or state.turned_away:
        return replace(state, withdrawn=True, pending=Pending.SEND if state.side == HOST else Pending.NONE)
    match_state = state.matches[-1]
    left = by_player(state.side, True, match_state.left[1 - state.side])
    return replace(state.with_match(replace(match_state, left=left)), pending=Pending.SEND)


def offer_rematch(state: State, secret: str, now: str, game: str | None = None) -> State:
    """Accepting one is the same act, so offers that cross accept each other."""
    last = state.matches[-1]
    if state.current is None or not state.is_over(state.current) or state.offers[0] or state.lacks_secret:
        return state
    if game and not state.friend_plays(game):
        raise ValueError("the friend's app has not said that it plays this game")
    match_state = MatchState(last.number + 1) if last.begun else last
    game = state.offered_game or game or state.game_of(state.current)
    match_state = replace(
        match_state,
        secret=match_state.secret or secret,
        game=game,
        started=now if state.side == HOST else match_state.started,
    )
    return replace(state.with_match(match_state), pending=Pending.SEND)


def on_connection(state: State, *, friend_waits: bool = False) -> State:
    """The relay may have lost our letter, so it is due again, unless all has been said."""
    return replace(state, pending=Pending.SEND) if (state.waiting or friend_waits) and write(state) else state


def write(state: State) -> Letter | None:
    """Call it only with a state that has been saved: the letter releases the link for the next turn."""
    unwelcome = state.side == GUEST and (state.friend is None or state.withdrawn)
    if state.keys is None or state.turned_away or state.lacks_secret or unwelcome:
        return None
    greeting = Greeting(state.name, state.tip, state.keys.public, state.game if state.side == HOST else None)
    if state.friend is None:
        return Letter(greeting, withdrawn=state.withdrawn)
    guest = state.friend.key if state.side == HOST else None
    return Letter(greeting, guest, private=Report(_sheets(state), state.waiting, ABILITIES))


def read(state: State, letter: Letter, now: str) -> State:
    """Takes all of the letter, or raises `Refused`."""
    if state.withdrawn or state.lacks_secret:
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
    if [match_report.number - report.matches[0].number for match_report in report.matches] not in ([0], [0, 1]):
        raise Refused(Fault.REWRITTEN)
    for match_report in report.matches:
        known = _read_sheet(known, match_report)
    if known.current is None:
        raise Refused(Fault.FALSE_LINK)
    return replace(known, pending=_pending_after(state, known, report))


def meet(state: State, greeting: Greeting, now: str) -> State:
    game = state.game or greeting.game
    if game not in GAMES:
        raise Refused(Fault.NEWER if game else Fault.RUBBISH)
    match_state = replace(state.matches[0], their_tip=greeting.tip, started=now if state.side == HOST else "")
    return replace(state, friend=_tidied(greeting), game=game, matches=(match_state,))


def game_in(state: State, match_report: MatchReport) -> str | None:
    if match_report.game not in (None, *GAMES):
        raise Refused(Fault.NEWER)
    return match_report.game or state.game


def _tidied(greeting: Greeting) -> Greeting:
    return replace(greeting, name=tidy_name(greeting.name))


def _read_invitation(state: State, letter: Letter, greeting: Greeting) -> State:
    met = state if state.friend else meet(state, greeting, "")
    if letter.withdrawn:
        return replace(met, turned_away="withdrawn", pending=Pending.NONE)
    if letter.guest and state.keys and letter.guest != state.keys.public:
        return replace(met, turned_away="taken", pending=Pending.NONE)
    return met if met.turned_away else replace(met, pending=Pending.SEND)


def _read_sheet(state: State, match_report: MatchReport) -> State:
    if match_report.number < state.matches[0].number:
        return state
    last, us, them = state.matches[-1], state.side, 1 - state.side
    match_state = state.numbered(match_report.number)
    if match_state is None:
        if match_report.number != last.number + 1 or not (last.begun and state.is_over(last)):
            raise Refused(Fault.REWRITTEN)
        match_state = MatchState(match_report.number)
    if us == GUEST:
        match_state = replace(match_state, started=match_state.started or match_report.started)
    elif match_report.started and not match_state.begun:
        # An older copy of the host's has forgotten the time that it gave.
        match_state = replace(match_state, started=match_report.started)
    shared = min(len(match_state.moves), len(match_report.moves))
    if (
        match_state.their_tip not in (None, match_report.tip)
        or (us == GUEST and match_state.started != match_report.started)
        or match_report.readers_tip not in (None, match_state.secret and tip_from(us, match_state.secret))
        or match_report.moves[:shared] != match_state.moves[:shared]
        or match_report.left[us] > match_state.left[us]
        # A second new move would have needed a link that we have not released.
        or len(match_report.moves) > len(match_state.moves) + 1
    ):
        raise Refused(Fault.REWRITTEN)
    game = game_in(state, match_report)
    # Only the guest's game can change, and only to the host's. A late letter must not change it back.
    if match_state.their_tip is None or (us == HOST and game == state.game_of(match_state)):
        match_state = replace(match_state, their_tip=match_report.tip, their_game=game)
    if match_report.link is None:
        if match_report.moves or any(match_report.left):
            raise Refused(Fault.FALSE_LINK)
        return state.with_match(match_state)
    turn = len(match_report.moves)
    if (
        not state.is_agreed(match_state)
        or game != state.game_of(match_state)
        or tip_of(them, match_report.link, turn) != match_report.tip
    ):
        raise Refused(Fault.FALSE_LINK)
    if turn > len(match_state.moves):
        match_state = _with_their_move(state, match_state, match_report.moves[-1], match_report.link)
    if turn > match_state.their_turn:
        match_state = replace(match_state, their_link=match_report.link, their_turn=turn)
    left = by_player(us, match_state.left[us], match_state.left[them] or match_report.left[them])
    return state.with_match(
        replace(match_state, left=left, leaving_heard=match_state.leaving_heard or match_report.left[us])
    )


def _with_their_move(state: State, match_state: MatchState, move: Move, link: str) -> MatchState:
    """A move that crossed our leaving still counts, so that both sides keep the same record."""
    turn, them = len(match_state.moves), 1 - state.side
    # The link for the turn after the move gives the one that rolled for it.
    rolled = replace(match_state, their_link=tip_of(them, link), their_turn=turn)
    match = state.match_of(rolled)
    closed = match.outcome or match_state.left[them] or match_state.leaving_heard
    if closed or match.position.mover != them or not _is_legal(state, rolled, move):
        raise Refused(Fault.ILLEGAL_MOVE)
    return replace(rolled, moves=(*match_state.moves, move))


def _is_legal(state: State, match_state: MatchState, move: Move) -> bool:
    match, roll = state.match_of(match_state), state.roll_after(match_state)
    return roll is not None and move in match.rules.moves(match.position, roll)


def _pending_after(before: State, state: State, report: Report) -> Pending:
    if not state.waiting:
        if report.waiting:
            return Pending.SEND
        # Each side has the end, and knows that the other has it.
        return state.pending if any(state.offers) else Pending.CLEAR
    news = before.friend is None or bool(before.turned_away) or _sheets(before) != _sheets(state)
    return (
        Pending.SEND
        if news or any(_is_behind(state, match_report) for match_report in report.matches)
        else state.pending
    )


def _is_behind(state: State, match_report: MatchReport) -> bool:
    match_state = state.numbered(match_report.number)
    if match_state is None or not state.is_agreed(match_state):
        return False
    return match_report.link is None or (match_report.moves, match_report.left) != (match_state.moves, match_state.left)


def _sheets(state: State) -> tuple[MatchReport, ...]:
    return tuple(
        MatchReport(
            match_state.number,
            tip_from(state.side, match_state.secret),
            match_state.started,
            match_state.moves,
            link_of(state.side, match_state.secret, len(match_state.moves)) if state.is_agreed(match_state) else None,
            match_state.left,
            state.game_of(match_state),
            match_state.their_tip,
        )
        for match_state in state.matches
        if match_state.secret
    )
