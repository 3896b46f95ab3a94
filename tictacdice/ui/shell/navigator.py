"""Moves between pages, building each on first use, and keeps the play page up to date."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QObject, Qt, Signal

from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Event, MatchOver, Snapshot
from tictacdice.model.session import Session
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of, views_of
from tictacdice.ui.play.destinations import Analyse, Destination, Export, Resume, Review, ShowPage, To
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.shell.header import FRIENDS, LEARN
from tictacdice.ui.shell.page_host import PageHost
from tictacdice.ui.widgets.page import Page

if TYPE_CHECKING:
    from tictacdice.ui.pages.result.page import ResultPage
    from tictacdice.ui.shell.record_dialogs import RecordDialogs

P = TypeVar("P", bound=Page)
Opener = Callable[["Navigator"], None]


class Navigator(QObject):
    moved = Signal()

    def __init__(self, session: Session, host: PageHost) -> None:
        super().__init__(host)
        self.session = session
        self.host = host
        self._pages: dict[object, Page] = {}
        self._trail: list[Page] = []
        self._reviewed: tuple[Page, Entry] | None = None
        self._openers: dict[Page, Opener] = {}
        self._presented = session.model.state
        session.model.changed.connect(self._present)
        session.hints.changed.connect(self._refresh)
        session.settings.changed.connect(self._refresh)
        self.moved.connect(host.present_header)
        host.painted.connect(self._watch_learn, Qt.ConnectionType.QueuedConnection)

    @property
    def play_page(self) -> PlayPage:
        rules = self.session.model.state.match.rules
        return self._page(rules.name, partial(self._make_play_page, rules))

    @property
    def playing(self) -> bool:
        return not self._trail

    @property
    def entry_in_view(self) -> Entry:
        """The match that Export and the fair dice page are about."""
        return self._reviewed[1] if self._reviewed and self._reviewed[0] in self._trail else self.session.model.entry

    @property
    def way_back(self) -> Opener:
        """Takes another navigator to the page in view, or to the nearest before it that needs nothing filled in."""
        return next((self._openers[page] for page in self._trail[::-1] if page in self._openers), Navigator.play)

    @cached_property
    def records(self) -> "RecordDialogs":
        from tictacdice.ui.shell.record_dialogs import RecordDialogs

        dialogs = RecordDialogs(self.session, self.host)
        dialogs.go.connect(self.go)
        return dialogs

    def go(self, destination: Destination) -> None:
        self.session.notices.withdraw(Topic.NEWS)
        match destination:
            case To.BACK:
                self.back()
            case To.PLAY:
                self.play()
            case To.FAIR_DICE:
                self.fair_dice()
            case To.FRIENDS:
                self.friends()
            case To.NEW_MATCH_WITH_FRIEND:
                self._show_new_match(with_friend=True)
            case Resume(entry):
                self.session.resume(entry)
                self.play()
            case Review(entry, turn):
                self.review(entry, turn)
            case Export(match):
                self.records.export(match)
            case Analyse():
                self.analyse(destination)
            case ShowPage(page):
                self._show(self._page(page, lambda: page), page.read_out())

    def play(self) -> None:
        arriving, self._trail = self.host.page is not self.play_page, []
        self.host.front = None
        if arriving:
            self.play_page.present(self.session.model.state, animate=False)
            self.host.show_page(self.play_page)
            self.play_page.introduce()
        self.moved.emit()

    def back(self) -> None:
        self.session.notices.withdraw(Topic.NEWS)
        if len(self._trail) < 2:
            self.play()
        else:
            self._show(self._trail[-2])

    def switch_game(self, family: str) -> None:
        """Takes the value of any tab of the header."""
        if family == LEARN:
            self.learn()
        elif family == FRIENDS:
            self.friends()
        else:
            self.session.switch_to(family)
            self.play()

    def learn(self) -> None:
        from tictacdice.ui.pages.learn.page import LearnPage

        page = self._page(LearnPage, lambda: LearnPage(self.session, self.host))
        self._trail, self.host.front = [], (LEARN, page)
        self._show(page, page.five.text(), Navigator.learn)

    def friends(self) -> None:
        from tictacdice.ui.pages.friends.page import FriendsPage

        page = self._page(FriendsPage, lambda: FriendsPage(self.session, self.host))
        self._trail, self.host.front = [], (FRIENDS, page)
        self._show(page, opener=Navigator.friends)
        announce(page, page.read_out())

    def analyse(self, wanted: Analyse) -> None:
        """The board could show the best move of any match that can still go on."""
        from tictacdice.ui.widgets.dialogs import ask

        if self.session.friend_matches.is_being_played():
            self.session.notices.post(
                Topic.NEWS, tr("The analysis board is closed until your match with a friend ends.")
            )
            return
        unfinished = self.session.archive.unassisted_against_computer()
        if not unfinished:
            self._show_analysis(wanted, [])
            return
        detail = tr("%n unfinished match(es) against the computer will then count as assisted.", "", len(unfinished))
        go_on = partial(self._show_analysis, wanted, unfinished)
        ask(self.host, tr("Open the analysis board?"), detail, {tr("Open", "a button: open this page"): go_on})

    def new_match(self) -> None:
        self._show_new_match(with_friend=self.host.header.tabs.value == FRIENDS)

    def history(self) -> None:
        from tictacdice.ui.pages.history.page import HistoryPage

        self._show(self._page(HistoryPage, lambda: HistoryPage(self.session, self.host)), opener=Navigator.history)

    def review(self, entry: Entry, turn: int | None = None) -> None:
        from tictacdice.ui.pages.review.page import ReviewPage

        if self.session.friend_matches.is_being_played(entry.match):
            self.session.notices.post(Topic.NEWS, tr("A match with a friend can be reviewed once it has ended."))
            return
        self.session.note_review(entry)
        page = self._page(ReviewPage, lambda: ReviewPage(self.session, self.host))
        page.open(entry, turn)
        self._reviewed = page, entry
        self._show(page, opener=partial(Navigator.review, entry=entry, turn=turn))

    def fair_dice(self) -> None:
        from tictacdice.ui.pages.fair_dice.page import FairDicePage

        page = self._page(FairDicePage, lambda: FairDicePage(self.host))
        page.open(self.entry_in_view.match)
        self._show(page, page.read_out())

    def help(self) -> None:
        self._show_help(self.host.front[0] if self.host.front else self.host.game_in_view)

    def keys(self) -> None:
        self._show_help("keys")

    def about(self) -> None:
        from tictacdice.ui.pages.reading.about import AboutPage

        self._show(self._page(AboutPage, lambda: AboutPage(self.session.paths, self.host)), opener=Navigator.about)

    def _show_new_match(self, *, with_friend: bool) -> None:
        from tictacdice.ui.pages.new_match.page import NewMatchPage

        page = self._page(NewMatchPage, lambda: NewMatchPage(self.session, self.host))
        page.open(GAMES[self.host.game_in_view].rules.family, with_friend=with_friend)
        self._show(page, opener=partial(Navigator._show_new_match, with_friend=with_friend))

    def _show_analysis(self, wanted: Analyse, helped: list[Entry]) -> None:
        from tictacdice.ui.pages.analysis.page import AnalysisPage

        for entry in helped:
            self.session.assist(entry)
        page = self._page(AnalysisPage, lambda: AnalysisPage(self.session, self.host))
        page.open(wanted.match, wanted.position, wanted.roll)
        self._show(page)

    def _watch_learn(self) -> None:
        self.session.learn.changed.connect(self._flag_learn)
        # A new day is noticed at the next step, so that no timer runs for it.
        self.moved.connect(self.session.learn.look_at_clock)
        self._flag_learn()

    def _flag_learn(self) -> None:
        reason = tr("Today’s five are waiting.") if self.session.learn.five_waiting else ""
        self.host.header.tabs.buttons[LEARN].set_flag(reason)

    def _result_page(self) -> "ResultPage":
        from tictacdice.ui.pages.result.page import ResultPage

        return self._page(ResultPage, lambda: ResultPage(self.session, self.host))

    def _show_result(self) -> None:
        page = self._result_page()
        page.open(self.play_page)
        self._show(page, page.read_out())

    def _show_help(self, topic: str) -> None:
        from tictacdice.ui.pages.reading.help import HelpPage

        page = self._page(HelpPage, lambda: HelpPage(self.host))
        page.game = self.host.game_in_view
        page.open(topic)
        self._show(page, opener=partial(Navigator._show_help, topic=topic))

    def _make_play_page(self, rules: Rules) -> PlayPage:
        views = views_of(rules.name)
        return views.make_page(self.session, rules, views, titles_of(rules.name), self.host)

    def _page(self, key: object, make: Callable[[], P]) -> P:
        if key not in self._pages:
            self._pages[key] = make()
            self._pages[key].go.connect(self.go)
            self._pages[key].game_changed.connect(self.moved)
        return cast(P, self._pages[key])

    def _show(self, page: Page, introduction: str = "", opener: Opener | None = None) -> None:
        if opener:
            self._openers[page] = opener
        if page in self._trail:
            del self._trail[self._trail.index(page) :]
        self._trail.append(page)
        self.host.show_page(page)
        announce(page, f"{introduction} {tr('Escape goes back.')}".strip())
        self.moved.emit()

    def _present(self, state: Snapshot) -> None:
        self._presented = state
        if state.event is Event.THROWN:
            self.session.notices.withdraw(Topic.NEWS)
        if not isinstance(state.phase, MatchOver):
            # The result card is about a match that is no longer there.
            self._trail = [page for page in self._trail if not page.of_live_match]
        if not self.playing:
            self.host.present_header()
        elif state.event is Event.CONCLUDED:
            self._show_result()
        else:
            self.play_page.present(state)
            self.host.show_page(self.play_page)
            self.play_page.speak(state)
            if state.event is Event.OPENED:
                self.moved.emit()
            elif state.event is Event.SETTLED and state.choosing:
                # Built while the player thinks, so that the end of the match has only to fill it in.
                self._result_page()

    def _refresh(self) -> None:
        if self._presented is not self.session.model.state:
            return  # The snapshot is on its way here, and drawing it early would skip its animation.
        if self.playing:
            self.play_page.refresh()
            self.play_page.speak_asides()
        self.host.present_header()
