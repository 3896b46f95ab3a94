"""One player's grid of twelve numbers."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.number_grid import open_sum
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.grid import Cell, Grid, Scene, Use
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.shapes import draw_card, draw_mark, draw_panel
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width


class NumberCell(Cell):
    def content(self) -> str:
        return tr("open") if self.face.holder is None else tr("crossed out")

    def paint_face(self, painter: QPainter, box: QRectF, radius: float) -> None:
        side = min(box.width(), box.height())
        if self.face.holder is not None:
            self._paint_crossed(painter, box, radius, self.face.holder)
            return
        face, colours = self.face, look.colours
        accent, ink = colours.players[face.mover], colours.text
        if face.use is Use.SELECTED:
            ink = colours.on_player
            draw_panel(painter, box, radius, accent, accent)
        elif face.use is Use.PICKABLE:
            fill = colours.tints[face.mover] if self.underMouse() else colours.card
            draw_panel(painter, box, radius, fill, accent, max(2, look.px(2)) + colours.outlined)
        else:
            ink = colours.dim if face.use is Use.UNFIT else ink
            draw_panel(painter, box, radius, colours.cell, dashed=face.use is Use.UNFIT)
        if self.previous.holder is not None and self.drawn < 1:
            painter.setOpacity(1 - self.drawn)
            draw_mark(painter, centred(box, side * 0.4), "X", colours.players[self.previous.holder])
            painter.setOpacity(self.drawn)
        size = max(side * 0.41, min(side * 0.6, look.line(14)))
        draw_text(painter, box, self.name, size, ink, bold=face.use is not Use.UNFIT)
        if face.key:
            corner = QRectF(box.right() - side * 0.36, box.bottom() - side * 0.28, side * 0.26, side * 0.24)
            note = ink if face.use is Use.SELECTED else colours.dim
            draw_text(painter, corner, face.key, max(10, side * 0.15), note, RIGHT, bold=True)

    def _paint_crossed(self, painter: QPainter, box: QRectF, radius: float, holder: int) -> None:
        colours, side = look.colours, min(box.width(), box.height())
        accent = colours.players[holder]
        ink = colours.on_player if self.lit else accent
        edge = accent if self.face.changed_by is not None or self.lit else None
        draw_panel(painter, box, radius, accent if self.lit else colours.tints[holder], edge, 2 if edge else 1)
        size = max(9, side * 0.155)
        # In a small cell the cross moves over to leave room for the number.
        shift = max(0, size * 1.9 - (box.width() - side * 0.4) / 2)
        draw_mark(painter, centred(box, side * 0.4).translated(shift, 0), "X", ink, self.drawn)
        corner = QRectF(max(3.5, side * 0.09), max(2, side * 0.07), size * 1.6, size * 1.3)
        draw_text(painter, corner, self.name, size, ink, LEFT, bold=True)


class NumberGrid(Grid):
    def __init__(self, rules: Rules, parent: QWidget, owner: int) -> None:
        super().__init__(parent, owner)
        self._player = owner
        self.cells = [NumberCell(self, i, name, i % 4, i // 4) for i, name in enumerate(rules.cell_names)]

    def present(self, scene: Scene, milliseconds: int = 0) -> None:
        super().present(scene, milliseconds)
        text = tr("{name}: grid, open sum {sum}, total {total}")
        player = self._player
        self.setAccessibleName(
            text.format(name=scene.names[player], sum=open_sum(scene.marks[player]), total=scene.totals[player])
        )

    def frame_of(self, scene: Scene) -> object:
        player = self._player
        return scene.in_front == player, scene.names[player], scene.marks[player], scene.totals[player]

    def cell_area(self) -> tuple[QRectF, float]:
        return self._parts()[1], self._margin() * 0.46

    def paint_card(self, painter: QPainter) -> None:
        scene, player = self.scene, self._player
        accent = look.colours.players[player]
        draw_card(painter, whole(self), accent if scene.in_front == player else None)
        if self._compact():
            note = tr("Total {total}").format(total=scene.totals[player])
        else:
            note = tr("Open sum {sum}").format(sum=open_sum(scene.marks[player]))
        heading = self._parts()[0]
        size = 12.5 if self._compact() else 14
        left, right = columns(heading, [REST, min(heading.width() * 0.68, text_width(note, size) + 2)], look.px(6))
        name_size = look.line(15 if self._compact() else 22)
        draw_text(painter, left, scene.names[player], name_size, accent, LEFT, bold=True, elide=True)
        draw_text(painter, right, note, look.line(size), look.colours.dim, RIGHT)

    def _compact(self) -> bool:
        return look.narrow or self.height() < look.px(380)

    def _margin(self) -> float:
        return min(look.px(12 if self._compact() else 22), self.width() * 0.065)

    def _parts(self) -> list[QRectF]:
        margin = self._margin()
        inner = inset(whole(self), margin).adjusted(0, -margin * 0.5, 0, 0)
        return rows(inner, [min(look.line(23 if self._compact() else 42), self.height() * 0.16), REST], margin * 0.35)


def make_grids(rules: Rules, parent: QWidget) -> list[Grid]:
    return [NumberGrid(rules, parent, owner) for owner in (0, 1)]
