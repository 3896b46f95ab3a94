"""One position to solve, and afterwards the reason and every move's worth."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.daily import PER_DAY
from tictacdice.engine.errors import Problem
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import lessons_of
from tictacdice.engine.match import Match
from tictacdice.engine.puzzle_search import puzzle_ideas
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.learn.grading import AFTER_PAINTING_MS
from tictacdice.model.learn.hub import Learn
from tictacdice.model.learn.mistakes import Origin
from tictacdice.model.learn.puzzle_sessions import DailySession, EndlessSession, MistakeSession, PuzzleSession
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.move_worths import MoveWorths
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Analyse, TakeLesson, To
from tictacdice.ui.games.registry import titles_of, views_of
from tictacdice.ui.pages.learn.board_and_card import BoardAndCard
from tictacdice.ui.pages.learn.dots import Dots
from tictacdice.ui.pages.learn.first_rule import FirstRule
from tictacdice.ui.pages.learn.words import lesson_link, long_date
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.layouts import Item
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.text import unmirrored
from tictacdice.ui.words.game import Reason
from tictacdice.ui.words.ideas import words_of_lesson
from tictacdice.ui.words.titles import joined, seat_name


def _empty_match(puzzle: Puzzle, origin: Origin | None) -> Match:
    """A position from a match keeps its opponent's name and its markers."""
    if origin is None:
        return puzzle.match("You", "Perfect")
    you, markers = origin.side, origin.match.record.markers
    return puzzle.match("You", seat_name(origin.match, 1 - you), (markers[you], markers[1 - you]))


