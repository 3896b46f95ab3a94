"""Whoever has won the cup, holding it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictacdice.ui.widgets.boxes import REST, centred, columns, rows
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.prizes import draw_trophy


class Champions(Picture):
    faces: Sequence[Face] = ()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        count = max(1, len(self.faces))
        lane = min(box.height() * 1.3, box.width() / count)
        for face, spot in zip(
            self.faces, columns(centred(box, lane * count, lane / 1.3), [REST] * count), strict=False
        ):
            side = spot.height()
            draw_portrait(painter, columns(spot, [side, REST])[0], face, Mood.PLEASED, 0, lit=True)
            draw_trophy(painter, rows(columns(spot, [REST, side * 0.62])[1], [REST, side * 0.62])[1])
