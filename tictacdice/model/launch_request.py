"""What a player can ask for, in the window or with flags."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tictacdice.engine.opponents import offered_kinds

Speed = Literal["slow", "normal", "fast", "instant"]
OpponentKind = Annotated[str, Meta(pattern=rf"\A({'|'.join(offered_kinds())})\Z")]
Starter = Literal["chance", "first", "second"]
ThemeName = Literal["system", "light", "dark", "contrast"]


class LaunchRequest(Struct, frozen=True):
    """The window's command line. A second start hands it to the first."""

    file: bytes | None = None
    """An absolute path as the system spells it, which need not be valid text."""
    game: str | None = None
    opponent: str | None = None
    seed: str | None = None
    speed: Speed | None = None
    real_dice: bool = False
    invite: str | None = None
    """The code of a new invitation, which has been printed already."""
    join: str | None = None
    """A code that has been checked. Each of the two ends in its relay, unless that is the default."""
    relay: str | None = None
    """Set if the command named the relay, which is then used without a question."""
    player: str | None = None

    @property
    def starts_match(self) -> bool:
        if self.invite or self.join:
            return False
        return self.real_dice or (self.game, self.opponent, self.seed) != (None, None, None)
