"""The rolls seen against those expected."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.statistics import RollCounts
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset
from tictacdice.ui.widgets.charts import Chart
from tictacdice.ui.widgets.shapes import draw_panel, stroke


def _even_top(values: Sequence[float]) -> int:
    return 2 * max(1, ceil(max(values, default=0) / 2))


class RollsChart(Chart):
    least = (200, 240)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heading = tr("Every roll in this game")
        self.remark = tr("solid: you · hollow: other side · line: expected")
        self._counts, self._figures = RollCounts({}, ([], [])), True

    def present(self, counts: RollCounts, *, figures: bool) -> None:
        self._counts, self._figures = counts, figures
        own, other = counts.seen
        line = tr("{roll}: you {own}, expected {own_due}; other side {other}, expected {other_due}")
        parts = (
            line.format(
                roll=roll,
                own=mine,
                own_due=f"{chance * sum(own):.1f}",
                other=theirs,
                other_due=f"{chance * sum(other):.1f}",
            )
            for (roll, chance), mine, theirs in zip(counts.chances.items(), own, other, strict=True)
        )
        self.setText(". ".join([self.heading, *parts]))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, chances = look.colours, self._counts.chances
        shares = [[100 * count / max(1, sum(seen)) for count in seen] for seen in self._counts.seen]
        top = _even_top([*shares[0], *shares[1], *(100 * chance for chance in chances.values())])
        plot = self.paint_frame(
            painter, [tr("{number}%").format(number=level) * self._figures for level in (0, top // 2, top)]
        )
        for index, ((roll, chance), slot) in enumerate(
            zip(chances.items(), columns(plot, [REST] * len(chances), mirror=False), strict=True)
        ):
            pair = inset(slot, slot.width() * 0.16, 0)
            for side, bar in enumerate(columns(pair, [Share(1), Share(1)], 1, mirror=False)):
                if height := plot.height() * shares[side][index] / top:
                    bar.setTop(plot.bottom() - height)
                    draw_panel(
                        painter,
                        bar,
                        2,
                        colours.tints[1] if side else colours.players[0],
                        colours.players[side],
                        1.2,
                    )
            y = plot.bottom() - plot.height() * 100 * chance / top
            painter.setPen(stroke(colours.text, look.px(2)))
            painter.drawLine(QPointF(pair.left() - 1, y), QPointF(pair.right() + 1, y))
            self.paint_caption(painter, slot.left(), slot.right(), str(roll))
