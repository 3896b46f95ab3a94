"""What is stored for a match, and the columns derived from its record."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.fair_dice import sha256
from tictacdice.engine.feats import Feat, feats_of, is_flawless
from tictacdice.engine.match import Match
from tictacdice.engine.record import Record, read_record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade, account_for, slip_of, stakes_of
from tictacdice.engine.rules import Roll
from tictacdice.model.storage.sql import Values, to_json

FRIEND = "friend"
"""The opponent in a match with a friend elsewhere."""
UNGRADED = dict.fromkeys(("lost", "stake", "given", "received", "slips"))


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_uid() -> str:
    return os.urandom(12).hex()


class PlaceInCup(Struct, frozen=True):
    cup: str
    stage: int
    entrants: tuple[int, int]
    """Those on sides 0 and 1."""
    guests: tuple[str, ...] = ()
    """The names of all guests in the cup, since together they decide which face each one borrows."""


class Entry(Struct, frozen=True):
    """One version of a match, and what is stored beside it."""

    match: Match
    uid: str = msgspec.field(default_factory=new_uid)
    shown_roll: Roll = ()
    """A roll that is shown but not yet played."""
    imported: bool = False
    """It came from a file, and counts for nobody."""
    origin: str | None = None
    """The fingerprint of that file."""
    friend: str = ""
    """The id of the friendship that it is played in."""
    number: int | None = None
    """Within that friendship."""
    seats: tuple[int | None, int | None] = (None, None)
    """Between two people here, the id of the player on each side. A guest has none."""
    by_guest: bool = False
    """The one person at it is a guest, and not the player whose screen it is."""
    cup: PlaceInCup | None = None

    @property
    def in_cup(self) -> bool:
        return self.cup is not None

    @property
    def begun(self) -> bool:
        return bool(self.match.turns or self.shown_roll)

    def player_at(self, side: int, on_screen: int) -> int | None:
        """Who sits on that side while the match is on this player's screen. None unless it is a player."""
        if (you := self.match.seating.you) is None:
            return self.seats[side]
        return on_screen if side == you and not self.by_guest else None


def fingerprint(match: Match) -> str:
    return sha256(to_json(replace(match.record, assisted=False)))


def read_stored(data: bytes) -> Record:
    """Without the limits for files, which a match that was accepted or played on may outgrow."""
    with suppress(msgspec.MsgspecError, UnicodeError, RecursionError):
        record = msgspec.json.decode(data, type=Record)
        if record.game in GAMES:
            return record
    # This one names the cause.
    return read_record(data)


def read_roll(text: object, match: Match) -> Roll:
    """No roll, unless it is one that the match could have next."""
    with suppress(msgspec.MsgspecError, RecursionError):
        roll = msgspec.json.decode(str(text), type=tuple[int, ...])
        if match.rules.is_roll(roll) and not match.outcome:
            return roll if match.record.seed is None or roll == match.seeded_roll() else ()
    return ()


def match_columns(match: Match) -> Values:
    outcome = match.outcome
    return {
        "game": match.record.game,
        "assisted": match.record.assisted,
        "finished": outcome is not None,
        "winner": outcome.winner if outcome else None,
        "fingerprint": fingerprint(match),
        "record": to_json(match.record),
    }


def side_columns(match: Match, side: int, player: int | None, *, flawless: bool = False) -> Values:
    """Only a person at this screen can be `player`."""
    outcome, seating = match.outcome, match.seating
    is_computer, is_local = seating.is_computer(side), seating.local[side]
    return {
        "kind": "computer" if is_computer else "friend" if not is_local else "player" if player else "guest",
        "player": player if is_local else None,
        "computer": seating.kinds[side] if is_computer else None,
        "penalty": outcome.totals[side] if outcome and outcome.totals else None,
        "rounds_won": outcome.wins[side] if outcome and outcome.wins else None,
        "rolls": to_json(dict(sorted(Counter(sum(t.roll) for t in match.turns if t.player == side).items()))),
        "feats": _feats(match, side, flawless=flawless),
    }


def graded_columns(match: Match, side: int, grades: Sequence[Grade]) -> Values:
    stakes, account = stakes_of(side, grades), account_for(side, 0.5, grades)
    return {
        "lost": stakes.lost,
        "stake": stakes.stake,
        "given": account.given,
        "received": account.received,
        "slips": sum(grade.turn.player == side and slip_of(grade.loss) is not None for grade in grades),
        "feats": _feats(match, side, flawless=is_flawless(side, grades)),
    }


def _feats(match: Match, side: int, *, flawless: bool) -> str:
    if not match.outcome or match.record.assisted or match.seating.is_computer(side):
        return "[]"
    return to_json([*(earned.feat for earned in feats_of(match, side)), *[Feat.FLAWLESS] * flawless])
