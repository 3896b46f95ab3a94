"""The list of games. A new game is registered here."""

from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.tactician import TacticianRules
from tictacdice.engine.rules import Rules

_ALL: tuple[Rules, ...] = (DiceRules(), TacticianRules("tactician", 4), TacticianRules("tactician-3x3", 3))

GAMES = {rules.name: rules for rules in _ALL}
FAMILIES = tuple(dict.fromkeys(rules.family for rules in _ALL))
"""A family's name is also the name of its main form."""
