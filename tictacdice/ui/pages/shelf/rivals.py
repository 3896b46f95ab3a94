"""How a player stands against each other player and friend."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.names import shown_name, sorted_by_name
from tictacdice.model.play.shelf import Rival
from tictacdice.ui.play.player_pictures import face_of_player
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import faces
from tictacdice.ui.widgets.boxes import REST, columns, inset, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.text import RIGHT, draw_text, text_width
from tictacdice.ui.words.titles import short_name, tally_text

_ROW = 52


class RivalList(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rivals: Sequence[Rival] = ()

    def sizeHint(self) -> QSize:
        return QSize(round(look.px(160)), round(look.line(_ROW) * len(self._rivals)))

    def present(self, rivals: Sequence[Rival]) -> None:
        rivals = sorted_by_name(rivals, lambda rival: rival.name)
        self._rivals, names = rivals, [rival.name for rival in rivals]
        self.setText(". ".join(f"{short_name(each.name, among=names)}: {tally_text(each.counts)}" for each in rivals))
        self.setVisible(bool(rivals))
        self.updateGeometry()
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, names = look.colours, [shown_name(rival.name) for rival in self._rivals]
        for rival, name, line in zip(self._rivals, names, rows(box, [look.line(_ROW)] * len(names)), strict=True):
            score, inner = f"{rival.counts.wins} – {rival.counts.losses}", inset(line, 0, look.px(3))
            widths = [inner.height(), REST, text_width(score, 19, bold=True) + 4]
            spot, label, figures = columns(inner, widths, look.px(8))
            face = face_of_player(rival.player) if rival.player else faces.friend
            draw_portrait(painter, spot, face, faces.Mood.CALM)
            draw_name(painter, label, name, names, look.line(15), colours.text)
            draw_text(painter, figures, score, look.line(19), colours.text, RIGHT, bold=True)
