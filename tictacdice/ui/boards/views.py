"""What the window needs to know of a game, apart from its play page."""

from collections.abc import Callable, Mapping

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Rules
from tictacdice.ui.boards.grid import Grid
from tictacdice.ui.boards.roll_picture import MakeRollPicture
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.words.game import Words


class Titles(Struct, frozen=True):
    full: str
    short: str
    """For a filter or a tab of the help."""
    invitation: str = ""
    """Why a player who knows the family's first game might try this one."""


class GameViews(Struct, frozen=True, kw_only=True):
    make_grids: Callable[[Rules, QWidget], list[Grid]]
    """One shared grid, or one for each player."""
    make_words: Callable[[Match], Words] = Words
    roll_picture: MakeRollPicture | None = None
    pictures: Callable[[Rules], Mapping[str, Scene]] | None = None
    """For its page of the help."""
