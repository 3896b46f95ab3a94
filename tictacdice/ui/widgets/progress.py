"""A long piece of work on another thread, with progress shown and a way to cancel."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.theme import style_sheet

T = TypeVar("T")
Submit = Callable[[Callable[[], Any], Callable[[Any], None], QObject], object]
"""Runs its first argument on the worker, and gives the answer to its second, for as long as its third lives."""
_STEPS = 200


class _Cancelled(Exception):
    pass


class _Dialog(QProgressDialog):
    """It stays up until the work has ended, so that nothing else is begun meanwhile."""

    _progressed = Signal(int)

    def __init__(self, title: str, then: Callable[[Any], None], parent: QWidget) -> None:
        super().__init__(title, tr("Cancel"), 0, _STEPS, parent.window())
        self.setWindowTitle(title)
        self.setStyleSheet(style_sheet())
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._then, self._stop, self._step = then, threading.Event(), 0
        self._answer: object = None
        self.canceled.disconnect()
        self.canceled.connect(self.reject)
        self._progressed.connect(self.setValue, Qt.ConnectionType.QueuedConnection)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.reject)

    def reject(self) -> None:
        self._stop.set()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.reject()
        event.ignore()

    def run(self, work: Callable[[Callable[[float], None]], object]) -> None:
        try:
            self._answer = work(self._report)
        except _Cancelled:
            self._answer = None
        except Exception as error:
            self._answer = error

    def end(self, _: None) -> None:
        # Qt would show it again when its own timer runs out.
        self.reset()
        self.hide()
        self.deleteLater()
        self._then(self._answer)

    def _report(self, done: float) -> None:
        if self._stop.is_set():
            raise _Cancelled
        # At its last step Qt would close it.
        if (step := min(int(done * _STEPS), _STEPS - 1)) != self._step:
            self._step = step
            self._progressed.emit(step)


def run_with_progress(
    parent: QWidget,
    title: str,
    work: Callable[[Callable[[float], None]], T],
    then: Callable[[T | Exception | None], None],
    submit: Submit,
) -> None:
    """`work` is given a function to tell the share that is done. `then` gets its answer, its error, or None."""
    dialog = _Dialog(title, then, parent)
    dialog.show()
    submit(lambda: dialog.run(work), dialog.end, dialog)
