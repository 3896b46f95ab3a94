"""A board that both sides put their markers on. Its cells are named by a letter and a number."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.grid import Cell, Grid, Use
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred, whole
from tictacdice.ui.widgets.shapes import draw_card, draw_mark, draw_panel
from tictacdice.ui.widgets.text import draw_text

FAINT = 0.75
"""The opacity of a marker that is provisional, about to go, or not of the kind to remove."""


class MarkerCell(Cell):
    def content(self) -> str:
        return tr("empty", "of a cell") if self.face.holder is None else self.face.markers[self.face.holder]

    def face_at_rest(self) -> Hashable:
        face = self.face
        faint = face.faint and face.holder is not None
        return face.markers, face.holder, faint, face.changed_by, self.lit, self.offer

    def paint_face(self, painter: QPainter, box: QRectF, radius: float) -> None:
        face, colours = self.face, look.colours
        self._paint_ground(painter, box, radius)
        mark = centred(box, min(box.width(), box.height()) * 0.47)
        if face.holder is not None:
            painter.setOpacity(FAINT if face.use is Use.SELECTED or face.faint else 1)
            ink = colours.on_player if self.lit else colours.players[face.holder]
            drawn = 1 if self.previous.use is Use.SELECTED else self.drawn
            draw_mark(painter, mark, face.markers[face.holder], ink, drawn)
        elif face.use is Use.SELECTED or (face.use is Use.PICKABLE and self.underMouse()):
            painter.setOpacity(FAINT if face.use is Use.SELECTED else 0.25)
            draw_mark(painter, mark, face.markers[face.mover], colours.players[face.mover])
        elif self.previous.holder is not None and self.drawn < 1:
            painter.setOpacity(1 - self.drawn)
            fading = centred(mark, mark.width() * (1 - 0.3 * self.drawn))
            draw_mark(painter, fading, face.markers[self.previous.holder], colours.players[self.previous.holder])
        elif face.use is Use.PICKABLE:
            dot = centred(box, mark.width() * 0.28)
            draw_panel(painter, dot, dot.width() / 2, colours.players[face.mover], colours.players[face.mover])
        painter.setOpacity(1)

    def _paint_ground(self, painter: QPainter, box: QRectF, radius: float) -> None:
        face, colours, width = self.face, look.colours, max(2, look.px(2))
        accent = colours.players[face.mover]
        if self.lit and face.holder is not None:
            draw_panel(painter, box, radius, colours.players[face.holder], colours.players[face.holder])
        elif face.use is Use.SELECTED:
            draw_panel(painter, box, radius, colours.tints[face.mover], accent, width * 1.2, dashed=True)
        elif face.use is Use.PICKABLE and face.holder is not None:
            fill = colours.tints[face.mover] if self.underMouse() else colours.card
            draw_panel(painter, box, radius, fill, accent, width * 1.6)
        elif face.changed_by is not None:
            draw_panel(painter, box, radius, colours.cell, colours.players[face.changed_by], width * 0.75)
        else:
            draw_panel(painter, box, radius, colours.cell)


class MarkerGrid(Grid):
    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(rules, parent, None, MarkerCell)
        self.setAccessibleName(tr("Board"))
        self._diagonal = [row[min(step, len(row) - 1)] for step, row in enumerate(rules.layout)]

    def cell_area(self) -> tuple[QRectF, float]:
        side = min(self.width(), self.height())
        labels, margin = max(20, side * 0.065), side * 0.033
        return centred(whole(self), side).adjusted(labels, labels, -margin, -margin), max(4, side * 0.017)

    def paint_card(self, painter: QPainter) -> None:
        draw_card(painter, whole(self))
        area = self.cell_area()[0]
        band = max(20, min(self.width(), self.height()) * 0.065)
        for cell in (self.cells[index] for index in self._diagonal):
            above = QRectF(cell.x(), area.top() - band, cell.width(), band)
            beside = QRectF(area.left() - band, cell.y(), band, cell.height())
            for box, text in ((above, cell.name[0]), (beside, cell.name[1])):
                draw_text(painter, box, text, min(look.line(14), band * 0.6), look.colours.dim, bold=True)


def make_marker_grid(rules: Rules, parent: QWidget) -> list[Grid]:
    return [MarkerGrid(rules, parent)]
