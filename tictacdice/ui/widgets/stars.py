"""A row of stars, of which some are earned."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns
from tictacdice.ui.widgets.shapes import stroke

GOLD = "#D99A00"


def draw_stars(painter: QPainter, box: QRectF, earned: int, most: int) -> None:
    """Earned ones are filled and the others hollow, so that colour is not needed to tell them apart."""
    side = min(box.height(), box.width() / most)
    for number, place in enumerate(columns(centred(box, side * most, side), [REST] * most)):
        painter.setPen(stroke(GOLD if number < earned else look.colours.dim, max(1, side / 20)))
        painter.setBrush(QColor(GOLD) if number < earned else Qt.BrushStyle.NoBrush)
        reaches = (side * (0.2 if point % 2 else 0.44) for point in range(10))
        painter.drawPolygon(
            [place.center() + QPointF(sin(i * pi / 5), -cos(i * pi / 5)) * reach for i, reach in enumerate(reaches)]
        )
