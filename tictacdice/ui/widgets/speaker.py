"""The switch of Read aloud."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import speech
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel


class SpeakerButton(Button):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Read aloud"))
        self.setToolTip(self.label)
        self.setCheckable(True)
        self._follow()
        speech().switched.connect(self._follow)

    def nextCheckState(self) -> None:
        """It only asks, since there may be no voice."""
        speech().switch_pressed.emit()

    def appearance(self) -> Hashable:
        return self.isChecked(), self.isDown() or self.underMouse(), self.hasFocus()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, on = look.colours, self.isChecked()
        disc = centred(box, min(box.width(), box.height()) * 0.84)
        # The disc is filled while it is on. A crossed-out speaker for off would be taken for Mute.
        fill, ink = (colours.players[0], colours.on_player) if on else (None, colours.dim)
        edge = fill or (ink if self.isDown() or self.underMouse() else colours.line)
        draw_panel(painter, disc, disc.width() / 2, fill, edge)
        icons.draw_icon(painter, centred(disc, disc.width() * 0.56), icons.SPEAKER, ink)
        if self.hasFocus():
            draw_focus(painter, disc, disc.width() / 2)

    def _follow(self) -> None:
        self.setChecked(speech().is_on)
