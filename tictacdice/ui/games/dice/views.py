"""The views of the two dice games, with the positions that their help shows."""

from collections.abc import Mapping
from functools import partial

from tictacdice.engine.notation import read_cells
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.scene import Scene, won_scene
from tictacdice.ui.games.dice.grid import make_number_grids
from tictacdice.ui.games.dice.page import DicePage
from tictacdice.ui.games.dice.total_dots import total_dots
from tictacdice.ui.games.dice.words import DiceWords, ShuffledWords
from tictacdice.ui.play.page import PlayViews


def _dice_pictures(rules: Rules) -> Mapping[str, Scene]:
    cells, names = partial(read_cells, rules), (tr("You"), "")
    return {
        "pick": Scene(rules.layout, (cells("4 6"), 0), names, pickable=cells("3 5"), selection=cells("3")),
        "row": won_scene(rules, (cells("2 4 6 10"), 0), names),
        "column": won_scene(rules, (cells("1 2 3 4 9"), 0), names),
    }


def _shuffled_pictures(rules: Rules) -> Mapping[str, Scene]:
    dealt = rules.arranged(rules.deal("demo"))
    names = (tr("You"), "")
    return {
        "fresh": Scene(dealt.layout, names=names),
        "won": won_scene(dealt, (read_cells(dealt, "2 5 8 9"), 0), names),
    }


CLASSIC = PlayViews(
    make_page=DicePage,
    make_grids=make_number_grids,
    make_words=DiceWords,
    roll_picture=total_dots,
    pictures=_dice_pictures,
)
SHUFFLED = PlayViews(
    make_page=DicePage,
    make_grids=make_number_grids,
    make_words=ShuffledWords,
    roll_picture=total_dots,
    pictures=_shuffled_pictures,
)
