"""The review: how much of a result was dice, and how much was play."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from tictacdice.engine.review import account_for, slip_of
from tictacdice.model.analysis.reviewer import Reviewer
from tictacdice.model.analysis.worker import Priority
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.review.chart import ChancesChart
from tictacdice.ui.pages.review.turn import TurnPanel
from tictacdice.ui.pages.review.words import in_points, signed, sum_text, verdict
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, place, place_all, rows
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.charts import Figure
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage


class ReviewPage(ScrollingPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.host, tr("Review"))
        session, body = navigator.session, self.content
        self.reviewer = Reviewer(session.worker, session.archive, Priority.REVIEW, self)
        self.headline = Label(body, 26, bold=True)
        self.verdict = Label(body, 15, dim=True, wrap=True)
        self.figures = [Figure(body) for _ in range(3)]
        self.chart = ChancesChart(body)
        self.panel = TurnPanel(body)
        self.fair = Button(body, tr("Are the dice fair?"), size=14)
        self.selected: int | None = None
        self._chosen_by_player = False

        self.reviewer.progressed.connect(self._fill)
        self.chart.picked.connect(self._choose)
        self.panel.previous.clicked.connect(self._previous)
        self.panel.next.clicked.connect(self._next)
        self.fair.clicked.connect(navigator.fair_dice)

    def open(self, entry: Entry) -> None:
        self._words, self.family = words_for(entry.match), entry.match.rules.family
        self.selected, self._chosen_by_player = None, False
        self.headline.setText(self._words.result())
        self.panel.open(self._words)
        self.area.verticalScrollBar().setValue(0)
        self.reviewer.start(entry)
        self._fill()

    def take_key(self, event: QKeyEvent) -> bool:
        grades, here = self.reviewer.grades, self.selected or 0
        slips = [index for index, grade in enumerate(grades) if slip_of(grade.loss)]
        target = {
            Qt.Key.Key_Left: here - 1,
            Qt.Key.Key_Right: here + 1,
            Qt.Key.Key_Up: max((index for index in slips if index < here), default=here),
            Qt.Key.Key_Down: min((index for index in slips if index > here), default=here),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(grades) - 1,
        }.get(Qt.Key(event.key()))
        if target is not None:
            self._choose(target)
        elif letter_of(event) == "t" or (event.key() == Qt.Key.Key_Escape and self.panel.trying):
            if not is_held(event):
                self.panel.toggle_retry()
                self.area.ensureWidgetVisible(self.panel, 0, 0)
        else:
            return self.panel.take_key(event) or super().take_key(event)
        return True

    def read_out(self) -> str:
        return " ".join([f"{self.headline.text()}.", self.verdict.text(), self.panel.read_out()])

    def needed_height(self) -> float:
        return sum(self._narrow_heights()) + 5 * look.gap if look.narrow else look.line(250) + 300

    def arrange_content(self, box: QRectF) -> None:
        if look.narrow:
            headline, text, figures, chart, panel, fair = rows(box, self._narrow_heights(), look.gap)
        else:
            left, panel = columns(box, [REST, max(320, box.width() * 0.345)], look.gap)
            top, figures, chart = rows(
                left, [max(look.target, look.line(40)) + look.line(44), look.line(100), REST], look.gap * 0.8
            )
            title, text = rows(top, [REST, look.line(44)])
            headline, fair = columns(title, [REST, self.fair.wanted_width()], look.gap)
        place_all((self.headline, self.verdict, self.chart, self.panel), (headline, text, chart, panel))
        place(self.fair, centred(fair, fair.width(), look.target))
        place_all(self.figures, columns(figures, [REST] * 3, look.gap * 0.8))
        self.panel.arrange()

    def _narrow_heights(self) -> list[float]:
        panel = look.line(190) + look.target + max(290, look.px(290))
        return [look.line(32), look.line(60), look.line(112), look.line(200), panel, look.target]

    def _fill(self) -> None:
        reviewer, words = self.reviewer, self._words
        grades, start = reviewer.grades, reviewer.start_score
        points = in_points(account_for(0, start, grades)) if start is not None and reviewer.done else None
        values = [signed(v) for v in (points.luck, -points.given, points.received)] if points else ["…"] * 3
        own, other = (
            tr("Your moves") if words.is_you(side) else tr("{name}’s moves").format(name=words.brief_name(side))
            for side in (0, 1)
        )
        remarks = (
            tr("luck, on both sides"),
            tr("given away"),
            words.about(0, tr("handed to you"), tr("handed to {name}")),
        )
        for figure, *parts in zip(self.figures, (tr("Dice"), own, other), values, remarks, strict=True):
            figure.present(*parts)
        self.chart.remark = sum_text(points) if points else ""
        if reviewer.problem:
            self.verdict.setText(explain(reviewer.problem))
        elif not words.match.turns:
            self.verdict.setText(tr("No turn has been played yet."))
        elif points:
            self.verdict.setText(verdict(points, words))
            announce(self, f"{self.headline.text()}. {self.verdict.text()}")
        else:
            progress = tr("Working it out: {done} of %n turn(s) graded…", "", len(words.match.turns))
            self.verdict.setText(progress.format(done=len(grades)))
        if grades and not self._chosen_by_player and not self.panel.trying:
            self._select(self._most_telling() if reviewer.done else len(grades) - 1)
        else:
            self._draw_chart()

    def _most_telling(self) -> int:
        """A person's costliest move, or the last turn if they gave nothing away."""
        grades, local = self.reviewer.grades, self._words.match.seating.local
        return max(range(len(grades)), key=lambda i: (grades[i].loss * local[grades[i].turn.player], i))

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self.reviewer.grades) and index != self.selected:
            self._chosen_by_player = True
            self._select(index)
            announce(self, f"{self.panel.title.text()}. {self.panel.comment.text()} {self.panel.ranked.text()}")

    def _select(self, index: int) -> None:
        self.selected = index
        self.panel.present(index + 1, self.reviewer.grades[index])
        self._draw_chart()

    def _draw_chart(self) -> None:
        self.chart.present(self._words, self.reviewer.start_score, self.reviewer.grades, self.selected)
        self.panel.previous.set_state(available=bool(self.selected))
        self.panel.next.set_state(available=(self.selected or 0) + 1 < len(self.reviewer.grades))

    def _previous(self) -> None:
        self._choose((self.selected or 0) - 1)

    def _next(self) -> None:
        self._choose((self.selected or 0) + 1)
