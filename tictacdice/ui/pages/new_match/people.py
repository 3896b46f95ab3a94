"""Who takes part, picked by face: players, guests and, for a cup, computers."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import PERSON, ladder
from tictacdice.model.messages.names import shown_name, sorted_by_name, usual_names
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.participants import Participant
from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.model.storage.players import Players
from tictacdice.ui.play.player_pictures import face_of_player, faces_of_guests
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import faces, icons
from tictacdice.ui.widgets.boxes import centred
from tictacdice.ui.widgets.button import MenuButton
from tictacdice.ui.widgets.form import TextField
from tictacdice.ui.widgets.layouts import column, restyle_parts, row, tab_after
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.tiles import Tiles
from tictacdice.ui.words.titles import opponent_face, opponent_title

_A_FAMILY = 6
_LARGE_FACES, _SMALL_FACES = (84, 48), (56, 44)


class _RemoveButton(MenuButton):
    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        icons.draw_icon(painter, centred(box, look.line(18)), icons.CLEAR, ink)


class GuestRow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.portrait = Portrait(self)
        self.portrait.least = (40, 40)
        self.name = TextField(self, tr("Guest’s name"), LONGEST_NAME)
        self.remove = _RemoveButton(self, tr("Remove this guest"))
        self.setLayout(row(self.portrait, (self.name, 1), self.remove, gap=8))


class PeoplePicker(QWidget):
    """Once all places are taken, a new pick takes the last one."""

    changed = Signal()

    def __init__(self, players: Players, parent: QWidget) -> None:
        super().__init__(parent)
        self._players, self._most = players, 0
        self.picked: list[Participant] = []
        self._offered: list[Participant] = []
        """One for each tile."""
        self.faces = Tiles(self, tr("Who plays"), _LARGE_FACES)
        self.faces.takes_several = True
        self.guest_rows: list[GuestRow] = []
        self._guests = QWidget(self)
        self._guest_column = column(gap=6)
        self._guests.setLayout(self._guest_column)
        self.setLayout(column(self.faces, self._guests, gap=10))
        self.setAccessibleName(self.faces.accessibleName())
        self.faces.picked.connect(self._pick)

    def present(self, picked: list[Participant], most: int, *, with_computers: bool) -> None:
        """It changes the list that it is given."""
        self.picked, self._most = picked, most
        players = sorted_by_name(self._players.all, lambda player: player.label)
        computers = ladder() if with_computers else ()
        self._offered = [*(Participant(player=each) for each in players), Participant(), *map(Participant, computers)]
        self.faces.sides = _LARGE_FACES if len(self._offered) <= _A_FAMILY else _SMALL_FACES
        self.faces.present(
            [
                *((shown_name(player.label), face_of_player(player)) for player in players),
                (tr("Guest"), faces.guest),
                *((opponent_title(kind), opponent_face(kind)) for kind in computers),
            ]
        )
        self._show_picked()

    @property
    def _picked_guests(self) -> list[Participant]:
        return [each for each in self.picked if each.is_guest]

    def _pick(self, place: int) -> None:
        offered = self._offered[place]
        same = next((each for each in self.picked if each.key == offered.key), None)
        if same and not offered.is_guest:
            self.picked.remove(same)
        elif not (offered.is_guest and len(self.picked) == self._most and self.picked[-1].is_guest):
            self.picked[self._most - 1 :] = [Participant(offered.kind, offered.player)]
        self._show_picked()
        self.changed.emit()
        if offered.is_guest:
            self.guest_rows[len(self._picked_guests) - 1].name.setFocus()

    def _show_picked(self) -> None:
        places = [[str(n) for n, each in enumerate(self.picked, 1) if each.key == tile.key] for tile in self._offered]
        for tile, numbers in zip(self.faces.tiles, places, strict=True):
            tile.badge = " ".join(numbers)
        self.faces.choose(*(place for place, numbers in enumerate(places) if numbers))
        self.faces.update()
        guests = self._picked_guests
        while len(self.guest_rows) < len(guests):
            self._add_guest_row()
        for number, line in enumerate(self.guest_rows):
            line.setVisible(number < len(guests))
        for guest, line in zip(guests, self.guest_rows, strict=False):
            line.name.setText(shown_name(guest.typed))
            usual = dict(enumerate(usual_names(PERSON))) if self._most == 2 else {}
            line.name.setPlaceholderText(shown_name(usual.get(self.picked.index(guest), tr("Guest’s name"))))
        self._guests.setVisible(bool(guests))
        self._show_guests_faces()

    def _show_guests_faces(self) -> None:
        usual = usual_names(PERSON)
        names = [each.typed or usual[self.picked.index(each) > 0] for each in self._picked_guests]
        for face, line in zip(faces_of_guests(names, self._players), self.guest_rows, strict=False):
            line.portrait.present(face, tr("Guest"), faces.Mood.CALM, 0)

    def _add_guest_row(self) -> None:
        line = GuestRow(self._guests)
        self.guest_rows.append(line)
        self._guest_column.addWidget(line)
        line.name.textEdited.connect(self._take_name)
        line.remove.clicked.connect(self._remove_guest)
        tab_after(self._guests, *(control for each in self.guest_rows for control in (each.name, each.remove)))
        restyle_parts(line)

    def _take_name(self) -> None:
        for guest, line in zip(self._picked_guests, self.guest_rows, strict=False):
            if line.name is self.sender():
                guest.typed = line.name.typed
        self._show_guests_faces()
        self.changed.emit()

    def _remove_guest(self) -> None:
        lines = zip(self._picked_guests, self.guest_rows, strict=False)
        self.picked.remove(next(guest for guest, line in lines if line.remove is self.sender()))
        self._show_picked()
        self.changed.emit()
