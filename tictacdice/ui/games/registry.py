"""The window's part of each game. A new game is registered here."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from tictacdice.engine.match import Match
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.views import Titles
from tictacdice.ui.play.page import PlayViews
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import short_name


class Registration(Struct, frozen=True):
    titles: Callable[[], Titles]
    """Called late, when the language is known."""
    load_views: Callable[[], PlayViews]
    """It imports its module when called, so that start-up pays for one family of games only."""


def _dice_views() -> PlayViews:
    from tictacdice.ui.games.dice.views import CLASSIC

    return CLASSIC


def _shuffled_views() -> PlayViews:
    from tictacdice.ui.games.dice.views import SHUFFLED

    return SHUFFLED


def _tactician_views() -> PlayViews:
    from tictacdice.ui.games.tactician.views import TACTICIAN

    return TACTICIAN


VIEWS = {
    "dice": Registration(lambda: Titles(tr("Tic-Tac-Toe Dice"), tr("Dice", "the game, for short")), _dice_views),
    "dice-shuffled": Registration(
        lambda: Titles(
            tr("Shuffled Dice"),
            tr("Shuffled"),
            tr("Ready for more? Shuffled mixes up the numbers each match, so there is more to think about."),
        ),
        _shuffled_views,
    ),
    "tactician": Registration(lambda: Titles(tr("Tic Tactician"), tr("Tactician")), _tactician_views),
    "tactician-3x3": Registration(lambda: Titles(tr("Tic Tactician 3×3"), "3×3"), _tactician_views),
}


def views_of(game: str) -> PlayViews:
    return VIEWS[game].load_views()


def words_for(match: Match) -> Words:
    return views_of(match.record.game).make_words(match)


def titles_of(game: str) -> Titles:
    return VIEWS[game].titles()


def pairing_text(game: str, names: Sequence[str]) -> str:
    first, second = map(short_name, names)
    return tr("{game} · {first} v {second}").format(game=titles_of(game).full, first=first, second=second)
