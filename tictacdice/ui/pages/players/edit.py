"""A new player's picture, name and level, or a change to those of one who is here."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.names import shown_name, tidy_name
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.avatars import COLOURS, Avatar, avatar_of, free_avatar
from tictacdice.model.storage.player_table import LONGEST_NAME, Player
from tictacdice.model.storage.players import Players
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import SwitchPlayer, To
from tictacdice.ui.pages.players.deleting import ask_to_delete
from tictacdice.ui.pages.players.level import LevelTiles
from tictacdice.ui.play.player_pictures import face_of_avatar
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.tiles import Tiles
from tictacdice.ui.words.avatars import animal_titles, colour_titles
from tictacdice.ui.words.titles import opponent_title, short_name

_WIDEST = 680


class EditPlayerPage(ScrollingPage):
    def __init__(self, players: Players, parent: QWidget) -> None:
        super().__init__(parent, tr("Player"))
        self._players = players
        self._player: Player | None = None
        card, form = Card(self.content), Form()
        self._heading = Label(card, 24, bold=True)
        self._avatar = Avatar(next(iter(COLOURS)))
        self.animals = Tiles(card, tr("Picture"), (64, 40), caption_lines=0)
        self.colours = Tiles(card, tr("Colour"), (52, 40), caption_lines=0)
        self.name = self.main_control = TextField(card, tr("Name"), LONGEST_NAME)
        self.level = LevelTiles(card)
        self.about_level = Label(card, 14, dim=True, wrap=True)
        self.note = Label(self, 14, wrap=True)
        self.save, self.cancel = Button(self, tr("Save"), size=17), Button(self, tr("Cancel"), size=17)
        self.delete = Button(self, tr("Delete…"), size=17)
        self.save.set_state(primary=True)
        self.note.player = 1
        for control in (self.animals, self.colours, self.name, self.level):
            form.add(control)
        card.setLayout(column(self._heading, form, self.about_level, margin=18))
        self.fill_centred(card, _WIDEST)
        self.pin_below(column(self.note, row((self.save, 1), (self.cancel, 1), (self.delete, 1), gap=8), gap=8))
        self.default_action = self._save
        self.animals.picked.connect(self._pick_animal)
        self.colours.picked.connect(self._pick_colour)
        self.level.changed.connect(self._explain_level)
        self.name.textEdited.connect(self.note.hide)
        self.save.clicked.connect(self._save)
        self.cancel.clicked.connect(self._leave)
        self.delete.clicked.connect(self._ask_to_delete)

    def open(self, player: Player | None) -> None:
        self._player = player
        self._heading.setText(self.title())
        self.name.setText(player.name if player else "")
        self.name.setPlaceholderText(shown_name(player.label) if player and not player.name else "")
        self._show_avatar(avatar_of(player) if player else free_avatar(self._taken()))
        self.level.show_level(player.choices.level if player else None)
        self.delete.setVisible(player is not None and len(self._players.all) > 1)
        self._explain_level()

    def title(self) -> str:
        return tr("Change a player") if self._player else tr("Add a player")

    def restyle(self) -> None:
        self._heading.setVisible(not look.compact)
        super().restyle()

    def _taken(self) -> list[Avatar]:
        return [avatar_of(each) for each in self._players.all if not (self._player and each.id == self._player.id)]

    def _offered(self, animal: str) -> Avatar:
        """In a colour that nobody else has, if there is one."""
        avatar = self._avatar if animal == self._avatar.animal else free_avatar(self._taken(), animal)
        return replace(avatar, hat=self._avatar.hat)

    def _show_avatar(self, avatar: Avatar) -> None:
        self._avatar, colours = avatar, COLOURS[avatar.animal]
        animals = [
            (animal_titles()[animal], face_of_avatar(replace(self._offered(animal), hat=None))) for animal in COLOURS
        ]
        self.animals.present(animals, list(COLOURS).index(avatar.animal))
        coats = [(colour_titles()[colour], face_of_avatar(replace(avatar, colour=colour))) for colour in colours]
        self.colours.present(coats, colours.index(avatar.colour))

    def _pick_animal(self, place: int) -> None:
        self._show_avatar(self._offered(list(COLOURS)[place]))

    def _pick_colour(self, place: int) -> None:
        self._show_avatar(replace(self._avatar, colour=COLOURS[self._avatar.animal][place]))

    def _explain_level(self) -> None:
        level = self.level.level
        sentence = tr("“Make it even” uses this level until their matches show how well they play.")
        if level and not self._player:
            sentence = f"{tr('Their first opponent is {name}.').format(name=opponent_title(level))} {sentence}"
        self.about_level.say(sentence if level else "")
        self.note.say("")

    def _save(self) -> None:
        name, level, avatar, player = tidy_name(self.name.typed), self.level.level, self._avatar, self._player
        namesake = self._players.named(name)
        if not name and (player is None or player.name):
            self._refuse(tr("Type a name first."), self.name)
        elif namesake and not (player and player.id == namesake.id):
            sentence = tr("There is already a player named {name}.").format(name=short_name(namesake.label))
            self._refuse(sentence, self.name)
        elif player:
            self._players.choose(player.id, {"colour": avatar.colour, "level": level or player.choices.level})
            self._players.rename(player, name, avatar.animal)
            self._leave()
        elif level is None:
            self._refuse(tr("Pick how well {name} plays.").format(name=short_name(name)), self.level.tiles[0])
        elif added := self._players.add(name, level, avatar):
            self.go.emit(SwitchPlayer(added.id))

    def _refuse(self, sentence: str, control: QWidget) -> None:
        self.note.say(sentence)
        control.setFocus()
        announce(self, sentence)

    def _ask_to_delete(self) -> None:
        if player := self._player:
            ask_to_delete(self, [player], self._players.all)

    def _leave(self) -> None:
        self.go.emit(To.BACK)
