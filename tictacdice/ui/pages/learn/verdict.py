"""Whether a move was right."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.puzzles import answers_of
from tictacdice.model.learn.puzzle_sessions import MistakeSession, PuzzleSession
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.learn.words import comeback
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.label import Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.shapes import draw_verdict
from tictacdice.ui.words.game import Words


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

    def show_sentence(self, sentence: str, more: str = "", *, solved: bool | None = None) -> None:
        """With a tick or a cross, unless `solved` is None."""
        self._main.setText(sentence)
        self._more.say(more)
        self._badge.solved = bool(solved)
        self._badge.setText(sentence)
        self._badge.setVisible(solved is not None)
        self._badge.update()

    def tell(self, puzzles: PuzzleSession, words: Words) -> None:
        answers = answers_of(puzzles.ranked)
        if puzzles.move in answers:
            sentence = tr("Right!", "the answer is correct")
        else:
            sentence = (
                tr("Close enough. The best is {move}.") if puzzles.solved else tr("Not quite. The best is {move}.")
            )
        more = ""
        if isinstance(puzzles, MistakeSession) and puzzles.earlier_move and puzzles.move and puzzles.rescheduled:
            # The reason that follows is about the new move, if that was wrong too.
            earlier = tr("In the match you played {move}.")
            if puzzles.move not in (*answers, puzzles.earlier_move):
                earlier = tr("In the match you played {move}, and this time {now}.")
            moves = {"move": words.move_label(puzzles.earlier_move), "now": words.move_label(puzzles.move)}
            more = f"{earlier.format(**moves)} {comeback(puzzles.rescheduled.due)}"
        self.show_sentence(sentence.format(move=words.cells(answers[0])), more, solved=puzzles.solved)
