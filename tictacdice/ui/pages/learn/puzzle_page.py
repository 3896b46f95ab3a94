"""One position to solve, and afterwards the reason and every move's worth."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.errors import Problem
from tictacdice.engine.puzzles import HARDEST, answers_of
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn.hub import Learn
from tictacdice.model.learn.puzzle_sessions import DailySession, EndlessSession, MistakeSession, PuzzleSession
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of, views_of
from tictacdice.ui.pages.learn.dots import Dots
from tictacdice.ui.pages.learn.verdict import Verdict
from tictacdice.ui.pages.learn.words import long_date
from tictacdice.ui.play.board_view import BoardView
from tictacdice.ui.play.destinations import Analyse, To
from tictacdice.ui.play.move_worths import MoveWorths
from tictacdice.ui.play.titles import joined
from tictacdice.ui.play.words import Reason
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments


class PuzzlePage(Page):
    is_read_on_arrival = True
    puzzles: PuzzleSession
    """Set by `open`."""

    def __init__(self, learn: Learn, worker: Worker, parent: QWidget) -> None:
        super().__init__(parent, tr("Puzzles"))
        self._learn, self._worker = learn, worker
        self.board = BoardView(self)
        self._side = ScrollingPage(self, "")
        self._side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area, card = self._side.area, Card(self._side.content)
        self.heading = Label(card, 19, bold=True, wrap=True)
        self.note = Label(card, 13, dim=True, wrap=True)
        self.dots = Dots(card)
        games = [(game, titles_of(game).short) for game in learn.practice.puzzle_source.games]
        self.games = Segments(card, tr("Game"), games)
        self.verdict = Verdict(card)
        self.detail = Label(card, 15, wrap=True)
        self.worths = MoveWorths(card)
        self.analyse = Button(self, tr("Analysis board"), "A", 16)
        self.button = Button(self, key=tr("Space"), size=16)
        self._about = column(self.heading, self.note, self.dots, self.games, gap=6)
        self._inside = column(self._about, self.verdict, self.detail, (self.worths, 100), None, gap=12, margin=16)
        card.setLayout(self._inside)
        self._side.fill(column(card))
        side = column((self._side, 1), row((self.analyse, 1), (self.button, 1), gap=8))
        self.setLayout(row((self.board, 5), (side, 4), gap=16, folds=True))

        self.board.moved.connect(self._offer)
        self.board.remarked.connect(self._remark)
        self.dots.chosen.connect(self._turn_to)
        self.games.chosen.connect(self._switch_to)
        self.worths.focused.connect(self._compare)
        self.button.clicked.connect(self._press)
        self.analyse.clicked.connect(self._analyse)

    def open(self, puzzles: PuzzleSession) -> None:
        if hasattr(self, "puzzles"):
            self.puzzles.changed.disconnect(self._follow)
            self.puzzles.close()
            self.puzzles.deleteLater()
        self.puzzles = puzzles
        puzzles.setParent(self)
        puzzles.changed.connect(self._follow)
        self._present()

    def title(self) -> str:
        return self.heading.text()

    def restyle(self) -> None:
        super().restyle()
        self.heading.setVisible(not look.compact)
        # Where the card must scroll, the verdict comes first.
        self._inside.removeItem(self._about)
        self._inside.insertLayout(2 if look.compact else 0, self._about)

    def take_key(self, event: QKeyEvent) -> bool:
        if self.board.take_key(event):
            return True
        if event.key() not in PRESS_KEYS and not (self.puzzles.answered and letter_of(event) == "a"):
            return self._side.take_key(event)
        if not is_held(event):
            (self.button if event.key() in PRESS_KEYS else self.analyse).click()
        return True

    def read_out(self) -> str:
        board = self.board.read_out() if self.puzzles.puzzle else ""
        parts = self.heading.text(), self.note.text(), board, self.verdict.text(), self.detail.text()
        return "\n".join(filter(None, (*parts, self.worths.text())))

    def _follow(self) -> None:
        self._present()
        if not self.puzzles.answered:
            announce(self, self.read_out())

    def _present(self) -> None:
        puzzles, puzzle = self.puzzles, self.puzzles.puzzle
        self._worker.cancel(self)
        self._describe()
        self.area.verticalScrollBar().setValue(0)
        if self.isVisible() and not (self.games.isAncestorOf(self.focusWidget() or self) or puzzles.answered):
            self.setFocus()
        self.worths.setVisible(puzzles.answered)
        self.analyse.setVisible(puzzles.answered)
        if puzzle:
            self.game = puzzle.game
            self.board.open(views_of(puzzle.game), puzzle.match("You", "Perfect"))
            self.board.present(puzzle.position, puzzle.roll, trying=puzzles.move is None, played=puzzles.move or 0)
            self.worths.present(self.board.words, 0, puzzles.ranked if puzzles.answered else [], puzzles.move)
        elif self.board.grids:
            self.board.present(self.board.words.match.opening)
        if puzzles.answered and puzzles.move is not None:
            self.verdict.tell(puzzles, self.board.words)
            self.button.set_label(tr("Next", "a button: the next puzzle") if puzzles.has_next else tr("Done"))
            self.button.set_state(primary=True)
            self.detail.setText("")
            self._compare(puzzles.move)
            puzzles.prepare()
        else:
            self.verdict.ask()
            self.button.set_label(tr("Confirm"))
            self.button.set_state(available=False)
            self.detail.setText(explain(puzzles.problem) if puzzles.problem else tr("You have one try."))

    def _describe(self) -> None:
        puzzles, heading, note = self.puzzles, tr("Puzzles"), ""
        title = titles_of(puzzles.puzzle.game).full if puzzles.puzzle else ""
        if isinstance(puzzles, DailySession):
            is_today = puzzles.day == self._learn.today
            heading, note = tr("Today’s five") if is_today else long_date(puzzles.day), title
            self.dots.present(puzzles.daily_log.results(puzzles.day), puzzles.place)
        elif isinstance(puzzles, MistakeSession):
            heading, note = tr("Your mistakes"), joined(title, tr("%n to go", "", puzzles.mistakes.outlook.due))
        elif isinstance(puzzles, EndlessSession):
            note = tr("Level {level} of {top}").format(level=puzzles.puzzle_source.level(puzzles.game), top=HARDEST)
            self.games.choose(puzzles.game)
        self.dots.setVisible(isinstance(puzzles, DailySession))
        self.games.setVisible(isinstance(puzzles, EndlessSession))
        self.heading.setText(heading)
        self.note.setText(note)

    def _offer(self, move: Move) -> None:
        """There is one try, so no slip of the finger plays a move."""
        self.board.hide_cursor()
        self._say(tr("Confirm to play {move}.").format(move=self.board.words.cells(move)))
        self.button.set_state(primary=True)

    def _remark(self, sentence: str) -> None:
        self._say(sentence)
        self.button.set_state(available=self._picked() is not None, primary=True)

    def _say(self, sentence: str) -> None:
        self.detail.setText(sentence)
        announce(self, sentence)

    def _picked(self) -> Move | None:
        puzzle, picked = self.puzzles.puzzle, self.board.selection
        return picked if puzzle and picked in puzzle.rules.moves(puzzle.position, puzzle.roll) else None

    def _press(self) -> None:
        if not self.puzzles.answered:
            if (move := self._picked()) is not None:
                self.puzzles.answer(move)
            elif not self.puzzles.problem:
                self._say(tr("Pick a move first, or press an arrow key to show the cursor."))
        elif self.puzzles.has_next:
            self.puzzles.advance()
        else:
            self.go.emit(To.BACK)

    def _compare(self, move: Move) -> None:
        """With the best move. One of the best is compared with the runner-up."""
        puzzle, ranked = self.puzzles.puzzle, self.puzzles.ranked
        self._worker.cancel(self)
        if puzzle:
            answers = answers_of(ranked)
            runner_up = ranked[min(len(answers), len(ranked) - 1)].move
            worse, better = (runner_up, move) if move in answers else (move, answers[0])
            self.board.present(puzzle.position, puzzle.roll, played=move, best=better)
            work = partial(self.board.words.compare, puzzle.position, puzzle.roll, worse, better)
            self._worker.submit(Priority.ADVICE, work, self._explain, self)

    def _explain(self, reason: Reason | Problem) -> None:
        reason = Reason(explain(reason)) if isinstance(reason, Problem) else reason
        first = not self.detail.text()
        self.board.trace(reason.traced)
        self.detail.setText(reason.text)
        announce(self, f"{self.verdict.text()} {reason.text}" if first else reason.text)

    def _turn_to(self, place: int) -> None:
        if isinstance(self.puzzles, DailySession):
            self.puzzles.turn_to(place)

    def _switch_to(self, game: str) -> None:
        if isinstance(self.puzzles, EndlessSession):
            self.puzzles.switch_to(game)

    def _analyse(self) -> None:
        if puzzle := self.puzzles.puzzle:
            self.go.emit(Analyse(self.board.words.match, puzzle.position, puzzle.roll))
