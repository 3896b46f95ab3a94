"""What the charts share: a card with a title, a figure, and a ruled plot."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset, rows, whole
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_card, stroke
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width


def card_inside(box: QRectF) -> QRectF:
    return inset(box, look.px(10 if look.narrow else 18), look.px(8 if look.narrow else 12))


class Figure(Picture):
    """A card with a heading, one large value and a remark."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parts = ("", "", "")

    def present(self, heading: str, value: str, remark: str) -> None:
        self._parts = heading, value, remark
        self.setText(f"{heading}: {value}, {remark}")

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, (heading, value, remark) = look.colours, self._parts
        draw_card(painter, box)
        top, middle, bottom = rows(card_inside(box), [REST, Share(1.25 if look.narrow else 1.7), REST])
        draw_text(painter, top, heading, look.line(12 if look.narrow else 13), colours.dim, LEFT, bold=True, wrap=True)
        draw_text(painter, middle, value, look.line(22 if look.narrow else 28), colours.text, LEFT, bold=True)
        draw_text(painter, bottom, remark, look.line(11.5 if look.narrow else 13), colours.dim, LEFT, wrap=True)


class Chart(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.heading = ""
        self.remark = ""

    def plot_box(self) -> QRectF:
        return columns(self._bands()[1], [look.line(38), REST, look.px(6)])[1]

    def paint_frame(self, painter: QPainter, levels: Sequence[str]) -> QRectF:
        """Rules the plot with these labels, from the bottom up, and returns its box."""
        colours, plot, title = look.colours, self.plot_box(), self._bands()[0]
        draw_card(painter, whole(self))
        if look.narrow:
            left, right = rows(title, [Share(1.2), REST])
        else:
            left, right = columns(
                title,
                [min(title.width() * 0.6, text_width(self.heading, 15, bold=True) + 2), REST],
                look.px(8),
            )
        draw_text(painter, left, self.heading, look.line(15), colours.text, LEFT, bold=True)
        draw_text(painter, right, self.remark, look.line(12), colours.dim, LEFT if look.narrow else RIGHT)
        for step, label in enumerate(levels):
            y = plot.bottom() - plot.height() * step / (len(levels) - 1)
            painter.setPen(stroke(colours.line, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            box = QRectF(plot.left() - look.line(42), y - look.line(9), look.line(36), look.line(18))
            draw_text(painter, box, label, look.line(11.5), colours.dim, RIGHT)
        return plot

    def paint_caption(self, painter: QPainter, left: float, right: float, text: str) -> None:
        """Under the plot, between two of its x values."""
        band = self._bands()[2]
        draw_text(
            painter,
            QRectF(left, band.top(), right - left, band.height()),
            text,
            look.line(11.5),
            look.colours.dim,
        )

    def _bands(self) -> list[QRectF]:
        title, _, plot, _, captions = rows(
            card_inside(whole(self)),
            [look.line(38 if look.narrow else 24), look.line(14), REST, look.px(4), look.line(18)],
        )
        return [title, plot, captions]
