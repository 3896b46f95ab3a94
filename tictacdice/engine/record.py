"""The `.ttdice` record: its fields, its limits, and reading and writing its bytes."""

import codecs
import json
import re
from contextlib import suppress
from typing import Annotated, Final, Literal, cast

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.hand_typed import depth_of, parse_json, tidy_record
from tictacdice.engine.opponents import OPPONENTS, PERSON
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Grid, PlayerNumber, Roll, Start

FORMAT: Final = 3
SUFFIX: Final = ".ttdice"
MAX_BYTES: Final = 2_000_000
MAX_DEPTH: Final = 32
MAX_TURNS: Final = 5_000
MAX_NAME: Final = 200
MAX_SEED: Final = 1_000
MAX_STARTED: Final = 100

_FORMAT_2_FIELDS = ("grid", "start", "shared_dice")
_A_HASH = "<64 hex digits>"
# What a field could hold. The first pattern that fits the place of an ill-formed one is taken.
_EXAMPLES: dict[str, tuple[object, ...]] = {
    r"first|start\.starter": (0, 1),
    r"format|start\.round": (1, 2),
    r"seed": ("demo", None),
    r"started": ("2027-01-31T09:30:00",),
    r"assisted": (True, False),
    r"players.*name": ("Ann",),
    r"players.*marker": ("X", "O"),
    r"players.*": ([{"name": "Ann", "kind": "human"}, {"name": "Bo", "kind": "human"}],),
    r"turns": ([{"roll": [3, 5], "move": "2 6"}],),
    r"grid.*": ([[3, 10, 7], [12, 5, 1], [8, 2, 9], [6, 4, 11]],),
    r"start\.marks.*": (["2 6", ""],),
    r"start\.(totals|wins).*": ([0, 1],),
    r"start": ({"round": 2},),
    r"shared_dice\..*": ([_A_HASH, _A_HASH],),
    r"shared_dice": ({"tips": [_A_HASH, _A_HASH]},),
}

Marker = Literal["X", "O"]
_Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class RecordedPlayer(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: str
    """A key of `OPPONENTS`, or `PERSON`."""
    marker: Marker | None = None

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON


class Turn(Struct, frozen=True):
    roll: Roll
    move: str


class SharedDice(Struct, frozen=True):
    """The two hash chains from which distant friends draw their dice."""

    tips: tuple[_Hash, _Hash]
    links: tuple[_Hash, _Hash] | None = None


class Record(Struct, frozen=True, omit_defaults=True):
    format: Annotated[int, Meta(ge=1)]
    game: str
    seed: str | None
    players: tuple[RecordedPlayer, RecordedPlayer]
    first: PlayerNumber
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
    for_fields = 2 if record.grid or record.start or record.shared_dice else 1
    for_kinds = [OPPONENTS[player.kind].record_format for player in record.players if player.kind in OPPONENTS]
    return replace(record, format=max([for_fields, *for_kinds]))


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
        raise _too_large()
    fields = _parse(decode_text(data))
    record = _as_first_written(fields) or _as_typed(fields)
    _check_values(record)
    # The time is only shown. Uncut, it could make the stored record too large to read again.
    return replace(record, started=record.started and record.started[:MAX_STARTED])


def _as_first_written(fields: dict[str, object]) -> Record | None:
    """A well-formed record of format 1 is read to the letter, so that a key such as "Started" stays unknown."""
    if fields.get("format") == 1:
        with suppress(msgspec.ValidationError):
            record = msgspec.convert(_without_format_2(fields), Record)
            known = record.game in GAMES and all(player.kind in _kinds() for player in record.players)
            return record if known else None
    return None


def _as_typed(typed: dict[str, object]) -> Record:
    fields = {"format": FORMAT, "seed": None} | tidy_record(typed)
    version = fields["format"]
    if isinstance(version, int) and version > FORMAT:
        raise Problem(Cause.NEWER_RECORD, format=version)
    if "game" not in fields and "turns" not in fields:
        raise Problem(Cause.FOREIGN)
    try:
        return msgspec.convert(_without_format_2(fields) if version == 1 else fields, Record)
    except msgspec.ValidationError as error:
        raise _field_problem(str(error)) from error


def _without_format_2(fields: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if key not in _FORMAT_2_FIELDS}


def decode_text(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark."""
    try:
        # Not final: a file that stops inside a character is cut off, which the parser will say.
        return codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data, final=False)
    except UnicodeError as error:
        raise Problem(Cause.NOT_TEXT if re.search(rb"(?i)format|turns", data) else Cause.FOREIGN) from error


def _too_large() -> Problem:
    return Problem(Cause.TOO_LARGE, megabytes=MAX_BYTES // 1_000_000, depth=MAX_DEPTH)


def _parse(text: str) -> dict[str, object]:
    if not text.strip():
        raise Problem(Cause.CUT_OFF)
    if not text.lstrip().startswith("{"):
        if '"turns"' in text and not text.lstrip().startswith("["):
            raise Problem(Cause.BAD_JSON, line=text.count("\n", 0, len(text) - len(text.lstrip())) + 1, column=1)
        raise Problem(Cause.FOREIGN)
    if depth_of(text) > MAX_DEPTH:
        raise _too_large()
    return cast("dict[str, object]", parse_json(text))


def _field_problem(complaint: str) -> Problem:
    """Finds the field in a msgspec complaint such as "Expected `int` - at `$.turns[3].roll`"."""
    place = complaint.rpartition(" - at `$.")[2].rstrip("`") if " - at `$." in complaint else ""
    if turn := re.match(r"turns\[(\d+)]", place):
        return Problem(Cause.BAD_TURN, turn=int(turn[1]) + 1)
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return Problem(Cause.MISSING_FIELD, field=f"{place}.{missing[1]}".lstrip("."))
    return _bad_field(place)


def _bad_field(place: str) -> Problem:
    known = {"game": tuple(GAMES), r"players.*kind": _kinds()} | _EXAMPLES
    examples = next(values for pattern, values in known.items() if re.fullmatch(pattern, place))
    return Problem(Cause.BAD_FIELD, field=re.sub(r"(\[\d+])+$", "", place), examples=examples)


def _kinds() -> tuple[str, ...]:
    return PERSON, *OPPONENTS


def _check_values(record: Record) -> None:
    if record.game not in GAMES:
        raise _bad_field("game")
    lengths = {"turns": (len(record.turns), MAX_TURNS), "seed": (len(record.seed or ""), MAX_SEED)}
    for number, player in enumerate(record.players):
        if player.kind not in _kinds():
            raise _bad_field(f"players[{number}].kind")
        lengths[f"players[{number}].name"] = len(player.name), MAX_NAME
    for field, (length, limit) in lengths.items():
        if length > limit:
            raise Problem(Cause.LONG_FIELD, field=field, limit=limit)
    if record.players[0].marker and record.players[0].marker == record.players[1].marker:
        raise Problem(Cause.FIELDS_DISAGREE, field="players[1].marker", other="players[0].marker")
