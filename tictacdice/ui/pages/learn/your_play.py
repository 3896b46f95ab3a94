"""Your play: accuracy beside the opponents' marks, and the score with average dice."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import DEFAULT_OPPONENT
from tictacdice.engine.registry import GAMES
from tictacdice.model.learn.performance import ENOUGH, LATEST, performance_of
from tictacdice.model.learn.practice import Practice
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.learn.words import fair_scores
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, inset
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.shapes import fill_with, stroke
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width
from tictacdice.ui.words.titles import joined, opponent_title


class AccuracyLine(Picture):
    least = (180, 240)
    line: Sequence[float] = ()
    _marks: Sequence[tuple[str, float]] = ()

    def present(self, line: Sequence[float], marks: dict[str, float]) -> None:
        self.line = line
        self._marks = [
            (opponent_title(kind), max(0, mark)) for kind, mark in sorted(marks.items(), key=lambda m: -m[1])
        ]
        self.setText(joined(tr("Accuracy"), *(f"{name} {mark:.0f}" for name, mark in self._marks)))
        self.update()

    def _spaced(self, apart: float) -> list[tuple[str, float]]:
        """The top mark and the default opponent's, and as many others as have room for a label."""
        default = opponent_title(DEFAULT_OPPONENT)
        shown = [each for each in self._marks if each is self._marks[0] or each[0] == default]
        for name, mark in self._marks:
            if all(abs(mark - other) >= apart for _, other in shown):
                shown.append((name, mark))
        return [each for each in self._marks if each in shown]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, height = look.colours, look.line(15)
        labels = [f"{name} {mark:.0f}" for name, mark in self._marks]
        widest = max((text_width(label, 12) for label in labels), default=0) + 2
        names, plot, _ = columns(inset(box, 0, height / 2), [widest, REST, 1], look.px(8), mirror=False)

        def level(accuracy: float) -> float:
            return plot.bottom() - plot.height() * accuracy / 100

        free = box.top()
        for name, mark in self._spaced(100 * height / max(1, plot.height())):
            painter.setPen(stroke(colours.line, 1))
            painter.drawLine(QPointF(plot.left(), level(mark)), QPointF(plot.right(), level(mark)))
            top = max(free, level(mark) - height / 2)
            free = top + height
            draw_text(
                painter,
                QRectF(names.left(), top, widest, height),
                f"{name} {mark:.0f}",
                look.line(12),
                colours.dim,
                LEFT,
            )
        if self.line:
            step = plot.width() / max(1, len(self.line) - 1)
            points = [QPointF(plot.left() + step * index, level(value)) for index, value in enumerate(self.line)]
            painter.setPen(stroke(colours.players[0], look.px(2.5)))
            painter.drawPolyline(points)
            fill_with(painter, colours.players[0])
            painter.drawEllipse(points[-1], look.px(5), look.px(5))


class YourPlayPage(ScrollingPage):
    def __init__(self, practice: Practice, parent: QWidget) -> None:
        super().__init__(parent, tr("Your play"))
        self._practice = practice
        card = Card(self.content)
        self.heading = Label(card, 19, tr("Your play"), bold=True)
        self.about = Label(card, 12, dim=True, wrap=True, align=RIGHT)
        self.games = Segments(card, tr("Game"), [(game, titles_of(game).short) for game in GAMES])
        self.figure = Label(card, 40, bold=True)
        self.figure.player = 0
        self.trend = Label(card, 14, dim=True, wrap=True)
        self.chart = AccuracyLine(card)
        self.scores = Label(card, 14, wrap=True)
        top, figure = row(self.heading, (self.about, 1)), row(self.figure, (self.trend, 1))
        card.setLayout(column(top, self.games, figure, (self.chart, 1), self.scores, gap=10, margin=20))
        self.fill_centred(card, 720)
        self.games.chosen.connect(self._choose)

    def open(self, game: str) -> None:
        self.games.choose(game)
        self._present()

    def introduction(self) -> str:
        return "\n".join(p.text() for p in (self.heading, self.about, self.figure, self.trend, self.chart, self.scores))

    read_out = introduction

    def _present(self) -> None:
        own, game = self._practice.own, self.games.value
        played = {match.game for match in own if not match.assisted} | {game}
        self.games.offer([*played])
        self.games.setVisible(len(played) > 1)
        performance = performance_of(game, own)
        latest = tr("last %n match(es)", "", min(LATEST, performance.matches)) if performance.line else ""
        self.about.setText(joined(titles_of(game).short if self.games.isHidden() else "", latest))
        self.figure.say(f"{performance.line[-1]:.0f}" if performance.line else "")
        self.trend.setText(_trend(performance.line, performance.matches))
        self.chart.present(performance.line, performance.marks)
        self.chart.setVisible(bool(performance.line))
        self.scores.say(fair_scores(performance.scores) if performance.matches >= ENOUGH else "")

    def _choose(self) -> None:
        self._present()
        announce(self, self.read_out())


def _trend(line: Sequence[float], matches: int) -> str:
    if not line:
        return tr("Too few matches to tell. Finish %n more without help.", "", max(1, ENOUGH - matches))
    change = round(line[-1]) - round(line[0])
    if change > 0:
        return tr("accuracy, up {points}").format(points=change)
    return tr("accuracy, down {points}").format(points=-change) if change else tr("accuracy, steady")
