"""What the die asks for: one marker or two with a plus, or the marker that goes, with a minus."""

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.engine.rules import Roll
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, rows
from tictacdice.ui.widgets.shapes import draw_mark, draw_panel, stroke


class ActionPicture(Struct, frozen=True):
    side: int
    """Whose marker it is."""
    marker: str
    count: int
    removes: bool

    def paint(self, painter: QPainter, box: QRectF, *, captioned: bool) -> QRectF:
        if not captioned:
            size, picture, caption = min(box.height() * 0.9, box.width() / 2, look.px(84)), box, QRectF()
        elif box.width() > 2.8 * box.height():
            size = min(box.height() * 0.9, look.px(46))
            picture, caption = columns(box, [size * self.count, REST], size * 0.2)
        else:
            size = min(box.height() * 0.55, box.width() / 2)
            picture, caption = rows(box, [size, REST])
            picture = columns(picture, [size * self.count, REST])[0]
        self.paint_tiles(painter, centred(picture, size * self.count, size))
        return caption

    def paint_tiles(self, painter: QPainter, box: QRectF) -> None:
        colours, size = look.colours, box.height()
        accent = colours.players[self.side]
        for place in columns(box, [REST] * self.count):
            tile = centred(place, size * 0.8).translated(-size * 0.07, size * 0.07)
            draw_panel(painter, tile, size * 0.16, colours.card, accent, max(1, size * 0.04), dashed=self.removes)
            draw_mark(painter, centred(tile, size * 0.36), self.marker, accent)
            middle = tile.topRight() + QPointF(-size * 0.04, size * 0.04)
            fill = colours.text if self.removes else colours.right
            draw_panel(painter, centred(QRectF(middle, middle), size * 0.42), size * 0.21, fill, fill)
            painter.setPen(stroke(colours.card, size * 0.065))
            for arm in (QPointF(size * 0.1, 0), QPointF(0, size * 0.1))[: 1 if self.removes else 2]:
                painter.drawLine(QLineF(middle - arm, middle + arm))


def picture_of(action: Action, mover: int, markers: tuple[str, str]) -> ActionPicture:
    side = 1 - mover if action is Action.REMOVE_OTHER else mover
    removes = action in (Action.REMOVE_OWN, Action.REMOVE_OTHER)
    return ActionPicture(side, markers[side], 2 if action is Action.PLACE_TWO else 1, removes)


def action_picture(scene: Scene, roll: Roll) -> ActionPicture:
    return picture_of(ACTIONS[roll[0]], scene.mover, scene.markers)
