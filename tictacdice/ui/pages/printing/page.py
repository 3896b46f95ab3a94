"""Choose a sheet, see it, and print it or save it as a PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSizeF, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QPageSize
from PySide6.QtWidgets import QWidget

from tictacdice import APP_NAME
from tictacdice.engine.errors import Problem
from tictacdice.environment import as_the_user_set_it
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of
from tictacdice.model.timers import single_shot
from tictacdice.ui.desktop.print_news import (
    DialogAccepted,
    DialogShown,
    PagesSent,
    PrinterFound,
    PrintingCancelled,
    PrintingFailed,
    PrintNews,
)
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.pages.printing.document import preview, save_pdf
from tictacdice.ui.pages.printing.form import PrintForm
from tictacdice.ui.pages.printing.preview import Preview
from tictacdice.ui.pages.printing.printers import PrintProcess, PrintRequest
from tictacdice.ui.pages.printing.registry import SHEET_KINDS, Order
from tictacdice.ui.style.language import language_in_use
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.progress import run_with_progress
from tictacdice.ui.widgets.scrolling import ScrollingPage

AskWhere = Callable[[str, str, str, Callable[[Path], object]], None]
"""Is given a title, a filter, a name to suggest, and what to do with the file that is chosen."""
_PREVIEW_PIXELS = 1400
_PATIENCE_MS, _MAKING_SHEETS_MS = 8000, 20_000


class PrintPage(ScrollingPage):
    def __init__(self, worker: Worker, ask_where: AskWhere, parent: QWidget) -> None:
        super().__init__(parent, tr("Print"))
        self._worker, self._ask_where = worker, ask_where
        self._saved = Path()
        self._previewed: tuple[Order, QPageSize] | None = None
        self._paper_found: QPageSize | None = None
        self._outcome = ""
        """What to say when the printing ends."""
        self.search, self.printing = PrintProcess(self), PrintProcess(self)
        self.patience = single_shot(self, self._mention_silence)
        # Begun at once, either would hold up the painting of the page.
        self._preview_soon = single_shot(self, self._make_preview)
        self._search_soon = single_shot(self, self.search.start)
        self.form = PrintForm(self.content)
        self.preview, self.note = Preview(self.content), Label(self, 13, dim=True, wrap=True)
        self.print, self.save = Button(self, size=17), Button(self, tr("Save as PDF…"), size=17)
        self.view = Button(self, tr("Open the PDF"), size=17)
        self.renew = Button(self, tr("New ones", "a button: other puzzles or grids of the same kind"), size=17)
        self.fill(row((self.form, 4), (self.preview, 3), gap=16, folds=True))
        buttons = row(*((button, 1) for button in (self.print, self.save, self.view, self.renew)), gap=8)
        self.pin_below(column(self.note, buttons, gap=8), widest=680)
        self.form.changed.connect(self._follow_form)
        self.search.told.connect(self._note_printer)
        self.search.ended.connect(self._end_search)
        self.printing.told.connect(self._follow_printing)
        self.printing.ended.connect(self._end_printing)
        self.print.clicked.connect(self._print_or_stop)
        self.save.clicked.connect(self._choose_file)
        self.view.clicked.connect(self._open_saved)
        self.renew.clicked.connect(self.form.renew)
        self._show_buttons()

    def open(self, game: str) -> None:
        self.form.open(game)
        self.search.stop()
        self._paper_found = None
        self.patience.start(_PATIENCE_MS)
        self._search_soon.start()

    def read_out(self) -> str:
        return f"{self.preview.text()} {self.note.text()}"

    def _say(self, sentence: str) -> None:
        self.note.setText(sentence)
        announce(self, sentence)

    def _show_buttons(self) -> None:
        has_printer, busy = self.form.printers_paper is not None, self.printing.running
        self.print.setVisible(has_printer or busy)
        self.print.set_label(tr("Cancel") if busy else tr("Print…"))
        self.print.set_state(primary=not busy)
        # A change would come too late for the sheets that are being printed.
        self.form.setEnabled(not busy)
        self.renew.setEnabled(not busy)
        self.save.set_state(primary=not has_printer)
        # A second Enter must not cancel what the first began.
        self.default_action = None if busy else self._print_or_stop if has_printer else self._choose_file

    def _follow_form(self) -> None:
        order, paper = self.form.order, self.form.likely_paper
        self._offer_to_view(False)
        if not self.printing.running:
            has_answers = SHEET_KINDS[order.kind].has_answers
            self.note.setText(tr("The answers come on a page of their own.") if has_answers else "")
        first_copy = replace(order, copies=1, alike=True)
        if (first_copy, paper) != self._previewed:
            self._previewed = first_copy, paper
            self.preview.present([], tr("Working it out…"))
            self._worker.cancel(self)
            self._preview_soon.start()

    def _make_preview(self) -> None:
        if self._previewed:
            self._worker.submit(Priority.ADVICE, partial(preview, *self._previewed, _PREVIEW_PIXELS), self._show, self)

    def _offer_to_view(self, saved: bool) -> None:
        """Four buttons would not fit a narrow window."""
        if self.view.hasFocus():
            self.take_focus()
        self.view.setVisible(saved)
        self.renew.setVisible(self.form.can_renew and not (saved and look.narrow and self.print.isVisible()))

    def _show(self, pages: list[QImage] | Problem) -> None:
        if isinstance(pages, Problem):
            self.preview.present([], explain(pages))
        else:
            self.preview.present(pages, tr("Preview: {sheet}").format(sheet=SHEET_KINDS[self.form.order.kind].title()))

    def _note_printer(self, found: PrinterFound) -> None:
        paper = QPageSize(QSizeF(*found.paper_mm), QPageSize.Unit.Millimeter)
        self._paper_found = paper if paper.isValid() else self.form.pdf_paper

    def _end_search(self) -> None:
        self.patience.stop()
        if self._paper_found != self.form.printers_paper:
            self.form.follow_printer(self._paper_found)
        self._show_buttons()

    def _mention_silence(self) -> None:
        """Whatever waits goes on waiting, since the answer may yet come."""
        if self.isVisible():
            self._say(tr("The printer does not answer. You can save a PDF instead."))

    def _print_or_stop(self) -> None:
        if self.printing.running:
            self.printing.stop()
            self._outcome = ""
            self._end_printing()
            return
        # On Windows, a dialog that hangs would take its owner with it. Elsewhere it cannot be given one.
        window = int(self.window().winId()) if QGuiApplication.platformName() == "xcb" else 0
        self._outcome = tr("The printer did not take the pages. You can save a PDF instead.")
        self._say(tr("Waiting for the printer…"))
        self.patience.start(_PATIENCE_MS)
        self.printing.start(
            PrintRequest(self.form.order, self.form.paper.value, language_in_use(), look.colours, window)
        )
        self._show_buttons()

    def _follow_printing(self, news: PrintNews) -> None:
        self.patience.stop()
        match news:
            case DialogShown():
                self._say(tr("The print dialog is open."))
            case DialogAccepted():
                self._say(tr("Sending the sheets to the printer…"))
                self.patience.start(_PATIENCE_MS + _MAKING_SHEETS_MS)
            case PrintingCancelled():
                self._outcome = ""
            case PagesSent(pages, printer):
                self._outcome = tr("Sent %n page(s) to {printer}.", "", pages).format(printer=isolated(printer))
            case PrintingFailed(sentence):
                self._outcome = sentence

    def _end_printing(self) -> None:
        self.patience.stop()
        self._show_buttons()
        self._follow_form()
        if self._outcome:
            self._say(self._outcome)

    def _choose_file(self) -> None:
        kind = tr("PDF files ({pattern})").format(pattern="*.pdf")
        self._ask_where(tr("Save as PDF"), kind, f"{APP_NAME}-{self.form.order.kind}.pdf", self._save)

    def _save(self, path: Path) -> None:
        self._saved, form = path, self.form
        work = partial(save_pdf, form.order, path, form.pdf_paper, two_sided=form.blank_backs.isChecked())
        submit = partial(self._worker.submit, Priority.ADVICE)
        run_with_progress(self, tr("Making the sheets…"), work, self._tell_of_file, submit)

    def _tell_of_file(self, done: int | Exception | None) -> None:
        name = isolated(self._saved.name)
        if isinstance(done, int):
            said = tr("Saved %n page(s) as {name}.", "", done).format(name=name)
            backs = tr("Blank backs keep the sheets apart in two-sided printing.")
            self._say(f"{said} {backs}" if self.form.blank_backs.isChecked() else said)
            self._offer_to_view(True)
            self.view.setFocus()
        elif isinstance(done, OSError):
            self._say(tr("The file {name} cannot be written: {reason}.").format(name=name, reason=reason_of(done)))
        elif isinstance(done, Problem):
            self._say(explain(done))
        elif done:
            raise done

    def _open_saved(self) -> None:
        with as_the_user_set_it():
            opened = QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))
        if not opened:
            self._say(tr("No program here opens PDF files. It is saved as {path}.").format(path=self._saved))
