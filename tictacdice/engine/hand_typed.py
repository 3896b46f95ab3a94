"""Reads JSON that may have been typed by hand: finds a typing error, and brings the fields into their standard form.

A field changes only where there is one thing that it can mean. Anything else is left for the reader to refuse.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import Any

import msgspec

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.registry import GAMES

Tidy = Callable[[Any], object]

_ALL_BUT_BRACKETS = r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++'
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "none": False}


def parse_json(text: str) -> object:
    data = text.encode()
    try:
        return msgspec.json.decode(data)
    except msgspec.DecodeError as error:
        raise _typing_error(data, str(error)) from error


def depth_of(text: str) -> int:
    """How deeply its brackets are nested."""
    steps = (1 if bracket in "[{" else -1 for bracket in re.sub(_ALL_BUT_BRACKETS, "", text))
    return max(accumulate(steps), default=0)


def _typing_error(data: bytes, complaint: str) -> Problem:
    """From a complaint such as "JSON is malformed: trailing comma in array (byte 10)"."""
    offset = re.search(r"byte (\d+)", complaint)
    if offset is None:
        return Problem(Cause.CUT_OFF if "truncated" in complaint else Cause.FOREIGN)
    before = data[: int(offset[1])].decode(errors="ignore")
    # The parser notices a wrong comma only at what follows it, which may be on the next line.
    if "trailing comma" in complaint:
        before = before.rpartition(",")[0]
    elif "expected ','" in complaint:
        before = before.rstrip()
    return Problem(Cause.BAD_JSON, line=before.count("\n") + 1, column=len(before) - before.rfind("\n"))


def tidy_record(fields: dict[str, object]) -> dict[str, object]:
    return _tidy_fields(fields, _RECORD)


def _tidy_fields(fields: dict[str, object], known: Mapping[str, Tidy]) -> dict[str, object]:
    """A key that is spelt exactly wins over one in another letter case."""
    spelt = {key.strip().lower(): value for key, value in fields.items()} | fields
    return {key: tidy(spelt[key]) for key, tidy in known.items() if key in spelt}


def _object(**known: Tidy) -> Tidy:
    return lambda value: _tidy_fields(value, known) if isinstance(value, dict) else value


def _list_of(tidy: Tidy) -> Tidy:
    return lambda value: list(map(tidy, value)) if isinstance(value, list) else value


def _as_typed(value: object) -> object:
    return value


def _whole(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,9}", value.strip()):
        return int(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _text(value: object) -> object:
    return str(value) if type(value) is int else value


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _word(value: object) -> object:
    return _plain(value) if isinstance(value, str) else value


def _game(value: object) -> object:
    name = re.sub(r"[\s_-]+", "-", _plain(str(value))).replace("×", "x")
    return name if name in GAMES else value


def _marker(value: object) -> object:
    return _plain(value).upper() if isinstance(value, str) else value


def _truth(value: object) -> object:
    return _TRUTHS.get(str(value).strip().lower(), value)


def _numbers(value: object) -> object:
    """A list, or one number, or text such as "3 + 5"."""
    if isinstance(value, str):
        value = re.findall(r"[^\s,;+]+", value)
    return [_whole(item) for item in (value if isinstance(value, list) else [value])]


def _pair(value: object) -> object:
    return None if value is None else _numbers(value)


def _grid(value: object) -> object:
    return _list_of(_numbers)(value.split("/") if isinstance(value, str) else value)


def _cells(value: object) -> object:
    items = [_whole(item) for item in (value if isinstance(value, list) else [value])]
    return " ".join(map(str, items)) if all(type(item) in (int, str) for item in items) else value


def _move(value: object) -> object:
    return "pass" if value == [] else _cells(value)


_RECORD: Mapping[str, Tidy] = {
    "format": _whole,
    "game": _game,
    "seed": _text,
    "players": _list_of(_object(name=_text, kind=_word, marker=_marker)),
    "first": _whole,
    "turns": _list_of(_object(roll=_numbers, move=_move)),
    "started": _as_typed,
    "assisted": _truth,
    "grid": _grid,
    "start": _object(marks=_list_of(_cells), starter=_whole, round=_whole, totals=_pair, wins=_pair),
    "shared_dice": _object(tips=_list_of(_word), links=_list_of(_word)),
}
