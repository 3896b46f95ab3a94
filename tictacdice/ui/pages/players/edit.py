"""A new player's name and picture, or a change to those of one who is here."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.names import shown_name
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.avatars import Avatar
from tictacdice.model.storage.player_table import LONGEST_NAME, Player
from tictacdice.model.storage.players import Players
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import DeletePlayer, SwitchPlayer, To
from tictacdice.ui.pages.players.tiles import Tiles
from tictacdice.ui.play.player_pictures import picture_of
from tictacdice.ui.widgets.animals import animals
from tictacdice.ui.widgets.button import Button, Toggle
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.words.titles import short_name

_WIDEST = 640


class EditPlayerPage(ScrollingPage):
    def __init__(self, players: Players, parent: QWidget) -> None:
        super().__init__(parent, tr("Player"))
        self._players = players
        self._player: Player | None = None
        card, form = Card(self.content), Form()
        self._heading = Label(card, 24, bold=True)
        self.name = self.main_control = TextField(card, tr("Name"), LONGEST_NAME)
        self.pictures = Tiles(card, tr("Picture"), captioned=False)
        self.pictures.present(list(animals().values()), 0)
        self.simple = Toggle(card, tr("Keep it simple: no percentages, grades or streaks"))
        self.note = Label(self, 14, wrap=True)
        self.save, self.cancel = Button(self, tr("Save"), size=17), Button(self, tr("Cancel"), size=17)
        self.delete = Button(self, tr("Delete…"), size=17)
        self.save.set_state(primary=True)
        self.note.player = 1
        for control in (self.name, self.pictures):
            form.add(control)
        card.setLayout(column(self._heading, form, self.simple, margin=18))
        self.fill_centred(card, _WIDEST)
        self.pin_below(column(self.note, row((self.save, 1), (self.cancel, 1), (self.delete, 1), gap=8), gap=8))
        self.default_action = self._save
        self.pictures.picked.connect(self.pictures.choose)
        self.name.textEdited.connect(self.note.hide)
        self.save.clicked.connect(self._save)
        self.cancel.clicked.connect(self._leave)
        self.delete.clicked.connect(self._ask_to_delete)

    def open(self, player: Player | None) -> None:
        self._player, names, taken = player, list(animals()), Counter(map(picture_of, self._players.all))
        self._heading.setText(tr("Change a player") if player else tr("Add a player"))
        self.name.setText(player.name if player else "")
        self.name.setPlaceholderText(shown_name(player.label) if player and not player.name else "")
        self.pictures.choose(names.index(picture_of(player) if player else min(names, key=taken.__getitem__)))
        self.simple.setChecked(bool(player and player.choices.simple))
        self.delete.setVisible(player is not None and len(self._players.all) > 1)
        self.note.say("")

    def _save(self) -> None:
        name, picture, player = self.name.typed, list(animals())[self.pictures.chosen], self._player
        namesake = self._players.named(name)
        if not name and (player is None or player.name):
            self._refuse(tr("Type a name first."))
        elif namesake and not (player and player.id == namesake.id):
            self._refuse(tr("There is already a player named {name}.").format(name=short_name(namesake.label)))
        elif player:
            self._keep_simple(player)
            self._players.rename(player, name, picture)
            self._leave()
        elif added := self._players.add(name, avatar=Avatar(picture)):
            self._keep_simple(added)
            self.go.emit(SwitchPlayer(added.id))

    def _keep_simple(self, player: Player) -> None:
        """A newcomer stays one unless the box is ticked."""
        if self.simple.isChecked() != bool(player.choices.simple):
            self._players.choose(player.id, {"simple": self.simple.isChecked()})

    def _refuse(self, sentence: str) -> None:
        self.note.say(sentence)
        self.name.setFocus()
        announce(self, sentence)

    def _ask_to_delete(self) -> None:
        if player := self._player:
            detail = tr(
                "Their matches, counts, stars, feats, puzzles and friends are deleted forever. "
                "A match with another player here stays in that player’s History."
            )
            question = tr("Delete {name}?").format(name=short_name(player.label))
            ask(self, question, detail, {tr("Delete"): partial(self.go.emit, DeletePlayer(player))})

    def _leave(self) -> None:
        self.go.emit(To.BACK)
