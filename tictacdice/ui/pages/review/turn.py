"""One turn of a review. Where there was a better move, it stays hidden until the player has tried or asks."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tictacdice.engine.review import Grade, loss_of
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.board_view import BoardView
from tictacdice.ui.boards.move_worths import MoveWorths
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.pages.review.words import challenge, feedback, judgement
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import PRESS_KEYS, Button, StepButton
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, from_the_left, row
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.words.explainer import Explainer
from tictacdice.ui.words.game import Reason, Words

# Room for the longest comment, so that the board keeps its size from turn to turn.
_COMMENT_HEIGHT = 66


class TurnPanel(Card):
    def __init__(self, worker: Worker, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        # Where the keys go when a part that had them is hidden.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.previous = StepButton(self, tr("Previous turn"), -1)
        self.title = Label(self, 15, bold=True, wrap=True)
        self.next = StepButton(self, tr("Next turn"), 1)
        self.analyse = Button(self, tr("Analyse", "a button: open this turn on the analysis board"), size=14)
        self.board = BoardView(self)
        self.comment = Label(self, 13, wrap=True)
        self._curtain = QWidget(self)
        self.answer = Button(self._curtain, tr("Show the answer"), tr("Space", "the key"))
        self.answer.set_state(primary=True)
        self._curtain.setLayout(column(self.answer, None))
        self.worths = MoveWorths(self, 2.5)
        self._below = QStackedLayout()
        top = row(*from_the_left(self.previous, self.next), (self.title, 1), self.analyse, gap=8)
        self.setLayout(column(top, (self.board, 1), self.comment, self._below, gap=6, margin=16))
        for part in (self.worths, self._curtain):
            self._below.addWidget(part)
        self.grade: Grade | None = None
        self.touched = False
        """Whether the player has chosen this turn, or done anything with it."""
        self.figures = True
        self._number = 0
        self._answered: set[int] = set()
        self._explainer = Explainer(worker, notices, self)

        self.answer.clicked.connect(self._show_answer)
        self.board.moved.connect(self._try)
        self.board.remarked.connect(self._remark)
        self.worths.focused.connect(self._look_at)
        self._explainer.explained.connect(self._add_reason)

    @property
    def hiding(self) -> bool:
        return bool(self.grade and self.grade.loss) and self._number not in self._answered

    def open(self, words: Words) -> None:
        self._words, self._answered = words, set()
        self.board.open(views_of(words.rules.name), words.match)
        self.present(0, None)

    def present(self, number: int, grade: Grade | None, *, chosen: bool = False) -> None:
        """A turn that the player has `chosen` is spoken."""
        self._number, self.grade, self.touched = number, grade, chosen
        self._leave_board()
        self._explainer.cancel()
        title = tr("Turn {number} of {turns}").format(number=number, turns=len(self._words.match.turns))
        self.title.setText(title if grade else "")
        self._list_moves()
        if grade is None:
            self.comment.setText("")
        elif self.hiding:
            self.board.present(grade.turn.before, grade.turn.roll, trying=True, played=grade.turn.move)
            self.comment.setText(challenge(grade, self._words, figures=self.figures))
        else:
            self._show(grade, grade.turn.move, judgement(grade, self._words, figures=self.figures))
        if chosen:
            announce(self, f"{self.title.text()}. {self.board.strip.text()} {self.comment.text()} {self.worths.text()}")

    def take_key(self, event: QKeyEvent) -> bool:
        if self.board.take_key(event):
            return True
        if event.key() == Qt.Key.Key_Escape:
            return self._leave_board()
        if letter_of(event) == "t" and self.board.trying:
            self.touched = True
            self.board.steer()
        elif event.key() in PRESS_KEYS and self.hiding and not is_held(event):
            self._show_answer()
        else:
            return False
        return True

    def read_out(self) -> str:
        return f"{self.title.text()}. {self.board.read_out()} {self.comment.text()} {self.worths.text()}"

    def restyle(self) -> None:
        self.comment.setMinimumHeight(round(look.line(_COMMENT_HEIGHT)))

    def _leave_board(self) -> bool:
        """Gives the arrow keys back to the turns."""
        on_board = self.board.has_cursor or self.board.hasFocus()
        if on_board:
            self.board.hide_cursor()
            self.setFocus()
        return on_board

    def _list_moves(self) -> None:
        grade, shown = self.grade, self._curtain if self.hiding or not self.figures else self.worths
        if shown is not self._below.currentWidget() and (self.answer.hasFocus() or self.worths.hasFocus()):
            self.setFocus()
        self._below.setCurrentWidget(shown)
        self.answer.setVisible(self.hiding)
        if grade and shown is self.worths:
            # Only two rows are sure to show, so the move that was played comes right after the best.
            best, *others = grade.ranked
            others.sort(key=lambda scored: scored.move != grade.turn.move)
            self.worths.present(self._words, grade.turn.player, (best, *others), grade.turn.move)
        else:
            self.worths.present(self._words, 0, ())

    def _show_answer(self) -> None:
        if grade := self.grade:
            self._reveal(grade, grade.turn.move, judgement(grade, self._words, figures=self.figures))

    def _try(self, move: Move) -> None:
        if grade := self.grade:
            self._reveal(grade, move, feedback(grade, move, self._words))

    def _look_at(self, move: Move) -> None:
        if grade := self.grade:
            self.touched = True
            self._show(
                grade, move, judgement(grade, self._words, figures=self.figures) if move == grade.turn.move else ""
            )

    def _reveal(self, grade: Grade, move: Move, comment: str) -> None:
        self.touched = True
        self._answered.add(self._number)
        self._list_moves()
        self._show(grade, move, comment)
        self.worths.scrollToTop()
        announce(self, comment)

    def _show(self, grade: Grade, move: Move, comment: str) -> None:
        turn, loss = grade.turn, loss_of(grade.ranked, move)
        best = grade.ranked[0].move if loss else move
        self.board.present(turn.before, turn.roll, trying=grade.mattered, played=move, best=best * grade.mattered)
        self.comment.setText(comment)
        self.worths.point_at(move)
        # Whoever has found the best move wants to know what it has over the one that was played.
        rival = turn.move if grade.loss and move == grade.best else move
        self._explainer.ask(self._words, turn.before, turn.roll, grade.ranked, rival)

    def _remark(self, sentence: str) -> None:
        self.touched = True
        self._explainer.cancel()
        self.comment.setText(sentence)
        announce(self, sentence)

    def _add_reason(self, reason: Reason) -> None:
        text = reason.text if self.figures else reason.lead
        self.comment.setText(f"{self.comment.text()} {text}".strip())
        self.board.point_out(reason)
        if self.touched:
            announce(self, text)
