"""The `.ttdice` record: its fields, its limits, and reading and writing its bytes."""

import codecs
import re
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.games import GAMES
from tictacdice.engine.rules import Grid, Roll, Start

FORMAT: Final = 2
SUFFIX: Final = ".ttdice"
MAX_BYTES: Final = 2_000_000
MAX_DEPTH: Final = 32
MAX_TURNS: Final = 5_000
MAX_NAME: Final = 200
MAX_SEED: Final = 1_000

Kind = Literal["human", "beginner", "alden", "perfect", "random"]
Marker = Literal["X", "O"]


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: Kind
    marker: Marker | None = None


class Turn(Struct, frozen=True):
    roll: Roll
    move: str


class SharedDice(Struct, frozen=True):
    """The two hash chains from which distant friends draw their dice."""

    tips: tuple[str, str]
    links: tuple[str, str] | None


class Record(Struct, frozen=True, omit_defaults=True):
    format: Annotated[int, Meta(ge=1)]
    game: str
    seed: str | None
    players: tuple[Player, Player]
    first: Annotated[int, Meta(ge=0, le=1)]
    turns: tuple[Turn, ...]
    started: str | None = None
    assisted: bool = False
    grid: Grid | None = None
    start: Start | None = None
    shared_dice: SharedDice | None = None

    @property
    def markers(self) -> tuple[Marker, Marker]:
        swapped = self.players[0].marker == "O" or self.players[1].marker == "X"
        return ("O", "X") if swapped else ("X", "O")


def in_lowest_format(record: Record) -> Record:
    """So that older copies can read whatever they are able to."""
    return replace(record, format=FORMAT if record.grid or record.start or record.shared_dice else 1)


def write_record(record: Record) -> bytes:
    """One field or turn to a line, so that a person can read and edit the file."""
    lines = []
    for key, value in msgspec.to_builtins(record).items():
        if key == "turns" and value:
            turns = ",\n".join(f"    {_one_line(turn)}" for turn in value)
            lines.append(f'  "turns": [\n{turns}\n  ]')
        else:
            lines.append(f'  "{key}": {_one_line(value)}')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def read_record(data: bytes) -> Record:
    """Checks a record's form. `Match.replay` checks its play."""
    if len(data) > MAX_BYTES:
        raise Problem(Cause.TOO_LARGE, megabytes=MAX_BYTES // 1_000_000)
    fields = _parse(decode_text(data))
    if not isinstance(fields, dict) or "format" not in fields:
        raise Problem(Cause.FOREIGN)
    version = fields["format"]
    if isinstance(version, int) and version > FORMAT:
        raise Problem(Cause.NEWER_RECORD, format=version)
    if "game" not in fields and "turns" not in fields:
        raise Problem(Cause.FOREIGN)
    try:
        record = msgspec.convert(fields, Record)
    except msgspec.ValidationError as error:
        raise _field_problem(str(error)) from error
    _check_values(record)
    return record


def decode_text(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark."""
    encoding = "utf-8"
    # What we write ourselves needs no detecting, which spares start-up an import.
    if not data.startswith((b'{"', b"{\n ")):
        import json

        encoding = json.detect_encoding(data)
    try:
        # Not final: a file that stops inside a character is cut off, which the parser will say.
        return codecs.getincrementaldecoder(encoding)().decode(data, final=False)
    except UnicodeError as error:
        raise Problem(Cause.NOT_TEXT if b"format" in data else Cause.FOREIGN) from error


def _parse(text: str) -> object:
    if not text.strip():
        raise Problem(Cause.EMPTY)
    if not text.lstrip().startswith("{"):
        raise Problem(Cause.FOREIGN)
    _check_depth(text)
    data = text.encode()
    try:
        return msgspec.json.decode(data)
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Problem(Cause.CUT_OFF) from error
        offset = re.search(r"byte (\d+)", str(error))
        if offset is None:
            raise Problem(Cause.FOREIGN) from error
        raise Problem(Cause.BAD_JSON, line=data.count(b"\n", 0, int(offset[1])) + 1) from error


def _check_depth(text: str) -> None:
    depth = 0
    for bracket in re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Problem(Cause.TOO_DEEP, limit=MAX_DEPTH)


def _field_problem(complaint: str) -> Problem:
    """Finds the field in a msgspec complaint such as "Expected `int` - at `$.turns[3].roll`"."""
    place = complaint.rpartition(" - at `$.")[2].rstrip("`") if " - at `$." in complaint else ""
    if turn := re.match(r"turns\[(\d+)]", place):
        return Problem(Cause.BAD_TURN, turn=int(turn[1]) + 1)
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return Problem(Cause.MISSING_FIELD, field=f"{place}.{missing[1]}".lstrip("."))
    return Problem(Cause.BAD_FIELD, field=place)


def _check_values(record: Record) -> None:
    if record.game not in GAMES:
        raise Problem(Cause.UNKNOWN_GAME, game=record.game)
    if len(record.turns) > MAX_TURNS:
        raise Problem(Cause.TOO_MANY_TURNS, limit=MAX_TURNS)
    if any(len(player.name) > MAX_NAME for player in record.players):
        raise Problem(Cause.LONG_NAME, limit=MAX_NAME)
    if len(record.seed or "") > MAX_SEED:
        raise Problem(Cause.LONG_SEED, limit=MAX_SEED)
    if record.players[0].marker and record.players[0].marker == record.players[1].marker:
        raise Problem(Cause.SAME_MARKER)
