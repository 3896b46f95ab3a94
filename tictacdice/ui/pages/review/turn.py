"""One turn of a review: its board, its moves, and a second try that changes nothing."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import union
from tictacdice.engine.review import Grade, loss_of
from tictacdice.engine.selection import toggle
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.keyboard import CellTyping
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import VIEWS
from tictacdice.ui.pages.review.words import judgement, turn_title
from tictacdice.ui.play.grid import Grid
from tictacdice.ui.play.scene import scene_of
from tictacdice.ui.play.titles import percent
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows, whole
from tictacdice.ui.widgets.button import Button, StepButton
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.shapes import draw_panel, draw_star
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text

_MOVES_SHOWN = 4
# Room for cells that a finger can hit.
_TOUCHABLE = 280


class _Boards(QWidget):
    """One board, or the mover's grid large beside the other's."""

    grids: Sequence[Grid] = ()

    def minimumSizeHint(self) -> QSize:
        return QSize(_TOUCHABLE, max(_TOUCHABLE, round(look.line(250))))

    def arrange(self) -> None:
        if len(self.grids) == 1:
            place(self.grids[0], centred(whole(self), min(self.width(), self.height())))
        elif self.grids:
            mover = self.grids[0].scene.mover
            large, small = (
                centred(part, part.width(), min(part.height(), part.width() * 1.5))
                for part in columns(whole(self), [Share(1.5), REST], look.px(8))
            )
            place_all((self.grids[mover], self.grids[1 - mover]), (large, small))
        for grid in self.grids:
            grid.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class RankedMoves(Picture):
    least = (200, 25 * _MOVES_SHOWN)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._lines: list[tuple[str, str, str, bool, bool]] = []
        self._player = 0

    def present(self, grade: Grade | None, words: Words) -> None:
        self._lines = []
        if grade:
            self._player, played = grade.turn.player, grade.turn.move
            first = sorted(grade.ranked, key=lambda scored: scored.move not in (grade.best, played))[:_MOVES_SHOWN]
            for scored in sorted(first, key=lambda scored: (-scored.score, scored.move != grade.best)):
                best, chosen = scored.move == grade.best and grade.mattered, scored.move == played
                note = tr("Best, played") if best and chosen else tr("Best") if best else tr("Played") if chosen else ""
                self._lines.append((words.move_label(scored.move), note, percent(scored.score, 1), best, chosen))
        self.setText("; ".join(", ".join(filter(None, line[:3])) for line in self._lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, size = look.colours, look.line(14)
        for (move, note, chances, best, chosen), line in zip(
            self._lines, rows(box, [REST] * _MOVES_SHOWN), strict=False
        ):
            if chosen:
                draw_panel(painter, line, look.px(8), colours.tints[self._player])
            left, star, middle, right = columns(inset(line, look.px(10), 0), [Share(1.7), size * 1.4, Share(1.6), REST])
            draw_text(painter, left, move, size, colours.text, LEFT, bold=True)
            if best:
                draw_star(painter, star.center(), size * 0.52)
            draw_text(painter, inset(middle, 3, 0), note, look.line(13), colours.dim, LEFT)
            draw_text(painter, right, chances, size, colours.text, RIGHT, bold=True)


class TurnPanel(Card):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = Label(self, 15, bold=True, wrap=True)
        self._boards = _Boards(self)
        self.comment = Label(self, 13, wrap=True)
        self.ranked = RankedMoves(self)
        self.previous = StepButton(self, tr("Previous turn"), -1)
        self.next = StepButton(self, tr("Next turn"), 1)
        self.retry = Button(self)
        self.retry.clicked.connect(self.toggle_retry)
        buttons = row((self.previous, 1), (self.next, 1), (self.retry, 2), gap=8)
        self.setLayout(column(self.title, (self._boards, 1), self.comment, self.ranked, buttons, gap=6, margin=16))
        self.grids: list[Grid] = []
        self.trying = False
        self._grade: Grade | None = None
        self._selection = 0
        self._number = 0

    def open(self, words: Words) -> None:
        for grid in self.grids:
            grid.hide()
            grid.deleteLater()
        self._words = words
        self._typing = CellTyping(words.rules.cell_names)
        self.grids = VIEWS[words.rules.name].make_grids(words.rules, self._boards)
        self._boards.grids = self.grids
        for grid in self.grids:
            grid.picked.connect(self._pick)
            grid.show()
        self.present(0, None)

    def present(self, number: int, grade: Grade | None) -> None:
        self._number, self._grade, self.trying = number, grade, False
        self._selection = grade.turn.move if grade else 0
        self._show(judgement(grade, self._words) if grade else "")

    def toggle_retry(self) -> None:
        grade = self._grade
        if self.trying or not (grade and grade.mattered):
            self.present(self._number, grade)
        else:
            self.trying, self._selection = True, 0
            self._show(tr("Look for the best move: pick its cells, or type their names. Nothing is saved."))
        announce(self, self.comment.text())

    def take_key(self, event: QKeyEvent) -> bool:
        cell = self._typing.take(event) if self.trying and not is_held(event) else None
        if cell is not None:
            self._pick(cell, None)
        return cell is not None

    def read_out(self) -> str:
        board = self._words.board(self._grade.turn.before) if self._grade else ""
        return f"{self.title.text()}. {board} {self.comment.text()} {self.ranked.text()}"

    def _pick(self, cell: int, owner: int | None) -> None:
        grade = self._grade
        if not (self.trying and grade and owner in (None, grade.turn.player)):
            return
        moves = [scored.move for scored in grade.ranked]
        selection = toggle(moves, 0 if self._selection in moves else self._selection, cell)
        if selection is None:
            self._show(self._words.misfit(grade.turn.before, grade.turn.roll, cell))
        else:
            self._selection = selection
            self._show(self._feedback(grade) if selection in moves else tr("Pick the rest of the move."))
        announce(self, self.comment.text())

    def _feedback(self, grade: Grade) -> str:
        loss, best = loss_of(grade.ranked, self._selection), grade.ranked[0].score
        facts = {"move": self._words.move_label(self._selection), "chances": percent(best - loss, 1)}
        if loss:
            return tr("{move} gives {chances}. There is a better move: try another.").format(**facts)
        reason = self._words.reason(grade.turn.before, grade.turn.roll, self._selection)
        return tr("You found it: {move} gives {chances}.").format(**facts) + " " + reason

    def _show(self, comment: str) -> None:
        grade, words = self._grade, self._words
        scene = scene_of(
            grade.turn.before if grade else words.match.opening,
            words,
            pickable=union(scored.move for scored in grade.ranked) if grade and self.trying else 0,
            selection=self._selection,
            best=grade.best if grade and grade.mattered and not self.trying else 0,
        )
        for grid in self.grids:
            grid.present(scene)
        self.title.setText(turn_title(self._number, grade, words) if grade else "")
        self.comment.setText(comment)
        self.ranked.present(None if self.trying else grade, words)
        self.retry.set_label(tr("Show the answer") if self.trying else tr("Try it again"))
        self.retry.set_state(available=bool(grade and grade.mattered), primary=not self.trying)
        self._boards.arrange()
