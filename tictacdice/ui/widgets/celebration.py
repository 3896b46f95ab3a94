"""Confetti over a whole page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictacdice.ui.widgets.boxes import whole
from tictacdice.ui.widgets.confetti import Confetti
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.shapes import smooth_painter


class Celebration(QWidget):
    """It shows only while it moves, and takes no clicks."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page, self._confetti, self._littered = page, Confetti(), QRegion()
        self.motion = Motion(self, self._scatter)
        self.hide()

    def start(self, milliseconds: int) -> None:
        self.raise_()
        self.motion.start(milliseconds)

    def hideEvent(self, event: QHideEvent) -> None:
        self.motion.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._confetti.paint(painter, whole(self), self.motion.progress)

    def _scatter(self) -> None:
        self.setGeometry(self._page.rect())
        before, self._littered = self._littered, self._confetti.region(whole(self), self.motion.progress)
        self.update(before + self._littered)
        self.setVisible(self.motion.progress < 1)
