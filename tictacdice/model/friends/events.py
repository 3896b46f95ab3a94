"""What passes between the window's thread and a relay's."""

from enum import Enum, auto

from msgspec import Struct

from tictacdice.model.friends.letters import KEPT_SECONDS
from tictacdice.model.friends.state import Keys


class Publication(Struct, frozen=True):
    side: int
    """Whose topic it goes to."""
    payload: bytes
    kept: bool = True
    seconds: int = KEPT_SECONDS
    receipt: object = None
    """Comes back in `Delivered`."""


class Outage(Enum):
    UNREACHABLE = auto()
    REFUSED = auto()
    FLOODED = auto()
    NO_LIBRARY = auto()
    UNFIT = auto()
    """The relay retains nothing, lacks QoS 1 or has too low a size limit, so trying again is no use."""


class Derived(Struct, frozen=True):
    keys: Keys


class Connected(Struct, frozen=True):
    token: bytes
    """Names this connection, and is its will. All that the relay had kept has arrived before this."""


class Lost(Struct, frozen=True):
    outage: Outage


class Arrived(Struct, frozen=True):
    side: int
    payload: bytes
    kept: bool
    """It is what the relay now holds for that topic, which is nothing if it is empty."""


class Delivered(Struct, frozen=True):
    receipt: object


Event = Derived | Connected | Lost | Arrived | Delivered
