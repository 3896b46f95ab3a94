"""Both faces, with the winner on the higher step and wearing the medal. It needs no reading."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.speech_bubble import SpeechBubble
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, place, rows, whole
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.portraits import draw_portrait, swaying
from tictacdice.ui.widgets.prizes import draw_medal
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.text import CENTRE, LEFT
from tictacdice.ui.words.game import Words

_TALLEST = 250


class Podium(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.faces: Sequence[Face] = ()
        self.winner: int | None = None
        self._names, self._order = ("", ""), (0, 1)
        self._cheering = QRectF()
        self.remark = SpeechBubble(self, 14, LEFT)
        self.cheer = Motion(self, self._repaint_winner)

    def present(self, words: Words, faces: Sequence[Face], remark: str) -> None:
        home, outcome = words.seating.home, words.match.outcome
        self.faces, self.winner = faces, outcome.winner if outcome else None
        self._names, self._order = (words.name(0), words.name(1)), (home, 1 - home)
        self.setText(tr("{first} against {second}").format(first=self._names[home], second=self._names[1 - home]))
        self.remark.say(remark, 1 - home)
        self._place_remark()
        self.update()

    def restyle(self) -> None:
        self.least = (0, 72 if look.low else 112)
        self.setMaximumHeight(round(look.px(_TALLEST * (0.75 if look.compact else 1))))
        self._place_remark()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_remark()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        for side, lane in zip(self._order, self._lanes(), strict=False):
            spot, step = self._face_and_step(side, lane)
            won, accent = side == self.winner, colours.players[side]
            draw_panel(painter, step, look.px(10), accent if won else colours.tints[side])
            ink, size = colours.on_player if won else accent, look.line(14 if look.compact else 18)
            draw_name(painter, inset(step, look.px(4), 0), self._names[side], self._names, size, ink, CENTRE)
            with swaying(painter, spot, self.cheer.progress if won else 1):
                draw_portrait(painter, spot, self.faces[side], Mood.PLEASED if won else Mood.CALM, side, lit=won)
            if won:
                self._cheering, medal = inset(spot, -spot.width() * 0.1), spot.width() * 0.44
                draw_medal(painter, rows(columns(spot, [REST, medal])[1], [REST, medal])[1])

    def _lanes(self) -> list[QRectF]:
        """The places of the two sides, and of the remark. It moves them over only where room is short."""
        box, gap = whole(self), look.px(6)
        speech = 0 if self.remark.isHidden() else min(look.line(190), box.width() * 0.42)
        lane = min(max(box.height() * 0.74, look.line(84)), (box.width() - speech) / 2 - gap)
        before = min(box.width() / 2 - lane - gap / 2, box.width() - speech - 2 * (lane + gap))
        return columns(columns(box, [before, REST])[1], [lane, lane, speech], gap)

    def _face_and_step(self, side: int, lane: QRectF) -> tuple[QRectF, QRectF]:
        lowest, won = max(look.line(20 if look.compact else 30), lane.height() * 0.15), side == self.winner
        above, step = rows(lane, [REST, lowest + won * lane.height() * 0.14])
        size = min(above.height(), above.width()) * (1 if won else 0.9 if self.winner is None else 0.72)
        return centred(rows(above, [REST, size])[1], size), step

    def _place_remark(self) -> None:
        _, lane, room = self._lanes()
        face, height = self._face_and_step(self._order[1], lane)[0], min(room.height(), look.line(88))
        middle = min(max(face.center().y(), height / 2), room.height() - height / 2)
        place(self.remark, QRectF(room.x(), middle - height / 2, room.width(), height))

    def _repaint_winner(self) -> None:
        self.update(self._cheering.toAlignedRect())
