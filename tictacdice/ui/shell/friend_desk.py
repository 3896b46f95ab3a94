"""The window's part in playing friends elsewhere: flags, the badge, calls for attention, and reactions."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import To
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.widgets.choice_menu import pop_up_choices
from tictacdice.ui.words.friends import reactions

if TYPE_CHECKING:
    from PySide6.QtGui import QAction

    from tictacdice.model.friends.friendship import Friendship


class FriendDesk(QObject):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator, self._session, self._host = navigator, session, navigator.host
        self._waiting = 0
        self._in_view: object = None
        self._session.friends.changed.connect(self._present)
        self._session.friends.changed.connect(self._host.present_header)
        self._session.friends.turn_arrived.connect(self._ask_for_attention)
        self._session.friend_matches.met.connect(self._begin)
        navigator.moved.connect(self._follow_page)
        self._host.header.say.clicked.connect(self.offer_reactions)
        self._follow_page()

    def offer_reactions(self) -> None:
        pop_up_choices(self._host.header.say, reactions(), self._react)

    def _react(self, action: "QAction") -> None:
        from tictacdice.model.friends.letters import Reaction

        if (friend := self._session.friend_matches.friend) is None:
            return
        if friend.react(Reaction(action.data())):
            sentence = tr("You said: {remark}").format(remark=action.text())
        elif friend.friend_present:
            sentence = tr("One at a time, please.")
        else:
            sentence = tr("Your friend is away, so that was not sent.")
        if self._navigator.playing:
            self._navigator.pages.play.remark(sentence)
            announce(self._host, sentence)
        else:
            self._session.notices.post(Topic.NEWS, sentence)

    def _follow_page(self) -> None:
        if self._session.friend_matches.awaited and self._navigator.playing:
            self._session.friend_matches.stop_waiting()
        self._session.friends.watch(self._friend_in_view, everyone=self._on_friends_tab)
        self._present()

    @property
    def _on_friends_tab(self) -> bool:
        return self._host.front == (To.FRIENDS, self._host.page)

    @property
    def _friend_in_view(self) -> "Friendship | None":
        return self._session.friend_matches.friend if self._host.page and self._host.page.of_live_match else None

    def _present(self) -> None:
        friends, in_view = self._session.friends, self._friend_in_view
        waiting = sum(self._session.friend_matches.wants_attention(each) for each in friends.all if each is not in_view)
        reason = tr("%n friend(s) waiting for you.", "", waiting) if waiting else ""
        if waiting > self._waiting and in_view is self._in_view:
            announce(self._host, reason)
            self._ask_for_attention()
        self._waiting, self._in_view = waiting, in_view
        self._host.header.flag_friends(reason)
        for_others = friends.awaited_players - {friends.player}
        self._host.header.player.set_flag(tr("A friend is waiting for another player.") if for_others else "")

    def _begin(self) -> None:
        """Play begins at once for a player who is watching the invitation. Any other sees the badge."""
        matches = self._session.friend_matches
        if matches.awaited and self._on_friends_tab:
            matches.go_to(matches.awaited)
            self._navigator.play()
        else:
            matches.stop_waiting()
        self._ask_for_attention()

    def _ask_for_attention(self) -> None:
        QApplication.alert(self._host.window())
