"""Today's five, or those of a day picked in the calendar."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tictacdice.model.learn import clock
from tictacdice.model.learn.hub import Learn
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.pages.learn.dots import Dots
from tictacdice.ui.pages.learn.month import Month
from tictacdice.ui.pages.learn.words import long_date, score_of, shared_result, streak_text
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row


class FiveCard(Card):
    opened = Signal(object, int)
    """A day, and the place of one of its five."""

    def __init__(self, parent: QWidget, learn: Learn) -> None:
        super().__init__(parent)
        self._learn = learn
        self._other_day: date | None = None
        self.heading = Label(self, 24, bold=True, wrap=True)
        self.date = Label(self, 13.5, dim=True, wrap=True)
        self.dots = Dots(self)
        self.sentence = Label(self, 15, wrap=True)
        self.streak = Label(self, 17, bold=True, wrap=True)
        self.button = Button(self, key=tr("Space"), size=16)
        self.button.set_state(primary=True)
        self.month = Month(self, learn.daily_log)
        top = column(self.heading, self.date, gap=2)
        text = column(top, None, self.dots, self.sentence, None, self.streak, self.button, gap=10, margin=5)
        self.setLayout(row((text, 1), self.month, gap=18, margin=15, folds=True))

        self.button.clicked.connect(self._press)
        self.dots.chosen.connect(self._open)
        self.month.chosen.connect(self.turn_to)
        learn.changed.connect(self.present)
        self.present()

    @property
    def day(self) -> date:
        return self._other_day or self._learn.today

    def text(self) -> str:
        return "\n".join(label.text() for label in (self.heading, self.date, self.sentence, self.streak))

    def turn_to(self, day: date) -> None:
        self._other_day = None if day == self._learn.today else day
        self.present()

    def present(self) -> None:
        day, today, results = self.day, self._learn.today, self._learn.daily_log.results(self.day)
        self.heading.setText(tr("Today’s five") if day == today else tr("Another day’s five"))
        self.date.setText(long_date(day))
        self.dots.present(results, results.index(None) if None in results else None)
        self.streak.say(streak_text(self._learn.daily_log.streak(clock.now())))
        self.month.present(day, today)
        if None not in results:
            self.button.set_label(tr("Copy result"))
            more = tr("There are five more tomorrow.") if day == today else ""
            self.sentence.setText(f"{score_of(results)} {more}".strip())
            return
        self.button.set_label(tr("Start", "a button: begin") if set(results) == {None} else tr("Carry on"))
        if day < today:
            self.sentence.setText(tr("You can catch up, but it does not add to your days in a row."))
        else:
            self.sentence.setText(tr("Find the best move in five positions, from easy to hard. The same for everyone."))

    def _press(self) -> None:
        self._learn.look_at_clock()
        results = self._learn.daily_log.results(self.day)
        if None in results:
            self._open(results.index(None))
            return
        on_time = all(answer and answer.on_time for answer in self._learn.daily_log.answers(self.day))
        recent = on_time and (self._learn.today - self.day).days <= 1
        streak = self._learn.daily_log.streak(clock.now()) if recent else 0
        QGuiApplication.clipboard().setText(shared_result(self.day, results, streak))
        self.sentence.setText(tr("Copied. It gives no answer away."))
        announce(self, self.sentence.text())

    def _open(self, place: int) -> None:
        self.opened.emit(self.day, place)
