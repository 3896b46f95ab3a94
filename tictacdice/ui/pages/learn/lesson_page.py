"""A lesson: the idea in a sentence, a move shown on the board, then three positions to try until they are right."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tictacdice.engine.errors import Problem
from tictacdice.engine.lessons import EXERCISES, Exercise, Lesson
from tictacdice.engine.puzzle_search import puzzle_ideas
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn.puzzle_sessions import EndlessSession
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Solve, To
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.pages.learn.board_and_card import BoardAndCard
from tictacdice.ui.pages.learn.dots import Dots
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.words.game import Reason
from tictacdice.ui.words.ideas import words_of_idea

_EXAMPLE = -1


class LessonPage(BoardAndCard):
    lesson: Lesson
    """Set by `open`."""

    def __init__(self, puzzle_source: PuzzleSource, preferences: Preferences, worker: Worker, parent: QWidget) -> None:
        super().__init__(parent, tr("Lessons"))
        self._puzzle_source, self._preferences, self._worker = puzzle_source, preferences, worker
        self.place = _EXAMPLE
        self._shown = False
        """Whether the answer is on the board."""
        self.dots = Dots(self.card, EXERCISES)
        self.show_me = Button(self, tr("Show me", "a button: show the answer"), size=16)
        self.more = Button(self, tr("Puzzles on this", "a button: puzzles on the idea of this lesson"), size=16)
        self.fill([self.dots], [], [self.show_me, self.more])

        self.board.moved.connect(self._judge)
        self.board.remarked.connect(self.say)
        self.dots.chosen.connect(self._turn_to)
        self.button.clicked.connect(self._go_on)
        self.show_me.clicked.connect(self._give_away)
        self.more.clicked.connect(self._open_puzzles)

    @property
    def exercise(self) -> Exercise:
        return self.lesson.example if self.place == _EXAMPLE else self.lesson.exercises[self.place]

    def open(self, lesson: Lesson) -> None:
        self.lesson, self.game = lesson, lesson.game
        self.heading.setText(words_of_idea(lesson.idea).name)
        self.note.setText(words_of_idea(lesson.idea).advice)
        self._pose(_EXAMPLE)

    def _turn_to(self, place: int) -> None:
        self._pose(place)
        announce(self, self.read_out(), aloud=self.verdict.text())

    def _pose(self, place: int) -> None:
        self.place, self._shown = place, False
        self._worker.cancel(self)
        puzzle = self.exercise.puzzle
        self.board.open(views_of(puzzle.game), puzzle.match("You", "Perfect"))
        if place == _EXAMPLE:
            self.verdict.show_sentence(tr("Here is an example."))
            self._show(self.exercise.answers[0])
        else:
            self.board.present(puzzle.position, puzzle.roll, trying=True)
            self.verdict.show_sentence(tr("Find the best move."))
            self.detail.setText(tr("Try as often as you like."))
            self._present_buttons()

    def _judge(self, move: Move) -> None:
        puzzle = self.exercise.puzzle
        if move in self.exercise.answers:
            self._puzzle_source.keep_exercise(self.lesson, self.place)
            self.verdict.show_sentence(tr("Right!", "the answer is correct"), solved=True)
            self._show(move)
        else:
            self.verdict.show_sentence(tr("Not quite. Try again."), solved=False)
            why = words_of_idea(self.lesson.idea).lacked_by
            self.detail.setText(why.format(move=self.board.words.move_label(move)))
            self.board.present(puzzle.position, puzzle.roll, trying=True, played=move)
            self._present_buttons(missed=True)
            self._compare(move, self.exercise.answers[0])
        announce(self, f"{self.verdict.text()} {self.detail.text()}")

    def _give_away(self) -> None:
        self.verdict.show_sentence(tr("This is the best move."))
        self._show(self.exercise.answers[0])
        announce(self, self.detail.text())

    def _show(self, answer: Move) -> None:
        self._shown, puzzle = True, self.exercise.puzzle
        self.board.present(puzzle.position, puzzle.roll, played=answer, best=answer)
        self.detail.setText(self.board.words.idea_in(answer, self.lesson.idea))
        self._present_buttons()
        self._compare(self.exercise.next_best, answer)

    def _compare(self, move: Move, better: Move) -> None:
        puzzle = self.exercise.puzzle
        self._worker.cancel(self)
        work = partial(self.board.words.compare, puzzle.position, puzzle.roll, move, better, self.lesson.idea)
        self._worker.submit(Priority.ADVICE, work, self._explain, self)

    def _explain(self, reason: Reason | Problem) -> None:
        """After a wrong try only the lines are shown, since the figure names the answer."""
        if isinstance(reason, Reason):
            self.board.trace(reason.traced)
            if self._shown and self.place != _EXAMPLE and self._preferences.shows_figures:
                self.detail.setText(reason.text)

    def _present_buttons(self, *, missed: bool = False) -> None:
        done, last = self._puzzle_source.exercises_done(self.lesson), self.place == EXERCISES - 1
        self.dots.present([each or None for each in done], self.place)
        if self.place == _EXAMPLE:
            self.button.set_label(tr("Your turn", "a button: go on from the example to the positions to try"))
        else:
            self.button.set_label(tr("Done") if last else tr("Next", "a button: the next puzzle"))
        self.button.set_state(available=self._shown, primary=True)
        self.start_afresh(take_focus=not missed)
        self.show_me.setVisible(missed)
        has_puzzles = self.lesson.idea in puzzle_ideas(self.lesson.game)
        self.more.setVisible(has_puzzles and self._shown and (last or all(done)))

    def _go_on(self) -> None:
        if not self._shown:
            self.ask_for_a_move()
        elif self.place == EXERCISES - 1:
            self.go.emit(To.BACK)
        elif self.place == _EXAMPLE:
            done = self._puzzle_source.exercises_done(self.lesson)
            self._turn_to(0 if all(done) else done.index(False))
        else:
            self._turn_to(self.place + 1)

    def _open_puzzles(self) -> None:
        puzzles = EndlessSession(self._worker, self._puzzle_source, self.lesson.game, self.lesson.idea)
        puzzles.advance()
        self.go.emit(Solve(puzzles))
