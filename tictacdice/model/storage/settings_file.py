"""The computer's settings, and the bytes of their file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from tictacdice.engine.errors import Problem
from tictacdice.engine.record import decode_text
from tictacdice.model.launch_request import Speed, ThemeName
from tictacdice.model.storage.choices import with_valid_fields
from tictacdice.model.storage.schema import FIRST_PLAYER

FORMAT = 3
_SETTING = r'"(\w{1,40})"\s*:\s*(true|false|[0-9]{1,9}\b|"(?:[^"\\\n\ufffd]|\\.){0,5000}")'


class Values(Struct, frozen=True):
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
    folder: str = ""
    """Where a file was last opened or saved."""
    geometry: str = ""


class SettingsFile(Struct, frozen=True):
    values: Values = Values()
    others: dict[str, object] = {}
    """Whatever else it holds, its format too. The upgrade looks there for what older versions kept."""
    whole: bool = True
    """False if some of it was damaged."""

    @property
    def is_newer(self) -> bool:
        version = self.others.get("format")
        return isinstance(version, int) and version > FORMAT


def read_settings(data: bytes) -> SettingsFile:
    fields, whole = _parse(data)
    values, sound = with_valid_fields(Values(), fields)
    others = {key: value for key, value in fields.items() if key not in Values.__struct_fields__}
    return SettingsFile(values, others, whole and sound)


def stored_settings(path: Path) -> SettingsFile:
    """Any fault in the file is left for `Settings` to tell."""
    try:
        return read_settings(path.read_bytes())
    except OSError:
        return SettingsFile()


def write_settings(file: SettingsFile) -> bytes:
    """One setting to a line, so that damage to one line spares the others."""
    fields = {"format": FORMAT} | file.others | asdict(file.values)
    lines = (b"  %s: %s" % (msgspec.json.encode(key), msgspec.json.encode(value)) for key, value in fields.items())
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def _parse(data: bytes) -> tuple[dict[str, object], bool]:
    """The settings that can be read, and whether that is all of them."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError, Problem):
        return msgspec.json.decode(decode_text(data), type=dict), True
    found: dict[str, object] = {}
    for key, value in re.findall(_SETTING, data.decode(errors="replace")):
        with suppress(msgspec.DecodeError):
            found.setdefault(key, msgspec.json.decode(value))
    return found, False
