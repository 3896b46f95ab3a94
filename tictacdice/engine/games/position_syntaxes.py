"""How a position of each game is typed in."""

from msgspec.structs import replace

from tictacdice.engine.bits import cells_of
from tictacdice.engine.games.tactician import TacticianRules, read_board
from tictacdice.engine.position_syntax import STARTERS, Option, PositionSyntax, Typed, read_pair
from tictacdice.engine.rules import Grid, Position, Rules

_CROSSED = (
    Option("mine", "2,6,9", "the mover's crossed numbers"),
    Option("theirs", "1,7,10", "the other side's crossed numbers"),
)
_STARTER = Option("starter", "me|them", "who started this round", "me", choices=STARTERS)


def _read_grid(text: str) -> Grid:
    return tuple(tuple(map(int, row.replace(",", " ").split())) for row in text.split("/"))


class DiceSyntax(PositionSyntax):
    options = (
        *_CROSSED,
        Option("round", "3", "1 to 5", "1", int),
        Option("totals", "41,52", "the penalties so far: mine,theirs", "0,0", read_pair),
        _STARTER,
    )

    def _unchecked(self, rules: Rules, typed: Typed) -> tuple[Rules, Position]:
        rules, position = super()._unchecked(rules, typed)
        starter = STARTERS.index(typed["starter"])
        return rules, replace(position, starter=starter, round=typed["round"], totals=typed["totals"])


class ShuffledSyntax(PositionSyntax):
    options = (
        Option("grid", "3,10,7/12,5,1/8,2,9/6,4,11", "the rows, from the top", None, _read_grid),
        *_CROSSED,
        Option("wins", "1,2", "the rounds won so far: mine,theirs", "0,0", read_pair),
        _STARTER,
    )

    def _unchecked(self, rules: Rules, typed: Typed) -> tuple[Rules, Position]:
        rules, position = super()._unchecked(rules.arranged(typed["grid"]), typed)
        return rules, replace(position, starter=STARTERS.index(typed["starter"]), wins=typed["wins"])

    def completed(self, position: Position) -> Position:
        return replace(position, round=1 + sum(position.wins))

    def _texts(self, rules: Rules, position: Position) -> dict[str, str]:
        rows = (",".join(rules.cell_names[cell] for cell in row) for row in rules.layout)
        return super()._texts(rules, position) | {"grid": "/".join(rows)}


class TacticianSyntax(PositionSyntax):
    """The board's size picks the rules. The first of them gives the board that need not be typed."""

    def __init__(self, *boards: TacticianRules) -> None:
        self._by_size = {len(rules.layout): rules for rules in boards}
        empty = "/".join("." * len(row) for row in boards[0].layout)
        self.options = (
            Option("board", "XO./.X./...", "the rows, from the top: 4 of 4 or 3 of 3", empty),
            Option("turn", "X|O", "the side to move", "X", str.upper, ("X", "O")),
        )

    def _unchecked(self, rules: Rules, typed: Typed) -> tuple[Rules, Position]:
        size, crosses, rings = read_board(typed["board"])
        return self._by_size[size], Position((crosses, rings), "XO".index(typed["turn"]))

    def _texts(self, rules: Rules, position: Position) -> dict[str, str]:
        held = {cell: marker for marker, marks in zip("XO", position.marks, strict=True) for cell in cells_of(marks)}
        rows = ("".join(held.get(cell, ".") for cell in row) for row in rules.layout)
        return {"board": "/".join(rows), "turn": "XO"[position.mover]}
