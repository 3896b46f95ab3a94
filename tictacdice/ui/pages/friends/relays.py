"""Agreeing to a relay, taking that back, and moving a friendship to another one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.code import DEFAULT_RELAY, LONGEST_RELAY, CodeError, read_relay
from tictacdice.model.friends.friendship import Friendship
from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.form import TextField
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.text import unmirrored


def once_agreed(parent: QWidget, friends: Friends, relay: str, go_ahead: Callable[[], None] = lambda: None) -> None:
    def agree() -> None:
        friends.agree_to(relay)
        go_ahead()

    if relay in friends.relays_agreed:
        go_ahead()
        return
    detail = tr(
        "Your moves travel through a relay, the computer at {relay}. We do not run it."
        " It sees your network address and when the app connects."
        " Anyone who uses it can see when you move, and when you are looking at your friends."
        " They can hold your match up, but cannot read names or moves, or change the dice."
        " You can stop using it under Friends."
    )
    ask(parent, tr("Use this relay?"), detail.format(relay=relay), {tr("Connect"): agree})


class AgreedRelay(QWidget):
    def __init__(self, relay: str, friends: Friends, parent: QWidget) -> None:
        super().__init__(parent)
        self._relay, self._friends = relay, friends
        agreed = tr("You have agreed to the relay {relay}.").format(relay=unmirrored(relay))
        self.stop = Button(self, tr("Stop using it", "a button: this relay"))
        self.stop.setAccessibleDescription(agreed)
        self.setLayout(row((Label(self, 13, agreed, dim=True, wrap=True), 1), self.stop, gap=10))
        self.stop.clicked.connect(self._ask)

    def _ask(self) -> None:
        detail = tr("The app will not connect to {relay} for you. Your matches there wait until you agree again.")
        answers: dict[str, Callable[[], None]] = {self.stop.label: partial(self._friends.stop_using, self._relay)}
        ask(self, tr("Stop using this relay?"), detail.format(relay=self._relay), answers)


class RelayChange(QWidget):
    done = Signal()

    def __init__(self, friendship: Friendship, friends: Friends, parent: QWidget) -> None:
        super().__init__(parent)
        self._friendship, self._friends = friendship, friends
        self.note = Label(self, 13, dim=True, wrap=True)
        self.address = TextField(self, tr("Relay"), LONGEST_RELAY)
        self.address.setPlaceholderText(DEFAULT_RELAY)
        self.address.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.use = Button(self, tr("Connect"))
        self.setLayout(column(self.note, row((self.address, 1), self.use, gap=10), gap=6))
        self.use.clicked.connect(self.confirm)

    def open(self) -> None:
        self._say(tr("You and your friend must both type the same address. Your match goes on there."))
        self.address.setText(self._friendship.relay)
        self.address.selectAll()
        # A card can be made after its page was styled.
        self.address.restyle()
        self.show()
        self.address.setFocus()

    def confirm(self) -> None:
        try:
            relay = read_relay(self.address.typed or DEFAULT_RELAY)
        except CodeError as error:
            self._say(str(error), fault=True)
        else:
            once_agreed(self, self._friends, relay, partial(self._change, relay))

    def _change(self, relay: str) -> None:
        self._friendship.change_relay(relay)
        self.done.emit()

    def _say(self, sentence: str, *, fault: bool = False) -> None:
        self.note.player = 1 if fault else None
        self.note.setText(sentence)
        announce(self, sentence)
