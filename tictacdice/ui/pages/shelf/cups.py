"""The cups that a player has won, on a plank."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.prizes import draw_trophy
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text, unmirrored
from tictacdice.ui.words.titles import counted_off, with_plain_digits

_WOOD = "#C99B6A"


class CupPlank(Picture):
    least = (120, 84)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._days: list[str] = []

    def present(self, cups: Sequence[date]) -> None:
        pattern = tr("d MMM", "a day and a short month, in Qt's date format")
        self._days = [with_plain_digits(QLocale().toString(QDate(d.year, d.month, d.day), pattern)) for d in cups]
        won = f"{tr('%n cup(s)', '', len(cups))}: {counted_off(self._days)}"
        self.setText(won if cups else tr("Play for a cup under New match. Those that you win stand here."))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        above, plank, below = rows(box, [REST, look.px(8), look.line(20)])
        draw_panel(painter, plank, look.px(4), _WOOD)
        width = max(above.height() * 1.1, look.line(58))
        if not self._days:
            spot, text = columns(above, [width, REST], look.px(8))
            painter.setOpacity(0.2)
            draw_trophy(painter, spot)
            painter.setOpacity(1)
            draw_text(painter, text, self.text(), look.line(14), colours.dim, LEFT, wrap=True)
            return
        # Where they do not all fit, the last place counts the older ones.
        room = max(2, int(box.width() // width))
        shown = self._days if len(self._days) <= room else self._days[1 - room :]
        spots, captions = (columns(band, [*[width] * len(shown), REST]) for band in (above, below))
        for day, spot, caption in zip(shown, spots, captions, strict=False):
            draw_trophy(painter, spot)
            draw_text(painter, caption, day, look.line(12), colours.dim)
        if older := len(self._days) - len(shown):
            draw_text(painter, spots[-1], unmirrored(f"+{older}"), look.line(22), colours.text, bold=True)
