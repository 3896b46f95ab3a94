"""The numbers 1 to 12 along a line, on which a person who adds up picks the total."""

from functools import cached_property

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.number_grid import WAYS
from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import REST, centred, columns, place_all, rows, whole
from tictacdice.ui.widgets.button import PlayButton
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel, stroke
from tictacdice.ui.widgets.text import draw_text

_LAST = max(WAYS)


class _Stop(PlayButton):
    def __init__(self, line: "NumberLine", number: int) -> None:
        super().__init__(line, str(number))
        self._line, self._number = line, number
        self.clicked.connect(self._report)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, middle = look.colours, box.center()
        start = middle.x() if self._number == 1 else box.left()
        end = middle.x() if self._number == _LAST else box.right()
        painter.setPen(stroke(colours.dim, look.px(2.5)))
        painter.drawLine(QLineF(start, middle.y(), end, middle.y()))
        disc = centred(box, min(box.width() * 0.8, box.height() * 0.92))
        radius = disc.width() / 2
        if self.available:
            fill = colours.tints[0] if self.underMouse() else colours.card
            draw_panel(painter, disc, radius, fill, colours.players[0], max(2, look.px(2)))
        else:
            draw_panel(painter, disc, radius, colours.tray, dashed=True)
        ink = colours.text if self.available else colours.dim
        draw_text(painter, disc, self.label, radius * 0.95, ink, bold=self.available)
        if self.hasFocus():
            draw_focus(painter, disc, radius)

    def _report(self) -> None:
        self._line.given.emit(self._number)


class NumberLine(QWidget):
    given = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The total"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.hide()

    @cached_property
    def keys(self) -> dict[int, _Stop]:
        """Most matches never show them."""
        return {number: _Stop(self, number) for number in range(1, _LAST + 1)}

    @staticmethod
    def lines_in(width: float) -> int:
        """It goes on in a second line where one would be too fine for a finger."""
        return 1 if width >= _LAST * TOUCH_TARGET else 2

    def resizeEvent(self, event: QResizeEvent) -> None:
        count = self.lines_in(self.width())
        lines = (columns(line, [REST] * (_LAST // count), mirror=False) for line in rows(whole(self), [REST] * count))
        place_all(list(self.keys.values()), [box for line in lines for box in line])
