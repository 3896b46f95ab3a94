"""The row of opponents, each with a face."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, inset, rows
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.segments import Segment, Segments
from tictacdice.ui.words.titles import opponent_face, opponent_note


class _FaceSegment(Segment):
    def sizeHint(self) -> QSize:
        return QSize(round(look.target), round(look.line(84 if look.compact else 104)))

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        above, below = rows(inset(box, 0, look.px(3)), [REST, look.line(32 if look.compact else 36)])
        draw_portrait(
            painter,
            inset(above, look.px(2)),
            opponent_face(self.value),
            Mood.PLEASED if self.isChecked() else Mood.CALM,
        )
        super().paint_label(painter, below, ink, note)


class Opponents(Segments):
    def make_segment(self, value: str, label: str) -> Segment:
        face = _FaceSegment(self, value, label)
        face.setAccessibleDescription(opponent_note(value))
        return face
