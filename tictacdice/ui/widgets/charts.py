"""What the charts share: a card with a title, a figure, and a ruled plot."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset, rows, whole
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.shapes import draw_card, stroke
from tictacdice.ui.widgets.text import LEFT, RIGHT, UNMIRRORED, draw_text, text_width


def card_inside(box: QRectF) -> QRectF:
    return inset(box, look.px(10 if look.compact else 18), look.px(8 if look.compact else 12))


class Figure(Card):
    """A heading, one large value and a remark, on a card."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._labels = (
            Label(self, 13, bold=True, dim=True, wrap=True),
            Label(self, 28, bold=True, wrap=True),
            Label(self, 12.5, dim=True, wrap=True),
        )
        self.setLayout(column(*self._labels, None, gap=2, margin=15))

    def text(self) -> str:
        return ", ".join(filter(None, (label.text() for label in self._labels)))

    def present(self, heading: str, value: str, remark: str) -> None:
        for label, text in zip(self._labels, (heading, value, remark), strict=True):
            label.say(text)


class Chart(Picture):
    least = (200, 180)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.heading = ""
        self.remark = ""

    def plot_box(self) -> QRectF:
        return columns(self._bands()[1], [look.line(38), REST, look.px(6)], mirror=False)[1]

    def paint_frame(self, painter: QPainter, levels: Sequence[str]) -> QRectF:
        """Rules the plot with these labels, from the bottom up, and returns its box."""
        colours, plot, title = look.colours, self.plot_box(), self._bands()[0]
        draw_card(painter, whole(self))
        if look.compact:
            left, right = rows(title, [Share(1.2), REST])
        else:
            left, right = columns(
                title,
                [min(title.width() * 0.6, text_width(self.heading, 15, bold=True) + 2), REST],
                look.px(8),
            )
        draw_text(painter, left, self.heading, look.line(15), colours.text, LEFT, bold=True)
        draw_text(painter, right, self.remark, look.line(12), colours.dim, LEFT if look.compact else RIGHT)
        for step, label in enumerate(levels):
            y = plot.bottom() - plot.height() * step / (len(levels) - 1)
            painter.setPen(stroke(colours.line, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            box = QRectF(plot.left() - look.line(42), y - look.line(9), look.line(36), look.line(18))
            draw_text(painter, box, label, look.line(12), colours.dim, RIGHT | UNMIRRORED)
        return plot

    def paint_caption(self, painter: QPainter, left: float, right: float, text: str) -> None:
        """Under the plot, between two of its x values."""
        band = self._bands()[2]
        draw_text(
            painter,
            QRectF(left, band.top(), right - left, band.height()),
            text,
            look.line(12),
            look.colours.dim,
        )

    def _bands(self) -> list[QRectF]:
        title, _, plot, _, captions = rows(
            card_inside(whole(self)),
            [look.line(38 if look.compact else 24), look.line(14), REST, look.px(4), look.line(18)],
        )
        return [title, plot, captions]