class PuzzlePage(BoardAndCard):
    puzzles: PuzzleSession
    """Set by `open`."""

    def __init__(self, learn: Learn, worker: Worker, parent: QWidget) -> None:
        super().__init__(parent, tr("Puzzles"))
        self._learn, self._worker = learn, worker
        self._idea: Idea | None = None
        self.dots = Dots(self.card, PER_DAY)
        games = [(game, titles_of(game).short) for game in learn.practice.puzzle_source.games]
        self.games = Segments(self.card, tr("Game"), games)
        self.topics = Dropdown(self.card, tr("The idea to practise"))
        self.first_rule = FirstRule(self.card, learn.preferences)
        self.lesson = Link(self.card)
        self.worths = MoveWorths(self.card)
        self.analyse = Button(self, tr("Analysis board"), "A", 16)
        below: list[Item] = [self.lesson, (self.worths, 100)]
        self.fill([self.dots, self.games, self.topics], self.first_rule, below, [self.analyse])

        self.board.moved.connect(self._offer)
        self.board.remarked.connect(self._remark)
        self.dots.chosen.connect(self._turn_to)
        self.games.chosen.connect(self._switch_to)
        self.topics.activated.connect(self._switch_to)
        self.first_rule.go.connect(self.go)
        self.lesson.clicked.connect(self._open_lesson)
        self.worths.focused.connect(self._compare)
        self.button.clicked.connect(self._press)
        self.analyse.clicked.connect(self._analyse)
        learn.preferences.figures_toggled.connect(self._present)

    def open(self, puzzles: PuzzleSession) -> None:
        if hasattr(self, "puzzles"):
            self.puzzles.changed.disconnect(self._follow)
            self.puzzles.close()
            self.puzzles.deleteLater()
        self.puzzles = puzzles
        puzzles.setParent(self)
        puzzles.changed.connect(self._follow)
        self._present()

    def take_key(self, event: QKeyEvent) -> bool:
        if not (self.puzzles.answered and letter_of(event) == "a"):
            return super().take_key(event)
        if not is_held(event):
            self.analyse.click()
        return True

    def read_out(self) -> str:
        return "\n".join(filter(None, (super().read_out(), self.first_rule.text(), self.worths.text())))

    def board_text(self) -> str:
        return super().board_text() if self.puzzles.puzzle else ""

    def _follow(self) -> None:
        self._present()
        if not self.puzzles.answered:
            announce(self, self.read_out(), aloud=self.spoken())

    def _present(self) -> None:
        puzzles, puzzle = self.puzzles, self.puzzles.puzzle
        self._worker.cancel(self)
        self.game = puzzle.game if puzzle else self.game
        self._describe()
        # Whoever is walking through the games with the arrow keys keeps the focus.
        self.start_afresh(take_focus=not (self.games.isAncestorOf(self.focusWidget() or self) or puzzles.answered))
        self._offer_lesson(None)
        worths_shown = puzzles.answered and self._learn.preferences.shows_figures
        self.worths.setVisible(worths_shown)
        self.analyse.setVisible(worths_shown)
        if puzzle:
            self.board.open(views_of(puzzle.game), _empty_match(puzzle, puzzles.origin))
            self.board.present(puzzle.position, puzzle.roll, trying=puzzles.move is None, played=puzzles.move or 0)
            self.worths.present(self.board.words, 0, puzzles.ranked if worths_shown else [], puzzles.move)
        elif self.board.grids:
            self.board.present(self.board.words.match.opening)
        self._present_rule()
        if puzzles.answered and puzzles.move is not None:
            self.verdict.tell(puzzles, self.board.words)
            self.button.set_label(tr("Next", "a button: to the next step") if puzzles.has_next else tr("Done"))
            self.button.set_state(primary=True)
            self.detail.setText("")
            self._compare(puzzles.move)
            QTimer.singleShot(AFTER_PAINTING_MS, puzzles, puzzles.prepare)
        else:
            self.verdict.show_sentence(tr("Find the best move."))
            self.button.set_label(tr("Confirm"))
            self.button.set_state(available=False)
            self.detail.setText(explain(puzzles.problem) if puzzles.problem else tr("You have one try."))

    def _present_rule(self) -> None:
        if self.puzzles.answered and self.puzzles.solved:
            self.first_rule.note_solved()
        if self.puzzles.puzzle and not (self.puzzles.answered or self.puzzles.origin):
            self.first_rule.present(self.board.words)
        else:
            self.first_rule.hide()

    def _describe(self) -> None:
        puzzles, heading, note = self.puzzles, tr("Puzzles"), ""
        title = titles_of(puzzles.puzzle.game).full if puzzles.puzzle else ""
        if isinstance(puzzles, DailySession):
            is_today = puzzles.day == self._learn.today
            heading, note = tr("Today’s five") if is_today else long_date(puzzles.day), title
            self.dots.present(puzzles.daily_log.results(puzzles.day), puzzles.place)
        elif isinstance(puzzles, MistakeSession):
            heading, note = tr("Your slips"), joined(title, tr("%n to go", "", puzzles.mistakes.outlook.due))
        elif isinstance(puzzles, EndlessSession):
            note = tr("Your rating: {rating} ({change})") if puzzles.gain else tr("Your rating: {rating}")
            change = unmirrored(f"{puzzles.gain:+}".replace("-", "−"))
            note = note.format(rating=puzzles.puzzle_source.rating(puzzles.game), change=change)
            note = note if self._learn.preferences.shows_figures else title
            self.games.choose(puzzles.game)
            self.topics.clear()
            self.topics.addItem(tr("Any idea", "puzzles on whatever idea"), "")
            for idea in puzzle_ideas(puzzles.game):
                self.topics.addItem(words_of_lesson(idea).name, idea.value)
            self.topics.choose(puzzles.topic or "")
        self.dots.setVisible(isinstance(puzzles, DailySession))
        self.games.setVisible(isinstance(puzzles, EndlessSession))
        has_topics = isinstance(puzzles, EndlessSession) and len(puzzle_ideas(puzzles.game)) > 1
        self.topics.setVisible(has_topics and not puzzles.answered)
        self.heading.setText(heading)
        self.note.setText(note)

    def _offer(self, move: Move) -> None:
        """There is one try, so no slip of the finger plays a move."""
        self.board.hide_cursor()
        self.say(tr("Confirm to play {move}.").format(move=self.board.words.cells(move)))
        self.button.set_state(primary=True)

    def _remark(self, sentence: str) -> None:
        self.say(sentence)
        self.button.set_state(available=self._picked() is not None, primary=True)

    def _picked(self) -> Move | None:
        puzzle, picked = self.puzzles.puzzle, self.board.selection
        return picked if puzzle and picked in puzzle.rules.moves(puzzle.position, puzzle.roll) else None

    def _press(self) -> None:
        if not self.puzzles.answered:
            if (move := self._picked()) is not None:
                self.puzzles.answer(move)
            elif not self.puzzles.problem:
                self.ask_for_a_move()
        elif self.puzzles.has_next:
            self.puzzles.advance()
        else:
            self.go.emit(To.BACK)

    def _compare(self, move: Move) -> None:
        """With the best move. One of the best is compared with the move of the match, if there was one."""
        puzzle, ranked = self.puzzles.puzzle, self.puzzles.ranked
        self._worker.cancel(self)
        if puzzle:
            question = puzzle.question(ranked, move)
            if question.played is None:
                question = replace(question, played=self.puzzles.earlier_move)
            self.board.present(puzzle.position, puzzle.roll, played=move, best=question.better)
            self._worker.submit(Priority.ADVICE, partial(self.board.words.compare, question), self._explain, self)

    def _explain(self, reason: Reason | Problem) -> None:
        reason = Reason(lead=explain(reason)) if isinstance(reason, Problem) else reason
        first = not self.detail.text()
        self._offer_lesson(reason.idea)
        self.board.point_out(reason)
        why = reason.told(figures=self._learn.preferences.shows_figures)
        if not why and self.puzzles.solved:
            why = tr("Well spotted!")
        self.detail.setText(why)
        announce(self, f"{self.verdict.text()} {why}".strip() if first else why)

    def _turn_to(self, place: int) -> None:
        if isinstance(self.puzzles, DailySession):
            self.puzzles.turn_to(place)

    def _switch_to(self) -> None:
        if isinstance(self.puzzles, EndlessSession):
            self.puzzles.switch_to(self.games.value, Idea(self.topics.value) if self.topics.value else None)

    def _offer_lesson(self, idea: Idea | None) -> None:
        self._idea = idea if idea and idea in lessons_of(self.game) else None
        self.lesson.set_label(lesson_link(self._idea) if self._idea else "")
        self.lesson.setVisible(self._idea is not None)

    def _open_lesson(self) -> None:
        if self._idea:
            self.go.emit(TakeLesson(lessons_of(self.game)[self._idea]))

    def _analyse(self) -> None:
        if puzzle := self.puzzles.puzzle:
            self.go.emit(Analyse(self.board.words.match, puzzle.position, puzzle.roll))
