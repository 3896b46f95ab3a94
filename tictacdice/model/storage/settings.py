"""The settings file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.errors import Problem
from tictacdice.engine.record import MAX_NAME, Marker, decode_text
from tictacdice.model.launch_request import OpponentKind, Speed, Starter, ThemeName
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import name_for_damaged, reason_of
from tictacdice.model.storage.save_file import save_file

FORMAT = 3
_FORMER_KEYS = ("form", "marker", "starter", "usual")
Name = Annotated[str, Meta(max_length=MAX_NAME)]


class HeadStart(Struct, frozen=True):
    player: Annotated[int, Meta(ge=0, le=1)]
    size: Annotated[int, Meta(ge=0)]
    """Its place among those that the game offers."""


class LastChoices(Struct, frozen=True):
    """What was last chosen under New match for one family of games."""

    game: str
    starter: Starter
    marker: Marker = "X"
    head_start: HeadStart | None = None


class Values(Struct, frozen=True):
    format: int = FORMAT
    speed: Speed = "normal"
    theme: ThemeName = "system"
    language: str = ""
    """Empty to follow the system."""
    reduced_motion: bool = False
    muted: bool = False
    threats: bool = True
    remarks: bool = True
    coach: bool = False
    coach_from: Literal[5, 10, 15] = 10
    """The loss, in hundredths of a win, at which the coach stops play."""
    chances_bar: bool = False
    opponent: OpponentKind = "alden"
    name: Name = ""
    """Of the person who plays alone."""
    names: tuple[Name, Name] = ("", "")
    """Of two people at this screen."""
    adders: tuple[Name, ...] = ()
    """The names of those who add up their rolls themselves."""
    real_dice: bool = False
    last_choices: tuple[LastChoices, ...] = ()
    in_view: tuple[str, OpponentKind] | None = None
    """The game and opponent last on screen."""
    relay: str = ""
    """Empty for the default."""
    relays_agreed: tuple[str, ...] = ()
    friend_in_view: str = ""
    folder: str = ""
    """Where a record was last opened or exported."""
    prompts_seen: tuple[str, ...] = ()
    geometry: str = ""

    @property
    def helping(self) -> bool:
        return self.coach or self.chances_bar


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._notices = notices
        self._speed_flag: Speed | None = None
        self._unknown: dict[str, object] = {}
        self._may_write = True
        self._behind = False
        self.values = Values()
        self._load()

    @property
    def speed(self) -> Speed:
        return self._speed_flag or self.values.speed

    def use_speed_for_this_run(self, speed: Speed) -> None:
        self._speed_flag = speed
        self.changed.emit()

    def update(self, **changes: Any) -> None:
        if "speed" in changes:
            self._speed_flag = None
        self.note(**changes)
        self.changed.emit()

    def note(self, **changes: Any) -> None:
        """For what is only remembered. Nothing on screen follows it, so it is not announced."""
        values = replace(self.values, **changes)
        if values != self.values:
            self.values = values
            self._save()

    def note_prompt(self, name: str) -> None:
        self.note(prompts_seen=(*self.values.prompts_seen, name))

    def save_if_behind(self) -> None:
        if self._behind:
            self._save()

    def _load(self) -> None:
        try:
            data = self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._leave_alone(tr("Your settings cannot be read: {reason}.").format(reason=reason_of(error)))
            return
        fields, whole = _parse(data)
        for version, step in enumerate((_from_format_1, _from_format_2), 1):
            if fields.get("format", 1) == version:
                fields = {**step(fields), "format": version + 1}
        for key, value in fields.items():
            if key not in Values.__struct_fields__:
                self._unknown[key] = value
                continue
            try:
                self.values = msgspec.convert({**asdict(self.values), key: value}, Values)
            except msgspec.ValidationError:
                whole = False
        if self.values.format > FORMAT:
            self._leave_alone(tr("Your settings are from a newer version, so changes last for this run only."))
        elif not whole:
            self._set_aside()

    def _leave_alone(self, sentence: str) -> None:
        self._may_write = False
        self._notices.post(Topic.SETTINGS, sentence)

    def _set_aside(self) -> None:
        aside = name_for_damaged(self._path)
        try:
            self._path.rename(aside)
        except OSError:
            self._leave_alone(tr("Your settings file is damaged, so changes last for this run only."))
            return
        self._save()
        sentence = tr("Your settings file was damaged: what could be read is kept, and the file is now {path}.")
        self._notices.post(Topic.SETTINGS, sentence.format(path=aside))

    def _save(self) -> None:
        if not self._may_write:
            return
        # One setting to a line, so that damage to one line spares the others.
        fields = {**self._unknown, **asdict(self.values)}
        lines = (b"  %s: %s" % (msgspec.json.encode(k), msgspec.json.encode(v)) for k, v in fields.items())
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            save_file(self._path, b"{\n" + b",\n".join(lines) + b"\n}\n")
        except OSError as error:
            sentence = tr("Your settings are not being saved: {reason}.").format(reason=reason_of(error))
            self._behind = True
            self._notices.post(Topic.SETTINGS_UNSAVED, sentence)
        else:
            self._behind = False
            self._notices.withdraw(Topic.SETTINGS_UNSAVED)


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
    return {"last_choices" if key == "usual" else key: value for key, value in fields.items()}


def _parse(data: bytes) -> tuple[dict[str, object], bool]:
    """The settings that can be read, and whether that is all of them."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError, Problem):
        return msgspec.json.decode(decode_text(data), type=dict), True
    return _salvaged(data.decode(errors="replace")), False


def _salvaged(text: str) -> dict[str, object]:
    """Each setting is tried once, so the time grows no faster than the file."""
    from json import JSONDecoder

    found, untried, read_up_to = {}, {*Values.__struct_fields__, *_FORMER_KEYS}, 0
    for key in re.finditer(r'"(\w+)"\s*:\s*', text):
        if key[1] in untried and key.start() >= read_up_to:
            untried.remove(key[1])
            with suppress(ValueError, RecursionError):
                value, read_up_to = JSONDecoder().raw_decode(text, key.end())
                # What the damage has reached into is no longer the player's choice.
                if "\N{REPLACEMENT CHARACTER}" not in msgspec.json.encode(value).decode():
                    found[key[1]] = value
    return found
