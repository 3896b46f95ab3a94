"""The faces that a portrait can show. Each is drawn on a square of 100 by 100."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.shapes import fill_with, stroke

_INK = "#1F2430"
_GLOW = "#7FE7D9"


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    WORRIED = auto()
    SURPRISED = auto()


Face = Callable[[QPainter, Mood], None]


def _oval(painter: QPainter, colour: str, x: float, y: float, across: float, down: float | None = None) -> None:
    fill_with(painter, colour)
    painter.drawEllipse(QPointF(x, y), across, down or across)


def _curve(painter: QPainter, ink: str, x: float, y: float, reach: float, bend: float, tilt: float = 0) -> None:
    path = QPainterPath(QPointF(x - reach, y - tilt))
    path.quadTo(x, y + bend, x + reach, y + tilt)
    painter.strokePath(path, stroke(ink, 2.8))


def _features(painter: QPainter, mood: Mood, ink: str, brows: str | None) -> None:
    glance = (2.5, -2) if mood is Mood.THINKING else (0, 0)
    for side in (-1, 1):
        x = 50 + side * 12
        if mood is Mood.PLEASED:
            _curve(painter, ink, x, 48.5, 4, -6)
        else:
            _oval(painter, ink, x + glance[0], 47 + glance[1], 4.2 if mood is Mood.SURPRISED else 3.2)
        raised = 3 if mood is Mood.SURPRISED or (mood is Mood.THINKING and side > 0) else 0
        if brows:
            _curve(painter, brows, x, 34.5 - raised, 5.5, -2, side * 2.2 if mood is Mood.WORRIED else 0)
    if mood is Mood.SURPRISED:
        _oval(painter, ink, 50, 66, 4, 5)
    else:
        reach, bend = {Mood.CALM: (8, 6), Mood.THINKING: (5, 0), Mood.PLEASED: (11, 12), Mood.WORRIED: (7, -4)}[mood]
        _curve(painter, ink, 50, 66 - bend / 4, reach, bend, 1 if mood is Mood.THINKING else 0)


def beginner(painter: QPainter, mood: Mood) -> None:
    _oval(painter, "#2E8B57", 50, 104, 30, 25)
    for x in (22, 78):
        _oval(painter, "#D9A06F", x, 53, 5.5)
    _oval(painter, "#E2AE80", 50, 51, 28, 27)
    fill_with(painter, "#E8A920")
    painter.drawChord(QRectF(22, 12, 56, 46), 8 * 16, 164 * 16)
    fill_with(painter, "#C98A0C")
    painter.drawRoundedRect(QRectF(22, 27, 68, 6.5), 3, 3)
    for x in (31, 69):
        _oval(painter, "#E08A6E", x, 59, 4.5, 3)
    _features(painter, mood, _INK, None)


def alden(painter: QPainter, mood: Mood) -> None:
    _oval(painter, "#B4500E", 50, 104, 33, 25)
    for x in (23, 77):
        _oval(painter, "#B5B1A8", x, 42, 8, 11)
    _oval(painter, "#F1C7A0", 50, 47, 27, 31)
    for x in (38, 62):
        painter.setPen(stroke(_INK, 2.2))
        painter.setBrush(QColor("#FFFFFF"))
        painter.drawEllipse(QPointF(x, 47), 9, 9)
    painter.drawLine(QPointF(47, 46), QPointF(53, 46))
    _oval(painter, "#E0A679", 50, 57, 3.5, 3)
    _features(painter, mood, _INK, "#85817A")


def perfect(painter: QPainter, mood: Mood) -> None:
    _oval(painter, "#5B6B8C", 50, 106, 32, 25)
    painter.setPen(stroke("#5B6B8C", 3))
    painter.drawLine(QPointF(50, 12), QPointF(50, 24))
    _oval(painter, "#E8A920", 50, 12, 4.5)
    for colour, box, radius in (
        ("#5B6B8C", QRectF(13, 42, 74, 18), 5),
        ("#AEBBD3", QRectF(19, 22, 62, 58), 16),
        ("#232B3D", QRectF(25, 29, 50, 45), 11),
    ):
        fill_with(painter, colour)
        painter.drawRoundedRect(box, radius, radius)
    _features(painter, mood, _GLOW, None)


def people(painter: QPainter, mood: Mood) -> None:
    for x, colour in zip((66, 35), look.colours.players[::-1], strict=True):
        _oval(painter, colour, x, 41, 13)
        _oval(painter, colour, x, 88, 22, 30)


def _screen(painter: QPainter, *, absent: bool) -> None:
    """Someone on a screen, which is dark while they are away."""
    colours = look.colours
    fill_with(painter, "#5B6B8C")
    painter.drawRoundedRect(QRectF(16, 23, 68, 48), 7, 7)
    painter.drawRoundedRect(QRectF(35, 75, 30, 6), 3, 3)
    fill_with(painter, "#232B3D" if absent else colours.card)
    painter.drawRoundedRect(QRectF(21, 28, 58, 38), 3, 3)
    figure = "#5B6B8C" if absent else colours.players[1]
    _oval(painter, figure, 50, 41, 8)
    painter.drawChord(QRectF(35, 52, 30, 28), 0, 180 * 16)


def friend(painter: QPainter, mood: Mood) -> None:
    _screen(painter, absent=False)


def absent_friend(painter: QPainter, mood: Mood) -> None:
    _screen(painter, absent=True)
