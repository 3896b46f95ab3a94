"""A friendship as a row of the database, with its matches beside it. No Qt."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import pairwise

import msgspec

from tictacdice.engine.errors import Problem
from tictacdice.engine.registry import GAMES
from tictacdice.engine.shared_dice import CHAIN_LENGTH, tip_of
from tictacdice.model.friends import older_copy
from tictacdice.model.friends.code import CodeError, read_code
from tictacdice.model.friends.letters import Refused, tidy_name
from tictacdice.model.friends.state import MatchState, State
from tictacdice.model.storage.friendship_table import FriendshipRow, FriendshipTable
from tictacdice.model.storage.match_table import load_match


def row_to_keep(offered: FriendshipRow, here: FriendshipRow | None) -> FriendshipRow | None:
    """For a row from a backup, which is not trusted. It is kept, marked as restored, only if it is sound and adds
    to what is here. Otherwise the answer is `here`."""
    state = read_state(offered)
    if state is None or state.forgotten:
        return here
    known = read_state(here) if here else None
    if known and not is_further(state, known):
        return here
    return row_of(state, (here.player if here else None) or offered.player, restored=True)


def row_of(state: State, player: int | None, *, restored: bool) -> FriendshipRow:
    return FriendshipRow(state.id, player, restored, msgspec.json.encode(state).decode())


def read_state(row: FriendshipRow) -> State | None:
    """None unless all of it makes sense."""
    with suppress(ValueError, TypeError, RecursionError, CodeError):
        state = msgspec.json.decode(row.state, type=State)
        if state.id == row.id and _is_sound(state):
            return state
    return None


def is_further(state: State, than: State) -> bool:
    """Whether it has all that the other has, and more."""
    if than.forgotten or state.private_key != than.private_key or than.friend not in (None, state.friend):
        return False
    kept = (match_state for match_state in than.matches if match_state.number >= state.matches[0].number)
    return all(_extends(state.numbered(match_state.number), match_state) for match_state in kept) and _progress(
        state
    ) > _progress(than)


def store(
    connection: sqlite3.Connection, state: State, row: FriendshipRow, matches: Iterable[MatchState], when: datetime
) -> None:
    """The friendship, and these of its matches."""
    table, entry = FriendshipTable(connection), state.entry
    table.put(row)
    for match_state in matches:
        if match_state.begun and match_state.moves and row.player:
            is_open, left = not state.is_over(match_state), match_state.left[state.side]
            table.put_match(row.player, state.entry_of(match_state), when, is_open=is_open, left_by_us=left)
    table.close_matches(state.id, but=entry.uid if entry and state.is_open else "")


def with_stored_matches(connection: sqlite3.Connection, state: State) -> State:
    """With any turns that History has and this state lacks."""
    for number, (uid, turns) in sorted(FriendshipTable(connection).matches(state.id).items()):
        match_state = state.numbered(number)
        if number >= state.matches[0].number and turns > (len(match_state.moves) if match_state else 0):
            with suppress(Problem, Refused):
                if entry := load_match(connection, uid):
                    state = older_copy.after_stored_match(state, number, entry.match)
    return state


def _is_sound(state: State) -> bool:
    names = [state.name, *([state.friend.name] if state.friend else [])]
    topics = state.keys.topics if state.keys else ()
    return (
        bool(re.fullmatch(r"[0-9a-z]{1,64}", state.id))
        and str(read_code(state.code)) == state.code
        and all(name == tidy_name(name) for name in names)
        and all(re.fullmatch(r"tictacdice/[0-9a-f]{32}", topic) for topic in topics)
        and all(0 <= time < 2**40 for time in (state.created, state.touched))
        and (state.game in GAMES if state.friend else state.game in (None, *GAMES))
        and len(state.matches) in (1, 2)
        and state.matches[0].secret is not None
        and all(earlier.begun and later.number == earlier.number + 1 for earlier, later in pairwise(state.matches))
        and all(_is_sound_match(state, match_state) for match_state in state.matches)
    )


def _is_sound_match(state: State, match_state: MatchState) -> bool:
    if not {match_state.game, match_state.their_game} <= {None, *GAMES}:
        return False
    if match_state.their_link is None:
        return not match_state.moves and match_state.their_turn == -1
    in_reach = (
        max(0, len(match_state.moves) - 1) <= match_state.their_turn <= min(len(match_state.moves), CHAIN_LENGTH - 1)
    )
    return (
        in_reach
        and tip_of(1 - state.side, match_state.their_link, match_state.their_turn) == match_state.their_tip
        and state.replays(match_state)
    )


def _extends(match_state: MatchState | None, other: MatchState) -> bool:
    return (
        match_state is not None
        and other.secret in (None, match_state.secret)
        and other.their_tip in (None, match_state.their_tip)
        and match_state.moves[: len(other.moves)] == other.moves
        and all(now >= before for now, before in zip(match_state.left, other.left, strict=True))
    )


def _progress(state: State) -> tuple[int, ...]:
    last = state.matches[-1]
    steps = len(last.moves) + last.their_turn + sum(last.left) + bool(last.secret) + bool(last.their_tip)
    return last.number, steps + state.withdrawn
