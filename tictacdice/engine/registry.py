"""The list of games. A new game is registered here."""

from collections.abc import Callable, Mapping

from msgspec import Struct, field

from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.dice_gauges import DICE_GAUGES
from tictacdice.engine.games.dice_ideas import DICE_COURSE, DICE_IDEAS, SHUFFLED_COURSE, SHUFFLED_IDEAS
from tictacdice.engine.games.position_syntaxes import DiceSyntax, ShuffledSyntax, TacticianSyntax
from tictacdice.engine.games.shuffled import ShuffledRules
from tictacdice.engine.games.tactician import TacticianRules
from tictacdice.engine.games.tactician_gauges import TACTICIAN_GAUGES
from tictacdice.engine.games.tactician_ideas import (
    SMALL_BOARD_COURSE,
    SMALL_BOARD_IDEAS,
    TACTICIAN_COURSE,
    TACTICIAN_IDEAS,
)
from tictacdice.engine.gauges import Gauge
from tictacdice.engine.ideas import FINISHING, Course, Idea, IdeaTest
from tictacdice.engine.position_syntax import PositionSyntax
from tictacdice.engine.rules import Rules, Solver


class Game(Struct, frozen=True):
    rules: Rules
    load_solver: Callable[[Rules], Solver] | None = None
    """It imports its module when called, so that start-up does not pay for NumPy."""
    syntax: PositionSyntax = PositionSyntax()
    gauges: tuple[Gauge, ...] = ()
    """What to count when two moves are compared, the most telling first."""
    ideas: Mapping[Idea, IdeaTest] = field(default_factory=FINISHING.copy)
    course: Course = field(default_factory=dict)

    @property
    def ideas_as_taught(self) -> list[Idea]:
        """Those with no lesson come last. Of several that explain a move, the first is named."""
        return [*self.course, *(idea for idea in self.ideas if idea not in self.course)]


def _dice_solver(rules: Rules) -> Solver:
    from tictacdice.engine.solvers.dice import DiceSolver

    return DiceSolver(rules)


def _shuffled_solver(rules: Rules) -> Solver:
    from tictacdice.engine.solvers.shuffled import ShuffledSolver

    return ShuffledSolver(rules)


def _tactician_solver(rules: Rules) -> Solver:
    from tictacdice.engine.solvers.tactician import TacticianSolver

    return TacticianSolver(rules)


_LARGE_BOARD, _SMALL_BOARD = TacticianRules("tactician", 4), TacticianRules("tactician-3x3", 3)

GAMES = {
    game.rules.name: game
    for game in (
        Game(DiceRules(), _dice_solver, DiceSyntax(), DICE_GAUGES, DICE_IDEAS, DICE_COURSE),
        Game(ShuffledRules(), _shuffled_solver, ShuffledSyntax(), DICE_GAUGES, SHUFFLED_IDEAS, SHUFFLED_COURSE),
        Game(
            _LARGE_BOARD,
            _tactician_solver,
            TacticianSyntax(_LARGE_BOARD, _SMALL_BOARD),
            TACTICIAN_GAUGES,
            TACTICIAN_IDEAS,
            TACTICIAN_COURSE,
        ),
        Game(
            _SMALL_BOARD,
            _tactician_solver,
            TacticianSyntax(_SMALL_BOARD, _LARGE_BOARD),
            TACTICIAN_GAUGES,
            SMALL_BOARD_IDEAS,
            SMALL_BOARD_COURSE,
        ),
    )
}


def families() -> list[str]:
    return list(dict.fromkeys(game.rules.family for game in GAMES.values()))


def games_of(family: str) -> list[str]:
    return [name for name, game in GAMES.items() if game.rules.family == family]
