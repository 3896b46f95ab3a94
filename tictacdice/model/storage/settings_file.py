"""The computer's settings, and the bytes of their file in every format."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from tictacdice.engine.errors import Problem
from tictacdice.engine.record import MAX_NAME, decode_text
from tictacdice.model.launch_request import Speed, ThemeName
from tictacdice.model.storage.choices import Choices, with_valid_fields
from tictacdice.model.storage.schema import FIRST_PLAYER

FORMAT = 3
_FORMER_KEYS = ("form", "marker", "starter", "usual")
_PLAYER_KEYS = {"name", *Choices.__struct_fields__}


class Values(Struct, frozen=True):
    format: int = FORMAT
    speed: Speed = "normal"
    theme: ThemeName = "system"
    language: str = ""
    """Empty to follow the system."""
    reduced_motion: bool = False
    muted: bool = False
    player: Annotated[int, Meta(ge=1, lt=2**31)] = FIRST_PLAYER
    """The one who played last."""
    relay: str = ""
    """Empty for the default."""
    relays_agreed: tuple[str, ...] = ()
    folder: str = ""
    """Where a file was last opened or saved."""
    geometry: str = ""


class SettingsFile(Struct, frozen=True):
    values: Values = Values()
    first_player: dict[str, object] = {}
    """The name and choices that formats 1 and 2 kept here. They stay until the database has them."""
    unknown: dict[str, object] = {}
    whole: bool = True
    """False if some of it was damaged."""

    @property
    def first_name(self) -> str:
        name = self.first_player.get("name")
        return name[:MAX_NAME] if isinstance(name, str) else ""


def read_settings(data: bytes) -> SettingsFile:
    fields, whole = _parse(data)
    for version, step in enumerate((_from_format_1, _from_format_2), 1):
        if fields.get("format", 1) == version:
            fields = {**step(fields), "format": version + 1}
    values, sound = with_valid_fields(Values(), fields)
    first_player = {key: value for key, value in fields.items() if key in _PLAYER_KEYS}
    unknown = {key: value for key, value in fields.items() if key not in {*_PLAYER_KEYS, *Values.__struct_fields__}}
    return SettingsFile(values, first_player, unknown, whole and sound)


def stored_settings(path: Path) -> SettingsFile:
    """For the command line, which leaves any fault in the file for the window to tell."""
    try:
        return read_settings(path.read_bytes())
    except OSError:
        return SettingsFile()


def write_settings(file: SettingsFile) -> bytes:
    """One setting to a line, so that damage to one line spares the others."""
    fields = file.unknown | file.first_player | asdict(file.values)
    lines = (b"  %s: %s" % (msgspec.json.encode(key), msgspec.json.encode(value)) for key, value in fields.items())
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def _from_format_1(fields: dict[str, object]) -> dict[str, object]:
    """Format 1 had one list of names for every opponent, and remembered choices for Tactician only."""
    names = fields.get("names")
    if isinstance(names, list) and names and fields.get("opponent") != "human":
        fields.setdefault("name", names[0])
    choices: dict[str, object] = {key: fields.pop(key) for key in ("form", "marker", "starter") if key in fields}
    if choices:
        fields.setdefault("usual", [{"game": choices.pop("form", "") or "tactician", "starter": "first", **choices}])
    return fields


def _from_format_2(fields: dict[str, object]) -> dict[str, object]:
    """It knew those who add up by their names, and had "usual" for the last choices."""
    if isinstance(adders := fields.get("adders"), list):
        fields["adds_up"] = (fields.get("name") or "You") in adders
    return {"last_choices" if key == "usual" else key: value for key, value in fields.items()}


def _parse(data: bytes) -> tuple[dict[str, object], bool]:
    """The settings that can be read, and whether that is all of them."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError, Problem):
        return msgspec.json.decode(decode_text(data), type=dict), True
    return _salvaged(data.decode(errors="replace")), False


def _salvaged(text: str) -> dict[str, object]:
    """Each setting is tried once, so the time grows no faster than the file."""
    from json import JSONDecoder

    found, untried, read_up_to = {}, {*Values.__struct_fields__, *_PLAYER_KEYS, *_FORMER_KEYS}, 0
    for key in re.finditer(r'"(\w+)"\s*:\s*', text):
        if key[1] in untried and key.start() >= read_up_to:
            untried.remove(key[1])
            with suppress(ValueError, RecursionError):
                value, read_up_to = JSONDecoder().raw_decode(text, key.end())
                # What the damage has reached into is no longer the player's choice.
                if "\N{REPLACEMENT CHARACTER}" not in msgspec.json.encode(value).decode():
                    found[key[1]] = value
    return found
