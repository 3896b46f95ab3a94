"""How long each thing is waited for. Times are seconds since 1970."""

from msgspec.structs import replace

from tictacdice.model.friends.letters import KEPT_SECONDS
from tictacdice.model.friends.state import HOST, Pending, State

DAY = 24 * 3600
_INVITATION = _OFFER = 30 * DAY
_LISTENING = 7 * DAY
_ENDING = 365 * DAY


def has_to_tell(state: State, now: float) -> bool:
    """Of an ending until the friend confirms it, and of anything else until the relay has it."""
    return (state.waiting or state.pending is not Pending.NONE) and now - state.touched < _ENDING


def needs_relay(state: State, now: float, *, in_view: bool) -> bool:
    if state.lacks_secret:
        return False
    if state.is_open or (has_to_tell(state, now) and not _only_an_old_offer(state, now)):
        return True
    may_hear = state.friend is not None and not (state.withdrawn or state.forgotten)
    return may_hear and (in_view or (state.current is not None and now - state.touched < _LISTENING))


def lapse(state: State, now: float, *, after_a_look: bool) -> State:
    """A guest who has answered looks at the relay first, since the host may have begun the match long ago."""
    if state.current or not state.is_open or now - state.created < _INVITATION or (state.friend and not after_a_look):
        return state
    return replace(state, turned_away="lapsed", withdrawn=state.side == HOST, pending=Pending.NONE)


def seconds_on_relay(state: State, now: float) -> int:
    """An invitation leaves the relay when it lapses."""
    inviting = state.friend is None and not state.withdrawn
    return max(1, min(KEPT_SECONDS, round(state.created + _INVITATION - now))) if inviting else KEPT_SECONDS


def _only_an_old_offer(state: State, now: float) -> bool:
    old_offer = any(state.offers) and now - state.touched > _OFFER
    return old_offer and not replace(state, matches=state.matches[:-1]).waiting
