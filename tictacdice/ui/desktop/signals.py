"""Hears the system's requests to end the process: `kill`, logging out, Ctrl-C, or a closed terminal."""

import os
import signal
import sys
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier, Signal


class EndRequests(QObject):
    received = Signal(int)
    """Carries the status to exit with."""

    def listen(self) -> None:
        """Python handles a signal only while it runs, so a pipe wakes Qt's idle loop. It takes no timer."""
        if sys.platform != "win32":
            self._pipe, writing_end = os.pipe()
            os.set_blocking(writing_end, False)
            signal.set_wakeup_fd(writing_end)
            QSocketNotifier(self._pipe, QSocketNotifier.Type.Read, self).activated.connect(self._read)
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                # What the starter chose to ignore, as `nohup` does, stays ignored.
                if signal.getsignal(number) != signal.SIG_IGN:
                    signal.signal(number, _let_the_next_one_kill)

    def _read(self) -> None:
        (number,) = os.read(self._pipe, 1)
        self.received.emit(128 + number if number == signal.SIGINT else 0)


def _let_the_next_one_kill(number: int, frame: FrameType | None) -> None:
    """Asking twice ends even a window that is stuck. A closing terminal hangs up twice by itself."""
    if number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
