"""What two friends' apps say to each other. All of it is untrusted when it arrives."""

import unicodedata
from enum import Enum, auto
from typing import Annotated, Final

from msgspec import Meta, Struct

from tictacdice.engine.record import MAX_TURNS
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.explain import printable

PROTOCOL: Final = 1
MAX_MESSAGE_BYTES: Final = 65_536
MESSAGE_SIZES: Final = (4_096, 16_384, MAX_MESSAGE_BYTES)
"""Each message is padded to one of these, so that its length tells next to nothing."""
KEPT_SECONDS: Final = 30 * 24 * 3600
LONGEST_NAME: Final = 40
NAMELESS: Final = "Friend"
"""Not translated, since both sides must write the same record."""
MOVES_RELAY: Final = "relay"
ABILITIES: Final = (MOVES_RELAY, *(f"game:{game}" for game in GAMES))

Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Moves = Annotated[tuple[Count, ...], Meta(max_length=MAX_TURNS)]
Started = Annotated[str, Meta(pattern=r"\A([0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:+-]{8,20})?\Z")]
Abilities = Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=64)]


class Reaction(Enum):
    HELLO = "hello"
    WELL_PLAYED = "well played"
    LUCKY = "lucky"
    OUCH = "ouch"
    THANKS = "thanks"


class Fault(Enum):
    RUBBISH = auto()
    STRANGER = auto()
    NEWER = auto()
    ILLEGAL_MOVE = auto()
    FALSE_LINK = auto()
    REWRITTEN = auto()


class Refused(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class Greeting(Struct, frozen=True):
    """It never changes."""

    name: str
    tip: Hash
    key: Key
    game: str | None = None
    """The host's choice."""


class MatchReport(Struct, frozen=True):
    """One match, as one side knows it. With no link yet, it is the offer of a rematch."""

    number: Count
    tip: Hash
    started: Started
    """By the host's clock."""
    moves: Moves
    link: Hash | None
    """The writer's, for the turn after these moves."""
    left: tuple[bool, bool]
    game: str | None = None
    """Version 2.0.0 leaves out this and the next, and always plays the game of the greeting."""
    readers_tip: Hash | None = None


class Report(Struct, frozen=True, tag="report", rename={"matches": "sheets"}):
    matches: Annotated[tuple[MatchReport, ...], Meta(min_length=1, max_length=2)]
    waiting: bool
    """Whether the writer still needs to hear something."""
    abilities: Abilities = ()


class LiveMessage(Struct, frozen=True, tag="whisper", rename={"token": "visit"}):
    """For a friend who is there now. The relay does not keep it."""

    token: Key
    """Drawn for each connection."""
    heard: Key | None
    """The reader's token, which shows that this is no recording."""
    number: Count = 0
    reaction: str | None = None


class Stamp(Struct, frozen=True):
    """Tells a message of another app on our own side from a recording of ours."""

    writer: bytes
    """Drawn at each start."""
    time: float


class Letter(Struct, frozen=True):
    greeting: Greeting
    guest: Key | None = None
    """Whom the host has taken."""
    withdrawn: bool = False
    private: Report | LiveMessage | None = None
    """The part that only the two friends can read and write."""


def tidy_name(name: str) -> str:
    name = printable(" ".join(name.split())[:LONGEST_NAME]).strip()
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else NAMELESS
