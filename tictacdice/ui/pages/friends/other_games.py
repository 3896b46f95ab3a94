"""The offer of a rematch at another game."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.friendship import Friendship
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.choice_menu import pop_up_choices
from tictacdice.ui.words.friends import offer_text


def offer_in(friendship: Friendship, name: str) -> str:
    game = friendship.other_game_offered
    return offer_text(friendship.rematch_offered, name, titles_of(game).full if game else "")


class OtherGames(Button):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Another game…", "a button: offer a friend a rematch at another game"))
        self._friendship: Friendship | None = None
        self.clicked.connect(self._list_games)

    def present(self, friendship: Friendship | None) -> None:
        self._friendship = friendship
        self.setVisible(bool(friendship and friendship.other_games))

    def _list_games(self) -> None:
        games = self._friendship.other_games if self._friendship else []
        pop_up_choices(self, {game: titles_of(game).full for game in games}, self._offer)

    def _offer(self, action: QAction) -> None:
        # The friend's own offer may have come while the menu was open.
        if self._friendship and action.data() in self._friendship.other_games:
            self._friendship.offer_rematch(action.data())
