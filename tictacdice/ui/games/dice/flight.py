"""The loser's open numbers, flying into the score."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictacdice.ui.boards.grid import Grid
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.shapes import draw_panel, smooth_painter
from tictacdice.ui.widgets.text import draw_text

# Parts of a round's ending: the line's flourish comes first.
_FIRST_LEAVES, _LAST_LEAVES, _IN_THE_AIR = 0.42, 0.76, 0.2


class Flight(QWidget):
    def __init__(self, page: QWidget, hold_back: Callable[[int, int], None]) -> None:
        """`hold_back` is told a side, and the sum of its numbers that have yet to land."""
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.motion = Motion(self, self._advance)
        self._hold_back = hold_back
        self._numbers: Sequence[tuple[int, QPointF]] = ()
        self._flying: list[tuple[int, QRectF]] = []
        self._target = QPointF()
        self._player = 0

    def start(self, player: int, grid: Grid, target: QPointF, milliseconds: int) -> None:
        """From that side's grid, which shows the end of the round."""
        left = (cell for cell in grid.cells if cell.face.holder is None)
        self._numbers = [(int(cell.name), QRectF(cell.geometry().translated(grid.pos())).center()) for cell in left]
        self._player, self._target = player, target
        self.raise_()
        self.motion.start(milliseconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._flying:
            return
        with smooth_painter(self) as painter:
            for number, box in self._flying:
                self._paint_number(painter, number, box)

    def _paint_number(self, painter: QPainter, number: int, box: QRectF) -> None:
        accent = look.colours.players[self._player]
        draw_panel(painter, box, box.width() / 2, accent, accent)
        draw_text(painter, box, str(number), box.width() * 0.5, look.colours.on_player, bold=True)

    def _advance(self) -> None:
        before, self._flying, to_come = self._flying, [], 0
        for index, (number, home) in enumerate(self._numbers):
            leaves = _FIRST_LEAVES + (_LAST_LEAVES - _FIRST_LEAVES) * index / max(1, len(self._numbers) - 1)
            way = (self.motion.progress - leaves) / _IN_THE_AIR
            to_come += number if way < 1 else 0
            if 0 < way < 1:
                eased = way * way * (3 - 2 * way)
                centre = home + (self._target - home) * eased - QPointF(0, look.px(120) * way * (1 - way))
                self._flying.append(
                    (number, centred(QRectF(centre, centre), look.px((34 if look.compact else 48) - 12 * eased)))
                )
        self._hold_back(self._player, to_come)
        # It stays shown and unmasked, since a change of either would paint the whole page again.
        region = QRegion()
        for _, box in (*before, *self._flying):
            region += box.toAlignedRect().adjusted(-1, -1, 1, 1)
        self.update(region)
