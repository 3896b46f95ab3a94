"""The captions of a grid's outlined lines. Each sits on its outline, where it hides least."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import cells_of
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred, inset
from tictacdice.ui.widgets.shapes import draw_panel, smooth_painter
from tictacdice.ui.widgets.text import draw_text, text_width, wrapped_height
from tictacdice.ui.words.captions import Caption

_SIZE = 14
_SMALL_SIZE = 12
_SMALL_CELL = 60
_CONTENT = 0.5
"""The share of a cell's side that its number or marker takes."""


def _overlap(first: QRectF, second: QRectF) -> float:
    shared = first.intersected(second)
    return shared.width() * shared.height()


class CaptionLayer(QWidget):
    def __init__(self, grid: QWidget, cells: Sequence[QWidget]) -> None:
        super().__init__(grid)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._cells = cells
        self.captions: tuple[Caption, ...] = ()
        self.room = QRectF()
        self.hide()

    def present(self, captions: tuple[Caption, ...]) -> None:
        if captions != self.captions:
            self.captions = captions
            self.setVisible(bool(captions))
            self.update()

    def boxes(self) -> list[QRectF]:
        """One for each caption. They keep off one another first, and off the cells' contents next."""
        cells = [QRectF(cell.geometry()) for cell in self._cells]
        contents = [centred(cell, min(cell.width(), cell.height()) * _CONTENT) for cell in cells]
        placed: list[QRectF] = []

        def cost(box: QRectF) -> tuple[float, float]:
            hidden = sum(_overlap(box, content) for content in contents)
            # Rounded, so that of two places that hide about as much, the earlier is taken.
            return sum(_overlap(inset(box, -2), other) for other in placed), round(hidden / look.px(60))

        for caption in self.captions:
            size = self._size_of(caption.text)
            placed.append(min((self._within(size, spot) for spot in self._spots(caption.line)), key=cost))
        return placed

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for caption, box in zip(self.captions, self.boxes(), strict=True):
                self._paint_caption(painter, caption, box)

    def _paint_caption(self, painter: QPainter, caption: Caption, box: QRectF) -> None:
        colours, pixels = look.colours, look.line(self._text_size())
        draw_panel(painter, box, min(box.height() / 2, pixels), colours.players[caption.side], colours.card, 1.5)
        draw_text(painter, inset(box, 3, 0), caption.text, pixels, colours.on_player, bold=True, wrap=True)

    def _text_size(self) -> int:
        return _SMALL_SIZE if self._cells[0].width() < look.line(_SMALL_CELL) else _SIZE

    def _size_of(self, text: str) -> QRectF:
        size = self._text_size()
        margin = look.line(size) * 0.6
        width = min(text_width(text, size, bold=True) + 2 * margin, self.width())
        return QRectF(0, 0, width, wrapped_height(text, size, width - 6, bold=True) + margin * 0.6)

    def _within(self, size: QRectF, spot: QPointF) -> QRectF:
        box, room = QRectF(size), self.room
        box.moveCenter(spot)
        box.moveLeft(max(room.left(), min(box.left(), room.right() - box.width())))
        box.moveTop(max(room.top(), min(box.top(), room.bottom() - box.height())))
        return box

    def _spots(self, line: int) -> Iterator[QPointF]:
        """Where a caption's middle may go, the best first: the line's ends, a row's sides, then between its cells."""
        boxes = (QRectF(self._cells[index].geometry()) for index in cells_of(line))
        cells = sorted(boxes, key=lambda box: (box.y(), box.x()))
        first, last = cells[0].center(), cells[-1].center()
        step = (last - first) / (len(cells) - 1)
        # A diagonal's outline ends short of the cell's corner.
        beyond = step * (0.32 if step.x() and step.y() else 0.46)
        yield from (last + beyond, first - beyond)
        between = [(one.center() + other.center()) / 2 for one, other in pairwise(cells)]
        for spot in () if step.y() else ((first + last) / 2, *between):
            yield from (QPointF(spot.x(), down) for down in (cells[0].bottom(), cells[0].top()))
        yield from between
