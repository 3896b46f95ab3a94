"""The review: how much of a result was dice, and how much was play."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.review import account_for, slip_of
from tictacdice.model.analysis.reviewer import Reviewer
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Analyse, To
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.review.balance import Balance
from tictacdice.ui.pages.review.chart import ChancesChart
from tictacdice.ui.pages.review.turn import TurnPanel
from tictacdice.ui.pages.review.words import accuracy_text, verdict
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button, Toggle
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage


class ReviewPage(ScrollingPage):
    def __init__(
        self, archive: Archive, preferences: Preferences, worker: Worker, notices: Notices, parent: QWidget
    ) -> None:
        super().__init__(parent, tr("Review", "the page that looks back at a match"))
        body, self._preferences = self.content, preferences
        self.reviewer = Reviewer(worker, archive, Priority.REVIEW, self)
        self.headline = Label(body, 26, bold=True, wrap=True)
        self.verdict = Label(body, 15, dim=True, wrap=True)
        self.balance = Balance(body)
        self.accuracy = Label(body, 14, dim=True, wrap=True)
        self.simple = Toggle(body, tr("Keep it simple: no percentages, grades or streaks"))
        self.chart = ChancesChart(body)
        self.panel = TurnPanel(worker, notices, body)
        self.fair = Button(body, tr("Are the dice fair?"), size=14)
        title = row((self.headline, 1), self.fair)
        left = column(title, self.verdict, self.balance, (self.chart, 1), self.accuracy, self.simple, gap=10)
        self.fill(row((left, 4), (self.panel, 3), gap=16, folds=True))
        self.selected: int | None = None
        self._wanted: int | None = None
        self._entry: Entry | None = None

        self.reviewer.progressed.connect(self._fill)
        self.chart.picked.connect(self._choose)
        self.panel.previous.clicked.connect(self._previous)
        for button in (self.panel.previous, self.panel.next):
            button.clicked.connect(self._bring_turn_into_view)
        self.panel.next.clicked.connect(self._next)
        self.panel.analyse.clicked.connect(self._analyse)
        self.chart.stepped.connect(self._step)
        self.simple.clicked.connect(self._switch_simple)
        preferences.changed.connect(self._follow_choice)
        self.fair.clicked.connect(self._show_fair_dice)

    def open(self, entry: Entry, turn: int | None = None) -> None:
        self._words, self.game, self._wanted = words_for(entry.match), entry.match.record.game, turn
        self.chart.open(self._words)
        self.selected = None
        self._entry = entry
        self.headline.setText(self._words.result())
        self.panel.open(self._words)
        self.area.verticalScrollBar().setValue(0)
        self.reviewer.start(entry)
        self._follow_choice()

    def take_key(self, event: QKeyEvent) -> bool:
        grades, here = self.reviewer.grades, self.selected or 0
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        beyond = range(here + step, len(grades) if step > 0 else -1, step) if step and grades else ()
        targets = {
            Qt.Key.Key_Left: here - 1,
            Qt.Key.Key_Right: here + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(grades) - 1,
        }
        target = (
            next((i for i in beyond if slip_of(grades[i].loss)), here) if step else targets.get(Qt.Key(event.key()))
        )
        if target is not None:
            self._choose(target)
        elif self.panel.take_key(event):
            self.area.ensureWidgetVisible(self.panel, 0, 0)
        else:
            return super().take_key(event)
        return True

    def read_out(self) -> str:
        return " ".join(
            [
                f"{self.headline.text()}.",
                self.verdict.text(),
                self.balance.text(),
                self.accuracy.text(),
                self.panel.read_out(),
            ]
        )

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Where the page must scroll, only the chart steps."""
        if not self.area.verticalScrollBar().maximum():
            self.chart.wheelEvent(event)

    def _switch_simple(self) -> None:
        self._preferences.update(simple=self.simple.isChecked())

    def _follow_choice(self) -> None:
        if self._entry is None:
            return
        figures = self._preferences.shown_in(self._entry).figures
        self.simple.setChecked(not figures)
        self.simple.setVisible(not self._preferences.another_keeps_it_simple(self._entry))
        self.panel.figures = self.chart.figures = figures
        self.panel.analyse.setVisible(figures)
        if self.selected is not None:
            self._select(self.selected, chosen=self.panel.touched and self.isVisible())
        self._fill()

    def _fill(self) -> None:
        reviewer, words = self.reviewer, self._words
        grades, start, home = reviewer.grades, reviewer.start_score, words.seating.home
        account = account_for(home, start, grades) if start is not None and reviewer.done else None
        self.balance.present(words, account)
        self.accuracy.say(accuracy_text(words, grades) if account and self.panel.figures else "")
        if reviewer.problem:
            self.verdict.setText(explain(reviewer.problem))
        elif not words.match.turns:
            self.verdict.setText(tr("No turn has been played yet."))
        elif account:
            self.verdict.setText(verdict(account, grades, words, figures=self.panel.figures))
            announce(self, f"{self.headline.text()}. {self.verdict.text()} {self.balance.text()}")
        else:
            progress = tr("Working it out: {done} of %n turn(s) graded…", "", len(words.match.turns))
            self.verdict.setText(progress.format(done=len(grades)))
        if grades and reviewer.done and not self.panel.touched:
            self._select(self._most_telling() if self._wanted is None else self._wanted)
        else:
            self._draw_chart()

    def _most_telling(self) -> int:
        """A person's costliest move, or the last turn if they gave nothing away."""
        grades, local = self.reviewer.grades, self._words.match.seating.local
        return max(range(len(grades)), key=lambda i: (grades[i].loss * local[grades[i].turn.player], i))

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self.reviewer.grades) and index != self.selected:
            self._select(index, chosen=True)

    def _select(self, index: int, *, chosen: bool = False) -> None:
        self.selected = index
        self.panel.present(index + 1, self.reviewer.grades[index], chosen=chosen)
        self._draw_chart()

    def _draw_chart(self) -> None:
        start = self.reviewer.start_score
        home_start = 1 - start if start is not None and self._words.seating.home else start
        self.chart.present(home_start, self.reviewer.grades, self.selected)
        self.panel.previous.set_state(available=bool(self.selected))
        self.panel.next.set_state(available=(self.selected or 0) + 1 < len(self.reviewer.grades))

    def _step(self, turns: int) -> None:
        self._choose(max(0, min((self.selected or 0) + turns, len(self.reviewer.grades) - 1)))

    def _previous(self) -> None:
        self._step(-1)

    def _next(self) -> None:
        self._step(1)

    def _bring_turn_into_view(self) -> None:
        """In a narrow window the board lies below the fold."""
        if look.narrow:
            self.area.verticalScrollBar().setValue(self.panel.y())

    def _analyse(self) -> None:
        match, grade = self._words.match, self.panel.grade
        self.go.emit(Analyse(match, grade.turn.before, grade.turn.roll) if grade else Analyse(match, match.opening))

    def _show_fair_dice(self) -> None:
        self.go.emit(To.FAIR_DICE)
