"""The list of games. A new game is registered here."""

from collections.abc import Callable

from msgspec import Struct

from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.shuffled import ShuffledRules
from tictacdice.engine.games.tactician import TacticianRules
from tictacdice.engine.rules import Rules, Solver


class Game(Struct, frozen=True):
    rules: Rules
    load_solver: Callable[[Rules], Solver] | None = None
    """It imports its module when called, so that start-up does not pay for NumPy."""


def _dice_solver(rules: Rules) -> Solver:
    from tictacdice.engine.solvers.dice import make_solver

    return make_solver(rules)


def _tactician_solver(rules: Rules) -> Solver:
    from tictacdice.engine.solvers.tactician import make_solver

    return make_solver(rules)


GAMES = {
    game.rules.name: game
    for game in (
        Game(DiceRules(), _dice_solver),
        Game(ShuffledRules()),
        Game(TacticianRules("tactician", 4), _tactician_solver),
        Game(TacticianRules("tactician-3x3", 3), _tactician_solver),
    )
}


def families() -> list[str]:
    return list(dict.fromkeys(game.rules.family for game in GAMES.values()))


def games_of(family: str) -> list[str]:
    return [name for name, game in GAMES.items() if game.rules.family == family]
