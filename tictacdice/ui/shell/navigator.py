"""Moves between pages, and remembers the way back."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.choices import YOUNGEST
from tictacdice.ui.desktop.speech import announce, say_aloud
from tictacdice.ui.destinations import Destination, To, Tutorial
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.shell.built_pages import Pages
from tictacdice.ui.shell.page_host import PageHost
from tictacdice.ui.shell.routes import TABS, route_to
from tictacdice.ui.widgets.page import Page

_LED_TO_TUTORIAL = "led-to-tutorial"


class Navigator(QObject):
    moved = Signal()

    def __init__(self, session: Session, host: PageHost) -> None:
        super().__init__(host)
        self.host = host
        self.pages = Pages(session, host)
        self._trail = self.pages.trail
        self._notices = session.notices
        self.pages.go.connect(self.go)
        self.pages.game_changed.connect(self.moved)
        self.moved.connect(host.present_header)

    @property
    def playing(self) -> bool:
        return not self._trail

    @property
    def way_back(self) -> Destination:
        """Leads new pages to the one in view, or to the nearest before it that needs nothing filled in."""
        return next((each for each in reversed(self._trail.values()) if route_to(each).reopens), To.PLAY)

    def go(self, destination: Destination) -> None:
        self._notices.withdraw(Topic.NEWS)
        if destination is not To.BACK:
            self.open(destination)
        elif len(self._trail) < 2:
            self.play()
        else:
            self._trail.popitem()
            self._show(*self._trail.popitem())

    def back(self) -> None:
        self.go(To.BACK)

    def play(self) -> None:
        self.open(To.PLAY)

    def open(self, destination: Destination) -> None:
        """Unlike `go`, it leaves the news up."""
        if destination is To.PLAY:
            destination = self._tutorial_due() or destination
        page = route_to(destination).open(self.pages, destination)
        if isinstance(page, PlayPage):
            self._start_over(None)
            if self.host.page is not page:
                page.present(self.pages.session.model.state, animate=False)
                self.host.show_page(page)
                page.introduce()
            self.moved.emit()
        elif page:
            if isinstance(destination, To) and destination in TABS:
                self._start_over((destination, page))
            self._show(page, destination, page.introduction())

    def forget(self, stale: Callable[[Page], bool]) -> None:
        for page in [*filter(stale, self._trail)]:
            del self._trail[page]

    def _tutorial_due(self) -> Tutorial | None:
        """Once, for a player who could not find it by reading."""
        preferences, state = self.pages.session.preferences, self.pages.session.model.state
        untouched = not (state.match.turns or state.rolled or state.friend or state.in_cup)
        if preferences.values.level != YOUNGEST or not (untouched and preferences.is_new(_LED_TO_TUTORIAL)):
            return None
        preferences.note_prompt(_LED_TO_TUTORIAL)
        return Tutorial(state.match.rules.family) if preferences.is_newcomer else None

    def _start_over(self, front: tuple[To, Page] | None) -> None:
        self._trail.clear()
        self.host.front = front

    def _show(self, page: Page, destination: Destination, introduction: str = "") -> None:
        while page in self._trail:
            self._trail.popitem()
        self._trail[page] = destination
        self.host.show_page(page)
        announce(page, f"{introduction} {tr('Escape goes back.')}".strip(), aloud="")
        say_aloud(page, page.spoken())
        self.moved.emit()
