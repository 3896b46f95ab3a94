"""The analysis board."""

from PySide6.QtWidgets import QWidget

from tictacdice.engine.match import Match
from tictacdice.engine.rules import Position, Roll
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.widgets.page import Page


class AnalysisPage(Page):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Analysis board"))

    def open(self, match: Match | None, position: Position | None, roll: Roll | None) -> None:
        self.game = match.record.game if match else ""
