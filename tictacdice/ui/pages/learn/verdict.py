"""Whether a move was right."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.puzzles import answers_of
from tictacdice.model.learn.puzzle_sessions import MistakeSession, PuzzleSession
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.learn.words import comeback
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.label import Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.shapes import draw_verdict


class _Badge(Picture):
    least = (34, 34)
    solved = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        ink = colours.right if self.solved else colours.players[1]
        draw_verdict(painter, centred(box, min(box.width(), box.height())), self.solved, ink, colours.tints[1])


class Verdict(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._badge = _Badge(self)
        self._main, self._more = Label(self, 18, bold=True, wrap=True), Label(self, 13, dim=True, wrap=True)
        self.setLayout(row(self._badge, (column(self._main, self._more, gap=0), 1), gap=10))

    def text(self) -> str:
        return f"{self._main.text()} {self._more.text()}".strip()

    def ask(self) -> None:
        self._badge.hide()
        self._main.setText(tr("Find the best move."))
        self._more.say("")

    def tell(self, puzzles: PuzzleSession, words: Words) -> None:
        answers = answers_of(puzzles.ranked)
        if puzzles.move in answers:
            sentence = tr("Right!", "the answer is correct")
        else:
            sentence = (
                tr("Close enough. The best is {move}.") if puzzles.solved else tr("Not quite. The best is {move}.")
            )
        self._main.setText(sentence.format(move=words.cells(answers[0])))
        self._badge.solved = puzzles.solved
        self._badge.setText(self._main.text())
        self._badge.show()
        more = ""
        if isinstance(puzzles, MistakeSession) and puzzles.mistake and puzzles.rescheduled:
            earlier = tr("In the match you played {move}.").format(move=words.cells(puzzles.mistake.played))
            more = f"{earlier} {comeback(puzzles.rescheduled.due)}"
        self._more.say(more)
