"""Every friend and invitation, the newest first."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.storage.archive import Archive
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.friends.card import FriendCard
from tictacdice.ui.pages.friends.relays import AgreedRelay
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.faces import Mood, friend
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.text import CENTRE

_WIDEST = 620


class FriendsPage(ScrollingPage):
    def __init__(self, friends: Friends, matches: FriendMatches, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent, tr("Friends"))
        self._friends, self._matches, self._archive = friends, matches, archive
        self.cards: list[FriendCard] = []
        self.relays: dict[str, AgreedRelay] = {}
        self._pile = QWidget(self.content)
        about = tr("Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in.")
        self.when_empty = Card(self._pile)
        picture = Portrait(self.when_empty)
        picture.least = (96, 96)
        picture.present(friend, tr("A friend elsewhere", "one who is at another computer"), Mood.CALM)
        self._about = Label(self.when_empty, 16, about, wrap=True, align=CENTRE)
        self.when_empty.setLayout(column(picture, self._about, margin=28))
        self._cards = column(self.when_empty, gap=14)
        self._pile.setLayout(self._cards)
        self.fill_centred(self._pile, _WIDEST)
        self.meet = Button(self, tr("Invite or join a friend"))
        self.pin_below(column(self.meet))
        self.default_action = self._press_primary
        self.meet.clicked.connect(self._meet)
        friends.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._present()

    def introduction(self) -> str:
        self._present()
        return self.read_out()

    def read_out(self) -> str:
        codes = ("" if card.code.isHidden() else " ".join(card.code.text()) for card in self.cards)
        said = (f"{card.accessibleName()} {code}".strip() for card, code in zip(self.cards, codes, strict=True))
        return " ".join(said) or self._about.text()

    def _press_primary(self) -> None:
        for card in self.cards:
            if card.relay_change.address.hasFocus():
                card.relay_change.confirm()
                return
        buttons = (*(card.main for card in self.cards), self.meet)
        if button := next((button for button in buttons if button.primary), None):
            button.click()

    def _follow(self) -> None:
        if self.isVisible():
            before = {card: card.status.text() for card in self.cards}
            self._present()
            announce(self, " ".join(c.status.text() for c in self.cards if before.get(c) != c.status.text()))

    def _present(self) -> None:
        friendships = self._friends.all
        for card in [card for card in self.cards if card.friendship not in friendships]:
            self.cards.remove(card)
            self._remove(card)
        for card in self.cards:
            card.present()
        for friendship in friendships:
            if all(card.friendship is not friendship for card in self.cards):
                self.cards.insert(0, FriendCard(friendship, self._friends, self._matches, self._archive, self._pile))
                self.cards[0].go.connect(self.go)
                self._cards.insertWidget(0, self.cards[0])
        self._present_relays()
        stops = [*(stop for card in self.cards for stop in card.tab_stops), *(row.stop for row in self.relays.values())]
        for earlier, later in zip(stops, [*stops[1:], self.meet], strict=False):
            self.setTabOrder(earlier, later)
        self.when_empty.setVisible(not self.cards)
        self.meet.set_state(primary=not self.cards)

    def _present_relays(self) -> None:
        agreed = self._friends.relays_agreed
        for relay in self.relays.keys() - agreed:
            self._remove(self.relays.pop(relay))
        for relay in agreed:
            if relay not in self.relays:
                self.relays[relay] = AgreedRelay(relay, self._friends, self._pile)
                self._cards.addWidget(self.relays[relay])

    def _remove(self, part: QWidget) -> None:
        self.setFocus()
        part.hide()
        part.deleteLater()

    def _meet(self) -> None:
        self.go.emit(To.NEW_MATCH_WITH_FRIEND)
