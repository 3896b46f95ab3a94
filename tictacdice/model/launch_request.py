"""What a player can ask for, in the window or with flags."""

from typing import Literal

from msgspec import Struct

Speed = Literal["slow", "normal", "fast", "instant"]
OpponentKind = Literal["beginner", "alden", "perfect", "human"]
Starter = Literal["chance", "first", "second"]
ThemeName = Literal["system", "light", "dark", "contrast"]


class LaunchRequest(Struct, frozen=True):
    """The window's command line. A second start hands it to the first."""

    file: bytes | None = None
    """An absolute path as the system spells it, which need not be valid text."""
    game: str | None = None
    opponent: OpponentKind | None = None
    seed: str | None = None
    speed: Speed | None = None
    real_dice: bool = False

    @property
    def starts_match(self) -> bool:
        return self.real_dice or (self.game, self.opponent, self.seed) != (None, None, None)
