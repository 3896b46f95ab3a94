"""Finds a game's part of the window: the package named after its family."""

from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Rules
from tictacdice.ui.play.words import Words

if TYPE_CHECKING:
    from tictacdice.model.session import Session
    from tictacdice.ui.play.grid import Grid
    from tictacdice.ui.play.page import PlayPage


class GameViews(Protocol):
    def make_page(self, session: "Session", rules: Rules, parent: QWidget) -> "PlayPage": ...

    def make_grids(self, rules: Rules, parent: QWidget) -> "list[Grid]":
        """One shared grid, or one for each player."""

    def make_words(self, match: Match) -> Words: ...


def views_of(rules: Rules) -> GameViews:
    views: GameViews = import_module(f"tictacdice.ui.games.{rules.family}")
    return views


def words_for(match: Match) -> Words:
    return views_of(match.rules).make_words(match)
