"""The cup itself."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_star, fill_with, stroke
from tictacdice.ui.widgets.stars import GOLD


class Trophy(Picture):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        square = centred(box, min(box.width(), box.height()))
        painter.save()
        painter.translate(square.topLeft())
        painter.scale(square.width() / 100, square.width() / 100)
        painter.setPen(stroke(GOLD, 6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for left in (8, 64):
            painter.drawEllipse(QRectF(left, 14, 28, 28))
        fill_with(painter, GOLD)
        painter.drawChord(QRectF(21, -54, 58, 120), 0, -180 * 16)
        painter.drawRect(QRectF(44, 60, 12, 24))
        painter.drawRoundedRect(QRectF(28, 82, 44, 13), 4, 4)
        draw_star(painter, QRectF(0, 0, 100, 62).center(), 14)
        painter.restore()
