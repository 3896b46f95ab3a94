"""A face in a round frame."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.faces import Face, Mood, people
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import fill_with, stroke


def draw_portrait(painter: QPainter, box: QRectF, face: Face, mood: Mood, side: int = 1) -> None:
    square = centred(box, min(box.width(), box.height()))
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width() / 100, square.width() / 100)
    fill_with(painter, look.colours.tints[side])
    painter.drawEllipse(QPointF(50, 50), 49, 49)
    rim = QPainterPath()
    rim.addEllipse(QPointF(50, 50), 48.5, 48.5)
    painter.setClipPath(rim, Qt.ClipOperation.IntersectClip)
    painter.setPen(stroke(look.colours.players[side], 3))
    face(painter, mood)
    painter.setClipping(False)
    # Clipping is not smoothed, so a ring covers its edge.
    painter.strokePath(rim, stroke(look.colours.line, 3))
    painter.restore()


class Portrait(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face: Face = people
        self.mood, self.side = Mood.CALM, 1

    def present(self, face: Face, name: str, mood: Mood, side: int = 1) -> None:
        self.setText(name)
        if (face, mood, side) != self.appearance():
            self.face, self.mood, self.side = face, mood, side
            self.update()

    def appearance(self) -> Hashable:
        return self.face, self.mood, self.side

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_portrait(painter, box, self.face, self.mood, self.side)
