"""Choose a sheet, see it, and save it as a PDF."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QDate, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QPageSize, QPainter
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from tictacdice import APP_NAME
from tictacdice.engine.errors import Problem
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzle_search import puzzle_ideas
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.printing.document import MOST_COPIES, Kind, Order, page_size, preview, save_pdf
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns
from tictacdice.ui.widgets.button import Button, Toggle
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.progress import run_with_progress
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.stepper import Stepper
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.words.ideas import words_of_idea

AskWhere = Callable[[str, str, str, Callable[[Path], object]], None]
"""Is given a title, a filter, a name to suggest, and what to do with the file that is chosen."""
_DAILY = "daily"
_PREVIEW_PIXELS = 1400
_KEEP_SHAPE, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation


class Preview(Picture):
    least = (140, 200)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pages: list[QImage] = []

    def present(self, pages: list[QImage], text: str) -> None:
        self.pages = pages
        self.setText(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(look.line(self.least[0])), round(look.px(440 if look.narrow else 200)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not self.pages:
            draw_text(painter, box, self.text(), look.line(15), look.colours.dim, wrap=True)
            return
        # The answers show beside the sheet where both are still large enough to read.
        beside = box.width() > box.height() * 1.3
        pages = self.pages[: 1 + beside]
        for page, place in zip(pages, columns(box, [REST] * len(pages), look.gap), strict=True):
            ratio = self.devicePixelRatioF()
            shown = page.scaled((place.size() * ratio).toSize(), _KEEP_SHAPE, _SMOOTH)
            sheet = centred(place, shown.width() / ratio, shown.height() / ratio)
            painter.drawImage(sheet.toRect(), shown)
            draw_panel(painter, sheet, 2, None, look.colours.line)


class PrintPage(ScrollingPage):
    def __init__(self, worker: Worker, ask_where: AskWhere, parent: QWidget) -> None:
        super().__init__(parent, tr("Print"))
        self._worker, self._ask_where = worker, ask_where
        self._seed, self._saved = "", Path()
        self._previewed: Order | None = None
        card, self._form = Card(self.content), Form(stacked=True)
        kinds = {
            Kind.KIT: tr("A table kit", "rules, boards and a score sheet"),
            Kind.PUZZLES: tr("Puzzles"),
            Kind.WAYS: tr("Find every way"),
            Kind.ROLLS: tr("The 36 rolls"),
        }
        self.kind = Segments(card, tr("Sheet", "a worksheet"), list(kinds.items()))
        games = [(game, titles_of(game).short) for game in GAMES]
        self.games = Segments(card, tr("Game"), [*games, (_DAILY, tr("A day’s five", "the five puzzles of one day"))])
        self.idea = Dropdown(card, tr("Idea"))
        grades = tr("Easy", "a worksheet"), tr("Medium", "a worksheet"), tr("Hard", "a worksheet")
        self.grade = Segments(card, tr("How hard"), [(str(number), title) for number, title in enumerate(grades)])
        self.day, self.copies = QDateEdit(), QSpinBox()
        self.copies.setRange(1, MOST_COPIES)
        self._day_row, copies_row = (
            Stepper(card, tr("Day"), self.day),
            Stepper(card, tr("Copies", "how many sheets to print"), self.copies),
        )
        self.different = Toggle(card, tr("Make each copy different"))
        for control in (self.kind, self.games, self.idea, self._day_row, self.grade, copies_row):
            self._form.add(control)
        self._form.add(self.different, labelled=False)
        card.setLayout(column(self._form, None, margin=16))
        self.preview, self.note = Preview(self.content), Label(self, 13, dim=True, wrap=True)
        self.save, self.view = Button(self, tr("Save as PDF…"), size=17), Button(self, tr("Open the PDF"), size=17)
        self.renew = Button(self, tr("New ones", "a button: other puzzles or grids of the same kind"), size=17)
        self.save.set_state(primary=True)
        self.fill(row((card, 4), (self.preview, 3), gap=16, folds=True))
        self.pin_below(
            column(self.note, row((self.save, 1), (self.view, 1), (self.renew, 1), gap=8), gap=8), widest=680
        )
        self.default_action = self._choose_file
        for segments in (self.kind, self.games):
            segments.chosen.connect(self._offer_ideas)
        for signal in (self.grade.chosen, self.idea.activated, self.day.dateChanged, self.copies.valueChanged):
            signal.connect(self._adapt)
        self.different.clicked.connect(self._adapt)
        self.renew.clicked.connect(self._renew)
        self.save.clicked.connect(self._choose_file)
        self.view.clicked.connect(self._open_saved)

    @property
    def order(self) -> Order:
        kind, daily = Kind(self.kind.value), self.games.value == _DAILY
        order = Order(self._seed, kind, grade=int(self.grade.value), copies=self.copies.value())
        if kind is Kind.KIT:
            return replace(order, game=self.games.value, grade=0, alike=not GAMES[self.games.value].rules.deals_grid)
        if kind is Kind.PUZZLES and daily:
            return replace(order, day=cast(date, self.day.date().toPython()))
        if kind is Kind.PUZZLES:
            idea = self.idea.value
            order = replace(order, game=self.games.value, idea=Idea(idea) if idea else None)
        return replace(order, alike=not self.different.isChecked())

    def open(self, game: str) -> None:
        self._seed = new_seed()
        self.games.choose(game)
        self.day.setDate(QDate.currentDate())
        self._offer_ideas()

    def read_out(self) -> str:
        return f"{self.preview.text()} {self.note.text()}"

    def _offer_ideas(self) -> None:
        solved = [name for name in GAMES if puzzle_ideas(name)]
        self.games.offer([*solved, _DAILY] if self.kind.value == Kind.PUZZLES else list(GAMES))
        self.idea.clear()
        self.idea.addItem(tr("Any idea", "puzzles on whatever idea"), "")
        for idea in puzzle_ideas(self.games.value) if self.games.value in GAMES else ():
            self.idea.addItem(words_of_idea(idea).name, idea.value)
        self._adapt()

    def _adapt(self) -> None:
        order = self.order
        puzzles, tasks = order.kind is Kind.PUZZLES and not order.day, order.kind is not Kind.KIT and not order.day
        shown = {
            self.games: order.kind in (Kind.KIT, Kind.PUZZLES),
            self.idea: puzzles,
            self._day_row: order.day is not None,
            self.grade: puzzles or order.kind is Kind.WAYS,
            self.different: tasks,
        }
        for control, wanted in shown.items():
            self._form.show_row(control, wanted)
        self.renew.setVisible(tasks or not order.alike)
        self.view.hide()
        about = tr("Its answers come on a page of their own.") if order.kind is not Kind.KIT else ""
        paper = tr("On A4 paper.") if page_size().id() == QPageSize.PageSizeId.A4 else tr("On US Letter paper.")
        self.note.setText(f"{paper} {about}".strip())
        if (first_copy := replace(order, copies=1, alike=True)) != self._previewed:
            self._previewed = first_copy
            self.preview.present([], tr("Working it out…"))
            self._worker.cancel(self)
            self._worker.submit(Priority.ADVICE, partial(preview, first_copy, _PREVIEW_PIXELS), self._show, self)

    def _show(self, pages: list[QImage] | Problem) -> None:
        if isinstance(pages, Problem):
            self.preview.present([], explain(pages))
        else:
            self.preview.present(pages, tr("Preview: {sheet}").format(sheet=self.kind.buttons[self.kind.value].label))

    def _renew(self) -> None:
        self._seed = new_seed()
        self._adapt()

    def _choose_file(self) -> None:
        kind = tr("PDF files ({pattern})").format(pattern="*.pdf")
        self._ask_where(tr("Save as PDF"), kind, f"{APP_NAME}-{self.kind.value}.pdf", self._save)

    def _save(self, path: Path) -> None:
        self._saved = path
        submit = partial(self._worker.submit, Priority.ADVICE)
        run_with_progress(self, tr("Making the sheets…"), partial(save_pdf, self.order, path), self._tell, submit)

    def _tell(self, done: int | Exception | None) -> None:
        name = isolated(self._saved.name)
        if isinstance(done, int):
            self.note.setText(tr("Saved %n page(s) as {name}. Open it to print it.", "", done).format(name=name))
            self.view.show()
        elif isinstance(done, OSError):
            sentence = tr("The file {name} cannot be written: {reason}.")
            self.note.setText(sentence.format(name=name, reason=reason_of(done)))
        elif isinstance(done, Problem):
            self.note.setText(explain(done))
        elif done:
            raise done
        announce(self, self.note.text())

    def _open_saved(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved)):
            self.note.setText(tr("No program here opens PDF files. It is saved as {path}.").format(path=self._saved))
