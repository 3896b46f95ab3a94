"""Moves between pages, building each on first use, and keeps the play page up to date."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.model.session import Session
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.shell.page_host import PageHost
from tictacdice.ui.widgets.page import Page

P = TypeVar("P", bound=Page)


class Navigator(QObject):
    moved = Signal()

    def __init__(self, session: Session, host: PageHost) -> None:
        super().__init__(host)
        self.session = session
        self.host = host
        self._play_pages: dict[str, PlayPage] = {}
        self._pages: dict[str, Page] = {}
        self._trail: list[Page] = []
        self._reviewed: Entry | None = None
        self._hint: object = ()
        self._presented = session.model.state
        session.model.changed.connect(self._present)
        session.hints.changed.connect(self._present_advice)
        session.settings.changed.connect(self._refresh)

    @property
    def play_page(self) -> PlayPage:
        rules = self.session.model.state.match.rules
        if rules.name not in self._play_pages:
            page = self._play_pages[rules.name] = views_of(rules).make_page(self.session, rules, self.host)
            page.review_wanted.connect(self.review_live_match)
        return self._play_pages[rules.name]

    @property
    def playing(self) -> bool:
        return not self._trail

    @property
    def entry_in_view(self) -> Entry:
        """The match that Export and the fair dice page are about."""
        reviewing = self._pages.get("review") in self._trail
        return self._reviewed if self._reviewed and reviewing else self.session.model.entry

    def play(self) -> None:
        self._trail = []
        self.play_page.present(self.session.model.state, animate=False)
        self.host.show_page(self.play_page)
        self.play_page.introduce()
        self.moved.emit()

    def back(self) -> None:
        if len(self._trail) < 2:
            self.play()
        else:
            self._show(self._trail[-2])

    def switch_game(self, family: str) -> None:
        self.session.switch_to(family)
        self.play()

    def resume(self, entry: Entry) -> None:
        self.session.resume(entry)
        self.play()

    def new_match(self) -> None:
        from tictacdice.ui.pages.new_match import NewMatchPage

        page = self._page("new", NewMatchPage)
        page.open(self.session.model.state.match.rules.family)
        self._show(page)

    def history(self) -> None:
        from tictacdice.ui.pages.history.page import HistoryPage

        self._show(self._page("history", HistoryPage))

    def review(self, entry: Entry) -> None:
        from tictacdice.ui.pages.review.page import ReviewPage

        self.session.note_review(entry)
        page = self._page("review", ReviewPage)
        page.open(entry)
        self._show(page)
        self._reviewed = entry

    def review_live_match(self) -> None:
        self.review(self.session.model.entry)

    def fair_dice(self) -> None:
        from tictacdice.ui.pages.reading.fair_dice import FairDicePage

        page = self._page("fair", FairDicePage)
        page.open(self.entry_in_view.match)
        self._show(page)

    def help(self) -> None:
        self._show_help(self.session.model.state.match.rules.family)

    def keys(self) -> None:
        self._show_help("keys")

    def about(self) -> None:
        from tictacdice.ui.pages.reading.about import AboutPage

        self._show(self._page("about", AboutPage))

    def retire_prompts(self) -> None:
        for page in self._play_pages.values():
            page.prompts.retire()

    def _show_help(self, topic: str) -> None:
        from tictacdice.ui.pages.reading.help import HelpPage

        page = self._page("help", HelpPage)
        page.open(topic)
        self._show(page)

    def _page(self, name: str, make: Callable[["Navigator"], P]) -> P:
        if name not in self._pages:
            self._pages[name] = make(self)
        return cast(P, self._pages[name])

    def _show(self, page: Page) -> None:
        if page in self._trail:
            del self._trail[self._trail.index(page) :]
        self._trail.append(page)
        self.host.show_page(page)
        announce(page, tr("{page}. Escape goes back.").format(page=page.accessibleName()))
        self.moved.emit()

    def _present(self, state: Snapshot) -> None:
        self._presented = state
        if self.playing:
            self.play_page.present(state)
            self.host.show_page(self.play_page)
            self.play_page.speak(state)
        else:
            self.host.present_header()

    def _present_advice(self) -> None:
        self._refresh()
        hint = self.session.hints.advice.hint
        if hint and hint != self._hint:
            announce(self.play_page, self.play_page.status.status.detail)
        self._hint = hint

    def _refresh(self) -> None:
        if self._presented is not self.session.model.state:
            return  # The snapshot is on its way here, and drawing it early would skip its animation.
        if self.playing:
            self.play_page.refresh()
            self.play_page.speak_prompt()
        self.host.present_header()
