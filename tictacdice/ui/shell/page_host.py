"""The window's inside: a notice, the header and one page."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Phase
from tictacdice.model.session import Session
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.shell.header import Header, NoticeBar
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, inset, place, place_all, rows, whole
from tictacdice.ui.widgets.page import Page

_WIDEST = 1.8


class PageHost(QWidget):
    painted = Signal()
    """Emitted once."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._session = session
        self._painted = False
        self._header_state: object = None
        self.page: Page | None = None
        self.notice = NoticeBar(self, session.notices)
        self.header = Header(self)
        session.notices.changed.connect(self._present_notice)
        session.archive.changed.connect(self._recount)
        if session.notices.newest:
            self.notice.present()

    def _recount(self) -> None:
        self.header.counts.present(self._session)

    def show_page(self, page: Page) -> None:
        previous, self.page = self.page, page
        self.present_header()
        if page is not previous:
            self.arrange()
            page.restyle()
            page.show()
            page.setFocus()
            if previous:
                previous.hide()

    def present_header(self) -> None:
        session, header = self._session, self.header
        state = session.model.state
        playing = isinstance(self.page, PlayPage)
        header.tabs.choose((self.page and self.page.family) or state.match.rules.family)
        header.title.setText(self.page.title() if self.page else "")
        header.undo.set_state(available=session.model.can_undo)
        header.hint.set_state(available=state.choosing)
        # The counts change only when a match opens or ends, and must not give its end away early.
        header_state = (playing, session.assisted, session.model.entry.uid, state.phase is Phase.MATCH_OVER)
        if header_state != self._header_state:
            self._header_state, header.playing = header_state, playing
            header.badge.say(tr("Assisted") if playing and session.assisted else "")
            header.counts.present(session)
            header.arrange()

    def arrange(self) -> None:
        box = inset(whole(self), *((look.px(12), look.px(8)) if look.narrow else (look.px(24), look.px(16))))
        box = centred(box, min(box.width(), box.height() * _WIDEST), box.height())
        notice, header, page = rows(box, [self.notice.height_for(box.width()), look.target, REST], look.gap)
        place_all((self.notice, self.header), (notice, header))
        self.notice.arrange()
        self.header.arrange()
        if self.page:
            place(self.page, page)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click on the header leaves the keys with the page. A focus proxy would break the Tab order."""
        if self.page:
            self.page.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self.painted.emit()

    def _present_notice(self) -> None:
        if self.page and self.notice.dismiss.hasFocus():
            self.page.setFocus()
        self.notice.present()
        self.arrange()
