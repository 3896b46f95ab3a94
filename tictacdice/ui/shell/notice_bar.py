"""The bar in which the player is told of a fault, or of something done."""

import re

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import whole
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.shapes import draw_panel, smooth_painter


class NoticeBar(QWidget):
    def __init__(self, parent: QWidget, notices: Notices) -> None:
        super().__init__(parent)
        self._notices = notices
        self.label = Label(self, 13.5, wrap=True)
        self.label.setContentsMargins(8, 0, 8, 0)
        self.offer = Button(self)
        self.offer.set_state(primary=True)
        self.offer.clicked.connect(self._accept_offer)
        self.dismiss = Button(self, tr("OK"), picture=icons.CONFIRM)
        self.dismiss.clicked.connect(notices.dismiss)
        self.setLayout(row((self.label, 1), self.offer, self.dismiss, gap=10, margin=4))
        self.hide()

    def present(self) -> None:
        # A path has no spaces to wrap at.
        self.label.setText(re.sub(r"[/\\]", "\\g<0>\N{ZERO WIDTH SPACE}", self._notices.newest))
        self.offer.set_label(self._notices.offer.label if self._notices.offer else "")
        self.offer.setVisible(self._notices.offer is not None)
        self.setVisible(bool(self._notices.newest))
        self.update()
        announce(self, self._notices.newest)

    def _accept_offer(self) -> None:
        if offer := self._notices.offer:
            offer.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = look.colours, 0 if self._notices.is_news else 1
        with smooth_painter(self) as painter:
            draw_panel(painter, whole(self), look.px(14), colours.tints[side], colours.players[side])
