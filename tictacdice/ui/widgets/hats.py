"""The hat that each opponent gives. Each stands on the origin, at most 60 wide and 36 high."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from tictacdice.ui.widgets.faces import draw_oval, draw_wedge
from tictacdice.ui.widgets.shapes import draw_ground, fill_with, smooth_painter, stroke

_Point = tuple[float, float]


def _curved(painter: QPainter, fill: str, edge: str, start: _Point, *steps: tuple[float, ...]) -> None:
    """Each step is a point to draw a line to, or a control point and then a point to draw a curve to."""
    path = QPainterPath(QPointF(*start))
    for step in steps:
        path.lineTo(*step) if len(step) == 2 else path.quadTo(*step)
    path.closeSubpath()
    painter.setPen(stroke(edge, 1.4))
    painter.setBrush(QColor(fill))
    painter.drawPath(path)


def _eggshell(painter: QPainter) -> None:
    cracks = ((16.5, -5), (11, 3), (5.5, -5), (0, 3), (-5.5, -5), (-11, 3), (-16.5, -5))
    _curved(painter, "#FFF6DF", "#B99F68", (-23, 2), (-21, -27, 0, -28), (21, -27, 23, 2), *cracks)
    for x, y, radius in ((-8, -18, 1.8), (6, -21, 1.3), (11, -13, 2), (-13, -11, 1.2)):
        draw_oval(painter, "#DDC48D", x, y, radius)


def _party_hat(painter: QPainter) -> None:
    _curved(painter, "#D8483A", "#A93225", (-15, -1), (0, -31), (15, -1), (0, 4, -15, -1))
    for x, y in ((-5, -8), (6, -9), (0, -17)):
        draw_oval(painter, "#FFF3D1", x, y, 2.2)
    for x in range(-15, 16, 6):
        draw_oval(painter, "#F6C844", x, 1 - x * x / 110, 3.6)
    draw_oval(painter, "#F6C844", 0, -31, 4.4)


def _cap(painter: QPainter) -> None:
    draw_oval(painter, "#B57A08", -1, -23, 3)
    _curved(painter, "#EDB02A", "#B57A08", (-22, 0), (-21, -22, -1, -22), (19, -22, 20, 0))
    draw_oval(painter, "#FFF3D1", 3, -12, 4.6)
    draw_oval(painter, "#2E8B57", 3, -12, 2.6)
    fill_with(painter, "#B57A08")
    painter.drawRoundedRect(QRectF(-23, -4, 53, 6.5), 3.2, 3.2)


def _bow(painter: QPainter) -> None:
    for side in (-1, 1):
        steps = (side * 14, -27, side * 22, -22), (side * 27, -10, side * 22, 1), (side * 14, 4, 0, -7)
        _curved(painter, "#E8578A", "#A92B5B", (0, -11), *steps)
        for x, y in ((17, -17), (19, -5), (11, -10)):
            draw_oval(painter, "#FFE9F1", side * x, y, 1.9)
    painter.setPen(stroke("#A92B5B", 1.4))
    painter.setBrush(QColor("#D23F75"))
    painter.drawRoundedRect(QRectF(-5, -15, 10, 12), 4, 4)


def _feathered_cap(painter: QPainter) -> None:
    _curved(painter, "#3F9A55", "#205E32", (-22, -2), (-13, -20, -2, -27), (11, -20, 21, -3))
    _curved(painter, "#E8642A", "#A93F12", (8, -8), (9, -28, 26, -34), (25, -16, 8, -8))
    _curved(painter, "#2C7A41", "#205E32", (-29, 1), (0, -5, 23, -13), (26, -5, 22, 2), (0, 5, -29, 1))


def _top_hat(painter: QPainter) -> None:
    _curved(painter, "#394052", "#8790A6", (-14, -2), (-16, -29), (0, -33, 16, -29), (14, -2))
    fill_with(painter, "#D2691E")
    painter.drawRect(QRectF(-14, -11, 28, 7))
    _curved(painter, "#394052", "#8790A6", (-25, -5), (0, -1, 25, -5), (25, 3, 0, 3), (-25, 3, -25, -5))


def _mortarboard(painter: QPainter) -> None:
    _curved(painter, "#2B3A67", "#8494C4", (-17, -14), (17, -14), (18, 0), (0, 5, -18, 0))
    _curved(painter, "#364A82", "#8494C4", (-29, -17), (0, -27), (29, -17), (0, -8))
    painter.setPen(stroke("#F2BE35", 1.8))
    painter.drawPolyline([QPointF(0, -18), QPointF(22, -14), QPointF(22, -5)])
    draw_oval(painter, "#F2BE35", 0, -18, 2.4, 1.8)
    draw_wedge(painter, "#F2BE35", (22, -5), (23.5, 1), (20.5, 1))


def _crown(painter: QPainter) -> None:
    points = (-23, -21), (-10, -11), (0, -26), (10, -11), (23, -21)
    _curved(painter, "#F6C431", "#A97406", (-19, 0), *points, (19, 0), (0, 5, -19, 0))
    painter.setPen(stroke("#A97406", 1.2))
    for tip in points[::2]:
        painter.drawEllipse(QPointF(*tip), 3, 3)
    for x, colour, radius in ((-11, "#2FB5A3", 2.3), (0, "#D8483A", 3.2), (11, "#2FB5A3", 2.3)):
        draw_oval(painter, colour, x, -4.5, radius)


HATS: dict[str, Callable[[QPainter], None]] = {
    "chick": _eggshell,
    "pup": _party_hat,
    "beginner": _cap,
    "cat": _bow,
    "fox": _feathered_cap,
    "alden": _top_hat,
    "owl": _mortarboard,
    "perfect": _crown,
}


def draw_hat(painter: QPainter, box: QRectF, opponent: str) -> None:
    """By itself, as large as the box allows."""
    scale = min(box.width() / 62, box.height() / 44)
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(0, 14)
    HATS[opponent](painter)
    painter.restore()


def draw_hat_silhouette(painter: QPainter, box: QRectF, opponent: str, colour: str) -> None:
    ratio, area = painter.deviceTransform().m11(), QRectF(0, 0, box.width(), box.height())
    image = QImage((box.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        return
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with smooth_painter(image) as own:
        draw_hat(own, area, opponent)
        own.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        draw_ground(own, area, colour)
    painter.drawImage(box.topLeft(), image)
