"""Whether a move was right."""

from enum import Enum, auto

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
from tictacdice.ui.widgets.shapes import draw_panel, draw_verdict
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.words.game import Words


class Judgement(Enum):
    RIGHT = auto()
    CLOSE = auto()
    """Not the best, but no slip."""
    SLIP = auto()


class _Badge(Picture):
    least = (34, 34)
    judgement: Judgement | None = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, disc = look.colours, centred(box, min(box.width(), box.height()))
        if self.judgement is Judgement.CLOSE:
            draw_panel(painter, disc, disc.width() / 2, colours.gold)
            draw_text(painter, disc, "\N{ALMOST EQUAL TO}", disc.height() * 0.7, colours.text, bold=True)
        else:
            right = self.judgement is Judgement.RIGHT
            draw_verdict(painter, disc, right, colours.right if right else colours.players[1], colours.tints[1])


class Verdict(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.badge = _Badge(self)
        self._main, self._more = Label(self, 18, bold=True, wrap=True), Label(self, 13, dim=True, wrap=True)
        self.setLayout(row(self.badge, (column(self._main, self._more, gap=0), 1), gap=10))

    def text(self) -> str:
        return f"{self._main.text()} {self._more.text()}".strip()

    def show_sentence(self, sentence: str, more: str = "", *, judgement: Judgement | None = None) -> None:
        self._main.setText(sentence)
        self._more.say(more)
        self.badge.judgement = judgement
        self.badge.setText(sentence)
        self.badge.setVisible(judgement is not None)
        self.badge.update()

    def tell(self, puzzles: PuzzleSession, words: Words) -> None:
        answers = answers_of(puzzles.ranked)
        if puzzles.move in answers:
            sentence, judgement = tr("Right!", "the answer is correct"), Judgement.RIGHT
        elif puzzles.solved:
            sentence, judgement = tr("Close enough. The best is {move}."), Judgement.RIGHT
        elif puzzles.slipped:
            sentence, judgement = tr("Not quite. The best is {move}."), Judgement.SLIP
        else:
            sentence, judgement = tr("Close! The best is {move}.", "nearly right"), Judgement.CLOSE
        more = ""
        if isinstance(puzzles, MistakeSession) and puzzles.earlier_move and puzzles.move and puzzles.rescheduled:
            # The reason that follows is about the new move, if that was wrong too.
            earlier = tr("In the match you played {move}.")
            if puzzles.move not in (*answers, puzzles.earlier_move):
                earlier = tr("In the match you played {move}, and this time {now}.")
            moves = {"move": words.move_label(puzzles.earlier_move), "now": words.move_label(puzzles.move)}
            more = f"{earlier.format(**moves)} {comeback(puzzles.rescheduled.due)}"
        self.show_sentence(sentence.format(move=words.cells(answers[0])), more, judgement=judgement)
