"""The shelf of the player whose turn it is at this computer."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from tictacdice.engine.feats import Feat
from tictacdice.engine.registry import GAMES
from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import usual_starter, with_people
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.play.shelf import Shelf, shelf_of
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import EditPlayer, Resume, To
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.shelf.cups import CupPlank
from tictacdice.ui.pages.shelf.feats import Badges
from tictacdice.ui.pages.shelf.hats import HatRack, how_to_win
from tictacdice.ui.pages.shelf.rivals import RivalList
from tictacdice.ui.play.player_pictures import face_of_player
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.words.feats import feat_words
from tictacdice.ui.words.titles import joined, opponent_title, short_name


class ShelfPage(ScrollingPage):
    is_read_on_arrival = True

    def __init__(self, archive: Archive, preferences: Preferences, friends: Friends, parent: QWidget) -> None:
        super().__init__(parent, tr("Your shelf", "where a player's hats, cups and feats stand"))
        self._archive, self._preferences, self._friends = archive, preferences, friends
        self._shelf = Shelf()
        self._aimed_at: str | None = None
        own, hats, cups, feats, rivals = [Card(self.content) for _ in range(5)]
        self._build_own(own)
        self._build_hats(hats)
        self.cups = CupPlank(cups)
        cups.setLayout(column(Label(cups, 19, tr("Cups"), bold=True), (self.cups, 1), gap=2, margin=12))
        self._build_feats(feats)
        self._build_rivals(rivals)
        self._rivals_card = rivals
        self._columns = column(own, (rivals, 1), gap=10), column(hats, (cups, 1), feats, gap=10)
        halves = row((self._columns[0], 2), (self._columns[1], 5), gap=10, folds=True)
        halves.folds_when_low = True
        self.fill(halves)
        self.switch = Button(self, tr("Who is playing?"), size=16)
        self.play = Button(self, size=16, picture=icons.PLAY)
        self.play.set_state(primary=True)
        self.pin_below(row((self.switch, 1), (self.play, 1), gap=8), 640)

        self.change.clicked.connect(self._change_player)
        self.games.activated.connect(self._present)
        self.hats.picked.connect(self._pick_hat)
        self.feats.picked.connect(self._pick_feat)
        self.switch.clicked.connect(self._switch_player)
        self.play.clicked.connect(self._play)
        archive.changed.connect(self._reload)
        preferences.changed.connect(self._present)
        friends.changed.connect(self._flag_awaited)

    def open(self, game: str) -> None:
        self.games.choose(game)
        self._shelf = shelf_of(self._archive, self._preferences.players)
        self._aimed_at = self._shelf.next_hat(self._preferences.values.level)
        self.about_hats.setText(tr("Beat an opponent to win its hat. Pick one to wear."))
        self.about_feats.setText(tr("Pick a feat to see how it is earned."))
        self.feats.choose()
        self._flag_awaited()
        self._present()

    def read_out(self) -> str:
        parts = self.accessibleName(), self.name.text(), self.summary.text(), self.rivals.text()
        return " ".join(f"{part}." for part in parts if part)

    def restyle(self) -> None:
        """In one column, the hats come before the rivals."""
        self.portrait.least = (84, 84) if look.compact else (0, 176 / look.enlarged)
        self._own.setDirection(QBoxLayout.Direction.LeftToRight if look.compact else QBoxLayout.Direction.TopToBottom)
        for each in self._columns:
            each.removeWidget(self._rivals_card)
        self._columns[look.compact].addWidget(self._rivals_card, int(not look.compact))
        self.games.setMinimumWidth(round(look.line(190)))
        super().restyle()

    def _build_own(self, card: Card) -> None:
        self.portrait = Portrait(card)
        self.name = Label(card, 28, bold=True, align=CENTRE)
        self.summary = Label(card, 15, dim=True, wrap=True, align=CENTRE)
        self.runs = Label(card, 14, dim=True, wrap=True, align=CENTRE)
        self.change = Link(card, tr("Change picture or name"))
        self._own = QBoxLayout(QBoxLayout.Direction.TopToBottom, card)
        self._own.addWidget(self.portrait)
        self._own.addLayout(column(self.name, self.summary, self.runs, row(None, self.change, None, gap=0), gap=0), 1)

    def _build_hats(self, card: Card) -> None:
        title, self.about_hats = Label(card, 19, tr("Hats"), bold=True), Label(card, 14, dim=True, wrap=True)
        games = [(game, tr("Stars in {game}").format(game=titles_of(game).short)) for game in GAMES]
        self.games = Dropdown(card, tr("Game"), games)
        self.hats = HatRack(card)
        heading = row(title, (self.about_hats, 1), self.games, gap=12, folds=True)
        card.setLayout(column(heading, self.hats, gap=8, margin=12))

    def _build_feats(self, card: Card) -> None:
        self.feats, self.about_feats = Badges(card), Label(card, 14, dim=True, wrap=True)
        heading = row(
            Label(card, 19, self.feats.accessibleName(), bold=True), (self.about_feats, 1), gap=16, folds=True
        )
        card.setLayout(column(heading, self.feats, gap=4, margin=12))

    def _build_rivals(self, card: Card) -> None:
        title = Label(card, 19, tr("Against each other"), bold=True, wrap=True)
        self.rivals = RivalList(card)
        self._no_rivals = Label(card, 14, tr("Play someone here, or a friend elsewhere."), dim=True, wrap=True)
        card.setLayout(column(title, self.rivals, self._no_rivals, None, gap=6, margin=12))

    def _reload(self) -> None:
        if self.isVisible():
            self._shelf = shelf_of(self._archive, self._preferences.players)
            self._present()

    def _present(self) -> None:
        shelf, player = self._shelf, self._preferences.player
        name = short_name(player.name or "You", among=[each.label for each in self._preferences.players.all])
        self.portrait.present(face_of_player(player), name, Mood.PLEASED if player.choices.hat else Mood.CALM, 0)
        self.name.setText(name)
        self.summary.setText(joined(tr("%n star(s)", "", shelf.star_count), tr("%n cup(s)", "", len(shelf.cups))))
        self.hats.show_shelf(shelf, self.games.value, player.choices.hat, self._aimed_at)
        self.cups.present(shelf.cups)
        self.feats.show_times(shelf.feats)
        self.rivals.present(shelf.rivals)
        self._no_rivals.setVisible(not shelf.rivals)
        runs = tr("Wins in a row: {current}. Most ever: {longest}.").format(
            current=shelf.runs.current, longest=shelf.runs.longest
        )
        self.runs.say(runs if self._preferences.shows_figures else "")
        self.play.setVisible(self._aimed_at is not None)
        if self._aimed_at:
            play = tr("Play {name}", "a button: start a match against")
            self.play.set_label(play.format(name=opponent_title(self._aimed_at)))

    def _flag_awaited(self) -> None:
        others = set(self._friends.awaited_players) - {self._preferences.player.id}
        self.switch.set_flag(tr("A friend is waiting for another player.") if others else "")

    def _pick_hat(self, place: int) -> None:
        opponent = self.hats.opponents[place]
        if self.hats.hats[opponent].is_won:
            self._preferences.update(hat=None if opponent == self._preferences.values.hat else opponent)
        else:
            self._aimed_at = opponent
            self.about_hats.setText(how_to_win(opponent))
            announce(self, self.about_hats.text())
            self._present()

    def _pick_feat(self, place: int) -> None:
        self.feats.choose(place)
        self.about_feats.setText(feat_words(list(Feat)[place])[1])
        announce(self, self.about_feats.text())

    def _change_player(self) -> None:
        self.go.emit(EditPlayer(self._preferences.player))

    def _switch_player(self) -> None:
        self.go.emit(To.PLAYERS)

    def _play(self) -> None:
        if self._aimed_at:
            game = self.games.value
            setup = with_people(Setup(game, self._aimed_at, starter=usual_starter(game)), self._preferences)
            self.go.emit(Resume(new_entry(setup)))
