"""A dot for each pip of the roll. Each number that is picked fills that many, so a total can be seen to split."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictacdice.engine.bits import cells_of
from tictacdice.engine.rules import Roll
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, rows
from tictacdice.ui.widgets.shapes import draw_panel

# In dots.
_BETWEEN_DOTS, _BETWEEN_NUMBERS = 0.22, 0.6


class TotalDots(Struct, frozen=True):
    total: int
    picked: tuple[int, ...]
    side: int

    def paint(self, painter: QPainter, box: QRectF, *, captioned: bool) -> QRectF:
        groups = [count for count in (*self.picked, self.total - sum(self.picked)) if count]
        length = self.total * (1 + _BETWEEN_DOTS) + len(groups) * _BETWEEN_NUMBERS
        caption, line = rows(box, [REST if captioned else 0, min(box.height() * 0.28, look.px(17))])
        size = min(line.height(), line.width() / length)
        widths = [count * (1 + _BETWEEN_DOTS) * size for count in groups]
        line = centred(line, (length - _BETWEEN_NUMBERS) * size, size)
        accent = look.colours.players[self.side]
        for number, group in enumerate(columns(line, widths, _BETWEEN_NUMBERS * size, mirror=False)):
            fill = accent if number < len(self.picked) else look.colours.card
            for dot in columns(group, [REST] * groups[number], mirror=False):
                draw_panel(painter, centred(dot, size), size / 2, fill, accent, max(1, size * 0.12))
        return caption


def total_dots(scene: Scene, roll: Roll) -> TotalDots:
    return TotalDots(sum(roll), tuple(cell + 1 for cell in cells_of(scene.selection)), scene.mover)
