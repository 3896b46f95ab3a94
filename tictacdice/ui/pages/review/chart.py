"""One side's chances, turn by turn."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.review import Grade, slip_of
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.review.words import slip_title
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.charts import Chart
from tictacdice.ui.widgets.shapes import draw_panel, stroke
from tictacdice.ui.widgets.text import draw_text, text_width
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import percent

_MOST_POINTS = 300
_WHEEL_NOTCH = 120


class ChancesChart(Chart):
    picked = Signal(int)
    stepped = Signal(int)
    figures = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._grades: Sequence[Grade] = ()
        self._start: float | None = None
        self._home = self._turns = self._wheel = 0
        self._rounds: list[tuple[int, int]] = []
        self._selected: int | None = None

    def open(self, words: Words) -> None:
        self._home, self._turns = words.seating.home, len(words.match.turns)
        self._rounds = [
            (number, len(list(turns))) for number, turns in groupby(t.before.round for t in words.match.turns)
        ]
        self.heading = tr("Your chances, turn by turn")
        if not words.is_you(self._home):
            self.heading = tr("{name}’s chances").format(name=words.brief_name(self._home))
        self.setText(tr("{chart}. Left and Right step through the turns.").format(chart=self.heading))

    def present(self, start: float | None, grades: Sequence[Grade], selected: int | None) -> None:
        """`start` is the home side's score."""
        self._start, self._grades, self._selected = start, grades, selected
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A touch pad sends a notch in many small parts."""
        self._wheel -= event.angleDelta().y()
        if steps := int(self._wheel / _WHEEL_NOTCH):
            self._wheel -= steps * _WHEEL_NOTCH
            self.stepped.emit(steps)
        event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self.plot_box()
        if event.buttons() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif self._grades:
            nearest = round((event.position().x() - plot.left()) / plot.width() * self._turns) - 1
            self.picked.emit(max(0, min(nearest, len(self._grades) - 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plot = self.paint_frame(painter, [percent(level) if self.figures else "" for level in (0, 0.5, 1)])
        step = plot.width() / max(1, self._turns)
        self._paint_rounds(painter, plot, step)
        if self._start is None or not self._grades:
            return

        def point_after(turn: int) -> QPointF:
            score = self._grades[turn].score_after(self._home)
            return QPointF(plot.left() + (turn + 1) * step, plot.bottom() - score * plot.height())

        # A long match is sampled, so that painting takes the same time whatever its length.
        # An even stride keeps to one side's turns: a zigzag between the two is slow to fill.
        drawn = [*range(0, len(self._grades) - 1, 2 * (self._turns // _MOST_POINTS) or 1), len(self._grades) - 1]
        points = [QPointF(plot.left(), plot.bottom() - self._start * plot.height())]
        for turn in drawn:
            # The roll leads to the best that could be had, and a lesser move then falls straight from there.
            after, grade = point_after(turn), self._grades[turn]
            rolled = QPointF(after.x(), plot.bottom() - grade.score_after_roll(self._home) * plot.height())
            points += [rolled, after] if grade.loss else [after]
        middle = plot.center().y()
        area = [QPointF(points[0].x(), middle), *points, QPointF(points[-1].x(), middle)]
        # The line covers the edges of the shading.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for player, top in ((self._home, plot.top()), (1 - self._home, middle)):
            painter.setClipRect(QRectF(plot.left(), top, plot.width(), plot.height() / 2))
            shade = QColor(look.colours.players[player])
            shade.setAlpha(56)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            painter.drawPolygon(area)
        painter.setClipping(False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(stroke(look.colours.text, look.px(2)))
        painter.drawLines([QLineF(*pair) for pair in pairwise(points)])
        for turn in drawn:
            if slip := slip_of(self._grades[turn].loss):
                self._paint_dot(painter, point_after(turn), self._grades[turn].turn.player, look.px(2.6 + slip / 5))
        if self._selected is not None:
            self._paint_selection(painter, plot, point_after(self._selected), self._grades[self._selected])

    def _paint_rounds(self, painter: QPainter, plot: QRectF, step: float) -> None:
        left, several = plot.left(), len(self._rounds) > 1
        for number, count in self._rounds:
            right = left + count * step
            painter.setPen(stroke(look.colours.line, 1))
            painter.drawLine(QPointF(left, plot.top()), QPointF(left, plot.bottom()))
            caption = tr("Round {round}").format(round=number) if several else tr("%n turn(s)", "", count)
            if text_width(caption, 12) > int(right - left):
                caption = str(number) if text_width("5", 12) < right - left else ""
            self.paint_caption(painter, left, right, caption)
            left = right

    def _paint_dot(self, painter: QPainter, point: QPointF, player: int, radius: float) -> None:
        """Player 0's dots are full and the other side's hollow."""
        accent = look.colours.players[player]
        painter.setPen(stroke(accent, look.px(2)))
        painter.setBrush(QColor(look.colours.card if player else accent))
        painter.drawEllipse(point, radius, radius)

    def _paint_selection(self, painter: QPainter, plot: QRectF, point: QPointF, grade: Grade) -> None:
        accent = look.colours.players[grade.turn.player]
        painter.setPen(stroke(accent, look.px(1.5)))
        painter.drawLine(QPointF(point.x(), plot.top()), QPointF(point.x(), plot.bottom()))
        self._paint_dot(painter, point, grade.turn.player, look.px(6.5))
        if not self.figures:
            return
        slip = slip_of(grade.loss)
        label = slip_title(slip) if slip else percent(grade.score_after(self._home))
        width, height, gap = text_width(label, 12.5, bold=True) + look.px(14), look.line(21), look.px(10)
        x = point.x() + gap if point.x() + gap + width < plot.right() else point.x() - gap - width
        # At the edge that is farther from the point, where the line is least likely to be.
        y = plot.bottom() - height - look.px(4) if point.y() < plot.center().y() else plot.top() + look.px(4)
        tag = QRectF(x, y, width, height)
        draw_panel(painter, tag, height / 2, look.colours.card, accent)
        draw_text(painter, tag, label, look.line(12.5), accent, bold=True)
