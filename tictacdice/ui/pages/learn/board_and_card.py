"""What the pages of a puzzle and of a lesson share: a board, a card that talks about it, and a button for Space."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.board_view import BoardView
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.pages.learn.verdict import Verdict
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import Item, column, row
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage


class BoardAndCard(Page):
    is_read_on_arrival = True

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, name)
        self.board = BoardView(self)
        self._side = ScrollingPage(self, "")
        self._side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area, self.card = self._side.area, Card(self._side.content)
        self.heading = Label(self.card, 19, bold=True, wrap=True)
        self.note = Label(self.card, 14, dim=True, wrap=True)
        self.verdict = Verdict(self.card)
        self.detail = Label(self.card, 15, wrap=True)

    def fill(self, about: Sequence[Item], aside: QWidget, below: Sequence[Item], buttons: Sequence[Button]) -> None:
        """`about` goes with the heading, `aside` with the sentences, and `below` under them.

        The main button is made last, for Tab.
        """
        self.button = Button(self, key=tr("Space", "the key"), size=16)
        self._about = column(self.heading, self.note, *about, gap=8)
        self._inside = column(self._about, self.verdict, self.detail, aside, *below, None, gap=12, margin=16)
        self.card.setLayout(self._inside)
        self._side.fill(column(self.card))
        side = column((self._side, 1), row(*((button, 1) for button in (*buttons, self.button)), gap=8))
        self.setLayout(row((self.board, 5), (side, 4), gap=16, folds=True))

    def title(self) -> str:
        return self.heading.text()

    def restyle(self) -> None:
        super().restyle()
        self.heading.setVisible(not look.compact)
        # Where the card must scroll, the verdict comes first.
        self._inside.removeItem(self._about)
        self._inside.insertLayout(3 if look.compact else 0, self._about)

    def take_key(self, event: QKeyEvent) -> bool:
        if self.board.take_key(event):
            return True
        if event.key() not in PRESS_KEYS:
            return self._side.take_key(event)
        if not is_held(event):
            self.button.click()
        return True

    def read_out(self) -> str:
        parts = self.heading.text(), self.note.text(), self.board_text(), self.verdict.text(), self.detail.text()
        return "\n".join(filter(None, parts))

    def spoken(self) -> str:
        parts = self.heading.text(), self.note.text(), self.verdict.text(), self.detail.text()
        return "\n".join(filter(None, parts))

    def board_text(self) -> str:
        return self.board.read_out()

    def start_afresh(self, *, take_focus: bool = True) -> None:
        """Scrolls to the top, and takes the keys back from a button that may be about to go."""
        self.area.verticalScrollBar().setValue(0)
        if take_focus and self.isVisible():
            self.setFocus()

    def say(self, sentence: str) -> None:
        self.detail.setText(sentence)
        announce(self, sentence)

    def ask_for_a_move(self) -> None:
        self.say(tr("Pick a move first, or press an arrow key to show the cursor."))
