"""Questions that need an answer before going on."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import say_aloud
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets import icons


class _Answers(QObject):
    """Lives and dies with its question."""

    def __init__(self, box: QMessageBox, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(box)
        self._box = box
        self._actions = {box.addButton(label, QMessageBox.ButtonRole.AcceptRole): act for label, act in answers.items()}
        box.finished.connect(self._act)

    def _act(self) -> None:
        say_aloud(self._box.parentWidget() or self._box, "")
        for button, action in self._actions.items():
            if button is self._box.clickedButton():
                action()


def ask(parent: QWidget, question: str, detail: str, answers: Mapping[str, Callable[[], object]]) -> None:
    """Adds Cancel, which is the default, so that a stray Enter changes nothing."""
    box = QMessageBox(parent.window())
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle(question)
    box.setText(f"{question}\n\n{detail}")
    _Answers(box, answers)
    cancel = box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(cancel)
    if len(answers) == 1:
        # Yes and no, for whoever cannot read them.
        for button in box.buttons():
            picture = (icons.CLEAR, look.colours.on_player) if button is cancel else (icons.CONFIRM, look.colours.text)
            button.setIcon(icons.as_qicon(*picture))
    box.setStyleSheet(style_sheet())
    box.open()
    say_aloud(parent.window(), f"{question} {detail}")
