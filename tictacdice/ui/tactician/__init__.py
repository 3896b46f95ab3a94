"""Tic Tactician in the window."""

from tictacdice.ui.tactician.grid import make_grids
from tictacdice.ui.tactician.page import TacticianPage as make_page
from tictacdice.ui.tactician.words import TacticianWords as make_words

__all__ = ["make_grids", "make_page", "make_words"]
