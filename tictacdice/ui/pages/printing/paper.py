"""Draws in black on white. Lengths are tenths of a millimetre.

It runs on the worker, so it shares no font or pen with the window, and follows no theme.
"""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from tictacdice.engine.bits import cells_of
from tictacdice.engine.rules import Roll, Rules
from tictacdice.ui.style.language import font_families
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset
from tictacdice.ui.widgets.shapes import pip_places
from tictacdice.ui.widgets.text import CENTRE, LEFT, UNMIRRORED, typeset

TITLE, TEXT, SMALL = 68, 38, 31
TOP = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
BLACK, GREY, WHITE = "#000000", "#707070", "#FFFFFF"
_WRAP = int(Qt.TextFlag.TextWordWrap)
_SMALLEST = 22


def _font(size: float, bold: bool) -> QFont:
    font = QFont(font_families())
    font.setPixelSize(round(size))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Inter's other shape for a plus between digits has no character, so it could not be searched for or copied.
    font.setFeature(QFont.Tag("calt"), int(look.mirrored))
    return font


def size_of(text: str, width: float, size: float = TEXT, *, bold: bool = False) -> QRectF:
    return QFontMetricsF(_font(size, bold)).boundingRect(QRectF(0, 0, width, 1e6), _WRAP, typeset(text))


class Paper:
    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft if look.mirrored else Qt.LayoutDirection.LeftToRight)

    def text(
        self, box: QRectF, text: str, size: float = TEXT, align: int = LEFT, *, bold: bool = False, ink: str = BLACK
    ) -> None:
        """It wraps, and shrinks until it fits."""
        while size > _SMALLEST and not text.isdigit():
            needed = size_of(text, box.width(), size, bold=bold)
            if needed.height() <= box.height() * 1.25 and needed.width() <= box.width():
                break
            size -= 2
        self._painter.setFont(_font(size, bold))
        self._use(ink, 1)
        self._painter.drawText(box, align | _WRAP | Qt.TextFlag.TextDontClip, typeset(text))

    def blank(self, box: QRectF, label: str = "", size: float = TEXT) -> None:
        """A label, and after it a line to write on."""
        width = min(size_of(label, 1e6, size).width() + 4, box.width() * 0.8) if label else 0
        words, space = columns(box, [width, REST], 16 if label else 0)
        self.text(words, label, size)
        self.line(QLineF(space.bottomLeft(), space.bottomRight()).translated(0, size * 0.6 - box.height() / 2), GREY, 2)

    def line(self, line: QLineF, ink: str = BLACK, width: float = 3) -> None:
        self._use(ink, width)
        self._painter.drawLine(line)

    def frame(self, box: QRectF, ink: str = BLACK, width: float = 3, radius: float = 0, fill: str = "") -> None:
        self._use(ink, width, fill)
        self._painter.drawRoundedRect(box, radius, radius)

    def table(self, box: QRectF, across: int, down: int) -> list[list[QRectF]]:
        """Rules it, and gives its cells row by row from the left."""
        width, height = box.width() / across, box.height() / down
        for column in range(1, across):
            self.line(QLineF(box.topLeft(), box.bottomLeft()).translated(column * width, 0), width=2)
        for row in range(1, down):
            self.line(QLineF(box.topLeft(), box.topRight()).translated(0, row * height), width=2)
        self.frame(box, width=5, radius=8)
        first = QRectF(box.x(), box.y(), width, height)
        return [[first.translated(column * width, row * height) for column in range(across)] for row in range(down)]

    def die(self, box: QRectF, face: int) -> None:
        side = min(box.width(), box.height())
        self.frame(centred(box, side), width=side * 0.045, radius=side * 0.2)
        self._use(BLACK, 1, BLACK)
        for place in pip_places(face):
            self._painter.drawEllipse(box.center() + place * side, side * 0.085, side * 0.085)

    def dice(self, box: QRectF, roll: Roll) -> None:
        side, gap = box.height(), box.height() * 0.18
        *places, _ = columns(box, [*[side] * len(roll), REST], gap)
        for face, place in zip(roll, sorted(places, key=QRectF.left), strict=True):
            self.die(place, face)

    def board(self, box: QRectF, rules: Rules, marks: Sequence[int] = (0,), *, named: bool = False) -> None:
        """As large as fits, with a ring round any full line. `marks` are one grid's, or X's and then O's.

        `named` puts letters and numbers beside a board whose cells have none in them.
        """
        across, down, edge = len(rules.layout[0]), len(rules.layout), 46 * (named and rules.shared_board)
        side = min((box.width() - edge) / across, (box.height() - edge) / down)
        area = centred(box.adjusted(edge, edge, 0, 0), side * across, side * down)
        lines = zip(rules.layout, self.table(area, across, down), strict=True)
        places = {cell: place for cells, row in lines for cell, place in zip(cells, row, strict=True)}
        for cell, place in places.items():
            holder = next((marker for marker, held in enumerate(marks) if held >> cell & 1), None)
            if rules.shared_board and holder is not None:
                self._mark(inset(place, side * 0.22), holder, side)
            elif holder is not None:
                self.text(inset(place, side * 0.1, side * 0.05), rules.cell_names[cell], side * 0.25, TOP | UNMIRRORED)
                self._mark(inset(place, side * 0.29).translated(side * 0.08, side * 0.1), holder, side)
            elif not rules.shared_board:
                self.text(place, rules.cell_names[cell], side * 0.46, CENTRE, bold=True)
        for line in (line for held in marks for line in rules.full_lines(held)):
            ends = sorted((places[cell] for cell in cells_of(line)), key=lambda place: (place.x(), place.y()))
            self.frame(inset(ends[0].united(ends[-1]), 2), width=side * 0.09, radius=side * 0.25)
        for cell in rules.layout[0] if edge else ():
            above = QRectF(places[cell].x(), area.top() - edge, side, edge)
            self.text(above, rules.cell_names[cell][0], SMALL, CENTRE)
        for cell, *_ in rules.layout if edge else ():
            beside = QRectF(area.left() - edge, places[cell].y(), edge, side)
            self.text(beside, rules.cell_names[cell][1:], SMALL, CENTRE)

    def _mark(self, box: QRectF, marker: int, side: float) -> None:
        self._use(BLACK, side * 0.065)
        if marker:
            self._painter.drawEllipse(QPointF(box.center()), box.width() / 2, box.width() / 2)
        else:
            self._painter.drawLines(
                [QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())]
            )

    def _use(self, ink: str, width: float, fill: str = "") -> None:
        pen = QPen(QColor(ink), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        self._painter.setPen(pen)
        self._painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
