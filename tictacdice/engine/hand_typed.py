"""Brings a hand-typed record's fields into their standard form, wherever there is only one thing they can mean.

Anything else is left as it is, for the reader to refuse.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from tictacdice.engine.registry import GAMES

Tidy = Callable[[Any], object]

_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "none": False}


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
