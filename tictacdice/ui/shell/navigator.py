"""Moves between pages, and remembers the way back."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.choices import YOUNGEST
from tictacdice.ui.desktop.speech import announce, say_aloud
from tictacdice.ui.destinations import TAUGHT_GAMES, Destination, SwitchGame, To, Tutorial
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.shell.built_pages import Pages
from tictacdice.ui.shell.page_host import PageHost
from tictacdice.ui.shell.routes import TABS, route_to
from tictacdice.ui.widgets.page import Page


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
        page = route_to(destination).open(self.pages, destination)
        if (destination is To.PLAY or isinstance(destination, SwitchGame)) and (tutorial := self._tutorial_due()):
            self._start_over(None)
            self.open(tutorial)
        elif isinstance(page, PlayPage):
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
        """Once in each game, for a player who could not find it by reading."""
        preferences, state = self.pages.session.preferences, self.pages.session.model.state
        tutorial = Tutorial(state.match.rules.family)
        led = f"led-to-{tutorial.prompt}"
        untouched = not (state.match.turns or state.rolled or state.friend or state.in_cup)
        untaught = tutorial.game in TAUGHT_GAMES and preferences.is_new(tutorial.prompt) and preferences.is_new(led)
        if not (preferences.values.level == YOUNGEST and untouched and untaught):
            return None
        preferences.note_prompt(led)
        return tutorial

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
