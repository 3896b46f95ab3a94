"""A die as a cube with rounded edges, seen from the front without perspective."""

from functools import reduce
from itertools import product
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QQuaternion, QTransform, QVector3D

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.shapes import pip_places, stroke

Sides = tuple[int, int, int]
"""The faces on the right, below and in front of a cube at rest. Each one's opposite makes 7 with it."""

# On a Western die 1, 2 and 3 run anticlockwise round their corner. The axes point right, down and away from us.
_NORMALS = {1: (0, 0, -1), 2: (-1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0), 5: (1, 0, 0), 6: (0, 0, 1)}
_ROUNDING, _PANEL, _PIP, _PIP_SPREAD = 0.17, 0.82, 0.082, 0.92
_SHADE = QColor("#59608A")


def ways_to_lie(front: int) -> list[Sides]:
    """The four ways in which a die can show this face."""
    normals = {face: QVector3D(*normal) for face, normal in _NORMALS.items()}
    return [
        (right, below, front)
        for right, below in product(normals, repeat=2)
        if QVector3D.crossProduct(normals[below], normals[right]) == normals[front]
    ]


def faces_in_view(sides: Sides, turn: QQuaternion) -> list[tuple[int, float, QTransform]]:
    """Each face that looks at us, how squarely, and what lays a square of side 1 on it."""
    right, down, front = _axes(turn)
    seen = []
    for face, normal, across, along in zip(
        sides, (right, down, front), (front, right, right), (down, front, down), strict=True
    ):
        sign = 1 if normal.z() > 0 else -1
        if abs(normal.z()) > 0.07:
            plane = across.x(), across.y(), along.x(), along.y(), sign * normal.x() / 2, sign * normal.y() / 2
            seen.append((face if sign > 0 else 7 - face, abs(normal.z()), QTransform(*plane)))
    return seen


def draw_cube(painter: QPainter, centre: QPointF, side: float, sides: Sides, turn: QQuaternion) -> None:
    """A face of 0 is blank."""
    colours = look.colours
    painter.save()
    painter.translate(centre)
    painter.setPen(stroke(colours.dim, 1) if colours.outlined else stroke(_shaded(colours.die, 0.36).name(), 1))
    painter.setBrush(_shaded(colours.die, 0.15))
    painter.drawPath(_outline(turn, side))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.scale(side, side)
    whole_cube = painter.transform()
    for face, squareness, plane in faces_in_view(sides, turn):
        painter.setTransform(plane * whole_cube)
        painter.setBrush(_shaded(colours.die, 0.42 * (1 - squareness) ** 1.5))
        painter.drawRoundedRect(centred(QRectF(), _PANEL), 0.15, 0.15)
        painter.setBrush(QColor(colours.pip))
        for place in pip_places(face):
            painter.drawEllipse(place * _PIP_SPREAD, _PIP, _PIP)
    painter.restore()


def draw_shadow(painter: QPainter, centre: QPointF, side: float, height: float = 0) -> None:
    """Under a cube that would rest at `centre`. It fades as the cube rises, by `height` times its side."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, round(34 / (1 + 2 * height))))
    painter.drawEllipse(centre + QPointF(0, side * 0.53), side * (0.5 - 0.15 * height), side * 0.08)


def _axes(turn: QQuaternion) -> list[QVector3D]:
    return [turn.rotatedVector(QVector3D(*axis)) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]


def _outline(turn: QQuaternion, side: float) -> QPainterPath:
    """A cube's outline runs along each of its three edges and back, so they are walked in the order of their angles."""
    radius = side * _ROUNDING
    seen = (axis.toPointF() * (side - 2 * radius) for axis in _axes(turn))
    edges = [edge * way for edge in seen if edge.manhattanLength() > 0.01 for way in (1, -1)]
    edges.sort(key=_bearing)
    corner = reduce(QPointF.__add__, edges[: len(edges) // 2]) / -2
    path = QPainterPath()
    for before, edge in zip([edges[-1], *edges], edges, strict=False):
        arc, start = centred(QRectF(corner, corner), 2 * radius), 90 - _bearing(before)
        if path.elementCount() == 0:
            path.arcMoveTo(arc, start)
        path.arcTo(arc, start, -((_bearing(edge) - _bearing(before)) % 360))
        corner = corner + edge
    path.closeSubpath()
    return path


def _bearing(edge: QPointF) -> float:
    return degrees(atan2(edge.y(), edge.x())) % 360


def _shaded(colour: str, shade: float) -> QColor:
    lit = QColor(colour)
    channels = (lit.red(), _SHADE.red()), (lit.green(), _SHADE.green()), (lit.blue(), _SHADE.blue())
    return QColor(*(round(light + (dark - light) * shade) for light, dark in channels))
