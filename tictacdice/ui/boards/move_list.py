"""The card with the turns so far, newest first."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import inset, place, whole
from tictacdice.ui.widgets.shapes import draw_card, smooth_painter
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.words.game import Words

if TYPE_CHECKING:
    from tictacdice.ui.boards.move_view import MoveView


class MoveList(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._words: Words | None = None
        self.view: MoveView | None = None
        """Made just after the first paint, which need not wait for Qt's item views to load."""

    def present(self, words: Words) -> None:
        known, self._words = self._words, words
        if known is None or words.match.record is not known.match.record:
            if known is None or bool(words.match.turns) != bool(known.match.turns):
                self.update()
            if self.view:
                self.view.present(words)

    def restyle(self) -> None:
        if self.view:
            place(self.view, inset(whole(self), look.px(8)))
            self.view.restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None:
            QTimer.singleShot(0, self, self._make_view)
        with smooth_painter(self) as painter:
            draw_card(painter, whole(self))
            if not (self._words and self._words.match.turns):
                text = tr("Moves will be listed here.")
                draw_text(painter, inset(whole(self), look.px(10)), text, look.line(14), look.colours.dim, wrap=True)

    def _make_view(self) -> None:
        from tictacdice.ui.boards.move_view import MoveView

        if self.view is None and self._words:
            self.view = MoveView(self)
            self.restyle()
            self.view.present(self._words)
