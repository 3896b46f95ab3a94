"""The positions that the help shows."""

from collections.abc import Mapping
from functools import partial

from tictacdice.engine.notation import read_cells
from tictacdice.engine.rules import RoundEnd, Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.scene import Scene


def _won(rules: Rules, marks: tuple[int, int], names: tuple[str, str] = ("", "")) -> Scene:
    return Scene(rules.layout, marks, names, ended=RoundEnd(marks, 0, rules.full_lines(marks[0])))


def dice_pictures(rules: Rules) -> Mapping[str, Scene]:
    cells, names = partial(read_cells, rules), (tr("You"), "")
    return {
        "pick": Scene(rules.layout, (cells("4 6"), 0), names, pickable=cells("1 2 3 5 7 8"), selection=cells("3 5")),
        "row": _won(rules, (cells("2 4 6 10"), 0), names),
        "column": _won(rules, (cells("1 2 3 4 9"), 0), names),
    }


def shuffled_pictures(rules: Rules) -> Mapping[str, Scene]:
    dealt = rules.arranged(rules.deal("demo"))
    names = (tr("You"), "")
    return {"fresh": Scene(dealt.layout, names=names), "won": _won(dealt, (read_cells(dealt, "2 5 8 9"), 0), names)}


def tactician_pictures(rules: Rules) -> Mapping[str, Scene]:
    cells = partial(read_cells, rules)
    marks = cells("a1 b2 c3"), cells("c1 a3 b4")
    return {
        "threat": Scene(marks=marks, traced=((cells("a1 b2 c3 d4"), 0),)),
        "remove": Scene(marks=marks, mover=1, pickable=marks[0]),
        "won": _won(rules, (marks[0] | cells("d4"), marks[1])),
    }
