"""What is stored for a match, and the columns derived from its record."""

import os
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
from tictacdice.engine.rules import Outcome, Pair, Roll
from tictacdice.engine.seating import Seating

DRAW = 2
"""In the `result` column, beside a winner's number and NULL for unfinished."""
FRIEND = "friend"
"""In the `opponent` column."""
CUP_PREFIX = "cup-"
"""Begins the uid of a match of a cup."""
FACES = 6
ROLL_SLOTS = FACES + 12
"""The `rolls` column counts, for each player in turn, the faces 1 to 6 and then the totals 1 to 12."""
FEAT_BITS = {feat: 1 << place for place, feat in enumerate(Feat)}
UNGRADED = dict.fromkeys(("lost", "stake", "given", "received", "slips"))


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_uid() -> str:
    return os.urandom(12).hex()


class Entry(Struct, frozen=True):
    """One version of a match, and what is stored beside it."""

    match: Match
    uid: str = msgspec.field(default_factory=new_uid)
    shown_roll: Roll = ()
    """A roll that is shown but not yet played."""
    imported: bool = False
    """It is nobody's own: it came from a file, or a guest played it against a computer in a cup."""
    origin: str | None = None
    """The fingerprint of the file that it came from."""
    friend: str = ""
    """The id of the distant friend that it is played with."""
    seats: tuple[int | None, int | None] = (None, None)
    """Between two people here, the id of the player on each side. A guest has none."""

    @property
    def in_cup(self) -> bool:
        return self.uid.startswith(CUP_PREFIX)

    @property
    def begun(self) -> bool:
        return bool(self.match.turns or self.shown_roll)


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """A line of the history, read without replaying anything."""

    uid: str
    played_at: str
    ended_at: float
    left_at: str
    """Each time that it was left after a move, in seconds since 1970 and with spaces between."""
    imported: int
    counted: int
    in_counts: int
    """Whether the counts hold it now. One in progress may be `counted`, and enters them when it ends."""
    in_progress: int
    game: str
    opponent: str
    name0: str
    name1: str
    assisted: int
    result: int | None
    total0: int | None
    total1: int | None
    rolls: str
    side: int | None
    """Whose figures the match enters: `Seating.home`, or nobody's for two computers."""
    wins0: int | None
    wins1: int | None
    feats: int
    """The sum of their `FEAT_BITS`."""
    friend: str

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.result, self.total0, self.total1, self.wins0, self.wins1)

    @property
    def home(self) -> int:
        return self.side or 0

    @property
    def two_people(self) -> bool:
        return self.side is not None and self.opponent == "human"

    @property
    def you(self) -> int | None:
        return None if self.two_people else self.side


def outcome_of(result: int | None, *totals_and_wins: int | None) -> Outcome | None:
    if result is None:
        return None
    return Outcome(result if result in (0, 1) else None, _pair(*totals_and_wins[:2]), _pair(*totals_and_wins[2:]))


def _pair(first: int | None, second: int | None) -> Pair | None:
    return None if first is None or second is None else (first, second)


def _side_of(seating: Seating) -> int | None:
    nobody_here = seating.you is None and (seating.is_computer(0) or seating.is_computer(1))
    return None if nobody_here else seating.home


def fingerprint(match: Match) -> str:
    return sha256(msgspec.json.encode(replace(match.record, assisted=False)).decode())


def read_stored(data: bytes) -> Record:
    """Without the limits for files, which a match that was accepted or played on may outgrow."""
    with suppress(msgspec.MsgspecError, UnicodeError, RecursionError):
        record = msgspec.json.decode(data, type=Record)
        if record.game in GAMES:
            return record
    # This one names the cause.
    return read_record(data)


def seated(match: Match, friend: object, side: object) -> Match:
    """A record does not say which of two distant friends is at this screen. The `side` column does."""
    is_distant = bool(friend) and match.record.shared_dice is not None
    return replace(match, here=int(side == 1)) if is_distant else match


def write_roll(roll: Roll) -> str:
    return "".join(map(str, roll))


def read_roll(text: object, match: Match) -> Roll:
    """No roll, unless it is one that the match could have next."""
    if not isinstance(text, str) or len(text) != match.rules.dice or text.strip("123456") or match.outcome:
        return ()
    roll = tuple(map(int, text))
    return roll if match.record.seed is None or roll == match.seeded_roll() else ()


def derived_columns(match: Match, *, flawless: bool = False) -> dict[str, object]:
    record, outcome, seating = match.record, match.outcome, match.seating
    rolls = [0] * (2 * ROLL_SLOTS)
    for turn in match.turns:
        for slot in (*turn.roll, FACES + sum(turn.roll)):
            rolls[turn.player * ROLL_SLOTS + slot - 1] += 1
    totals = outcome.totals if outcome and outcome.totals else (None, None)
    wins = outcome.wins if outcome and outcome.wins else (None, None)
    return {
        "fingerprint": fingerprint(match),
        "game": record.game,
        "opponent": seating.opponent if match.here is None else FRIEND,
        "side": _side_of(seating),
        "name0": record.players[0].name,
        "name1": record.players[1].name,
        "assisted": int(record.assisted),
        "result": None if outcome is None else DRAW if outcome.winner is None else outcome.winner,
        "total0": totals[0],
        "total1": totals[1],
        "wins0": wins[0],
        "wins1": wins[1],
        "rolls": msgspec.json.encode(rolls).decode(),
        "feats": _feat_bits(match, flawless=flawless),
        "moved": int(bool(match.decisions())),
        "record": msgspec.json.encode(record).decode(),
    }


def graded_columns(match: Match, grades: Sequence[Grade]) -> dict[str, object]:
    home = match.seating.home
    stakes, account = stakes_of(home, grades), account_for(home, 0.5, grades)
    return {
        "lost": stakes.lost,
        "stake": stakes.stake,
        "given": account.given,
        "received": account.received,
        "slips": sum(grade.turn.player == home and slip_of(grade.loss) is not None for grade in grades),
        "feats": _feat_bits(match, flawless=is_flawless(home, grades)),
    }


def _feat_bits(match: Match, *, flawless: bool = False) -> int:
    if not match.outcome or match.record.assisted or not match.seating.against_computer:
        return 0
    earned = sum(FEAT_BITS[earned.feat] for earned in feats_of(match, match.seating.home))
    return earned | (FEAT_BITS[Feat.FLAWLESS] if flawless else 0)
