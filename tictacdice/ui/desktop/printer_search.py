"""Looks for a printer. It may wait for ever, so it runs only in the print process."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinterInfo

from tictacdice import APP_NAME
from tictacdice.ui.desktop.print_news import PrinterFound, tell


def usual_printer() -> QPrinterInfo | None:
    names, default = QPrinterInfo.availablePrinterNames(), QPrinterInfo.defaultPrinterName()
    return QPrinterInfo.printerInfo(default if default in names else names[0]) if names else None


def report_printer() -> None:
    """Says nothing if there is none."""
    _app = QCoreApplication([APP_NAME])
    if printer := usual_printer():
        size = printer.defaultPageSize().size(QPageSize.Unit.Millimeter)
        tell(PrinterFound((size.width(), size.height())))
