"""The window's part of each game. A new game is registered here."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.games.dice.grid import make_number_grids
from tictacdice.ui.games.dice.page import DicePage
from tictacdice.ui.games.dice.words import DiceWords, ShuffledWords
from tictacdice.ui.games.pictures import dice_pictures, shuffled_pictures, tactician_pictures
from tictacdice.ui.games.tactician.page import TacticianPage
from tictacdice.ui.games.tactician.words import TacticianWords
from tictacdice.ui.play.marker_grid import make_marker_grid
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.play.titles import short_name
from tictacdice.ui.play.views import GameViews, Titles
from tictacdice.ui.play.words import Words


class Registration(GameViews, frozen=True, kw_only=True):
    make_page: Callable[[Session, Rules, GameViews, QWidget], PlayPage]


VIEWS = {
    "dice": Registration(
        titles=lambda: Titles(tr("Tic-Tac-Toe Dice"), tr("Dice", "the game, for short"), tr("Classic")),
        make_page=DicePage,
        make_grids=make_number_grids,
        make_words=DiceWords,
        pictures=dice_pictures,
    ),
    "dice-shuffled": Registration(
        titles=lambda: Titles(
            tr("Shuffled Dice"),
            tr("Shuffled"),
            tr("Shuffled"),
            tr("Ready for more? Shuffled mixes up the numbers each match, so there is more to think about."),
        ),
        make_page=DicePage,
        make_grids=make_number_grids,
        make_words=ShuffledWords,
        pictures=shuffled_pictures,
    ),
    "tactician": Registration(
        titles=lambda: Titles(tr("Tic Tactician"), tr("Tactician"), "4×4"),
        make_page=TacticianPage,
        make_grids=make_marker_grid,
        make_words=TacticianWords,
        pictures=tactician_pictures,
    ),
    "tactician-3x3": Registration(
        titles=lambda: Titles(tr("Tic Tactician 3×3"), "3×3", "3×3"),
        make_page=TacticianPage,
        make_grids=make_marker_grid,
        make_words=TacticianWords,
    ),
}


def words_for(match: Match) -> Words:
    return VIEWS[match.record.game].make_words(match)


def titles_of(game: str) -> Titles:
    return VIEWS[game].titles()


def pairing_text(game: str, names: Sequence[str]) -> str:
    first, second = map(short_name, names)
    return tr("{game} · {first} v {second}").format(game=titles_of(game).full, first=first, second=second)
