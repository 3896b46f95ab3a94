"""A player's picture, and the buttons that show one."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.storage.player_table import Player
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.animals import animals
from tictacdice.ui.widgets.boxes import centred, inset
from tictacdice.ui.widgets.button import MenuButton
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.shapes import draw_focus


def picture_of(player: Player) -> str:
    """One who has picked none gets the next in turn."""
    names = list(animals())
    return player.picture if player.picture in names else names[(player.id - 1) % len(names)]


def face_of_player(player: Player) -> Face:
    return animals()[picture_of(player)][1]


class PlayerButton(MenuButton):
    """Round, and all picture."""

    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent, label)
        self.face = face_of_player(Player())

    def present(self, player: Player) -> None:
        self.face = face_of_player(player)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        square = centred(box, min(box.width(), box.height()))
        draw_portrait(painter, square, self.face, Mood.PLEASED if self.underMouse() else Mood.CALM, 0)
        self.paint_flag(painter, inset(square, -look.px(3)))
        if self.hasFocus():
            draw_focus(painter, square, square.width() / 2)
