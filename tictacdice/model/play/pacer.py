"""Owns every delay in play."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from tictacdice.model.storage.settings import Settings

_FACTOR = {"slow": 2.0, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Beat:
    """Milliseconds at normal speed. The computer's turn is a hand-over, a roll, a look and a choice."""

    HAND_OVER = 300
    ROLL = 500
    LOOK = 200
    CHOICE = 500
    PASS = 900
    MARK = 260
    RESULT = 700


class Pacer(QObject):
    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._next: Callable[[], None] | None = None
        self._hurrying = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run)

    def duration(self, beat: int) -> int:
        return round(beat * _FACTOR[self._settings.speed])

    def after(self, beat: int, step: Callable[[], None], *, despite_hurry: bool = False) -> None:
        """Runs the step after a delay, in place of any that was waiting."""
        self.cancel()
        if self.duration(beat) == 0 or (self._hurrying and not despite_hurry):
            step()
        else:
            self._next = step
            self._timer.start(self.duration(beat))

    def finish(self) -> None:
        """Runs the waiting step now, and the steps that follow from it."""
        self._hurrying = True
        try:
            self._run()
        finally:
            self._hurrying = False

    def cancel(self) -> None:
        self._timer.stop()
        self._next = None

    def _run(self) -> None:
        step = self._next
        self.cancel()
        if step:
            step()
