"""One player's grid of twelve numbers."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.grid import Cell, Grid, Use
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.style.look import SMALLEST_TEXT, TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.portraits import WIDTH_WITH_MEDAL
from tictacdice.ui.widgets.shapes import draw_card, draw_ground, draw_key, draw_mark, draw_panel
from tictacdice.ui.widgets.text import LEFT, RIGHT, UNMIRRORED, draw_text, text_width


class NumberCell(Cell):
    def content(self) -> str:
        return tr("open", "of a number that is not crossed out") if self.face.holder is None else tr("crossed out")

    def face_at_rest(self) -> Hashable:
        face = self.face
        if face.holder is not None:
            return self.name, face.holder, face.changed_by, self.lit
        return self.name, face.use, face.key, self.offer, face.penalty_of

    def paint_face(self, painter: QPainter, box: QRectF, radius: float) -> None:
        if self.face.holder is not None:
            self._paint_crossed(painter, box, radius, self.face.holder)
        elif self.previous.holder is None or self.drawn == 1:
            self._paint_open(radius, painter, box)
        else:
            # A new round clears many cells at once, so the two pictures are kept and only blended.
            was = self.previous.holder
            pixmap_cache.draw(painter, box, partial(self._paint_open, radius), NumberCell, self.face_at_rest())
            painter.setOpacity(1 - self.drawn)
            pixmap_cache.draw(painter, box, partial(_draw_fading, was, radius), NumberCell, was)
            painter.setOpacity(1)

    def _paint_open(self, radius: float, painter: QPainter, box: QRectF) -> None:
        face, colours, side = self.face, look.colours, min(box.width(), box.height())
        accent, ink = colours.players[face.mover], colours.text
        if face.use is Use.SELECTED:
            ink = colours.on_player
            draw_panel(painter, box, radius, accent, accent)
        elif face.use is Use.PICKABLE:
            fill = colours.tints[face.mover] if self.underMouse() else colours.card
            draw_panel(painter, box, radius, fill, accent, max(2, look.px(2)) + colours.outlined)
        elif face.penalty_of is not None:
            # The disc that flies into the score starts from here.
            ink = colours.players[face.penalty_of]
            draw_panel(painter, box, radius, colours.cell)
            draw_panel(painter, centred(box, side * 0.8), side * 0.4, colours.card, ink, max(1.5, side * 0.035))
        else:
            ink = colours.dim if face.use is Use.UNFIT else ink
            draw_panel(painter, box, radius, colours.cell, dashed=face.use is Use.UNFIT)
        size = max(side * 0.41, min(side * 0.6, look.line(14)))
        draw_text(painter, box, self.name, size, ink, bold=face.use is not Use.UNFIT)
        if face.key and look.shows_keys:
            note, cap = ink if face.use is Use.SELECTED else colours.dim, max(18, side * 0.2)
            corner = QRectF(box.right() - cap * 1.35, box.bottom() - cap * 1.35, cap, cap)
            draw_key(painter, corner, note)
            draw_text(painter, corner.adjusted(-2, -1, 2, -1), face.key, cap * 0.62, note, bold=True)

    def _paint_crossed(self, painter: QPainter, box: QRectF, radius: float, holder: int) -> None:
        colours, side = look.colours, min(box.width(), box.height())
        accent = colours.players[holder]
        ink = colours.on_player if self.lit else accent
        edge = accent if self.face.changed_by is not None or self.lit else None
        draw_panel(painter, box, radius, accent if self.lit else colours.tints[holder], edge, 2 if edge else 1)
        size = max(SMALLEST_TEXT, side * 0.155)
        if box.width() < size * 3:
            draw_mark(painter, centred(box, side * 0.5), "X", ink, self.drawn)
            return
        # In a small cell the cross moves over to leave room for the number, and down if the edge is in its way.
        cross = centred(box, side * 0.4)
        wanted, room = max(0, box.left() + size * 1.9 - cross.left()), inset(box, side * 0.18)
        across = min(wanted, room.right() - cross.right())
        down = min(wanted - across, room.bottom() - cross.bottom())
        draw_mark(painter, cross.translated(across, down), "X", ink, self.drawn)
        corner = QRectF(max(3.5, side * 0.09), max(1, side * 0.06), size * 1.6, size * 1.3)
        draw_text(painter, corner, self.name, size, ink, LEFT | UNMIRRORED, bold=True)


def _draw_fading(holder: int, radius: float, painter: QPainter, box: QRectF) -> None:
    draw_panel(painter, box, radius, look.colours.tints[holder])
    draw_mark(painter, centred(box, min(box.width(), box.height()) * 0.4), "X", look.colours.players[holder])


class NumberGrid(Grid):
    def __init__(self, rules: Rules, parent: QWidget, owner: int) -> None:
        super().__init__(rules, parent, owner, NumberCell)
        self.has_portrait = False
        self.footer = 0.0
        """The height to leave free under the cells."""
        self._player = owner
        self._speaking = False

    def set_speaking(self, speaking: bool) -> None:
        """A long name gives way to what its owner says."""
        if speaking != self._speaking:
            self._speaking = speaking
            self.update(inset(self.parts()[0], -2).toRect())

    def present(self, scene: Scene, milliseconds: int = 0) -> None:
        super().present(scene, milliseconds)
        self.setAccessibleName(tr("Grid of {name}").format(name=scene.names[self._player]))

    def update_card(self, before: Scene) -> None:
        scene, player = self.scene, self._player
        if (scene.in_front == player) != (before.in_front == player):
            within_outline = inset(whole(self), look.radius * 0.3 + max(3, look.px(3.5))).toRect()
            self.update(QRegion(self.rect()).subtracted(QRegion(within_outline)))
        if (scene.names[player], scene.notes[player]) != (before.names[player], before.notes[player]):
            self.update(inset(self.parts()[0], -2).toRect())

    def cell_area(self) -> tuple[QRectF, float]:
        return self.parts()[1], self._margin() * 0.46

    def caption_area(self) -> QRectF:
        heading, _, footer = self.parts()
        bottom = footer.top() if self.footer else self.height()
        return QRectF(0, heading.bottom(), self.width(), bottom - heading.bottom())

    def parts(self) -> list[QRectF]:
        """The places of the heading, the cells and the footer."""
        margin = self._margin()
        inner = inset(whole(self), margin, margin * 0.6)
        wanted, footer = 24 if look.low else 26 if self._compact() else 46, self.footer or margin * 0.05
        heading = min(look.line(wanted), self.height() * 0.17)
        if self.has_portrait:
            # The face grows into whatever room the cells do not need for a finger.
            spare = inner.height() - footer - 4 * (TOUCH_TARGET + 1) - margin * 2.1
            heading = max(heading, min(look.px(wanted * 1.35), spare))
        return rows(inner, [heading, REST, footer], margin * 0.35)

    def heading_parts(self) -> list[QRectF]:
        """The places of the portrait, the name and what follows it."""
        heading = self.parts()[0]
        name = min(text_width(self.scene.names[self._player], self._name_size(), bold=True) + 2, heading.width() * 0.3)
        portrait = heading.height() * WIDTH_WITH_MEDAL if self.has_portrait else 0
        return columns(heading, [portrait, name, REST], self._margin() * 0.2)

    def paint_card(self, painter: QPainter) -> None:
        scene, player = self.scene, self._player
        draw_card(painter, whole(self), look.colours.players[player] if scene.in_front == player else None)
        facts = (
            player,
            scene.names,
            scene.notes[player],
            self.has_portrait,
            self._speaking,
            self.size().toTuple(),
        )
        pixmap_cache.draw(painter, self.parts()[0], self._paint_heading, NumberGrid, facts)

    def _paint_heading(self, painter: QPainter, box: QRectF) -> None:
        scene, player = self.scene, self._player
        accent, note = look.colours.players[player], scene.notes[player]
        draw_ground(painter, box, look.colours.card)
        _, name, rest = self.heading_parts()
        # A bare number is the score, in a layout that has no scoreboard. Any other note gives way to the name.
        is_score = note.isdigit()
        size, room = 19 if is_score else 12.5 if self._compact() else 14, name.united(rest)
        note_width = text_width(note, size, is_score) + 2 if note else 0
        note_width = note_width if is_score or note_width < rest.width() else 0
        if not self._speaking:
            name, rest = columns(room, [REST, note_width], look.px(4))
        draw_name(painter, name, scene.names[player], scene.names, look.line(self._name_size()), accent)
        ink = look.colours.text if is_score else look.colours.dim
        draw_text(painter, rest, note if note_width else "", look.line(size), ink, RIGHT, bold=is_score)

    def _name_size(self) -> float:
        return 15 if self._compact() else 22

    def _compact(self) -> bool:
        return look.compact or self.height() < look.px(380)

    def _margin(self) -> float:
        return min(look.px(10 if self._compact() else 22), self.width() * 0.065)


def make_number_grids(rules: Rules, parent: QWidget) -> list[Grid]:
    return [NumberGrid(rules, parent, owner) for owner in (0, 1)]
