"""Tic Tactician in the window."""

from tictacdice.ui.games.tactician.grid import make_grids
from tictacdice.ui.games.tactician.page import TacticianPage as make_page
from tictacdice.ui.games.tactician.words import TacticianWords as make_words

__all__ = ["make_grids", "make_page", "make_words"]
