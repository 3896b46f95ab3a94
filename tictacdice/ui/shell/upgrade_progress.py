"""Shows how far the upgrade of a large database has come, before there is a window."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tictacdice import APP_NAME
from tictacdice.model.messages.translation import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QProgressDialog

PATIENCE_SECONDS = 0.5
_STEPS = 100


@contextmanager
def upgrade_progress() -> Iterator[Callable[[float], None]]:
    """The dialog is made only once the upgrade has proved long, so no other start pays for it."""
    began, dialogs = time.monotonic(), list["QProgressDialog"]()

    def report(done: float) -> None:
        if not dialogs and time.monotonic() - began >= PATIENCE_SECONDS:
            dialogs.append(_dialog())
        for dialog in dialogs:
            # A modal dialog lets Qt paint here.
            dialog.setValue(int(done * _STEPS))

    try:
        yield report
    finally:
        for dialog in dialogs:
            dialog.reset()
            dialog.hide()
            dialog.deleteLater()


def _dialog() -> "QProgressDialog":
    from PySide6.QtWidgets import QProgressDialog

    dialog = QProgressDialog(tr("Bringing your matches up to date. This happens only once."), "", 0, _STEPS + 1)
    dialog.setCancelButton(None)
    dialog.setWindowTitle(APP_NAME)
    dialog.setModal(True)
    dialog.setMinimumDuration(0)
    dialog.show()
    return dialog
