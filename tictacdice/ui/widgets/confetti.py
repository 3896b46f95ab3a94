"""Marks and streamers that burst from a point and fall. Each frame is a function of the time alone."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRegion

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.shapes import draw_mark, stroke

_PIECES = 56
_COLOURS = ("#E8A920", "#2E8B57", "#6FB1FF", "#1560C2")


class Confetti:
    def __init__(self) -> None:
        draw = Random().uniform
        # For each piece: its direction, how far it flies, how fast it falls, and how fast it spins.
        self._pieces = [
            (draw(-pi * 1.1, pi * 0.1), draw(0.3, 0.62), draw(0.9, 1.5), draw(-700, 700)) for _ in range(_PIECES)
        ]

    def region(self, box: QRectF, progress: float) -> QRegion:
        region = QRegion()
        for place in self._places(box, progress):
            region += centred(QRectF(place, place), look.px(30)).toAlignedRect()
        return region

    def paint(self, painter: QPainter, box: QRectF, progress: float) -> None:
        mark = centred(QRectF(), look.px(14))
        painter.setOpacity(min(1.0, 5 * (1 - progress)))
        for index, (place, piece) in enumerate(zip(self._places(box, progress), self._pieces, strict=True)):
            painter.translate(place)
            painter.rotate(piece[3] * progress)
            colour = _COLOURS[index % len(_COLOURS)]
            if index % 3:
                draw_mark(painter, mark, "XO"[index % 3 - 1], colour)
            else:
                painter.setPen(stroke(colour, look.px(7)))
                painter.drawLine(QPointF(mark.left(), 0), QPointF(mark.right() / 2, 0))
            painter.resetTransform()

    def _places(self, box: QRectF, progress: float) -> list[QPointF]:
        burst = 1 - (1 - progress) ** 5
        return [
            QPointF(
                box.width() * (0.5 + cos(angle) * reach * burst * 0.85),
                box.height() * (0.35 + sin(angle) * reach * burst * 0.7 + fall * progress**2 * 0.6),
            )
            for angle, reach, fall, _ in self._pieces
        ]
