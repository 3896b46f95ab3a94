"""What is stored for a match, and the columns derived from its record."""

import os
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.fair_dice import sha256
from tictacdice.engine.match import Match
from tictacdice.engine.rules import Outcome

DRAW = 2
"""In the `result` column, beside a winner's number and NULL for unfinished."""
FACES = 6
ROLL_SLOTS = FACES + 12
"""The `rolls` column counts, for each player in turn, the faces 1 to 6 and then the totals 1 to 12."""


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_uid() -> str:
    return os.urandom(12).hex()


class Entry(Struct, eq=False):
    """A match and its place in the database."""

    match: Match
    uid: str = msgspec.field(default_factory=new_uid)
    imported: bool = False
    in_progress: bool = False
    begun: bool = False
    """A match is stored from its first roll."""
    revision: int = 0
    written: Match | None = None


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """A line of the history, read without replaying anything."""

    uid: str
    stored_at: str
    imported: int
    counted: int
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
    loss: float | None

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.result, self.total0, self.total1)


def outcome_of(result: int | None, total0: int | None, total1: int | None) -> Outcome | None:
    if result is None:
        return None
    totals = None if total0 is None or total1 is None else (total0, total1)
    return Outcome(result if result in (0, 1) else None, totals)


def fingerprint(match: Match) -> str:
    return sha256(msgspec.json.encode(replace(match.record, assisted=False)).decode())


def derived_columns(match: Match) -> dict[str, object]:
    record, outcome = match.record, match.outcome
    rolls = [0] * (2 * ROLL_SLOTS)
    for turn in match.turns:
        for slot in (*turn.roll, FACES + sum(turn.roll)):
            rolls[turn.player * ROLL_SLOTS + slot - 1] += 1
    totals = outcome.totals if outcome and outcome.totals else (None, None)
    return {
        "fingerprint": fingerprint(match),
        "game": record.game,
        "opponent": record.players[1].kind,
        "name0": record.players[0].name,
        "name1": record.players[1].name,
        "assisted": record.assisted,
        "result": None if outcome is None else DRAW if outcome.winner is None else outcome.winner,
        "total0": totals[0],
        "total1": totals[1],
        "rolls": msgspec.json.encode(rolls).decode(),
        "loss": None,
        "record": msgspec.json.encode(record).decode(),
    }
