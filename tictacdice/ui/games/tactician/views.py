"""The views of Tic Tactician, with the positions that its help shows."""

from collections.abc import Mapping
from functools import partial

from tictacdice.engine.notation import read_cells
from tictacdice.engine.rules import Rules
from tictacdice.ui.boards.marker_grid import make_marker_grid
from tictacdice.ui.boards.scene import Scene, won_scene
from tictacdice.ui.games.tactician.action_picture import action_picture
from tictacdice.ui.games.tactician.page import TacticianPage
from tictacdice.ui.games.tactician.words import TacticianWords
from tictacdice.ui.play.page import PlayViews


def _tactician_pictures(rules: Rules) -> Mapping[str, Scene]:
    cells = partial(read_cells, rules)
    marks = cells("a1 b2 c3"), cells("c1 a3 b4")
    return {
        "threat": Scene(marks=marks, traced=((cells("a1 b2 c3 d4"), 0),)),
        "remove": Scene(marks=marks, mover=1, pickable=marks[0]),
        "won": won_scene(rules, (marks[0] | cells("d4"), marks[1])),
    }


TACTICIAN = PlayViews(
    make_page=TacticianPage,
    make_grids=make_marker_grid,
    make_words=TacticianWords,
    roll_picture=action_picture,
    pictures=_tactician_pictures,
)
