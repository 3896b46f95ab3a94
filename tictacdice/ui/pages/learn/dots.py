"""A day's five puzzles, or a lesson's three, as a row of round buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred, inset
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel, draw_verdict
from tictacdice.ui.widgets.text import draw_text


class _Dot(Button):
    def __init__(self, parent: QWidget, place: int) -> None:
        super().__init__(parent)
        self.place = place
        self.solved: bool | None = None
        self.current = False

    def present(self, solved: bool | None, current: bool) -> None:
        self.solved, self.current = solved, current
        names = {
            None: tr("Puzzle {number}"),
            True: tr("Puzzle {number}, right"),
            False: tr("Puzzle {number}, not solved"),
        }
        self.set_label(names[solved].format(number=self.place + 1))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(look.target * 1.2), round(look.target))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(look.target), round(look.target))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, disc = look.colours, centred(box, min(box.width() - look.px(3), box.height()))
        radius, face = disc.width() / 2, inset(disc, look.px(4) * self.current)
        if self.solved is None:
            draw_panel(painter, disc, radius, colours.card if self.current else colours.cell)
            ink = colours.players[0] if self.current else colours.dim
            draw_text(painter, disc, str(self.place + 1), look.line(17), ink, bold=True)
        elif self.solved:
            draw_verdict(painter, face, True, colours.right, colours.right_tint)
        else:
            # The answer may have been close, so it gets a dash and no cross.
            draw_panel(painter, face, face.width() / 2, colours.tray)
            dash = centred(face, face.width() * 0.36, max(2, look.px(3)))
            draw_panel(painter, dash, dash.height() / 2, colours.dim, colours.dim)
        if self.current or self.underMouse():
            draw_panel(painter, disc, radius, None, colours.players[0] if self.current else colours.dim, look.px(2))
        if self.hasFocus():
            draw_focus(painter, disc, radius)


class Dots(QWidget):
    chosen = Signal(int)

    def __init__(self, parent: QWidget, count: int) -> None:
        super().__init__(parent)
        self.buttons = [_Dot(self, place) for place in range(count)]
        self.setLayout(row(*self.buttons, None, gap=0))
        for button in self.buttons:
            button.clicked.connect(self._report)

    def present(self, results: Sequence[bool | None], current: int | None) -> None:
        for button, solved in zip(self.buttons, results, strict=True):
            button.present(solved, button.place == current)

    def _report(self) -> None:
        if isinstance(dot := self.sender(), _Dot):
            self.chosen.emit(dot.place)
