"""The choices on the Print page: which sheet, how many, and on what paper."""

from datetime import date
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QDate, Signal
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzle_search import puzzle_ideas
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.printing.document import MOST_COPIES
from tictacdice.ui.pages.printing.paper_size import PAPER_SIZES, name_of, paper_size
from tictacdice.ui.pages.printing.registry import SHEET_KINDS, Asks, Order
from tictacdice.ui.widgets.button import Disclosure, Toggle
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Card
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.stepper import Stepper
from tictacdice.ui.words.ideas import words_of_lesson

_DAILY = "daily"


class PrintForm(Card):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._seed, self._form = "", Form(stacked=True)
        self.printers_paper: QPageSize | None = None
        kinds = [(key, kind.title()) for key, kind in SHEET_KINDS.items()]
        self.kind = Segments(self, tr("Sheet", "a worksheet"), kinds)
        games = [(game, titles_of(game).short) for game in GAMES]
        self.games = Segments(self, tr("Game"), [*games, (_DAILY, tr("A day’s five", "the five puzzles of one day"))])
        self.idea = Dropdown(self, tr("Idea"))
        grades = tr("Easy", "a worksheet"), tr("Medium", "a worksheet"), tr("Hard", "a worksheet")
        self.grade = Segments(self, tr("How hard"), [(str(number), title) for number, title in enumerate(grades)])
        self.day, self.copies = QDateEdit(), QSpinBox()
        self.copies.setRange(1, MOST_COPIES)
        self._day_row = Stepper(self, tr("Day"), self.day)
        copies_row = Stepper(self, tr("Copies", "how many sheets to print"), self.copies)
        self.different = Toggle(self, tr("Make each copy different"))
        self.unfolded = Disclosure(self)
        sizes = [(name, name_of(paper_size(name))) for name in PAPER_SIZES]
        self.paper = Dropdown(self, tr("Paper size"), [("", tr("Automatic", "paper size")), *sizes])
        self.blank_backs = Toggle(self, tr("Blank backs in a PDF, for two-sided printing"))
        self.blank_backs.setChecked(True)
        for control in (self.kind, self.games, self.idea, self._day_row, self.grade, copies_row):
            self._form.add(control)
        for unlabelled in (self.different, self.unfolded, self.paper, self.blank_backs):
            self._form.add(unlabelled, labelled=False)
        self.setLayout(column(self._form, None, margin=16))
        for segments in (self.kind, self.games):
            segments.chosen.connect(self._offer_ideas)
        for signal in (self.grade.chosen, self.idea.activated, self.day.dateChanged, self.copies.valueChanged):
            signal.connect(self._adapt)
        for signal in (self.paper.activated, self.different.clicked, self.unfolded.clicked, self.blank_backs.clicked):
            signal.connect(self._adapt)

    @property
    def order(self) -> Order:
        """It holds only the choices that are shown."""
        asks = self._asks
        order = Order(
            self._seed,
            self.kind.value,
            self.games.value if Asks.GAME in asks and Asks.DAY not in asks else "dice",
            int(self.grade.value) if Asks.GRADE in asks else 0,
            Idea(self.idea.value) if Asks.IDEA in asks and self.idea.value else None,
            cast(date, self.day.date().toPython()) if Asks.DAY in asks else None,
            self.copies.value(),
        )
        asked = Asks.WHETHER_ALIKE in asks
        varies = self.different.isChecked() if asked else SHEET_KINDS[order.kind].always_varies(order)
        return replace(order, alike=not varies)

    @property
    def can_renew(self) -> bool:
        return Asks.WHETHER_ALIKE in self._asks or not self.order.alike

    @property
    def pdf_paper(self) -> QPageSize:
        return paper_size(self.paper.value)

    @property
    def likely_paper(self) -> QPageSize:
        """That of the default button."""
        return self.printers_paper if self.printers_paper and not self.paper.value else self.pdf_paper

    def open(self, game: str) -> None:
        self._seed = new_seed()
        self.games.choose(game)
        self.day.setDate(QDate.currentDate())
        self._offer_ideas()

    def renew(self) -> None:
        self._seed = new_seed()
        self._adapt()

    def follow_printer(self, paper: QPageSize | None) -> None:
        self.printers_paper = paper
        self._adapt()

    @property
    def _asks(self) -> Asks:
        """A day's five leave nothing else to choose."""
        asks = SHEET_KINDS[self.kind.value].asks
        return Asks.GAME | Asks.DAY if Asks.DAY in asks and self.games.value == _DAILY else asks & ~Asks.DAY

    def _offer_ideas(self) -> None:
        asks = SHEET_KINDS[self.kind.value].asks
        games = [name for name in GAMES if Asks.IDEA not in asks or puzzle_ideas(name)]
        self.games.offer([*games, _DAILY] if Asks.DAY in asks else games)
        self.idea.clear()
        self.idea.addItem(tr("Any idea", "puzzles on whatever idea"), "")
        for idea in puzzle_ideas(self.games.value) if self.games.value in GAMES else ():
            self.idea.addItem(words_of_lesson(idea).name, idea.value)
        self._adapt()

    def _adapt(self) -> None:
        rows = {
            self.games: Asks.GAME,
            self.idea: Asks.IDEA,
            self._day_row: Asks.DAY,
            self.grade: Asks.GRADE,
            self.different: Asks.WHETHER_ALIKE,
        }
        for control, choice in rows.items():
            self._form.show_row(control, choice in self._asks)
        for folded in (self.paper, self.blank_backs):
            self._form.show_row(folded, self.unfolded.isChecked())
        likely, pdf = self.likely_paper, self.pdf_paper
        paper = tr("Paper: {size}") if likely.isEquivalentTo(pdf) else tr("Paper: {size}, or {other} in a PDF")
        self.unfolded.set_label(paper.format(size=name_of(likely), other=name_of(pdf)))
        self.changed.emit()
