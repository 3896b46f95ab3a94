"""The end of a lesson: the opponent that its follower is a match for."""

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.words.titles import opponent_face, opponent_title


class _OfferedFace(Portrait):
    least = (48, 48)


class OpponentOffer(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._face, self.sentence = _OfferedFace(self), Label(self, 15, bold=True, wrap=True)
        self.setLayout(row(self._face, (self.sentence, 1), gap=10))

    def present(self, kind: str) -> None:
        name = opponent_title(kind)
        self._face.present(opponent_face(kind), name, Mood.CALM)
        sentence = tr("Use the lessons up to here, and you will play about as well as {name}.")
        self.sentence.setText(sentence.format(name=name))
