"""Today's five, or those of a day picked in the calendar."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tictacdice.engine.daily import PER_DAY, five_of
from tictacdice.engine.errors import Problem
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn import clock
from tictacdice.model.learn.hub import Learn
from tictacdice.model.learn.puzzle_sessions import DailySession
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Solve, To
from tictacdice.ui.pages.learn.cards import SmallCard
from tictacdice.ui.pages.learn.dots import Dots
from tictacdice.ui.pages.learn.words import long_date, score_of, shared_result, streak_text
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.link import Link


class FiveCard(SmallCard):
    go = Signal(object)

    def __init__(self, parent: QWidget, learn: Learn, worker: Worker, notices: Notices) -> None:
        super().__init__(parent, "", "")
        self._learn, self._worker, self._notices = learn, worker, notices
        self._other_day: date | None = None
        self.dots = Dots(self, PER_DAY)
        self.streak = Label(self, 14, bold=True, wrap=True)
        self.copy = Link(self, tr("Copy result"))
        self.footer = row(self.copy, None, gap=8)
        self.button.set_state(primary=True)
        self.fill(self.dots, self.sentence, self.streak, self.footer)

        self.button.clicked.connect(self._press)
        self.copy.clicked.connect(self._copy_result)
        self.dots.chosen.connect(self._open)
        learn.changed.connect(self.present)
        learn.preferences.figures_toggled.connect(self.present)
        self.present()

    @property
    def day(self) -> date:
        return self._other_day or self._learn.today

    def turn_to(self, day: date) -> None:
        self._other_day = None if day == self._learn.today else day
        self.present()

    def present(self) -> None:
        day, today, results = self.day, self._learn.today, self._learn.daily_log.results(self.day)
        self.heading.setText(tr("Today’s five") if day == today else long_date(day))
        self.dots.present(results, results.index(None) if None in results else None)
        self.streak.say(streak_text(self._streak()))
        self.copy.setVisible(None not in results)
        if None not in results:
            self.button.set_label(tr("Play a match", "a button: go to the game"))
            more = tr("There are five more tomorrow.") if day == today else ""
            self.sentence.setText(f"{score_of(results)} {more}".strip())
            return
        self.button.set_label(
            tr("Start") if set(results) == {None} else tr("Resume", "a button: take up what was left unfinished")
        )
        if day < today and self._learn.preferences.shows_figures:
            self.sentence.setText(tr("You can catch up, but it does not add to your days in a row."))
        else:
            self.sentence.setText(tr("The same five puzzles for everyone."))

    def _streak(self) -> int:
        return self._learn.daily_log.streak(clock.now()) if self._learn.preferences.shows_figures else 0

    def _press(self) -> None:
        """It does what its label says, also when a new day has begun unseen."""
        if None not in self._learn.daily_log.results(self.day):
            self.go.emit(To.PLAY)
            return
        self._learn.look_at_clock()
        results = self._learn.daily_log.results(self.day)
        self._open(results.index(None) if None in results else 0)

    def _copy_result(self) -> None:
        results = self._learn.daily_log.results(self.day)
        on_time = all(answer and answer.on_time for answer in self._learn.daily_log.answers(self.day))
        recent = on_time and (self._learn.today - self.day).days <= 1
        streak = self._streak() if recent else 0
        QGuiApplication.clipboard().setText(shared_result(self.day, results, streak))
        self._learn.look_at_clock()
        self.sentence.setText(tr("Copied. It gives no answer away."))
        announce(self, self.sentence.text())

    def _open(self, place: int) -> None:
        try:
            five = five_of(self.day.toordinal())
        except Problem as problem:
            self._notices.post(Topic.SOLVER, explain(problem))
            return
        puzzles = DailySession(self._worker, self._learn.daily_log, self.day, five)
        puzzles.turn_to(place)
        self.go.emit(Solve(puzzles))
