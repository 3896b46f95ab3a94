"""The rows of the form that are for a friend elsewhere."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.code import DEFAULT_RELAY, LONGEST_RELAY, CodeError, is_unfinished, new_code, read_code
from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.button import Button, Disclosure
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.segments import Segments

_LONGEST_MESSAGE = 10_000


class FriendRows(QObject):
    changed = Signal()

    def __init__(self, form: Form, parent: QWidget) -> None:
        super().__init__(parent)
        self._form = form
        self.role = Segments(parent, tr("Code"), [("invite", tr("I send a code")), ("join", tr("I have a code"))])
        self.typed = TextField(parent, tr("Your friend’s code"), _LONGEST_MESSAGE)
        self.typed.setPlaceholderText(tr("Type it, or paste the whole message"))
        self.paste = Button(parent, tr("Paste", "a button: take the code from the clipboard"))
        self.unfolded = Disclosure(parent, tr("Use another relay"))
        self.relay = TextField(parent, tr("Relay"), LONGEST_RELAY)
        self.relay.setPlaceholderText(DEFAULT_RELAY)
        form.add(self.role)
        form.add(self.typed)
        form.add(self.paste, labelled=False)
        form.add(self.unfolded, labelled=False)
        form.add(self.relay)
        for field in (self.typed, self.relay):
            field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            field.textChanged.connect(self.changed)
        self.paste.clicked.connect(self._paste)
        self.role.chosen.connect(self._change_role)
        self.unfolded.clicked.connect(self.changed)

    @property
    def joining(self) -> bool:
        return self.role.value == "join"

    def open(self, relay: str) -> None:
        self.typed.clear()
        self.relay.setText(relay)
        self.unfolded.setChecked(bool(relay))

    def adapt(self, *, offered: bool) -> None:
        self._form.show_row(self.role, offered)
        self._form.show_row(self.typed, offered and self.joining)
        self._form.show_row(self.paste, offered and self.joining)
        self._form.show_row(self.unfolded, offered and not self.joining)
        self._form.show_row(self.relay, offered and not self.joining and self.unfolded.isChecked())

    def code(self) -> str:
        """The friend's, or a new one. Raises `CodeError`."""
        return str(read_code(self.typed.typed)) if self.joining else new_code(self.relay.typed)

    def fault(self, *, finished: bool = False) -> str:
        """A code is not called wrong while it is being typed."""
        try:
            self.code()
        except CodeError as error:
            return "" if self.joining and not finished and is_unfinished(self.typed.typed) else str(error)
        return ""

    def _paste(self) -> None:
        """A finger has neither Ctrl+V nor a right click."""
        self.typed.selectAll()
        self.typed.paste()

    def _change_role(self) -> None:
        self.changed.emit()
        if self.joining and not any(button.hasFocus() for button in self.role.buttons.values()):
            self.typed.setFocus()
