"""Who sits on one side: a player from the list, or a guest whose name is typed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from tictacdice.model.messages.names import shown_name
from tictacdice.model.storage.player_table import LONGEST_NAME, Player
from tictacdice.model.storage.players import Players
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, columns, whole
from tictacdice.ui.widgets.form import TextField
from tictacdice.ui.widgets.shapes import draw_chevron, smooth_painter
from tictacdice.ui.widgets.text import font_of, pixels_of


class PersonField(QComboBox):
    def __init__(self, players: Players, name: str, guest: str, parent: QWidget) -> None:
        """`guest` is what to call a guest who types no name."""
        super().__init__(parent)
        self._players = players
        self.field = TextField(self, name, LONGEST_NAME)
        self.setAccessibleName(name)
        self.setLineEdit(self.field)
        self.field.setPlaceholderText(shown_name(guest))
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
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
        self.clear()
        for player in self._players.all:
            self.addItem(shown_name(player.label), player.id)
        self.model().sort(0)
        self.setEditText(shown_name(name))

    def restyle(self) -> None:
        self.setStyleSheet(style_sheet())
        self.setFont(font_of(pixels_of(15)))
        self.setFixedHeight(round(look.target))
        self.field.setStyleSheet("border: 0; padding: 0; background: transparent;")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter starts the match, as in any other field."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet can take its arrow only from an image file."""
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            draw_chevron(painter, columns(whole(self), [REST, TOUCH_TARGET])[1].center(), look.colours.dim)
