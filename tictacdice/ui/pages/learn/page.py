"""The front page of Learn."""

from datetime import timedelta

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.lessons import Lesson, lessons_of
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn import clock
from tictacdice.model.learn.grading import AFTER_PAINTING_MS
from tictacdice.model.learn.hub import Learn
from tictacdice.model.learn.performance import performance_of
from tictacdice.model.learn.puzzle_sessions import EndlessSession, MistakeSession
from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.timers import single_shot
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Analyse, Solve, TakeLesson, To, YourPlay
from tictacdice.ui.pages.learn.cards import LevelCard, MistakesCard, PuzzlesCard
from tictacdice.ui.pages.learn.five_card import FiveCard
from tictacdice.ui.pages.learn.lessons_card import LessonsCard
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.widgets.scrolling import ScrollingPage


class LearnPage(ScrollingPage):
    def __init__(self, learn: Learn, model: MatchModel, worker: Worker, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent, tr("Learn", "a tab: puzzles and practice"))
        self._model, self._worker = model, worker
        self._learn, self._practice = learn, learn.practice
        self._wake_at = 0
        self._usual = ""
        """The game of the latest answer, or else the one in play. The page turns to it when it changes."""
        body = self.content
        self.five = FiveCard(body, learn, worker, notices)
        self.past_days = Link(self.five, tr("Past days", "the calendar of the daily puzzles"))
        self.five.footer.insertWidget(0, self.past_days)
        self.setTabOrder(self.past_days, self.five.copy)
        self.puzzles, self.mistakes, self.play = PuzzlesCard(body), MistakesCard(body), LevelCard(body)
        self.lessons = LessonsCard(body, self._practice.puzzle_source)
        self.analyse = Link(body, tr("Analysis board"))
        practice = row((self.puzzles, 1), (self.mistakes, 1), gap=16)
        top = row((self.five, 1), (practice, 2), (self.play, 1), gap=16, folds=True)
        top.folds_when_low = True
        self.fill(column((top, 1), column(self.lessons, row(self.analyse, None), gap=2), gap=16))

        # One beat, at midnight or when a mistake is due, and only while this page shows.
        self.alarm = single_shot(self, learn.look_at_clock)
        self.alarm.setTimerType(Qt.TimerType.PreciseTimer)
        learn.looked_at_clock.connect(self._catch_up)
        self.default_action = self.five.button.click
        self.five.go.connect(self.go)
        self.past_days.clicked.connect(self._open_past_days)
        self.puzzles.button.clicked.connect(self._open_puzzles)
        self.puzzles.lesson.clicked.connect(self._open_missed_lesson)
        self.mistakes.button.clicked.connect(self._open_mistakes)
        self.play.button.clicked.connect(self._open_play)
        self._practice.grading.finished.connect(self._look_ahead)
        self.lessons.games.chosen.connect(self._follow_choice)
        self.lessons.chosen.connect(self._open_lesson)
        self.analyse.clicked.connect(self._analyse)
        self._practice.changed.connect(self._present)
        self._practice.missed_ideas.changed.connect(self._present_ideas)
        learn.preferences.figures_toggled.connect(self._present_ideas)

    @property
    def chosen_game(self) -> str:
        """Of the lessons, the puzzles and the level."""
        return self.lessons.games.value

    def showEvent(self, event: QShowEvent) -> None:
        self._learn.look_at_clock()
        usual = self._practice.puzzle_source.game_or(self._model.state.match.record.game)
        if usual != self._usual:
            self._usual = usual
            self.lessons.games.choose(usual)
        self._practice.watch(True)
        QTimer.singleShot(AFTER_PAINTING_MS, self, self._look_ahead)

    def hideEvent(self, event: QHideEvent) -> None:
        self.alarm.stop()
        self._wake_at = 0
        self._practice.watch(False)

    def introduction(self) -> str:
        return self.five.text()

    def read_out(self) -> str:
        cards = self.five, self.puzzles, self.mistakes, self.play, self.lessons
        return "\n".join(card.text() for card in cards if not card.isHidden())

    def _look_ahead(self) -> None:
        if self.isVisible():
            self._practice.puzzle_source.seek(self.chosen_game)
            self._practice.missed_ideas.count(self.chosen_game)

    def _follow_choice(self) -> None:
        self._present()
        self._look_ahead()

    def _catch_up(self) -> None:
        """The alarm does not count while the computer sleeps, nor know that its clock was set."""
        if self._wake_at and clock.now().timestamp() >= self._wake_at:
            self._practice.reload()
        elif self._wake_at:
            self._set_alarm()

    def _set_alarm(self) -> None:
        now = clock.now()
        midnight = clock.start_of(now.date() + timedelta(days=1))
        self._wake_at = min(midnight, self._practice.mistakes.outlook.next_due or midnight)
        self.alarm.start(round(1000 * max(1, self._wake_at - now.timestamp())))

    def _present(self) -> None:
        practice, game = self._practice, self.chosen_game
        self.play.present(game, performance_of(game, practice.own), practice.grading.left)
        self.mistakes.present(practice.mistakes.outlook, available=bool(practice.mistakes.due))
        self._present_ideas()
        self._set_alarm()

    def _present_ideas(self) -> None:
        game = self.chosen_game
        missed = self._practice.missed_ideas.most.get(game)
        figures = self._learn.preferences.shows_figures
        self.puzzles.present(game, self._practice.puzzle_source.rating(game) if figures else None, missed)
        self.play.setVisible(figures)
        self.analyse.setVisible(figures)
        self.lessons.present(missed)

    def _open_past_days(self) -> None:
        self.go.emit(To.PAST_DAYS)

    def _open_mistakes(self) -> None:
        if not self._practice.mistakes.due:
            announce(self, self.mistakes.sentence.text())
            return
        puzzles = MistakeSession(self._worker, self._practice.mistakes)
        puzzles.advance()
        self.go.emit(Solve(puzzles))

    def _open_puzzles(self) -> None:
        puzzles = EndlessSession(self._worker, self._practice.puzzle_source, self.chosen_game)
        puzzles.advance()
        self.go.emit(Solve(puzzles))

    def _open_play(self) -> None:
        if self.play.button.available:
            self.go.emit(YourPlay(self.chosen_game))
        else:
            announce(self, self.play.sentence.text())

    def _open_missed_lesson(self) -> None:
        if missed := self._practice.missed_ideas.most.get(self.chosen_game):
            self._open_lesson(lessons_of(self.chosen_game)[missed])

    def _open_lesson(self, lesson: Lesson) -> None:
        self.go.emit(TakeLesson(lesson))

    def _analyse(self) -> None:
        self.go.emit(Analyse())
