"""What older versions kept outside the database: a player's choices in the settings, and a file for each friend."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.record import MAX_NAME
from tictacdice.model.storage.choices import Choices
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.settings_file import stored_settings, write_settings

FRIENDS_FOLDER = "friends"
"""Beside the database."""
_PLAYER_KEYS = {"name", *Choices.__struct_fields__}
_FORMER_KEYS = {*_PLAYER_KEYS, "format", "form", "marker", "starter", "usual", "coach_from", "relays_agreed"}


class FormerFiles(Struct, frozen=True):
    name: str = ""
    choices: dict[str, object] = {}
    """Those two were the first player's."""
    relays_agreed: tuple[str, ...] = ()
    """For the whole computer."""
    friendships: dict[str, str] = {}
    """The state of each, by its id."""

    @property
    def holds_a_player(self) -> bool:
        return bool(self.name or self.choices or self.friendships)


NO_FILES = FormerFiles()


def read_former_files(paths: Paths) -> FormerFiles:
    """Raises `OSError` for a friend's file that cannot be read, since the upgrade would lose it."""
    fields = dict(stored_settings(paths.settings).others)
    version = fields.get("format", 1)
    if version == 1:
        fields = _from_format_1(fields)
    if version in (1, 2):
        fields = _from_format_2(fields)
    name, relays = fields.pop("name", None), fields.get("relays_agreed")
    return FormerFiles(
        name[:MAX_NAME] if isinstance(name, str) else "",
        {key: value for key, value in fields.items() if key in _PLAYER_KEYS},
        tuple(map(str, relays)) if isinstance(relays, list) else (),
        {path.stem: path.read_text("utf-8", errors="replace") for path in friends_files(paths)},
    )


def friends_files(paths: Paths) -> list[Path]:
    try:
        files = sorted(paths.database.with_name(FRIENDS_FOLDER).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [path for path in files if path.suffix == ".json" and "-damaged-" not in path.name]


def clear_former_files(paths: Paths) -> None:
    """Once the database on the disk has all of it. Whatever cannot be cleared is never read again."""
    from tictacdice.model.storage.save_file import save_file

    settings = stored_settings(paths.settings)
    others = {key: value for key, value in settings.others.items() if key not in _FORMER_KEYS}
    with suppress(OSError):
        if settings.whole and not settings.is_newer and others != settings.others:
            save_file(paths.settings, write_settings(replace(settings, others=others)))
    with suppress(OSError):
        for path in friends_files(paths):
            path.unlink()
        paths.database.with_name(FRIENDS_FOLDER).rmdir()


def _from_format_1(fields: dict[str, object]) -> dict[str, object]:
    """It had one list of names for every opponent, and remembered choices for Tactician only."""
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
