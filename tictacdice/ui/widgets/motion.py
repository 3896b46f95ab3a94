"""Progress for painting. It only shows a change that has already happened."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation


class Motion(QObject):
    def __init__(self, parent: QObject, repaint: Callable[[], None]) -> None:
        super().__init__(parent)
        self.progress = 1.0
        self._repaint = repaint
        self._animation: QVariantAnimation | None = None

    def start(self, milliseconds: int) -> None:
        if milliseconds <= 0:
            self.finish()
            return
        if self._animation is None:
            self._animation = QVariantAnimation(self)
            self._animation.setStartValue(0.0)
            self._animation.setEndValue(1.0)
            self._animation.valueChanged.connect(self._advance)
        self._animation.stop()
        self._animation.setDuration(milliseconds)
        self._animation.start()
        self._advance(0.0)

    def finish(self) -> None:
        if self._animation and self.progress < 1:
            self._animation.stop()
            self._advance(1.0)

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self._repaint()
