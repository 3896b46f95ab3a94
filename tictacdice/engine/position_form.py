"""How a position is typed in. A game that registers no form of its own gets this one."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.notation import read_cells
from tictacdice.engine.rules import Pair, Position, Rules

Typed = Mapping[str, Any]
"""Each option's value, by its name."""


class Option(Struct, frozen=True):
    name: str
    example: str
    purpose: str
    default: str | None = ""
    """None for an option that must be given."""
    read: Callable[[str], object] = str
    """Raises `ValueError` for text that is not in the form of the example."""
    choices: tuple[str, ...] | None = None


def read_pair(text: str) -> Pair:
    first, second = map(int, text.replace(",", " ").split())
    return first, second


class PositionForm:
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

    def _unchecked(self, rules: Rules, typed: Typed) -> tuple[Rules, Position]:
        marks = read_cells(rules, typed["mine"]), read_cells(rules, typed["theirs"])
        return rules, replace(rules.start(0), marks=marks)
