"""What passes between the window's thread and a relay's."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.model.friends.state import Keys


class Parcel(Struct, frozen=True):
    side: int
    """Whose topic it goes to."""
    payload: bytes
    kept: bool = True
    receipt: object = None
    """Comes back in `Delivered`."""


class Outage(Enum):
    UNREACHABLE = auto()
    REFUSED = auto()
    FLOODED = auto()
    NO_LIBRARY = auto()


class Derived(Struct, frozen=True):
    keys: Keys


class Connected(Struct, frozen=True):
    token: bytes
    """Names this connection. The relay sends it to our topic when the connection ends."""


class Lost(Struct, frozen=True):
    outage: Outage


class Arrived(Struct, frozen=True):
    side: int
    payload: bytes
    kept: bool
    """It was waiting on the relay when we came."""


class Delivered(Struct, frozen=True):
    receipt: object


Event = Derived | Connected | Lost | Arrived | Delivered
