"""Owns every delay in play."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject

from tictacdice.model.storage.settings import Settings
from tictacdice.model.timers import single_shot

_FACTOR = {"slow": 2.0, "normal": 1.0, "fast": 0.5, "instant": 0.0}

# Presses that come faster than this are one flurry.
_FLURRY_MS = 600
_GLANCE_MS = 700


class Beat:
    """Milliseconds at normal speed. The computer's turn is a hand-over, a roll, a look and a choice."""

    HAND_OVER = 300
    ROLL = 500
    LOOK = 200
    CHOICE = 500
    PASS = 1800
    MARK = 260
    RESULT = 1500
    CELEBRATION = 2200


class Pacer(QObject):
    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._next: Callable[[], None] | None = None
        self._hurrying = False
        self._since_press = QElapsedTimer()
        self._timer = single_shot(self, self._run)

    @property
    def in_flurry(self) -> bool:
        return self._since_press.isValid() and self._since_press.elapsed() < _FLURRY_MS

    @property
    def skipping(self) -> bool:
        """Whether steps follow each other too fast to be seen."""
        return self._hurrying or not self.duration(Beat.ROLL)

    def note_press(self) -> None:
        self._since_press.start()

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

    def after_a_glance(self, step: Callable[[], None]) -> None:
        """For a step that would cover the last move. Where no delay has shown that move, it waits a moment."""
        if self.duration(Beat.RESULT):
            step()
        else:
            self._next = step
            self._timer.start(_GLANCE_MS)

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
