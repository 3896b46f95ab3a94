"""The window's inside: the header and one page, with any notice lying over the header."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QSpacerItem, QWidget

from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.model.session import Session
from tictacdice.ui.destinations import To
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.shell.header import Header, Tab
from tictacdice.ui.shell.notice_bar import NoticeBar
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import inset, place
from tictacdice.ui.widgets.layouts import column, restyle_parts
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.words.titles import joined

_WIDEST = 1.9
_TALLEST_NOTICE = 0.4


class PageHost(QWidget):
    painted = Signal()
    """Emitted once."""

    def __init__(self, session: Session, tabs: dict[To, Tab], parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._session = session
        self._painted = False
        self._counted: str | None = None
        """The match whose counts the header has, while they are fresh."""
        self.page: Page | None = None
        self.front: tuple[To, Page] | None = None
        """A tab that is no game's and its front page, while that or a page reached from it is in view."""
        self._dressed_for: object = None
        self.notice = NoticeBar(self, session.notices)
        self.header = Header(tabs, self)
        self._layout = column(self.header, gap=15)
        self._under_header = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self._layout.addItem(self._under_header)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        # With its margins from the start, the first page is arranged once.
        self.resize(parent.size())
        self._set_margins()
        session.notices.changed.connect(self._present_notice)
        session.archive.changed.connect(self._recount)
        session.preferences.changed.connect(self._present_player)
        self._present_player()
        if session.notices.newest:
            self._present_notice()

    @property
    def game_in_view(self) -> str:
        return (self.page and self.page.game) or self._session.model.state.match.record.game

    def show_page(self, page: Page) -> None:
        previous, self.page = self.page, page
        if page is not previous:
            if previous:
                self._layout.removeWidget(previous)
            # A page takes whatever room there is; the window's least size is its own affair.
            page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._layout.addWidget(page, 1)
            self.header.setVisible(page.has_header)
            page.follow_look()
            page.show()
            page.take_focus()
            if previous:
                previous.hide()
        self.present_header()
        self._place_notice()

    def present_header(self) -> None:
        session, header, model = self._session, self.header, self._session.model
        playing = self.page is not None and self.page.of_live_match
        self._dress_header()
        tab = To.FRIENDS if model.distant and playing else GAMES[self.game_in_view].rules.family
        header.tabs.choose(self.front[0] if self.front else tab)
        header.title.setText(self.page.title() if self.page else "")
        header.undo.set_state(available=model.can_undo)
        header.hint.set_state(available=model.state.choosing and model.help_allowed)
        helped = tr("With help", "a badge on a match") if model.entry.match.record.assisted else ""
        in_cup = tr("Cup match", "a badge on a match") if model.entry.in_cup else ""
        header.badge.say((in_cup or helped if look.narrow else joined(in_cup, helped)) if playing else "")
        # A result is saved before it is shown, and the counts must not give it away.
        too_early = model.kept_entry.match.outcome is not None and not isinstance(model.state.phase, MatchOver)
        if playing and self._counted != model.entry.uid and not too_early:
            self._counted = model.entry.uid
            header.counts.present(session.archive.counts(model.entry), words_for(model.entry.match))

    def flag_learn(self) -> None:
        reason = tr("Today’s five puzzles are waiting.") if self._session.learn.five_waiting else ""
        self.header.tabs.buttons[To.LEARN].set_flag(reason)

    def restyle(self) -> None:
        for part in (self.notice, self.header):
            restyle_parts(part)
        self._layout.restyle()
        self._set_margins()
        if self.page:
            self._dressed_for = None
            self.present_header()
            self.page.follow_look()
        self._place_notice()
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click on the header leaves the keys with the page. A focus proxy would break the Tab order."""
        if self.page:
            self.page.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()
        self._place_notice()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self.painted.emit()

    def _dress_header(self) -> None:
        tab, front_page = self.front or ("", None)
        needs = {
            "playing": self.page is not None and self.page.of_live_match,
            "front": self.page is front_page,
            "distant": self._session.model.distant is not None,
            "friends": tab == To.FRIENDS or self._session.friends.has_any,
            "counts": not self._session.preferences.is_newcomer,
        }
        if needs != self._dressed_for:
            self._dressed_for = needs
            self.header.dress(**needs)

    def _set_margins(self) -> None:
        across, down = (look.px(10), look.px(7)) if look.compact else (look.px(24), look.px(16))
        across = max(across, (self.width() - self.height() * _WIDEST) / 2)
        self._layout.setContentsMargins(round(across), round(down), round(across), round(down))

    def _present_player(self) -> None:
        player = self._session.preferences.player
        self.header.player.present(player)
        self.header.player.setAccessibleName(
            joined(tr("Your shelf", "where a player's hats, cups and feats stand"), player.name)
        )

    def _recount(self) -> None:
        self._counted = None
        self.present_header()

    def _present_notice(self) -> None:
        if self.page and (self.notice.dismiss.hasFocus() or self.notice.offer.hasFocus()):
            self.page.take_focus()
        self.notice.present()
        self._place_notice()

    def _place_notice(self) -> None:
        """The page moves down for one that is taller than the header."""
        overhang = 0
        if not self.notice.isHidden():
            self._layout.activate()
            box = inset(self.header.room_for_notice(), -look.px(4))
            needed = min(self.notice.heightForWidth(round(box.width())), self.height() * _TALLEST_NOTICE)
            height = max(box.height(), needed)
            overhang = round(height - (0 if self.header.isHidden() else box.height()))
            box.setHeight(height)
            place(self.notice, box)
            self.notice.raise_()
        if overhang != self._under_header.sizeHint().height():
            self._under_header.changeSize(0, overhang, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
            self._layout.invalidate()
