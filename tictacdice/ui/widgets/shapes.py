"""Cards, marks and dice, painted at any size."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPainterPath, QPen

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred, inset

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    0: (),
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


@lru_cache(maxsize=256)
def stroke(colour: str, width: float, *, dashed: bool = False) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([2.5, 2.5])
    return pen


def fill_with(painter: QPainter, colour: str) -> None:
    """What is drawn next has no edge."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))


def draw_ground(painter: QPainter, box: QRectF, colour: str) -> None:
    """`fillRect` would first spend 5 ms on loading the names of Qt's gradients."""
    fill_with(painter, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawRect(box)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_panel(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | None,
    edge: str | None = None,
    width: float = 1,
    *,
    dashed: bool = False,
) -> None:
    """A rounded rectangle whose edge lies inside the box."""
    if edge is None and look.colours.outlined:
        edge = look.colours.line
    painter.setPen(stroke(edge, width, dashed=dashed) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(box, width / 2) if edge else box, radius, radius)


def draw_card(painter: QPainter, box: QRectF, accent: str | None = None) -> None:
    colours = look.colours
    draw_panel(painter, box, look.radius, colours.card, accent or colours.line, max(2, look.px(2.5)) if accent else 1)


def draw_focus(painter: QPainter, box: QRectF, radius: float) -> None:
    """Two rings of opposite shade, so that one shows on any fill."""
    width = max(2.0, look.px(2.5))
    draw_panel(painter, box, radius, None, look.colours.text, width)
    draw_panel(painter, inset(box, width), max(0.0, radius - width), None, look.colours.card, width * 0.6)


def draw_mark(painter: QPainter, box: QRectF, marker: str, colour: str, drawn: float = 1) -> None:
    """`drawn` is how far the pen has come."""
    if drawn <= 0:
        return
    painter.setPen(stroke(colour, box.width() * 0.17))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if marker == "O":
        painter.drawArc(inset(box, -box.width() * 0.03), 90 * 16, round(-360 * 16 * drawn))
        return
    # One path, so that a faint cross is no darker where its strokes meet.
    cross = QPainterPath()
    for index, line in enumerate((QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft()))):
        if (part := 2 * drawn - index) > 0:
            cross.moveTo(line.p1())
            cross.lineTo(line.pointAt(min(1, part)))
    painter.drawPath(cross)


def draw_chevron(painter: QPainter, centre: QPointF, colour: str, *, up: bool = False) -> None:
    across, down = look.line(6), look.line(-3 if up else 3)
    painter.setPen(stroke(colour, look.line(2)))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-across, -down), (0, down), (across, -down))])


def draw_check(painter: QPainter, box: QRectF, colour: str) -> None:
    side = box.width()
    painter.setPen(stroke(colour, side * 0.11))
    painter.drawPolyline(
        [box.center() + QPointF(x, y) * side for x, y in ((-0.22, 0.01), (-0.06, 0.17), (0.23, -0.16))]
    )


def draw_tick_box(painter: QPainter, square: QRectF, *, ticked: bool, hovered: bool = False) -> None:
    colours = look.colours
    if ticked:
        draw_panel(painter, square, look.px(6), colours.players[0])
        draw_check(painter, square, colours.on_player)
    else:
        draw_panel(painter, square, look.px(6), colours.card, colours.text if hovered else colours.dim, 1.5)


def draw_verdict(painter: QPainter, box: QRectF, good: bool, colour: str, tint: str) -> None:
    """A round badge: a tick on the colour, or a cross on its tint."""
    draw_panel(painter, box, box.width() / 2, colour if good else tint)
    if good:
        draw_check(painter, box, look.colours.on_player)
    else:
        draw_mark(painter, centred(box, box.width() * 0.32), "X", colour)


def draw_key(painter: QPainter, box: QRectF, ink: str) -> None:
    """The cap of a key, for its label to go on."""
    radius = box.height() * 0.22
    draw_panel(painter, box, radius, None, ink, 1)
    painter.setPen(stroke(ink, 2))
    painter.drawLine(box.bottomLeft() + QPointF(radius, -1), box.bottomRight() + QPointF(-radius, -1))


def pip_places(face: int) -> list[QPointF]:
    """In reading order, on a die of side 1."""
    return [QPointF(across, down) * 0.245 for across, down in sorted(_PIPS[face], key=lambda pip: pip[::-1])]


def draw_bulb(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The light bulb on a best move."""
    painter.setPen(stroke(look.colours.card, radius * 0.15))
    painter.setBrush(QColor(look.colours.text))
    painter.drawEllipse(centre, radius, radius)
    fill_with(painter, look.colours.card)
    painter.drawEllipse(centre - QPointF(0, radius * 0.22), radius * 0.46, radius * 0.46)
    neck = ((-0.38, 0.02), (0.38, 0.02), (0.2, 0.38), (-0.2, 0.38))
    painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in neck])
    base = QRectF(-0.2 * radius, 0.48 * radius, 0.4 * radius, 0.2 * radius).translated(centre)
    painter.drawRoundedRect(base, radius * 0.08, radius * 0.08)


def draw_die(painter: QPainter, centre: QPointF, side: float, face: int) -> None:
    """A flat one. Face 0 is blank."""
    colours = look.colours
    draw_panel(painter, centred(QRectF(centre, centre), side), side * 0.2, colours.die, colours.dim)
    fill_with(painter, colours.pip)
    for place in pip_places(face):
        painter.drawEllipse(centre + place * side, side * 0.088, side * 0.088)
