"""Makes sure that an unexpected error is logged and told, and that the match survives it."""

import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.paths import Paths

_ROOM_TO_LOG = 200


def tell_of_failed_start(paths: Paths, error: Exception) -> None:
    """There is no window for a notice yet, and there may be no terminal."""
    from PySide6.QtWidgets import QMessageBox

    from tictacdice.model.storage.log import log_error

    sentence = tr("The window could not open, but your matches are kept. The details are in {path}.")
    if not log_error(paths.log, error):
        sentence = tr("The window could not open, but your matches are kept. The log, {path}, could not be written.")
    sentence = sentence.format(path=paths.log)
    print(sentence, file=sys.stderr, flush=True)
    box = QMessageBox()
    box.setText(sentence)
    box.setInformativeText(type(error).__name__)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


class CrashGuard(QObject):
    _caught = Signal(bool)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        # Queued, because the error may come from another thread or from the middle of painting.
        self._caught.connect(self._recover, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._hook
        threading.excepthook = self._thread_hook

    def _hook(self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        # The error may be that the stack is full.
        depth = sys.getrecursionlimit()
        sys.setrecursionlimit(depth + _ROOM_TO_LOG)
        try:
            from tictacdice.model.storage.log import log_error

            logged = log_error(self._session.paths.log, error)
        finally:
            sys.setrecursionlimit(depth)
        if not logged:
            sys.__excepthook__(kind, error, traceback)
        self._caught.emit(logged)

    def _thread_hook(self, failure: threading.ExceptHookArgs) -> None:
        self._hook(failure.exc_type, failure.exc_value or failure.exc_type(), failure.exc_traceback)

    def _recover(self, logged: bool) -> None:
        sentence = tr("Something went wrong, but your match is kept. The details are in {path}.")
        if not logged:
            sentence = tr("Something went wrong, but your match is kept. The log, {path}, could not be written.")
        self._session.notices.post(Topic.ERROR, sentence.format(path=self._session.paths.log))
        self._session.model.recover()
