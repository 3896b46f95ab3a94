"""One friend, or one invitation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import PASS
from tictacdice.model.friends.friendship import Connection, Friendship, Stage
from tictacdice.model.friends.hub import Friends
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.storage.archive import Archive
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.pages.friends.other_games import OtherGames, offer_in
from tictacdice.ui.pages.friends.relays import RelayChange, once_agreed
from tictacdice.ui.play.leaving import ask_before_leaving_friend
from tictacdice.ui.widgets.button import Button, Disclosure
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.text import CENTRE, unmirrored
from tictacdice.ui.words.friends import friend_face, leaving_text
from tictacdice.ui.words.titles import joined, tally_text


class FriendCard(Card):
    go = Signal(object)

    def __init__(
        self, friendship: Friendship, friends: Friends, matches: FriendMatches, archive: Archive, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.friendship, self._friends, self._matches, self._archive = friendship, friends, matches, archive
        self.portrait = Portrait(self)
        self.portrait.least = (52, 52)
        self.name = Label(self, 18, bold=True, wrap=True)
        self.about = Label(self, 13, dim=True, wrap=True)
        self.status = Label(self, 15, wrap=True)
        self.lacking = Label(self, 13, dim=True, wrap=True)
        self.code = Label(self, 40, bold=True, align=CENTRE)
        self.relay = Label(self, 16, bold=True, align=CENTRE)
        self.main, self.end, self.other_games = Button(self), Button(self), OtherGames(self)
        self.unfolded = Disclosure(self, tr("Use another relay"))
        self.relay_change = RelayChange(friendship, friends, self)
        self.relay_change.hide()
        heading = row(self.portrait, (column(self.name, self.about, gap=0), 1))
        buttons = row((self.main, 1), (self.end, 1), gap=10)
        texts = self.code, self.relay, self.status
        extras = self.lacking, self.other_games, self.unfolded, self.relay_change
        self.setLayout(column(heading, *texts, buttons, *extras, gap=10, margin=18))
        self.main.clicked.connect(self._do_next_step)
        self.end.clicked.connect(self._ask_to_end)
        self.unfolded.clicked.connect(self._unfold)
        self.relay_change.done.connect(self._fold)
        self._copied = ""
        self.present()

    @property
    def tab_stops(self) -> list[QWidget]:
        change = self.relay_change
        return [self.main, self.end, self.other_games, self.unfolded, change.address, change.use]

    def present(self) -> None:
        friendship, entry, game = self.friendship, self.friendship.entry, self.friendship.game
        inviting, waiting = friendship.stage is Stage.INVITING, self._matches.wants_attention(friendship)
        self.name.setText(words_for(entry.match).name(1 - friendship.side) if entry else tr("Invitation"))
        self.portrait.present(friend_face(present=friendship.friend_present), tr("Friend"), Mood.CALM)
        counts = tally_text(self._archive.counts(entry)) if entry else ""
        self.about.setText(joined(titles_of(game).full if game else "", counts))
        letters, at, relay = friendship.code.partition("@")
        self.code.say("" if entry else unmirrored(letters))
        self.relay.say(unmirrored(at + relay) if at and not entry else "")
        self.status.setText(self._hindrance() or " ".join(filter(None, [self._standing(), friendship.trouble])))
        self.status.player = 0 if waiting else None
        self.lacking.say(self._lacking_turns())
        step = self._next_step()
        self.main.set_label(step[0] if step else "")
        self.main.set_state(primary=inviting or waiting or bool(self._hindrance()))
        self.main.setAccessibleDescription(self.lacking.text() or " ".join(self.code.text()))
        self.main.setVisible(step is not None)
        ending = tr("Leave the match") if self._can_leave else tr("Forget", "a button: this friend")
        self.end.set_label(
            ending
            if entry or not friendship.is_open
            else tr("Withdraw", "a button: cancel one's own invitation")
            if inviting
            else tr("Cancel")
        )
        self.other_games.present(friendship)
        self.unfolded.setVisible(friendship.can_change_relay)
        self.setAccessibleName(f"{self.name.text()}. {self.about.text()}. {self.status.text()}")

    @property
    def _can_leave(self) -> bool:
        return self.friendship.entry is not None and self.friendship.is_open and not self.friendship.stands_back

    def _next_step(self) -> tuple[str, Callable[[], None]] | None:
        friendship = self.friendship
        if friendship.stands_back:
            return tr("Play here", "a button: resume the match on this computer"), friendship.play_here
        if friendship.fuller_match:
            return tr("Catch up", "a button: add the missing turns"), friendship.take_up
        if friendship.lacks_agreement:
            return tr("Use this relay…"), partial(once_agreed, self, self._friends, friendship.relay)
        if entry := friendship.entry:
            return tr("Go to the match"), partial(self.go.emit, Resume(entry))
        copy = tr("Copied") if self._copied == friendship.code else tr("Copy the code")
        return (copy, self._copy) if friendship.stage is Stage.INVITING else None

    def _hindrance(self) -> str:
        """What the main button can put right."""
        friendship = self.friendship
        if friendship.stands_back:
            return tr("This match may be open on another computer too. Play it on only one of them.")
        if friendship.fuller_match:
            return tr(
                "This is an older copy of the match. It lacks the turns below, which fit the rules and the dice. "
                "If you remember them, catch up."
            )
        if friendship.lacks_agreement:
            return tr("Nothing is sent or received until you agree to the relay {relay}.").format(
                relay=friendship.relay
            )
        return ""

    def _lacking_turns(self) -> str:
        fuller, entry = self.friendship.fuller_match, self.friendship.entry
        if fuller is None:
            return ""
        words, ours = words_for(fuller), entry.match.turns if entry else ()
        lacking = [(n, turn) for n, turn in enumerate(fuller.turns, 1) if ours[n - 1 : n] != (turn,)]
        lines = [
            f"{n}. {words.pass_reason(turn) if turn.move == PASS else words.played(turn.before, turn.roll, turn.move)}"
            for n, turn in lacking
        ]
        return "\n".join(lines) or tr("You have left this match.")

    def _standing(self) -> str:
        friendship, entry = self.friendship, self.friendship.entry
        if friendship.on_hold or (entry is None and friendship.trouble):
            return ""
        if entry is None:
            if friendship.stage is Stage.INVITING and friendship.connection is Connection.CONNECTED:
                return tr(
                    "Send this code to your friend, who types it in under New match. You can play while you wait."
                )
            return tr("Connecting…")
        words = words_for(entry.match)
        name = words.name(1 - friendship.side)
        if friendship.stage is Stage.PLAYING:
            return tr("It is your move.") if friendship.our_move else tr("It is {name}’s move.").format(name=name)
        # The result is not given away before the last move has been seen.
        result = tr("The match is over.") if self._matches.wants_attention(friendship) else words.result()
        ending = leaving_text(name, by_friend=friendship.left_by_friend) if friendship.stage is Stage.LEFT else result
        return offer_in(friendship, name) or ending

    def _do_next_step(self) -> None:
        if step := self._next_step():
            step[1]()

    def _unfold(self) -> None:
        self.relay_change.open() if self.unfolded.isChecked() else self.relay_change.hide()

    def _fold(self) -> None:
        self.unfolded.setChecked(False)
        self.main.setFocus()
        self.relay_change.hide()

    def _copy(self) -> None:
        self._copied = self.friendship.code
        QGuiApplication.clipboard().setText(self._copied)
        self.present()
        announce(self, tr("Copied"))

    def _ask_to_end(self) -> None:
        friendship, label = self.friendship, self.end.label
        if self._can_leave:
            ask_before_leaving_friend(self, friendship)
        elif friendship.entry:
            detail = tr("Your matches stay in History. To play each other again, you will need a new code.")
            ask(self, tr("Forget this friend?"), detail, {label: friendship.forget})
        elif friendship.stage is Stage.INVITING:
            ask(self, tr("Withdraw the invitation?"), tr("Its code will stop working."), {label: friendship.forget})
        else:
            friendship.forget()
