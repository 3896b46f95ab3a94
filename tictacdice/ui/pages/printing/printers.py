"""The window's side of the print process, which is this program started once more.

Qt waits for a print server without a limit, and PySide holds the interpreter's lock meanwhile, so even a thread would
freeze the window. The other side is `ui.desktop.printer_search` and `ui.shell.print_dialog`.
"""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QObject, QProcess, Signal
from PySide6.QtWidgets import QWidget

import tictacdice
from tictacdice.environment import as_the_user_set_it
from tictacdice.ui.desktop.print_news import PrintNews
from tictacdice.ui.pages.printing.registry import Order
from tictacdice.ui.style.colours import Colours


class PrintRequest(Struct, frozen=True):
    order: Order
    paper: str
    """A key of `PAPER_SIZES`, or empty for the printer's own."""
    language: str
    colours: Colours
    window: int
    """On X11, the one that the dialog stays above. Otherwise 0."""


class PrintProcess(QObject):
    """It ends with its page."""

    told = Signal(object)
    """A piece of `PrintNews`."""
    ended = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._follow)
        page.destroyed.connect(partial(_kill, self._process))
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def start(self, request: PrintRequest | None = None) -> None:
        """Without a request, it only looks for a printer."""
        arguments = [tictacdice.PRINT_PROCESS_FLAG, *([msgspec.json.encode(request).decode()] if request else [])]
        if Path(sys.executable).stem != tictacdice.APP_NAME:
            arguments = ["-m", tictacdice.APP_NAME, *arguments]
            self._process.setWorkingDirectory(str(Path(tictacdice.__file__).parents[1]))
        with as_the_user_set_it():
            self._process.start(sys.executable, arguments)

    def stop(self) -> None:
        _kill(self._process)

    def _read(self) -> None:
        while self._process.canReadLine():
            # A printer's driver may write lines of its own.
            with suppress(msgspec.MsgspecError, UnicodeError):
                self.told.emit(msgspec.json.decode(self._process.readLine().data(), type=PrintNews))

    def _follow(self) -> None:
        if not self.running:
            self._read()
            self.ended.emit()


def _kill(process: QProcess) -> None:
    process.blockSignals(True)
    process.kill()
    process.waitForFinished()
    process.blockSignals(False)
