"""The medal of whoever is ahead or has won a match, and the cup."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tictacdice.ui.widgets.boxes import on_square
from tictacdice.ui.widgets.faces import draw_oval, draw_wedge
from tictacdice.ui.widgets.shapes import fill_with, stroke

_GOLD, _DARK_GOLD = "#F2B722", "#B9810A"


def draw_medal(painter: QPainter, box: QRectF) -> None:
    with on_square(painter, box):
        for side in (-1, 1):
            corners = (4, 60), (13, 97), (21, 86), (35, 88), (22, 52)
            draw_wedge(painter, "#D8483A", *((50 + side * x, y) for x, y in corners))
        painter.setPen(stroke(_DARK_GOLD, 6))
        painter.setBrush(QColor(_GOLD))
        painter.drawEllipse(QPointF(50, 39), 35, 35)
        # It bears no number, since a child would read that as part of the score.
        painter.setPen(stroke(_DARK_GOLD, 3.5))
        painter.setBrush(QColor("#FBDA72"))
        painter.drawEllipse(QPointF(50, 39), 20, 20)


def draw_trophy(painter: QPainter, box: QRectF) -> None:
    with on_square(painter, box):
        painter.setPen(stroke(_DARK_GOLD, 6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for left in (8, 64):
            painter.drawEllipse(QRectF(left, 14, 28, 28))
        fill_with(painter, _DARK_GOLD)
        painter.drawRect(QRectF(44, 60, 12, 26))
        fill_with(painter, _GOLD)
        painter.drawChord(QRectF(21, -54, 58, 120), 0, -180 * 16)
        painter.drawRoundedRect(QRectF(18, 3, 64, 7), 3, 3)
        painter.drawRoundedRect(QRectF(36, 78, 28, 9), 3, 3)
        draw_oval(painter, "#FBE193", 34, 26, 3.5, 11)
        fill_with(painter, "#8B5A2B")
        painter.drawRoundedRect(QRectF(27, 85, 46, 15), 3, 3)
