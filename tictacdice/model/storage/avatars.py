"""How each player looks: an animal, its colour, and the hat that it wears."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final
from zlib import crc32

from msgspec import Struct

from tictacdice.model.storage.player_table import Player

COLOURS: Final = {
    "frog": ("", "blue", "orange", "pink"),
    "bear": ("", "purple", "green", "blue"),
    "panda": ("", "pink", "blue", "green"),
    "rabbit": ("", "green", "purple", "orange"),
    "pig": ("", "orange", "blue", "green"),
    "lion": ("", "blue", "pink", "purple"),
    "penguin": ("", "pink", "green", "orange"),
    "mouse": ("", "orange", "green", "blue"),
    "elephant": ("", "pink", "orange", "green"),
    "monkey": ("", "green", "purple", "blue"),
    "octopus": ("", "orange", "blue", "green"),
    "ladybird": ("", "green", "blue", "orange"),
}
"""Each animal, and the colours that it comes in. The first is its natural one."""


class Avatar(Struct, frozen=True):
    animal: str
    colour: str = ""
    hat: str | None = None
    """The opponent from whom it was won."""


def avatar_of(player: Player) -> Avatar:
    """One who has picked no animal gets the next in turn."""
    animal = player.picture if player.picture in COLOURS else list(COLOURS)[(player.id - 1) % len(COLOURS)]
    choices = player.choices
    return Avatar(animal, choices.colour if choices.colour in COLOURS[animal] else "", choices.hat)


def free_avatar(taken: Iterable[Avatar], animal: str | None = None) -> Avatar:
    """The one that fewest have, of this animal or of any. No animal is given twice until each has been given once."""
    return _least_used(taken, [animal] if animal else list(COLOURS))


def avatars_for_guests(names: Sequence[str], players: Iterable[Player]) -> list[Avatar]:
    """Each borrows one that is free. The name picks among those, so that a guest looks the same from match to match."""
    taken, animals = [avatar_of(player) for player in players], list(COLOURS)
    for name in names:
        first = crc32(name.casefold().encode(errors="ignore")) % len(animals)
        taken.append(_least_used(taken, animals[first:] + animals[:first]))
    return taken[len(taken) - len(names) :]


def _least_used(taken: Iterable[Avatar], animals: Sequence[str]) -> Avatar:
    uses = Counter((each.animal, each.colour) for each in taken)
    uses_of_animal = Counter(animal for animal, _ in uses.elements())
    options = ((animal, colour) for animal in animals for colour in COLOURS[animal])
    return Avatar(*min(options, key=lambda option: (uses[option], uses_of_animal[option[0]])))
