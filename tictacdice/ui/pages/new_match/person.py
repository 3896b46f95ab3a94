"""Who sits on one side: a player from the list, or a guest whose name is typed."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from tictacdice.model.messages.names import shown_name
from tictacdice.model.storage.player_table import LONGEST_NAME, Player
from tictacdice.model.storage.players import Players
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.form import TextField


class PersonField(Dropdown):
    def __init__(self, players: Players, name: str, guest: str, parent: QWidget) -> None:
        """`guest` is what to call a guest who types no name."""
        super().__init__(parent, name)
        self._players = players
        self.field = TextField(self, name, LONGEST_NAME)
        self.setLineEdit(self.field)
        self.field.setPlaceholderText(shown_name(guest))
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # Completed in the field itself, a guest named Ann would become the player Anna.
        if completer := self.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)

    @property
    def player(self) -> Player | None:
        listed = self.findText(self.field.typed, Qt.MatchFlag.MatchFixedString)
        return self._players.get(self.itemData(listed)) if listed >= 0 else self._players.named(self.field.typed)

    @property
    def name(self) -> str:
        return self.player.label if self.player else self.field.typed

    def present(self, name: str) -> None:
        with QSignalBlocker(self):
            self.clear()
            self.list_people()
            self.setEditText(shown_name(name))

    def list_people(self) -> None:
        for player in self._players.all:
            self.addItem(shown_name(player.label), player.id)
        self.model().sort(0)

    def restyle(self) -> None:
        super().restyle()
        self.field.setStyleSheet("border: 0; padding: 0; background: transparent;")
