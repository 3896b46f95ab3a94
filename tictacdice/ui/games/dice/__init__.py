"""Tic-Tac-Toe Dice in the window."""

from tictacdice.ui.games.dice.grid import make_grids
from tictacdice.ui.games.dice.page import DicePage as make_page
from tictacdice.ui.games.dice.words import DiceWords as make_words

__all__ = ["make_grids", "make_page", "make_words"]
