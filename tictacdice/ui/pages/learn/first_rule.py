"""A game's rule in a line, for a player who meets it in a puzzle before any match."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.destinations import TAUGHT_GAMES, Tutorial
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.words.game import Words


class FirstRule(QWidget):
    go = Signal(object)

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._game = self._family = ""
        self.sentence = Label(self, 15, wrap=True)
        self.show_how = Link(self, tr("Show me how", "a button: teach me the game"))
        self.setLayout(column(self.sentence, row(self.show_how, None), gap=0))
        self.show_how.clicked.connect(self._open_tutorial)
        self.hide()

    def present(self, words: Words) -> None:
        """It stays away once the game has been played or taught, or one of its puzzles solved."""
        self._game, self._family = words.rules.name, words.rules.family
        known_by = words.goal_prompt, Tutorial(self._game).prompt, self._solved_prompt
        self.sentence.setText(words.rule())
        self.show_how.setVisible(self._family in TAUGHT_GAMES)
        self.setVisible(bool(words.rule()) and all(map(self._preferences.is_new, known_by)))

    def note_solved(self) -> None:
        if not self.isHidden():
            self._preferences.note_prompt(self._solved_prompt)

    def text(self) -> str:
        return "" if self.isHidden() else self.sentence.text()

    @property
    def _solved_prompt(self) -> str:
        return f"{self._game}-puzzle"

    def _open_tutorial(self) -> None:
        self.go.emit(Tutorial(self._family))
