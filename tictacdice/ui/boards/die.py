"""A die that lies on the table."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QQuaternion
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Adding, Snapshot
from tictacdice.ui.boards.cube import draw_cube, draw_shadow
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_die, draw_panel, pip_places, stroke
from tictacdice.ui.widgets.text import draw_text

_NO_ENTRY = "#C62828"


class Die(Picture):
    def __init__(self, parent: QWidget, number: int) -> None:
        super().__init__(parent)
        self.face = 0
        self.in_the_air = False
        self.unplayable = False
        """Its roll has led to a pass."""
        self._number = number
        self._counted_from: int | None = None

    @property
    def side(self) -> float:
        return max(1, min(self.width(), self.height())) * 0.76

    def place_of_rest(self) -> QPointF:
        """Its middle, on the page."""
        return QRectF(self.geometry()).center()

    def present(self, state: Snapshot, milliseconds: int) -> None:
        hidden = state.tumbling and not milliseconds
        faces = state.faces or (() if hidden else state.roll)
        face = faces[self._number] if self._number < len(faces) else 0
        miscounted = isinstance(state.phase, Adding) and state.phase.wrong_totals
        counted_from = sum(state.roll[: self._number]) + 1 if miscounted else None
        self.show_face(face, counted_from, settled=not state.tumbling)
        passed = bool(state.passes) and not state.faces and state.passes[-1] == state.match.turns[-1]
        if passed != self.unplayable:
            self.unplayable = passed
            self.update()

    def show_face(self, face: int, counted_from: int | None = None, *, settled: bool = True) -> None:
        if (face, counted_from) != (self.face, self._counted_from):
            self.face, self._counted_from = face, counted_from
            self.update()
        text = tr("Die {number} shows {face}") if face and settled else tr("Die {number}, not rolled")
        self.setText(text.format(number=self._number + 1, face=face))

    def set_in_the_air(self, in_the_air: bool) -> None:
        self.in_the_air = in_the_air
        self.update()

    def appearance(self) -> Hashable:
        return None if self.in_the_air else (self.face, self._counted_from, self.unplayable)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.in_the_air:
            return
        if self._counted_from is not None:
            self._paint_counted(painter, box, self._counted_from)
            return
        draw_shadow(painter, box.center(), self.side)
        draw_cube(painter, box.center(), self.side, (0, 0, self.face), QQuaternion())
        if not self.face:
            painter.setOpacity(0.7)
            draw_text(painter, centred(box, self.side), "?", self.side * 0.45, look.colours.pip, bold=True)
        elif self.unplayable:
            self._paint_no_entry(painter, box.center() + QPointF(0.42, -0.42) * self.side, self.side * 0.19)

    def _paint_no_entry(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        painter.setPen(stroke(_NO_ENTRY, radius * 0.3))
        painter.setBrush(QColor(look.colours.die))
        painter.drawEllipse(centre, radius, radius)
        painter.drawLine(centre - QPointF(0.68, 0.68) * radius, centre + QPointF(0.68, 0.68) * radius)

    def _paint_counted(self, painter: QPainter, box: QRectF, first: int) -> None:
        """Each pip carries its number, going on from the die before."""
        side, colours = min(box.width(), box.height()) * 0.96, look.colours
        draw_die(painter, box.center(), side, 0)
        for number, place in enumerate(pip_places(self.face), first):
            pip = centred(box, side * 0.29).translated(place * side * 1.22)
            draw_panel(painter, pip, pip.width() / 2, colours.pip)
            draw_text(painter, pip.adjusted(-3, -3, 3, 3), str(number), side * 0.17, colours.die, bold=True)
