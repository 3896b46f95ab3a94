"""The dice on the table."""

from collections.abc import Hashable
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Adding, Event, Snapshot
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.shapes import draw_die, draw_panel, pip_places
from tictacdice.ui.widgets.text import draw_text

_FACES_IN_FLIGHT = 6


class Die(Picture):
    def __init__(self, parent: QWidget, number: int) -> None:
        super().__init__(parent)
        self.face = 0
        self._number = number
        self._counted_from: int | None = None
        self._motion = Motion(self, self.update)

    def present(self, state: Snapshot, milliseconds: int) -> None:
        hidden = state.tumbling and not milliseconds
        faces = state.faces or (() if hidden else state.roll)
        face = faces[self._number] if self._number < len(faces) else 0
        miscounted = isinstance(state.phase, Adding) and state.phase.wrong_totals
        counted_from = sum(state.roll[: self._number]) + 1 if miscounted else None
        self.show_face(face, counted_from, settled=not state.tumbling)
        if state.event is Event.THROWN:
            self.tumble(0 if state.match.real_dice else milliseconds)

    def show_face(self, face: int, counted_from: int | None = None, *, settled: bool = True) -> None:
        if (face, counted_from) != (self.face, self._counted_from):
            self.face, self._counted_from = face, counted_from
            self.update()
        if settled:
            self._motion.finish()
        text = tr("Die {number} shows {face}") if face and settled else tr("Die {number}, not rolled")
        self.setText(text.format(number=self._number + 1, face=face))

    def tumble(self, milliseconds: int) -> None:
        self._motion.start(milliseconds)

    def appearance(self) -> Hashable:
        return None if self._motion.progress < 1 else (self._number, self.face, self._counted_from)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self._counted_from is not None:
            self._paint_counted(painter, box, self._counted_from)
            return
        left = (1 - self._motion.progress) ** 2
        direction = 1 if self._number else -1
        angle = direction * (5 + self.face % 3 * 2 + 400 * left)
        # Smaller while it spins, so that its corners stay inside the widget.
        side = min(box.width(), box.height()) * (0.78 - 0.12 * min(1.0, left * 20))
        bounce = abs(sin(self._motion.progress * 3 * pi)) * left * side * 0.12
        face = self.face
        if (flips := int(left * _FACES_IN_FLIGHT + 0.6)) > 0:
            face = 1 + (face + flips * (2 + self._number) + flips // 3) % 6
        draw_die(painter, box.center() - QPointF(0, side * 0.02), side, face, angle, bounce + 0.01)
        if not face:
            painter.setOpacity(0.7)
            draw_text(painter, centred(box, side), "?", side * 0.45, look.colours.pip, bold=True)

    def _paint_counted(self, painter: QPainter, box: QRectF, first: int) -> None:
        """Each pip carries its number, going on from the die before."""
        side, colours = min(box.width(), box.height()) * 0.96, look.colours
        draw_die(painter, box.center(), side, 0)
        for number, place in enumerate(pip_places(self.face), first):
            pip = centred(box, side * 0.29).translated(place * side * 1.22)
            draw_panel(painter, pip, pip.width() / 2, colours.pip)
            draw_text(painter, pip.adjusted(-3, -3, 3, 3), str(number), side * 0.17, colours.die, bold=True)
