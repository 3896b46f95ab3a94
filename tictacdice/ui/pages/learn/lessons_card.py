"""One game's lessons, each as a small board with its move."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import Exercise, Lesson, lessons_of
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.shapes import draw_focus, draw_mark, draw_panel
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.words.ideas import words_of_lesson

_WIDEST_TILE = 210


def _draw_example(painter: QPainter, box: QRectF, example: Exercise) -> None:
    """A shared board, or the mover's grid, with the move outlined."""
    rules, marks, colours = example.puzzle.rules, example.puzzle.position.marks, look.colours
    across, down = len(rules.layout[0]), len(rules.layout)
    side = min(box.width() / across, box.height() / down)
    for cells, line in zip(rules.layout, rows(centred(box, side * across, side * down), [REST] * down), strict=True):
        for cell, spot in zip(cells, columns(line, [REST] * across, mirror=False), strict=True):
            holder = next((p for p in range(1 + rules.shared_board) if marks[p] >> cell & 1), None)
            fill, face = colours.cell if holder is None else colours.tints[holder], inset(spot, side * 0.05)
            if example.answers[0] >> cell & 1:
                draw_panel(painter, face, side * 0.2, colours.card if holder is None else fill, colours.players[0], 2)
            else:
                draw_panel(painter, face, side * 0.2, fill)
            if holder is not None:
                draw_mark(painter, centred(spot, side * 0.36), "XO"[holder], colours.players[holder])
            elif not rules.shared_board:
                draw_text(painter, spot, rules.cell_names[cell], look.line(13), colours.text, bold=True)


class _Tile(Button):
    lesson: Lesson
    """Set by `present`."""
    _done: Sequence[bool] = ()
    suggested = False

    def __init__(self, parent: QWidget, number: int) -> None:
        super().__init__(parent)
        self.number = number

    def present(self, lesson: Lesson, done: Sequence[bool], *, suggested: bool) -> None:
        if self._done and (lesson, done, suggested) == (self.lesson, self._done, self.suggested):
            return
        self.lesson, self._done, self.suggested = lesson, done, suggested
        self.set_label(words_of_lesson(lesson.idea).name)
        progress = tr("%n of 3 done.", "the positions of a lesson", sum(done))
        self.setAccessibleDescription(f"{progress} {tr('Try this one next.') if suggested else ''}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(look.px(96)), round(look.px(100 if look.compact else 114) + look.line(66)))

    minimumSizeHint = sizeHint

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(14)
        if self.suggested:
            draw_panel(painter, box, radius, None, colours.players[0], 2)
        elif self.underMouse():
            draw_panel(painter, box, radius, None, colours.dim)
        board, name, dots = rows(inset(box, look.px(8), look.px(9)), [REST, look.line(40), look.line(10)])
        _draw_example(painter, board, self.lesson.example)
        draw_text(painter, name, f"{self.number}. {self.label}", look.line(14), colours.text, bold=True, wrap=True)
        spots = columns(centred(dots, dots.height() * 1.5 * len(self._done), dots.height()), [REST] * len(self._done))
        for done, spot in zip(self._done, spots, strict=True):
            ink = colours.players[0] if done else None
            draw_panel(painter, centred(spot, spot.height()), spot.height() / 2, ink, ink or colours.dim)
        if self.hasFocus():
            draw_focus(painter, box, radius)


class LessonsCard(Card):
    chosen = Signal(object)
    """A `Lesson`."""

    def __init__(self, parent: QWidget, puzzle_source: PuzzleSource) -> None:
        super().__init__(parent)
        self._puzzle_source = puzzle_source
        self.heading = Label(self, 22, tr("Lessons"), bold=True)
        self.games = Segments(self, tr("Game"), [(game, titles_of(game).short) for game in puzzle_source.games])
        most = max(len(lessons_of(game)) for game in puzzle_source.games)
        self._all = [_Tile(self, place + 1) for place in range(most)]
        self.tiles: dict[Idea, _Tile] = {}
        self._grid = QGridLayout()
        top = row((self.heading, 1), self.games, folds=True)
        self.setLayout(column(top, row(None, (self._grid, 100), None, gap=0), None, margin=18))
        self.restyle()
        for tile in self._all:
            tile.clicked.connect(self._report)

    def present(self, missed: Idea | None) -> None:
        """It suggests the idea that is missed most, or else the first lesson that is not done."""
        lessons = lessons_of(self.games.value)
        done = {idea: self._puzzle_source.exercises_done(lesson) for idea, lesson in lessons.items()}
        suggested = missed or next((idea for idea in lessons if not all(done[idea])), None)
        self.tiles = dict(zip(lessons, self._all, strict=False))
        for idea, tile in self.tiles.items():
            tile.present(lessons[idea], done[idea], suggested=idea is suggested)
        for place, tile in enumerate(self._all):
            tile.setVisible(place < len(self.tiles))

    def text(self) -> str:
        tiles = (f"{tile.label}: {tile.accessibleDescription()}" for tile in self.tiles.values())
        return "\n".join((self.heading.text(), *tiles))

    def restyle(self) -> None:
        across = 2 if look.narrow else 3 if look.low else len(self._all)
        self._grid.setSpacing(round(look.px(4)))
        for place, tile in enumerate(self._all):
            tile.setMaximumWidth(round(look.line(_WIDEST_TILE)))
            self._grid.addWidget(tile, *divmod(place, across))

    def _report(self) -> None:
        if isinstance(tile := self.sender(), _Tile):
            self.chosen.emit(tile.lesson)
