"""How a position is typed in. A game that registers no syntax of its own gets this one."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.notation import cell_names, read_cells
from tictacdice.engine.rules import Pair, Position, Rules

Typed = Mapping[str, Any]
"""Each option's value, by its name."""
STARTERS = ("me", "them")


class Option(Struct, frozen=True):
    name: str
    example: str
    purpose: str
    default: str | None = ""
    """None for an option that must be given."""
    read: Callable[[str], object] = str
    """Raises `ValueError` for text that is not written like the example."""
    choices: tuple[str, ...] | None = None


def read_pair(text: str) -> Pair:
    first, second = map(int, text.replace(",", " ").split())
    return first, second


class PositionSyntax:
    options: tuple[Option, ...] = (
        Option("mine", "CELLS", "the cells that the mover has marked"),
        Option("theirs", "CELLS", "the cells that the other side has marked"),
    )

    def has(self, option: str) -> bool:
        return any(each.name == option for each in self.options)

    def completed(self, position: Position) -> Position:
        """With the parts that follow from the others."""
        return position

    def read(self, rules: Rules, typed: Typed) -> tuple[Rules, Position]:
        """The rules that the position belongs to, and the position, checked."""
        rules, position = self._unchecked(rules, typed)
        position = self.completed(position)
        rules.check(position)
        return rules, position

    def write(self, rules: Rules, position: Position) -> list[str]:
        """The options that `read` would turn into this position, with player 0 to move, but for the defaults."""
        texts = self._texts(rules, position)
        given = (option.name for option in self.options if texts[option.name] != option.default)
        return [word for name in given for word in (f"--{name}", texts[name])]

    def _texts(self, rules: Rules, position: Position) -> dict[str, str]:
        return {
            "mine": ",".join(cell_names(rules, position.mine)),
            "theirs": ",".join(cell_names(rules, position.theirs)),
            "starter": STARTERS[position.starter],
            "round": str(position.round),
            "totals": "{},{}".format(*position.totals),
            "wins": "{},{}".format(*position.wins),
        }

    def _unchecked(self, rules: Rules, typed: Typed) -> tuple[Rules, Position]:
        marks = read_cells(rules, typed["mine"]), read_cells(rules, typed["theirs"])
        return rules, replace(rules.start(0), marks=marks)
