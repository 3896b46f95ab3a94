"""A face in a round frame."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import pi, sin

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.animals import ANIMALS, COATS
from tictacdice.ui.widgets.boxes import REST, centred, columns, on_square, rows
from tictacdice.ui.widgets.faces import Face, Mood, people
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.prizes import draw_medal
from tictacdice.ui.widgets.shapes import fill_with, stroke

_ROOM_FOR_A_HAT = 5
WIDTH_WITH_MEDAL = 1.28
"""Of a `Portrait` that may wear one, as a multiple of its height."""


class AnimalFace(Struct, frozen=True):
    """A person's `Face`."""

    animal: str
    colour: str = ""
    hat: str | None = None

    def __call__(self, painter: QPainter, mood: Mood) -> None:
        animal = ANIMALS[self.animal]
        painter.save()
        painter.translate(0, _ROOM_FOR_A_HAT if self._hat_drawing() else 0)
        animal.draw(painter, mood, COATS.get(self.colour, animal.natural))
        painter.restore()

    def draw_hat(self, painter: QPainter) -> None:
        if draw := self._hat_drawing():
            animal = ANIMALS[self.animal]
            painter.translate(50, animal.brow + _ROOM_FOR_A_HAT)
            painter.scale(animal.hat_size, animal.hat_size)
            painter.rotate(-5)
            draw(painter)

    def _hat_drawing(self) -> Callable[[QPainter], None] | None:
        if not self.hat:
            return None
        from tictacdice.ui.widgets.hats import HATS

        return HATS.get(self.hat)


def draw_portrait(painter: QPainter, box: QRectF, face: Face, mood: Mood, side: int = 1, *, lit: bool = False) -> None:
    """The frame of one that is `lit` takes its side's colour."""
    with on_square(painter, box):
        fill_with(painter, look.colours.tints[side])
        painter.drawEllipse(QPointF(50, 50), 49, 49)
        rim, width = QPainterPath(), 7 if lit else 3
        rim.addEllipse(QPointF(50, 50), 50 - width / 2, 50 - width / 2)
        painter.save()
        painter.setClipPath(rim, Qt.ClipOperation.IntersectClip)
        painter.setPen(stroke(look.colours.players[side], 3))
        face(painter, mood)
        painter.restore()
        # Clipping is not smoothed, so a ring covers its edge.
        painter.strokePath(rim, stroke(look.colours.players[side] if lit else look.colours.line, width))
        # A hat may reach over the frame.
        if isinstance(face, AnimalFace):
            face.draw_hat(painter)


@contextmanager
def swaying(painter: QPainter, box: QRectF, progress: float) -> Iterator[None]:
    """A cheer: what is drawn meanwhile rocks from side to side, and comes to rest."""
    painter.save()
    painter.translate(box.center())
    painter.rotate(22 * sin(6 * pi * progress) * (1 - progress))
    painter.translate(-box.center())
    yield
    painter.restore()


class Portrait(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face: Face = people
        self.mood, self.side = Mood.CALM, 1
        self.lit = self.has_medal = False
        self.cheer = Motion(self, self.update)

    def present(self, face: Face, name: str, mood: Mood, side: int = 1, *, lit: bool = False) -> None:
        self.setText(name)
        if (face, mood, side, lit) != (self.face, self.mood, self.side, self.lit):
            self.face, self.mood, self.side, self.lit = face, mood, side, lit
            self.update()

    def set_medal(self, has_medal: bool) -> None:
        if has_medal != self.has_medal:
            self.has_medal = has_medal
            self.update()

    def appearance(self) -> Hashable:
        return (self.face, self.mood, self.side, self.lit, self.has_medal) if self.cheer.progress == 1 else None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.width(), box.height())
        # A box of the width for a medal keeps that room whether it is worn or not, so that the face stays put.
        box = centred(box, box.width() if box.width() <= side * WIDTH_WITH_MEDAL + 2 else side, side)
        square = columns(box, [side, REST])[0]
        with swaying(painter, square, self.cheer.progress):
            draw_portrait(painter, square, self.face, self.mood, self.side, lit=self.lit)
        if self.has_medal:
            draw_medal(painter, rows(columns(box, [REST, side * 0.62])[1], [REST, side * 0.62])[1])
