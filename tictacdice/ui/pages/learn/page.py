"""The front page of Learn."""

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.play.destinations import Analyse
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.scrolling import ScrollingPage


class LearnPage(ScrollingPage):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Learn", "a tab: puzzles and practice"))
        self.analyse = Button(self.content, tr("Analysis board"))
        self.analyse.clicked.connect(self._analyse)
        self.fill(column(self.analyse, None))

    def _analyse(self) -> None:
        self.go.emit(Analyse())
