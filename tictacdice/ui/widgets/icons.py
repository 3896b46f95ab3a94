"""The small pictures on buttons, for whoever cannot read yet. Each is a few strokes on a square of side 24."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.shapes import smooth_painter, stroke

if TYPE_CHECKING:
    from PySide6.QtGui import QIcon


class Icon(NamedTuple):
    lines: tuple[tuple[float, ...], ...]
    """Each is x, y, x, y and so on."""
    arcs: tuple[tuple[float, float, float, int, int], ...] = ()
    """A centre, a radius, and the degrees at which it starts and that it spans."""
    mirrors: bool = False
    """Whether it points the way of reading."""


_SQUARE = (6, 3, 18, 3, 20, 4, 21, 6, 21, 18, 20, 20, 18, 21, 6, 21, 4, 20, 3, 18, 3, 6, 4, 4, 6, 3)

ROLL = Icon((_SQUARE,), tuple((at, at, 0.8, 0, 360) for at in (8, 12, 16)))
CLEAR = Icon(((6, 6, 18, 18), (18, 6, 6, 18)))
CONFIRM = Icon(((4, 13, 9.5, 18.5, 20, 6),))
NEXT = Icon(((4, 12, 20, 12), (13, 5, 20, 12, 13, 19)), mirrors=True)
BACK = Icon(((20, 12, 4, 12), (11, 5, 4, 12, 11, 19)), mirrors=True)
SKIP = Icon(((5, 6, 11, 12, 5, 18), (13, 6, 19, 12, 13, 18)), mirrors=True)
NEW = Icon(((12, 4, 12, 20), (4, 12, 20, 12)))
UNDO = Icon(((14.5, 9, 4, 9), (9, 4, 4, 9, 9, 14), (14.5, 20, 10, 20)), ((14.5, 14.5, 5.5, -90, 180),), mirrors=True)
AGAIN = Icon(((20, 3, 20, 8.5, 14.5, 8.5),), ((12, 12, 8.5, 30, 305),))
HINT = Icon(((8.3, 14.3, 9.5, 17.5, 14.5, 17.5, 15.7, 14.3), (10, 21.5, 14, 21.5)), ((12, 9, 6.5, -55, 290),))
HISTORY = Icon(((12, 7, 12, 12, 15.5, 14),), ((12, 12, 9, 0, 360),))
REVIEW = Icon(((15.5, 15.5, 21, 21),), ((10.5, 10.5, 7, 0, 360),))
SAY = Icon(((3, 4, 21, 4, 21, 16, 11, 16, 6, 21, 6, 16, 3, 16, 3, 4),), mirrors=True)
SPEAKER = Icon(
    ((2, 9, 6, 9, 11.5, 4.5, 11.5, 19.5, 6, 15, 2, 15, 2, 9),), ((12, 12, 5, -42, 84), (12, 12, 10, -45, 90))
)
PLAY = Icon(((7, 4, 20, 12, 7, 20, 7, 4),))


def as_qicon(icon: Icon, ink: str) -> "QIcon":
    """For one of Qt's own buttons."""
    from PySide6.QtGui import QIcon

    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with smooth_painter(picture) as painter:
        draw_icon(painter, picture.rect().toRectF(), icon, ink)
    return QIcon(picture)


def draw_icon(painter: QPainter, box: QRectF, icon: Icon, ink: str) -> None:
    painter.save()
    painter.translate(box.center())
    scale = min(box.width(), box.height()) / 24
    painter.scale(-scale if icon.mirrors and look.mirrored else scale, scale)
    painter.translate(-12, -12)
    painter.setPen(stroke(ink, 2.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for line in icon.lines:
        painter.drawPolyline([QPointF(x, y) for x, y in zip(line[::2], line[1::2], strict=True)])
    for x, y, radius, start, span in icon.arcs:
        painter.drawArc(QRectF(x - radius, y - radius, 2 * radius, 2 * radius), start * 16, span * 16)
    painter.restore()
