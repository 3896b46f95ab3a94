"""Shows the print dialog, and prints. It runs in the print process, which `ui.pages.printing.printers` starts."""

import msgspec
from PySide6.QtGui import QPageLayout, QWindow
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication

from tictacdice import APP_NAME
from tictacdice.engine.errors import Problem
from tictacdice.model.messages.explain import explain
from tictacdice.ui.desktop.print_news import (
    DialogAccepted,
    DialogShown,
    PagesSent,
    PrintingCancelled,
    PrintingFailed,
    tell,
)
from tictacdice.ui.desktop.printer_search import usual_printer
from tictacdice.ui.pages.printing.document import Document
from tictacdice.ui.pages.printing.paper_size import paper_size
from tictacdice.ui.pages.printing.printers import PrintRequest
from tictacdice.ui.shell.application import prepare
from tictacdice.ui.style.language import use_language
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import palette_of


def print_sheets(request: str) -> None:
    """If it ends without a word, the printer did not take the pages."""
    app = QApplication([APP_NAME, "-style", "fusion"])
    prepare(app)
    try:
        _print(msgspec.json.decode(request, type=PrintRequest))
    except Problem as problem:
        tell(PrintingFailed(explain(problem)))


def _print(request: PrintRequest) -> None:
    use_language(request.language)
    look.colours = request.colours
    QApplication.setPalette(palette_of(request.colours))
    usual = usual_printer()
    if not usual:
        return
    printer = QPrinter(usual, QPrinter.PrinterMode.HighResolution)
    printer.setDocName(APP_NAME)
    if request.paper:
        printer.setPageSize(paper_size(request.paper))
    if not _ask(printer, request.window):
        tell(PrintingCancelled())
        return
    tell(DialogAccepted())
    printer.setFullPage(True)
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size()
    # The print dialogs of Windows and macOS can also make a PDF, which may be printed on both sides later.
    makes_a_file = bool(printer.outputFileName()) or "PDF" in printer.printerName()
    two_sided = makes_a_file or printer.duplex() != QPrinter.DuplexMode.DuplexNone
    document = Document.of(request.order, paper, float, two_sided=two_sided)
    printer.setDocName(document.title)
    pages = document.draw_on(printer, float)
    # Qt does not say whether CUPS took the job. A server that has gone lists no printers.
    if pages and printer.printerState() != QPrinter.PrinterState.Error and QPrinterInfo.availablePrinterNames():
        tell(PagesSent(pages, printer.printerName()))


def _ask(printer: QPrinter, window: int) -> bool:
    dialog = QPrintDialog(printer)
    dialog.setOptions(QPrintDialog.PrintDialogOption.PrintShowPageSize)
    if window:
        dialog.winId()
        owner = QWindow.fromWinId(window)
        dialog.windowHandle().setTransientParent(owner)
    tell(DialogShown())
    return bool(dialog.exec())
