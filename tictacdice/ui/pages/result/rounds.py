"""Who won each round, by their face."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.words.game import Words


class RoundBadges(Picture):
    least = (200, 44)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._winners: list[int | None] = []
        self._faces: Sequence[Face] = ()

    def present(self, words: Words, faces: Sequence[Face]) -> None:
        rounds = [(turn.before.round, turn.ended.winner) for turn in words.match.turns if turn.ended]
        self._winners, self._faces = [winner for _, winner in rounds], faces
        forms = tr("You won round {round}."), tr("{name} won round {round}.")
        self.setText(" ".join(words.about(side, *forms, round=n) for n, side in rounds if side is not None))
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        count = len(self._winners)
        lanes = columns(centred(box, min(box.width(), count * box.height() * 1.2), box.height()), [REST] * count)
        for winner, lane in zip(self._winners, lanes, strict=True):
            if winner is not None:
                draw_portrait(painter, inset(lane, look.px(2), 0), self._faces[winner], Mood.PLEASED, winner, lit=True)
