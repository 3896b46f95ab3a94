"""The row of opponents, each with a face."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import FRIEND
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, inset, rows
from tictacdice.ui.widgets.portraits import Mood, draw_portrait
from tictacdice.ui.widgets.segments import Segment, Segments


def opponent_note(kind: str) -> str:
    return {
        "beginner": tr("Beginner takes a win when there is one, and is careless otherwise."),
        "alden": tr("Alden plays sensibly, but he can be beaten."),
        "perfect": tr("Perfect never makes a mistake. Only the dice can beat it."),
        "human": tr("Two people take turns at this screen."),
        FRIEND: tr(
            "Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in."
        ),
    }[kind]


class _Face(Segment):
    def sizeHint(self) -> QSize:
        return QSize(round(look.target), round(look.line(84 if look.compact else 104)))

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        above, below = rows(inset(box, 0, look.px(3)), [REST, look.line(32 if look.compact else 36)])
        draw_portrait(painter, inset(above, look.px(2)), self.value, Mood.PLEASED if self.isChecked() else Mood.CALM)
        super().paint_label(painter, below, ink, note)


class Opponents(Segments):
    def make_segment(self, value: str, label: str) -> Segment:
        face = _Face(self, value, label)
        face.setAccessibleDescription(opponent_note(value))
        return face
