"""Lines across a grid's cells: the flourish of a win, and the outline of a line to look at."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import atan2, cos, degrees, hypot, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import cells_of
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.shapes import fill_with, smooth_painter, stroke

# The part of a round's ending in which the line is swept.
_SWEEP = (0.18, 0.62)
_SPARKS = 8
_SPARK = "#F2B632"


@lru_cache(maxsize=8)
def _outline(length: float, width: float, radius: float, thickness: float, *, dashed: bool) -> QPainterPath:
    """A shape to fill. Drawn with a pen, the dashes would shift in a cell that is painted alone."""
    path = QPainterPath()
    path.addRoundedRect(centred(QRectF(), length, width), radius, radius)
    stroker = QPainterPathStroker()
    stroker.setWidth(thickness)
    if dashed:
        # With square ends: round ones are slow to fill.
        stroker.setDashPattern([2.5, 2.5])
    return stroker.createStroke(path)


class LineLayer(QWidget):
    def __init__(
        self, grid: QWidget, cells: Sequence[QWidget], bulbs: Callable[[], list[QRectF]], *, numbered: bool
    ) -> None:
        super().__init__(grid)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._cells, self._bulbs, self._numbered = cells, bulbs, numbered
        self._won: tuple[int, ...] = ()
        self._winner = 0
        self._traced: tuple[tuple[int, int], ...] = ()
        self._sweep = 1.0

    def present(self, won: tuple[int, ...], winner: int, traced: tuple[tuple[int, int], ...]) -> None:
        changed = {*won} ^ {*self._won} | {line for line, _ in {*traced} ^ {*self._traced}}
        self._won, self._winner, self._traced = won, winner, traced
        for line in changed:
            self._repaint(line)

    def advance(self, progress: float) -> None:
        sweep = min(1.0, max(0.0, (progress - _SWEEP[0]) / (_SWEEP[1] - _SWEEP[0])))
        if sweep != self._sweep:
            self._sweep = sweep
            for line in self._won:
                self._repaint(line)

    def paint_under(self, painter: QPainter) -> None:
        """A bar behind the winning cells joins them into one shape."""
        for line in self._won if self._sweep else ():
            painter.setPen(stroke(look.colours.players[self._winner], self._side() * 0.24))
            painter.drawLine(self._drawn_part(line, 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._won or self._traced):
            return
        with smooth_painter(self) as painter:
            # An outline passes behind the light bulb of a best move.
            for bulb in self._bulbs():
                hole = QRegion(bulb.toAlignedRect(), QRegion.RegionType.Ellipse)
                painter.setClipRegion(QRegion(self.rect()) - hole, Qt.ClipOperation.IntersectClip)
            for line, player in self._traced:
                self._paint_outline(painter, self._span(line), player)
            for line in self._won if self._sweep else ():
                painter.setPen(stroke(look.colours.on_player, self._side() * 0.06))
                painter.drawLine(self._drawn_part(line, self._side() * 0.34))
                self._paint_sparks(painter, self._span(line), line.bit_count())

    def _drawn_part(self, line: int, beyond: float) -> QLineF:
        """As far as the pen has come. It runs `beyond` the middles of the first and the last cell."""
        span = self._span(line)
        extra = beyond / max(1, span.length())
        return QLineF(span.pointAt(-extra), span.pointAt(min(1.0, self._sweep * 1.6) * (1 + 2 * extra) - extra))

    def _paint_outline(self, painter: QPainter, span: QLineF, player: int) -> None:
        """The two sides' differ in width and dashes as well as in colour."""
        thickness = max(2, look.px(2.5))
        beyond = width = self._side() * (0.86 - 0.08 * player)
        radius = width / 2
        if self._numbered:
            # A crossed-out number stands in its cell's corner, so the outline goes round the cells.
            across, down = (length + thickness for length in (self._cells[0].width(), self._cells[0].height()))
            beyond, width = (across, down) if abs(span.dx()) > abs(span.dy()) else (down, across)
            radius = min(self._side() * 0.17, look.px(15)) + thickness / 2
        outline = _outline(hypot(span.dx(), span.dy()) + beyond, width, radius, thickness, dashed=bool(player))
        painter.save()
        painter.translate(span.center())
        painter.rotate(degrees(atan2(span.dy(), span.dx())))
        fill_with(painter, look.colours.players[player])
        painter.drawPath(outline)
        painter.restore()

    def _paint_sparks(self, painter: QPainter, span: QLineF, cells: int) -> None:
        """Each cell bursts as the stroke reaches it."""
        fill_with(painter, _SPARK)
        for step in range(cells):
            along = step / (cells - 1)
            age = (self._sweep - along * 0.5) / 0.5
            if 0 < age < 1:
                reach, size = self._side() * (0.2 + 0.42 * (1 - (1 - age) ** 2)), self._side() * 0.07 * (1 - age)
                for angle in (2 * pi * (spark + step / 2) / _SPARKS for spark in range(_SPARKS)):
                    painter.drawEllipse(span.pointAt(along) + QPointF(cos(angle), sin(angle)) * reach, size, size)

    def _side(self) -> float:
        return min(self._cells[0].width(), self._cells[0].height())

    def _span(self, line: int) -> QLineF:
        centres = (QRectF(self._cells[index].geometry()).center() for index in cells_of(line))
        first, *_, last = sorted(centres, key=lambda centre: (centre.y(), centre.x()))
        return QLineF(first, last)

    def _repaint(self, line: int) -> None:
        span, margin = self._span(line), max(self._cells[0].width(), self._cells[0].height()) * 0.7
        box = QRectF(span.p1(), span.p2()).normalized().adjusted(-margin, -margin, margin, margin)
        if grid := self.parentWidget():
            grid.update(box.toAlignedRect())
