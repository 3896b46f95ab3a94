"""One friend, or one invitation."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tictacdice.model.friends.friendship import Connection, Friendship, Stage
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.storage.archive import Archive
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.play.destinations import Resume
from tictacdice.ui.play.friend_words import friend_face, leaving_text, offer_text
from tictacdice.ui.play.leaving import ask_before_leaving_friend
from tictacdice.ui.play.titles import joined, tally_text
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.text import CENTRE, unmirrored


class FriendCard(Card):
    go = Signal(object)

    def __init__(self, friendship: Friendship, matches: FriendMatches, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent)
        self.friendship, self._matches, self._archive = friendship, matches, archive
        self.portrait = Portrait(self)
        self.portrait.least = (52, 52)
        self.name = Label(self, 18, bold=True, wrap=True)
        self.about = Label(self, 13, dim=True, wrap=True)
        self.status = Label(self, 15, wrap=True)
        letters, at, relay = friendship.code.partition("@")
        self.code = Label(self, 40, unmirrored(letters), bold=True, align=CENTRE)
        self.relay = Label(self, 16, unmirrored(at + relay) if at else "", bold=True, align=CENTRE)
        self.main, self.end = Button(self), Button(self)
        heading = row(self.portrait, (column(self.name, self.about, gap=0), 1))
        buttons = row((self.main, 1), (self.end, 1), gap=10)
        self.setLayout(column(heading, self.code, self.relay, self.status, buttons, gap=10, margin=18))
        self.main.clicked.connect(self._open_or_copy)
        self.end.clicked.connect(self._ask_to_end)
        self._copied = False
        self.present()

    def present(self) -> None:
        friendship, entry, game = self.friendship, self.friendship.entry, self.friendship.game
        inviting, waiting = friendship.stage is Stage.INVITING, self._matches.wants_attention(friendship)
        self.name.setText(words_for(entry.match).name(1 - friendship.side) if entry else tr("Invitation"))
        self.portrait.present(friend_face(present=friendship.friend_present), tr("Friend"), Mood.CALM)
        counts = tally_text(self._archive.counts(entry)) if entry else ""
        self.about.setText(joined(titles_of(game).full if game else "", counts))
        self.code.setVisible(not entry)
        self.relay.setVisible(not entry and bool(self.relay.text()))
        self.status.setText(" ".join(filter(None, [self._standing(), friendship.trouble])))
        self.status.player = 0 if waiting else None
        copy = tr("Copied") if self._copied else tr("Copy the code")
        self.main.set_label(tr("Go to the match") if entry else copy)
        self.main.set_state(primary=inviting or waiting)
        self.main.setAccessibleDescription("" if entry else " ".join(self.code.text()))
        self.main.setVisible(inviting or entry is not None)
        ending = tr("Leave the match") if friendship.is_open else tr("Forget", "a button: this friend")
        self.end.set_label(ending if entry else tr("Withdraw") if inviting else tr("Cancel"))
        self.setAccessibleName(f"{self.name.text()}. {self.about.text()}. {self.status.text()}")

    def _standing(self) -> str:
        friendship, entry = self.friendship, self.friendship.entry
        if entry is None and friendship.trouble:
            return ""
        if entry is None and friendship.connection is not Connection.CONNECTED:
            return tr("Connecting to the relay…")
        if entry is None:
            sent = tr("Send this code to your friend, who joins with it under New match. You can go on playing.")
            return sent if friendship.stage is Stage.INVITING else tr("Looking for your friend…")
        words = words_for(entry.match)
        name = words.name(1 - friendship.side)
        if friendship.stage is Stage.PLAYING:
            return tr("It is your move.") if friendship.our_move else tr("It is {name}’s move.").format(name=name)
        # The result is not given away before the last move has been seen.
        result = tr("The match is over.") if self._matches.wants_attention(friendship) else words.result()
        ending = leaving_text(name, by_friend=friendship.left_by_friend) if friendship.stage is Stage.LEFT else result
        return offer_text(friendship.rematch_offered, name) or ending

    def _open_or_copy(self) -> None:
        if entry := self.friendship.entry:
            self.go.emit(Resume(entry))
            return
        QGuiApplication.clipboard().setText(self.friendship.code)
        self._copied = True
        self.present()
        announce(self, tr("Copied"))

    def _ask_to_end(self) -> None:
        friendship, label = self.friendship, self.end.label
        if friendship.entry and friendship.is_open:
            ask_before_leaving_friend(self, friendship)
        elif friendship.entry:
            detail = tr("Your matches stay in History. To play each other again, you will need a new code.")
            ask(self, tr("Forget this friend?"), detail, {label: friendship.forget})
        elif friendship.stage is Stage.INVITING:
            ask(self, tr("Withdraw the invitation?"), tr("Its code will stop working."), {label: friendship.forget})
        else:
            friendship.forget()
