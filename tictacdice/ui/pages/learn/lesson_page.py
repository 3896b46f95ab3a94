"""A lesson: the idea in a sentence, a move shown on the board, then three positions to try until they are right."""

from PySide6.QtWidgets import QWidget

from tictacdice.engine.lessons import EXERCISES, Exercise, Lesson, lessons_of, opponent_after
from tictacdice.engine.puzzle_search import puzzle_ideas
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn.puzzle_sessions import EndlessSession
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import remember, usual_starter, with_people
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume, Solve, To
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.pages.learn.board_and_card import BoardAndCard
from tictacdice.ui.pages.learn.dots import Dots
from tictacdice.ui.pages.learn.opponent_offer import OpponentOffer
from tictacdice.ui.pages.learn.verdict import Judgement
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.words.game import Reason
from tictacdice.ui.words.ideas import words_of_lesson
from tictacdice.ui.words.titles import opponent_title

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
        self.offer = OpponentOffer(self.card)
        self.more = Link(self.card, tr("Puzzles on this", "a button: puzzles on the idea of this lesson"))
        self.show_me = Button(self, tr("Show me", "a button: show the answer"), size=16)
        self.play = Button(self, size=16)
        self.fill([self.dots], self.offer, [self.more], [self.show_me, self.play])

        self.board.moved.connect(self._judge)
        self.board.remarked.connect(self.say)
        self.dots.chosen.connect(self._turn_to)
        self.button.clicked.connect(self._go_on)
        self.show_me.clicked.connect(self._give_away)
        self.more.clicked.connect(self._open_puzzles)
        self.play.clicked.connect(self._start_match)

    @property
    def exercise(self) -> Exercise:
        return self.lesson.example if self.place == _EXAMPLE else self.lesson.exercises[self.place]

    def open(self, lesson: Lesson) -> None:
        self.lesson, self.game = lesson, lesson.game
        self.heading.setText(words_of_lesson(lesson.idea).name)
        advice, opponent = words_of_lesson(lesson.idea).advice, opponent_after(lesson)
        # That a win comes before everything needs no saying.
        if list(lessons_of(lesson.game)).index(lesson.idea) > 1:
            advice = f"{advice} {tr('Use this idea when the earlier lessons leave more than one move.')}"
        self.note.setText(advice)
        self.offer.present(opponent)
        self.play.set_label(tr("Play {name}", "a button: start a match against").format(name=opponent_title(opponent)))
        self._pose(_EXAMPLE)

    def read_out(self) -> str:
        return f"{super().read_out()}\n{self._offered()}".strip()

    def _turn_to(self, place: int) -> None:
        self._pose(place)
        announce(self, self.read_out(), aloud=self.verdict.text())

    def _pose(self, place: int) -> None:
        self.place, self._shown = place, False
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
        exercise, puzzle = self.exercise, self.exercise.puzzle
        if move in exercise.answers:
            self._puzzle_source.keep_exercise(self.lesson, self.place)
            self.verdict.show_sentence(tr("Right!", "the answer is correct"), judgement=Judgement.RIGHT)
            self._show(move)
        else:
            if move in exercise.close:
                self.verdict.show_sentence(tr("Close! Try again.", "nearly right"), judgement=Judgement.CLOSE)
            else:
                self.verdict.show_sentence(tr("Not quite. Try again."), judgement=Judgement.SLIP)
            why = words_of_lesson(self.lesson.idea).lacked_by
            self.detail.setText(why.format(move=self.board.words.move_label(move)))
            self.board.present(puzzle.position, puzzle.roll, trying=True, played=move)
            self.board.point_out(Reason(highlights=self.lesson.highlights(exercise, move)))
            self._present_buttons(missed=True)
        announce(self, f"{self.verdict.text()} {self.detail.text()} {self._offered()}".strip())

    def _give_away(self) -> None:
        self.verdict.show_sentence(tr("This is the best move."))
        self._show(self.exercise.answers[0])
        announce(self, f"{self.detail.text()} {self._offered()}".strip())

    def _show(self, answer: Move) -> None:
        self._shown, puzzle = True, self.exercise.puzzle
        self.board.present(puzzle.position, puzzle.roll, played=answer, best=answer)
        self.board.point_out(Reason(highlights=self.lesson.highlights(self.exercise, answer)))
        self.detail.setText(self.board.words.idea_in(puzzle.position, answer, self.lesson.idea))
        self._present_buttons()

    def _offered(self) -> str:
        return "" if self.offer.isHidden() else self.offer.sentence.text()

    def _present_buttons(self, *, missed: bool = False) -> None:
        done, last = self._puzzle_source.exercises_done(self.lesson), self.place == EXERCISES - 1
        self.dots.present([each or None for each in done], self.place)
        if self.place == _EXAMPLE:
            self.button.set_label(tr("Your turn", "a button: from the example to the positions to try"))
        else:
            self.button.set_label(tr("Done") if last else tr("Next", "a button: to the next step"))
        self.button.set_state(available=self._shown, primary=True)
        self.start_afresh(take_focus=not missed)
        self.show_me.setVisible(missed)
        for part in (self.offer, self.play):
            part.setVisible(self._shown and last)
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

    def _start_match(self) -> None:
        setup = Setup(self.game, opponent_after(self.lesson), starter=usual_starter(self.game))
        remember(setup, self._preferences)
        self.go.emit(Resume(new_entry(with_people(setup, self._preferences))))

    def _open_puzzles(self) -> None:
        puzzles = EndlessSession(self._worker, self._puzzle_source, self.lesson.game, self.lesson.idea)
        puzzles.advance()
        self.go.emit(Solve(puzzles))
