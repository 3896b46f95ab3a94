"""What each game's tutorial shows and says. The game's own rules play the moves."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.bits import union
from tictacdice.engine.notation import cell_names, read_cells
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, Position, Roll, RoundEnd, Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.words.characters import CHARACTERS

TEACHER = "alden"


class Slide(Struct, frozen=True):
    """One picture with its sentence. It waits for its move if it has one, and else for the main button."""

    step: int
    sentence: str
    scene: Scene
    roll: Roll = ()
    move: Move = 0
    to_roll: bool = False
    sum_up: str = ""
    """How a penalty adds up. It takes the place of the roll."""


class _Turn(Struct, frozen=True):
    before_roll: str
    roll: Roll
    cells: str
    after_roll: str


def _played(rules: Rules, marks: tuple[str, str], turns: list[_Turn], victory: str) -> Iterator[Slide]:
    """The learner has every turn, and the last one wins."""
    cells = partial(read_cells, rules)
    position = Position((cells(marks[0]), cells(marks[1])))
    scene = Scene(rules.layout, position.marks, (tr("You"), CHARACTERS[TEACHER]().name))
    for step, turn in enumerate(turns):
        move = cells(turn.cells)
        after = rules.play(position, turn.roll, move)
        traced = tuple((line, 0) for line in after.ended.lines) if after.ended else ()
        yield Slide(step, turn.before_roll, scene, to_roll=True)
        yield Slide(step, turn.after_roll, replace(scene, pickable=move, traced=traced), turn.roll, move)
        position = replace(after.position, mover=0)
        scene = replace(scene, marks=(after.ended or position).marks, ended=after.ended)
    yield Slide(len(turns) - 1, victory, scene, turns[-1].roll)


def _dice() -> list[Slide]:
    rules = GAMES["dice"].rules
    turns = [
        _Turn(
            tr("Let’s try it together. Press Roll."), (1, 3), "4", tr("The dice make 4. Pick the 4 to cross it out.")
        ),
        _Turn(
            tr("Well done! Roll again."), (1, 4), "2 3", tr("You can split the total. Pick 2 and 3, which make 5 too.")
        ),
        _Turn(
            tr("A full row or column wins the round. Roll!"),
            (4, 3),
            "1 6",
            tr("Your column needs the 1. Pick 1 and 6, which make 7."),
        ),
    ]
    moments = [*_played(rules, ("", ""), turns, tr("A full column! You win the round."))]
    left, won = read_cells(rules, "1 6 7 12"), moments[-1].scene
    marks, numbers = (0, union(rules.lines) & ~left), cell_names(rules, left)
    cost = sum(map(int, numbers))
    penalty = Scene(rules.layout, marks, won.names, mover=1, ended=RoundEnd(marks, 0, (), (0, cost)))
    sentence = tr("I lost, so the numbers I have left are my penalty. After five rounds, the lower penalty wins.")
    return [*moments, Slide(3, sentence, penalty, sum_up=f"{' + '.join(numbers)} = {cost}")]


def _tactician() -> list[Slide]:
    turns = [
        _Turn(
            tr("You are X, and the die says what to do. Press Roll."),
            (3,),
            "b2",
            tr("A 1, a 3 or a 5 places one marker. Pick the cell with the dot."),
        ),
        _Turn(tr("Well done! Roll again."), (2,), "a4", tr("Bad luck: a 2 removes one of yours. Pick the outlined X.")),
        _Turn(
            tr("Four in a line win, but my O is in your way. Roll!"),
            (6,),
            "c2",
            tr("A 6 removes one of mine. Pick the outlined O."),
        ),
        _Turn(
            tr("Now your row is free. Roll!"), (4,), "c2 d2", tr("A 4 places two markers. Pick both cells with a dot.")
        ),
    ]
    victory = tr("Four in a row: you win! A column or a long diagonal wins too.")
    return [*_played(GAMES["tactician"].rules, ("a2 a4", "c2 d1 c4"), turns, victory)]


SCRIPTS: dict[str, Callable[[], list[Slide]]] = {"dice": _dice, "tactician": _tactician}
