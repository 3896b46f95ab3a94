"""The palettes."""

from msgspec import Struct


class Colours(Struct, frozen=True):
    page: str
    card: str
    cell: str
    tray: str
    line: str
    text: str
    dim: str
    players: tuple[str, str]
    tints: tuple[str, str]
    """Behind a player's marks."""
    on_player: str
    """Text and marks on a player's own colour."""
    raised: str
    """The chosen one of a row of options."""
    gold: str
    """Behind a feat."""
    right: str
    right_tint: str
    """These two mark a solved puzzle."""
    die: str
    pip: str
    outlined: bool = False
    """Whether shapes that differ only in shade get an edge as well."""


LIGHT = Colours(
    page="#F6F3EC",
    card="#FFFFFF",
    cell="#F1EDE3",
    tray="#E9E3D5",
    line="#DDD6C6",
    text="#1F2430",
    dim="#5C6371",
    players=("#1560C2", "#A9480B"),
    tints=("#E1EBF9", "#F7E9E0"),
    on_player="#FFFFFF",
    raised="#FFFFFF",
    gold="#FCF1D6",
    right="#1C7544",
    right_tint="#DFF0E5",
    die="#FFFFFF",
    pip="#1F2430",
)
DARK = Colours(
    page="#14171E",
    card="#1E232D",
    cell="#29303C",
    tray="#1A1E27",
    line="#39414F",
    text="#ECEFF4",
    dim="#9DA6B5",
    players=("#6FB1FF", "#FFA55C"),
    tints=("#27374E", "#3F3533"),
    on_player="#10131A",
    raised="#303846",
    gold="#3A3423",
    right="#6FD39A",
    right_tint="#233D33",
    die="#F4F1EA",
    pip="#1F2430",
)
CONTRAST = Colours(
    page="#000000",
    card="#000000",
    cell="#000000",
    tray="#000000",
    line="#B0B0B0",
    text="#FFFFFF",
    dim="#C8C8C8",
    players=("#5CE1FF", "#FFE14D"),
    tints=("#00222B", "#292200"),
    on_player="#000000",
    raised="#333333",
    gold="#292200",
    right="#7DFF9B",
    right_tint="#00290D",
    die="#FFFFFF",
    pip="#000000",
    outlined=True,
)
LIGHT_CONTRAST = Colours(
    page="#FFFFFF",
    card="#FFFFFF",
    cell="#FFFFFF",
    tray="#FFFFFF",
    line="#4A4A4A",
    text="#000000",
    dim="#3A3A3A",
    players=("#0033A0", "#802A00"),
    tints=("#E3ECFF", "#FFEBDC"),
    on_player="#FFFFFF",
    raised="#DCDCDC",
    gold="#FFF4C2",
    right="#005222",
    right_tint="#DDF5E3",
    die="#FFFFFF",
    pip="#000000",
    outlined=True,
)

PALETTES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST, "light-contrast": LIGHT_CONTRAST}
