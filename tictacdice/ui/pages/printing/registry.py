"""The kinds of sheet. A new one needs a function that makes its sheets, and an entry in `SHEET_KINDS`."""

from collections.abc import Callable, Iterator
from datetime import date
from enum import Flag, auto

from msgspec import Struct

from tictacdice.engine.ideas import Idea
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.printing import worksheets
from tictacdice.ui.pages.printing.sheet import Sheet
from tictacdice.ui.pages.printing.table_kit import table_kits


class Order(Struct, frozen=True):
    seed: str
    kind: str = "kit"
    """A key of `SHEET_KINDS`."""
    game: str = "dice"
    grade: int = 0
    idea: Idea | None = None
    day: date | None = None
    """For that day's five, in place of other puzzles."""
    copies: int = 1
    alike: bool = True


class Asks(Flag):
    """What the page lets one choose for a sheet."""

    GAME = auto()
    IDEA = auto()
    DAY = auto()
    GRADE = auto()
    WHETHER_ALIKE = auto()


class SheetKind(Struct, frozen=True):
    title: Callable[[], str]
    sheets: Callable[[Order], Iterator[Sheet]]
    asks: Asks
    has_answers: bool = True
    always_varies: Callable[[Order], bool] = lambda order: False
    """Whether each copy is different, for a kind that does not ask."""


def _puzzles(order: Order) -> Iterator[Sheet]:
    if order.day:
        return worksheets.daily_five(order.day)
    return worksheets.puzzles(order.game, order.seed, order.grade, order.idea)


SHEET_KINDS = {
    "kit": SheetKind(
        lambda: tr("A table kit", "rules, boards and a score sheet"),
        lambda order: table_kits(order.game, order.seed),
        Asks.GAME,
        has_answers=False,
        always_varies=lambda order: GAMES[order.game].rules.deals_grid,
    ),
    "puzzles": SheetKind(
        lambda: tr("Puzzles"), _puzzles, Asks.GAME | Asks.IDEA | Asks.DAY | Asks.GRADE | Asks.WHETHER_ALIKE
    ),
    "ways": SheetKind(
        lambda: tr("Find every way"),
        lambda order: worksheets.every_way(order.seed, order.grade),
        Asks.GRADE | Asks.WHETHER_ALIKE,
    ),
    "rolls": SheetKind(
        lambda: tr("The 36 rolls"), lambda order: worksheets.thirty_six_rolls(order.seed), Asks.WHETHER_ALIKE
    ),
}
