"""What a player has chosen, and what is remembered for them. It is stored with the player, in the database."""

from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from tictacdice.engine.opponents import DEFAULT_OPPONENT
from tictacdice.engine.record import MAX_NAME, Marker
from tictacdice.model.launch_request import OpponentKind, Starter

S = TypeVar("S", bound=Struct)
LARGEST_TEXT = 150
Name = Annotated[str, Meta(max_length=MAX_NAME)]
YOUNGEST = "chick"
"""A player of this level may not read yet, so they are read to, and begin in the tutorial."""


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
    levels: tuple[OpponentKind, OpponentKind] | None = None
    """Those that the head start was to even out."""


class Choices(Struct, frozen=True):
    simple: bool | None = None
    """Keep it simple. None until the player has touched the switch, which is on from the start."""
    level: OpponentKind | None = None
    """The opponent whom they were said to play like. It holds in a game until their matches have measured it."""
    colour: str = ""
    """Of their animal. Empty for its natural one."""
    hat: OpponentKind | None = None
    """The opponent whose hat they wear."""
    text_size: Annotated[int, Meta(ge=100, le=LARGEST_TEXT)] = 100
    """In per cent."""
    read_aloud: bool = False
    uses_keys: bool = False
    threats: bool = True
    remarks: bool = True
    coach: bool = False
    chances_bar: bool = False
    adds_up: bool = False
    """Whether they add up their rolls themselves."""
    adders: tuple[Name, ...] = ()
    """The names of the guests who do."""
    opponent: OpponentKind = DEFAULT_OPPONENT
    names: tuple[Name, Name] = ("", "")
    """Of the two people last chosen to play at this screen."""
    seats: tuple[str, str] = ("", "")
    """The `uid` of each of those two who is a player, and not a guest."""
    real_dice: bool = False
    last_choices: tuple[LastChoices, ...] = ()
    in_view: tuple[str, OpponentKind] | None = None
    """The game and opponent last on screen."""
    friend_in_view: str = ""
    prompts_seen: tuple[str, ...] = ()

    @property
    def keeps_it_simple(self) -> bool:
        return self.simple is not False


def with_valid_fields(values: S, fields: dict[str, object]) -> tuple[S, bool]:
    """Takes each field that is known and sound, so that a bad one costs no other. Also says whether none was bad."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(asdict(values) | fields, type(values)), True
    for key in fields.keys() & values.__struct_fields__:
        with suppress(msgspec.ValidationError):
            values = msgspec.convert({**asdict(values), key: fields[key]}, type(values))
    return values, False
