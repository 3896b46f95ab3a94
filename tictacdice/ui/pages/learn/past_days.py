"""The calendar, and the five of the day that is picked in it."""

from datetime import date

from PySide6.QtWidgets import QWidget

from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn.hub import Learn
from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.learn.five_card import FiveCard
from tictacdice.ui.pages.learn.month import Month
from tictacdice.ui.widgets.label import Card
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage


class PastDaysPage(ScrollingPage):
    def __init__(self, learn: Learn, worker: Worker, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent, tr("Past days", "the calendar of the daily puzzles"))
        self._learn = learn
        both = QWidget(self.content)
        calendar = Card(both)
        self.month = Month(calendar, learn.daily_log)
        calendar.setLayout(column(self.month, margin=15))
        self.five = FiveCard(both, learn, worker, notices)
        both.setLayout(row((calendar, 1), (self.five, 1), gap=16, folds=True))
        self.fill_centred(both, 760)
        self.default_action = self.five.button.click
        self.five.go.connect(self.go)
        self.month.chosen.connect(self._turn_to)
        learn.changed.connect(self._present)
        self._present()

    def introduction(self) -> str:
        return self.five.text()

    read_out = introduction

    def _turn_to(self, day: date) -> None:
        self.five.turn_to(day)
        self._present()

    def _present(self) -> None:
        self.month.present(self.five.day, self._learn.today)
