"""The keyboard's cursor on a page's grids. It takes the focus along, so that a screen reader follows it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tictacdice.ui.boards.grid import Grid


class GridCursor:
    def __init__(self, page: QWidget, grids: Sequence[Grid]) -> None:
        self._page = page
        self._grids = grids
        self.place: tuple[int, int] | None = None
        """A side, and a cell of its grid."""

    def hide(self) -> None:
        if self.place and self._grid(self.place[0]).cells[self.place[1]].hasFocus():
            self._page.setFocus()
        self.place = None

    def steer(self, down: int, across: int, start: tuple[int, int], *, roam: bool) -> None:
        """The first step only shows it, at `start`. With `roam` it crosses to the other side's grid."""
        if self.place is None:
            self.place = start
        else:
            side, index = self.place
            grid, other = self._grid(side), self._grid(1 - side)
            if (neighbour := grid.neighbour(index, down, across)) is not None:
                self.place = (side, neighbour)
            elif roam and across and other is not grid:
                in_row = (cell for cell in other.cells if cell.row == grid.cells[index].row)
                self.place = (1 - side, min(in_row, key=lambda cell: cell.column * across).index)
        self._grid(self.place[0]).cells[self.place[1]].setFocus()

    def _grid(self, side: int) -> Grid:
        return next(grid for grid in self._grids if grid.owner in (None, side))
