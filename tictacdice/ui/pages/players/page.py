"""Asks who is playing. One click switches to another player."""

from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.names import shown_name, sorted_by_name
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import EditPlayer, SwitchPlayer, To
from tictacdice.ui.play.player_pictures import face_of_player
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.widgets.tiles import Tiles

_WIDEST = 880
_A_FAMILY = 10
_LARGE_FACES, _SMALL_FACES = (150, 92), (76, 52)


class PlayersPage(ScrollingPage):
    def __init__(self, preferences: Preferences, friends: Friends, parent: QWidget) -> None:
        super().__init__(parent, tr("Who is playing?"))
        self._preferences, self._friends = preferences, friends
        self._listed: list[Player] = []
        self._changing = False
        card = Card(self.content)
        self.heading = Label(card, 30, bold=True, wrap=True, align=CENTRE)
        self.players = Tiles(card, tr("Players"), _SMALL_FACES)
        self.players.is_centred = True
        self.add, self.change = Button(self, tr("Add a player")), Button(self, tr("Change a player"))
        self.whole_class = Button(self, tr("The class"))
        self.back_up, self.restore = Button(self, tr("Back up…")), Button(self, tr("Restore…"))
        card.setLayout(column(None, self.heading, self.players, None, gap=24, margin=18))
        self.fill(column(card))
        people = row((self.add, 1), (self.change, 1), gap=8)
        everyone = row((self.whole_class, 1), (self.back_up, 1), (self.restore, 1), gap=8)
        self.pin_below(row((people, 4), (everyone, 5), gap=8, folds=True), _WIDEST)
        self.players.picked.connect(self._pick)
        self.add.clicked.connect(self._add)
        self.change.clicked.connect(self._change)
        self.whole_class.clicked.connect(self._show_class)
        self.back_up.clicked.connect(self._back_up)
        self.restore.clicked.connect(self._restore)
        preferences.players.changed.connect(self.open)
        friends.changed.connect(self._flag_awaited)

    def open(self) -> None:
        self._listed = sorted_by_name(self._preferences.players.all, lambda each: each.label)
        current = next((place for place, each in enumerate(self._listed) if each.id == self._preferences.player.id), 0)
        self.players.sides = _LARGE_FACES if len(self._listed) <= _A_FAMILY else _SMALL_FACES
        self.players.present([(shown_name(each.label), face_of_player(each)) for each in self._listed], current)
        self.main_control = self.players.tiles[current]
        self._flag_awaited()
        self._ask(changing=False)

    def _flag_awaited(self) -> None:
        awaited = self._friends.awaited_players
        for player, tile in zip(self._listed, self.players.tiles, strict=True):
            tile.set_flag(tr("A friend is waiting for this player.") if player.id in awaited else "")

    def restyle(self) -> None:
        self._ask(changing=self._changing)
        super().restyle()

    def read_out(self) -> str:
        return f"{self.heading.text()} {', '.join(tile.label for tile in self.players.tiles)}"

    def _ask(self, *, changing: bool) -> None:
        self._changing = changing
        self.heading.setText(tr("Which player do you want to change?") if changing else tr("Who is playing?"))
        self.heading.setVisible(changing or not look.compact)
        self.change.set_state(primary=changing)

    def _pick(self, place: int) -> None:
        player = self._listed[place]
        self.go.emit(EditPlayer(player) if self._changing else SwitchPlayer(player.id))
        self._ask(changing=False)

    def _add(self) -> None:
        self.go.emit(EditPlayer(None))

    def _change(self) -> None:
        if len(self._listed) == 1:
            self.go.emit(EditPlayer(self._listed[0]))
        else:
            self._ask(changing=not self._changing)
            self.take_focus()
            announce(self, self.heading.text())

    def _show_class(self) -> None:
        self.go.emit(To.CLASS)

    def _back_up(self) -> None:
        self.go.emit(To.BACK_UP)

    def _restore(self) -> None:
        self.go.emit(To.RESTORE)
