"""The faces of players and guests, and the button that shows one."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.play.snapshot import Snapshot
from tictacdice.model.storage.avatars import Avatar, avatar_of, avatars_for_guests
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred, inset
from tictacdice.ui.widgets.button import MenuButton
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.portraits import AnimalFace, draw_portrait
from tictacdice.ui.widgets.shapes import draw_focus
from tictacdice.ui.words.friends import friend_face
from tictacdice.ui.words.titles import opponent_face


def face_of_avatar(avatar: Avatar) -> Face:
    return AnimalFace(avatar.animal, avatar.colour, avatar.hat)


def face_of_player(player: Player) -> Face:
    return face_of_avatar(avatar_of(player))


def faces_of_guests(names: Sequence[str], players: Players) -> list[Face]:
    return [face_of_avatar(avatar) for avatar in avatars_for_guests(names, players.all)]


def faces_at(entry: Entry, state: Snapshot, preferences: Preferences) -> list[Face]:
    """Of both sides of the live match."""
    seating, faces = entry.match.seating, dict[int, Face]()
    for side in (0, 1):
        if not seating.local[side]:
            friend = state.friend
            faces[side] = friend_face(present=friend.present) if friend else opponent_face(seating.kinds[side])
        elif person := preferences.person_at(entry, side):
            faces[side] = face_of_player(person)
    if guests := {side: entry.match.players[side].name for side in (0, 1) if side not in faces}:
        names = list(guests.values())
        company = entry.cup.guests if entry.cup and set(names) <= set(entry.cup.guests) else ()
        borrowed = faces_of_guests(company or names, preferences.players)
        faces.update(zip(guests, [borrowed[company.index(n)] for n in names] if company else borrowed, strict=True))
    return [faces[0], faces[1]]


class PlayerButton(MenuButton):
    """Round, and all picture."""

    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent, label)
        self.face = face_of_player(Player())

    def present(self, player: Player) -> None:
        if (face := face_of_player(player)) != self.face:
            self.face = face
            self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        square = centred(box, min(box.width(), box.height()))
        draw_portrait(painter, square, self.face, Mood.PLEASED if self.underMouse() else Mood.CALM, 0)
        self.paint_flag(painter, inset(square, -look.px(3)))
        if self.hasFocus():
            draw_focus(painter, square, square.width() / 2)
