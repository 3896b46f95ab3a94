"""The faces that a portrait can show. Each is drawn on a square of 100 by 100."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.shapes import fill_with, stroke

INK = "#1F2430"
_GLOW = "#7FE7D9"


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    WORRIED = auto()
    SURPRISED = auto()


Face = Callable[[QPainter, Mood], None]
"""It is given a pen in the colour of its side."""


def draw_oval(painter: QPainter, colour: str, x: float, y: float, across: float, down: float | None = None) -> None:
    fill_with(painter, colour)
    painter.drawEllipse(QPointF(x, y), across, down or across)


def draw_curve(painter: QPainter, ink: str, x: float, y: float, reach: float, bend: float, tilt: float = 0) -> None:
    path = QPainterPath(QPointF(x - reach, y - tilt))
    path.quadTo(x, y + bend, x + reach, y + tilt)
    painter.strokePath(path, stroke(ink, 2.8))


def draw_wedge(painter: QPainter, colour: str, *corners: tuple[float, float]) -> None:
    """A polygon with soft corners."""
    painter.setPen(stroke(colour, 3))
    painter.setBrush(QColor(colour))
    painter.drawPolygon([QPointF(*corner) for corner in corners])


def draw_eyes(painter: QPainter, mood: Mood, ink: str, brows: str | None, size: float = 3.2, apart: float = 12) -> None:
    glance = (2.5, -2) if mood is Mood.THINKING else (0, 0)
    for side in (-1, 1):
        x = 50 + side * apart
        if mood is Mood.PLEASED:
            draw_curve(painter, ink, x, 48.5, size + 0.8, -6)
        else:
            draw_oval(painter, ink, x + glance[0], 47 + glance[1], size + (mood is Mood.SURPRISED))
        raised = 3 if mood is Mood.SURPRISED or (mood is Mood.THINKING and side > 0) else 0
        if brows:
            draw_curve(painter, brows, x, 46.5 - apart - raised, 5.5, -2, side * 2.2 if mood is Mood.WORRIED else 0)


def draw_mouth(painter: QPainter, mood: Mood, ink: str, y: float = 66) -> None:
    if mood is Mood.SURPRISED:
        draw_oval(painter, ink, 50, y, 4, 5)
    else:
        reach, bend = {Mood.CALM: (8, 6), Mood.THINKING: (5, 0), Mood.PLEASED: (11, 12), Mood.WORRIED: (7, -4)}[mood]
        draw_curve(painter, ink, 50, y - bend / 4, reach, bend, 1 if mood is Mood.THINKING else 0)


def draw_features(painter: QPainter, mood: Mood, ink: str, brows: str | None) -> None:
    draw_eyes(painter, mood, ink, brows)
    draw_mouth(painter, mood, ink)


def draw_beak(painter: QPainter, mood: Mood, colour: str, y: float, reach: float, length: float) -> None:
    gape = {Mood.PLEASED: 4, Mood.SURPRISED: 8}.get(mood, 0)
    if gape:
        draw_oval(painter, colour, 50, y + 4 + gape / 2, reach + 0.5, 5 + gape / 2)
        draw_oval(painter, "#7A2E1D", 50, y + 4 + gape / 2, reach - 2, 2.5 + gape / 2)
    draw_wedge(
        painter, colour, (50 - reach, y), (50, y - 2), (50 + reach, y), (50, y + (length / 2 if gape else length))
    )


def draw_pointed_ears(painter: QPainter, mood: Mood, outer: str, inner: str, top: float) -> None:
    out, down = (7, 8) if mood is Mood.WORRIED else (0, 0)
    for side in (-1, 1):
        tip = 50 + side * (25 + out)
        draw_wedge(painter, outer, (50 + side * 27, 44), (tip, top + down), (50 + side * 5, 28))
        draw_wedge(painter, inner, (50 + side * 23, 38), (tip - side * 3, top + down + 7), (50 + side * 13, 30))


def chick(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#EDB52A", 50, 102, 30, 25)
    for x, y in ((42, 18), (50, 12), (58, 18)):
        painter.setPen(stroke("#EDB52A", 5))
        painter.drawLine(QPointF(50, 28), QPointF(x, y))
    draw_oval(painter, "#FAD34D", 50, 53, 30, 29)
    for x in (30, 70):
        draw_oval(painter, "#F5A65B", x, 59, 4.5, 3)
    draw_eyes(painter, mood, INK, "#C98A0C")
    draw_beak(painter, mood, "#E8741E", 58, 6.5, 7)


def pup(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#C58F57", 50, 104, 30, 25)
    draw_oval(painter, "#C8402F", 50, 76, 20, 10)
    draw_oval(painter, "#DDAA72", 50, 50, 28, 29)
    draw_oval(painter, "#C58F57", 62, 46, 8, 9)
    draw_oval(painter, "#F8E8D0", 50, 66, 16, 12.5)
    lift = {Mood.SURPRISED: 42, Mood.PLEASED: 24, Mood.WORRIED: 4}.get(mood, 14)
    for side in (-1, 1):
        painter.save()
        painter.translate(50 + side * 22, 27)
        painter.rotate(-side * lift)
        draw_oval(painter, "#85532B", 0, 17, 8.5, 19)
        painter.restore()
    if mood is Mood.PLEASED:
        draw_oval(painter, "#E8727A", 50, 74, 4.5, 6)
    draw_oval(painter, INK, 50, 57.5, 5, 3.6)
    draw_eyes(painter, mood, INK, "#85532B")
    draw_mouth(painter, mood, INK, 68)


def beginner(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#2E8B57", 50, 104, 30, 25)
    for x in (22, 78):
        draw_oval(painter, "#D9A06F", x, 53, 5.5)
    draw_oval(painter, "#E2AE80", 50, 51, 28, 27)
    fill_with(painter, "#E8A920")
    painter.drawChord(QRectF(22, 12, 56, 46), 8 * 16, 164 * 16)
    fill_with(painter, "#C98A0C")
    painter.drawRoundedRect(QRectF(22, 27, 68, 6.5), 3, 3)
    for x in (31, 69):
        draw_oval(painter, "#E08A6E", x, 59, 4.5, 3)
    draw_features(painter, mood, INK, None)


def cat(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#8792A3", 50, 104, 29, 26)
    draw_pointed_ears(painter, mood, "#8792A3", "#F0B4B8", 16)
    draw_oval(painter, "#AAB3C1", 50, 53, 31, 27)
    draw_oval(painter, "#E9ECF1", 50, 66, 14, 11)
    painter.setPen(stroke("#8792A3", 2.6))
    for x, y in ((45, 32), (50, 35), (55, 32)):
        painter.drawLine(QPointF(x, 27.5), QPointF(x, y))
    painter.setPen(stroke("#5F6979", 1.6))
    for side in (-1, 1):
        for slant in (-3, 3):
            painter.drawLine(QPointF(50 + side * 18, 62 + slant / 2), QPointF(50 + side * 34, 62 + slant * 1.6))
    draw_wedge(painter, "#D9707E", (47.5, 56), (52.5, 56), (50, 58.5))
    draw_eyes(painter, mood, INK, "#5F6979" if mood in (Mood.WORRIED, Mood.THINKING) else None, 3.6)
    draw_mouth(painter, mood, INK, 67)


def fox(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#CC5F1B", 50, 104, 29, 26)
    draw_oval(painter, "#FFF7EC", 50, 96, 11, 17)
    draw_pointed_ears(painter, mood, "#CC5F1B", "#5A2E17", 12)
    draw_oval(painter, "#EA7D2E", 50, 50, 29, 25)
    cheeks = QPainterPath(QPointF(15, 55))
    cheeks.quadTo(38, 49, 50, 61)
    cheeks.quadTo(62, 49, 85, 55)
    cheeks.cubicTo(76, 72, 60, 81, 50, 81)
    cheeks.cubicTo(40, 81, 24, 72, 15, 55)
    painter.setPen(stroke("#EA7D2E", 1.6))
    painter.setBrush(QColor("#FFF7EC"))
    painter.drawPath(cheeks)
    draw_oval(painter, INK, 50, 60, 4, 3)
    draw_eyes(painter, mood, INK, "#8F3F0F")
    draw_mouth(painter, mood, INK, 70)


def alden(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#B4500E", 50, 104, 33, 25)
    for x in (23, 77):
        draw_oval(painter, "#B5B1A8", x, 42, 8, 11)
    draw_oval(painter, "#F1C7A0", 50, 47, 27, 31)
    for x in (38, 62):
        painter.setPen(stroke(INK, 2.2))
        painter.setBrush(QColor("#FFFFFF"))
        painter.drawEllipse(QPointF(x, 47), 9, 9)
    painter.drawLine(QPointF(47, 46), QPointF(53, 46))
    draw_oval(painter, "#E0A679", 50, 57, 3.5, 3)
    draw_features(painter, mood, INK, "#85817A")


def owl(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#86592F", 50, 102, 33, 28)
    draw_oval(painter, "#D9BC8F", 50, 104, 19, 21)
    draw_pointed_ears(painter, mood, "#86592F", "#86592F", 17)
    draw_oval(painter, "#A6774A", 50, 52, 32, 28)
    for colour, radius in (("#D9BC8F", 14.5), ("#FFFFFF", 10.5)):
        for x in (36, 64):
            draw_oval(painter, colour, x, 47, radius)
    draw_eyes(painter, mood, INK, "#4A3019", 4.8, 14)
    draw_beak(painter, mood, "#EDB52A", 59, 4.5, 10)


def perfect(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#5B6B8C", 50, 106, 32, 25)
    painter.setPen(stroke("#5B6B8C", 3))
    painter.drawLine(QPointF(50, 12), QPointF(50, 24))
    draw_oval(painter, "#E8A920", 50, 12, 4.5)
    for colour, box, radius in (
        ("#5B6B8C", QRectF(13, 42, 74, 18), 5),
        ("#AEBBD3", QRectF(19, 22, 62, 58), 16),
        ("#232B3D", QRectF(25, 29, 50, 45), 11),
    ):
        fill_with(painter, colour)
        painter.drawRoundedRect(box, radius, radius)
    draw_features(painter, mood, _GLOW, None)


def people(painter: QPainter, mood: Mood) -> None:
    for x, colour in zip((66, 35), look.colours.players[::-1], strict=True):
        draw_oval(painter, colour, x, 41, 13)
        draw_oval(painter, colour, x, 88, 22, 30)


def guest(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#8E99AD", 50, 104, 31, 29)
    draw_oval(painter, "#B7C0D0", 50, 52, 27)
    draw_features(painter, mood, INK, None)
    draw_oval(painter, "#1C7544", 72, 28, 13)
    painter.setPen(stroke("#FFFFFF", 3.6))
    painter.drawLine(QPointF(65.5, 28), QPointF(78.5, 28))
    painter.drawLine(QPointF(72, 21.5), QPointF(72, 34.5))


def _screen(painter: QPainter, *, absent: bool) -> None:
    """Someone on a screen, which is dark while they are away."""
    colours, side_colour = look.colours, painter.pen().color().name()
    fill_with(painter, "#5B6B8C")
    painter.drawRoundedRect(QRectF(16, 23, 68, 48), 7, 7)
    painter.drawRoundedRect(QRectF(35, 75, 30, 6), 3, 3)
    fill_with(painter, "#232B3D" if absent else colours.card)
    painter.drawRoundedRect(QRectF(21, 28, 58, 38), 3, 3)
    figure = "#5B6B8C" if absent else side_colour
    draw_oval(painter, figure, 50, 41, 8)
    painter.drawChord(QRectF(35, 52, 30, 28), 0, 180 * 16)


def friend(painter: QPainter, mood: Mood) -> None:
    _screen(painter, absent=False)


def absent_friend(painter: QPainter, mood: Mood) -> None:
    _screen(painter, absent=True)
