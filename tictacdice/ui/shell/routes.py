"""The table of pages: for each destination, a function that imports, builds and fills in its page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import (
    Analyse,
    ChangeEntrant,
    DeletePlayers,
    Destination,
    EditPlayer,
    Export,
    Help,
    OfferBackups,
    PlayAs,
    RestoreCopy,
    Resume,
    Review,
    Solve,
    SwitchGame,
    SwitchPlayer,
    TakeLesson,
    To,
    Tutorial,
    YourPlay,
)
from tictacdice.ui.shell.built_pages import Pages
from tictacdice.ui.shell.header import Tab
from tictacdice.ui.widgets.page import Page

if TYPE_CHECKING:
    from tictacdice.ui.pages.result.page import ResultPage

D = TypeVar("D", bound=Destination)
Opener = Callable[[Pages, D], Page | None]
"""Returns the page to show, or None to stay."""


class Route(NamedTuple):
    open: Opener[Any]
    reopens: bool
    """Whether the destination is enough to bring the page back after all pages are rebuilt."""


_ROUTES: dict[object, Route] = {}
TABS: dict[To, Tab] = {}
"""The tabs that follow those of the games."""


def route_to(destination: Destination) -> Route:
    return _ROUTES[destination if isinstance(destination, To) else type(destination)]


def _route(key: type[D] | D, *, reopens: bool = True, tab: Tab | None = None) -> Callable[[Opener[D]], Opener[D]]:
    def register(opener: Opener[D]) -> Opener[D]:
        _ROUTES[key] = Route(opener, reopens)
        if tab and isinstance(key, To):
            TABS[key] = tab
        return opener

    return register


@_route(To.PLAY)
def _play(pages: Pages, _: To) -> Page:
    return pages.play


@_route(SwitchGame)
def _switch_game(pages: Pages, wanted: SwitchGame) -> Page:
    pages.session.switch_to(wanted.family)
    return pages.play


def _take_up(pages: Pages, entry: Entry) -> None:
    """A match that has to make way is kept, and the player is told where."""
    s = pages.session
    left = None if entry.friend else s.open_matches.unfinished(entry.match.rules.family)
    s.resume(entry)
    if left and left.uid != entry.uid:
        s.notices.post(Topic.NEWS, tr("The match that you left is waiting in History."))


@_route(Resume)
def _resume(pages: Pages, wanted: Resume) -> Page | None:
    from tictacdice.model.play.rewards import run_at_stake
    from tictacdice.ui.widgets.dialogs import ask

    s = pages.session
    if (
        s.preferences.shows_figures
        and not wanted.agreed
        and (run := run_at_stake(wanted.entry, s.open_matches, s.archive))
    ):
        detail = tr("It will wait in History, but leaving it ends your run of %n win(s).", "", run)
        answers = {tr("Leave the match"): lambda: pages.go.emit(Resume(wanted.entry, agreed=True))}
        ask(pages.host, tr("Leave this match?"), detail, answers)
        return None
    _take_up(pages, wanted.entry)
    return pages.play


@_route(Export)
def _export(pages: Pages, wanted: Export) -> None:
    pages.records.export(wanted.match)


def result_page(pages: Pages) -> "ResultPage":
    from tictacdice.ui.pages.result.page import ResultPage

    s = pages.session
    return pages.once(ResultPage, s.model, s.live_grades, s.archive, s.settings, s.preferences, pages.host)


@_route(To.RESULT, reopens=False)
def _result(pages: Pages, _: To) -> Page:
    page = result_page(pages)
    page.open()
    return page


@_route(To.NEW_MATCH)
@_route(To.NEW_MATCH_WITH_FRIEND)
def _new_match(pages: Pages, wanted: To) -> Page:
    from tictacdice.ui.pages.new_match.page import NewMatchPage

    s = pages.session
    page = pages.once(
        NewMatchPage,
        lambda: pages.meeting,
        s.settings,
        s.preferences,
        s.archive,
        pages.cups,
        s.worker,
        pages.host,
    )
    page.open(GAMES[pages.host.game_in_view].rules.family, with_friend=wanted is To.NEW_MATCH_WITH_FRIEND)
    return page


@_route(To.CUP)
def _cup(pages: Pages, _: To) -> Page | None:
    from tictacdice.ui.pages.cup.page import CupPage

    s, cup = pages.session, pages.cups.current()
    if cup is None:
        return _new_match(pages, To.NEW_MATCH)
    page = pages.once(CupPage, pages.cups, s.preferences, s.settings, s.model.pacer, s.worker, pages.host)
    page.open(cup)
    return page


@_route(ChangeEntrant, reopens=False)
def _change_entrant(pages: Pages, wanted: ChangeEntrant) -> Page | None:
    from tictacdice.ui.pages.cup.entrant_page import EntrantPage

    if (cup := pages.cups.current()) is None:
        return None
    page = pages.once(EntrantPage, pages.cups, pages.host)
    page.open(cup, wanted.place)
    return page


@_route(To.BACK_TO_CUP)
def _back_to_cup(pages: Pages, _: To) -> None:
    s, cup = pages.session, pages.cups.current()
    if cup and (host := s.players.get(cup.host)) and host.id != s.archive.player:
        pages.after_switch = To.CUP
        s.switch_player(host.id)
    else:
        pages.go.emit(To.CUP)


@_route(PlayAs)
def _play_as(pages: Pages, wanted: PlayAs) -> Page | None:
    same = wanted.player == pages.session.archive.player
    pages.session.switch_player(wanted.player)
    _take_up(pages, wanted.entry)
    return pages.play if same else None


@_route(To.HISTORY)
def _history(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.history.page import HistoryPage

    s = pages.session
    return pages.once(HistoryPage, s.archive, s.open_matches, s.preferences, s.notices, pages.host)


@_route(Review)
def _review(pages: Pages, wanted: Review) -> Page | None:
    from tictacdice.ui.pages.review.page import ReviewPage
    from tictacdice.ui.widgets.dialogs import ask

    s = pages.session
    if s.help.forbids_review(wanted.entry):
        s.notices.post(Topic.NEWS, tr("A match with a friend can be reviewed once it has ended."))
        return None
    if s.help.review_helps(wanted.entry):
        detail = tr("This match is not over. A review shows the best moves, so it will count as played with help.")
        agree = tr("Review", "a button: look back at the match")
        answers = {agree: lambda: pages.go.emit(Review(s.help.mark(wanted.entry), wanted.turn))}
        ask(pages.host, tr("Review it now?"), detail, answers)
        return None
    page = pages.once(ReviewPage, s.archive, s.preferences, s.worker, s.notices, pages.host)
    page.open(wanted.entry, wanted.turn)
    return page


@_route(To.FAIR_DICE, reopens=False)
def _fair_dice(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.fair_dice.page import FairDicePage

    page = pages.once(FairDicePage, pages.session.archive, pages.session.preferences, pages.host)
    page.open(pages.entry_in_view.match)
    return page


@_route(Analyse, reopens=False)
def _analysis(pages: Pages, wanted: Analyse) -> Page:
    from tictacdice.ui.pages.analysis.page import AnalysisPage

    s = pages.session
    page = pages.once(AnalysisPage, s.open_matches, s.help, s.preferences, s.worker, s.notices, pages.host)
    page.open(wanted, s.model.state.match.record.game)
    return page


@_route(To.LEARN, tab=Tab(lambda: tr("Learn", "a tab: puzzles and practice"), lambda: tr("&Learn")))
def _learn(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.learn.page import LearnPage

    s = pages.session
    return pages.once(LearnPage, s.learn, s.model, s.worker, s.notices, pages.host)


@_route(Solve, reopens=False)
def _puzzles(pages: Pages, wanted: Solve) -> Page:
    from tictacdice.ui.pages.learn.puzzle_page import PuzzlePage

    page = pages.once(PuzzlePage, pages.session.learn, pages.session.worker, pages.host)
    page.open(wanted.puzzles)
    return page


@_route(TakeLesson)
def _lesson(pages: Pages, wanted: TakeLesson) -> Page:
    from tictacdice.ui.pages.learn.lesson_page import LessonPage

    s = pages.session
    page = pages.once(LessonPage, s.learn.practice.puzzle_source, s.preferences, s.worker, pages.host)
    page.open(wanted.lesson)
    return page


@_route(To.PAST_DAYS)
def _past_days(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.learn.past_days import PastDaysPage

    s = pages.session
    return pages.once(PastDaysPage, s.learn, s.worker, s.notices, pages.host)


@_route(YourPlay, reopens=False)
def _your_play(pages: Pages, wanted: YourPlay) -> Page:
    from tictacdice.ui.pages.learn.your_play import YourPlayPage

    page = pages.once(YourPlayPage, pages.session.learn.practice, pages.host)
    page.open(wanted.game)
    return page


@_route(To.FRIENDS, tab=Tab(lambda: tr("Friends"), lambda: tr("&Friends")))
def _friends(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.friends.page import FriendsPage

    s = pages.session
    return pages.once(FriendsPage, s.friends, s.friend_matches, s.archive, pages.host)


@_route(Help)
def _help(pages: Pages, wanted: Help) -> Page:
    from tictacdice.ui.pages.reading.help import HelpPage

    page = pages.once(HelpPage, pages.host)
    page.game = pages.host.game_in_view
    page.open(wanted.topic)
    return page


@_route(Tutorial)
def _tutorial(pages: Pages, wanted: Tutorial) -> Page:
    from tictacdice.ui.pages.tutorial.page import TutorialPage

    s = pages.session
    page = pages.keep(wanted, lambda: TutorialPage(wanted.game, s.settings, s.preferences, pages.host))
    page.open()
    return page


@_route(To.PLAYERS)
def _players(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.players.page import PlayersPage

    page = pages.once(PlayersPage, pages.session.preferences, pages.session.friends, pages.host)
    page.open()
    return page


@_route(To.CLASS)
def _class(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.school_class.page import ClassPage

    if not pages.trail and (players := _players(pages, To.PLAYERS)):
        # After all pages were built anew, Back still leads to where this one is reached from.
        pages.trail[players] = To.PLAYERS
    return pages.once(ClassPage, pages.session.players, pages.session.archive, pages.host)


@_route(To.ADD_NAMES, reopens=False)
def _add_names(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.school_class.add_page import AddNamesPage

    page = pages.once(AddNamesPage, pages.session.players, pages.host)
    page.open()
    return page


@_route(To.SHELF)
def _shelf(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.shelf.page import ShelfPage

    s = pages.session
    page = pages.once(ShelfPage, s.archive, s.preferences, s.friends, pages.host)
    page.open(pages.host.game_in_view)
    return page


@_route(EditPlayer, reopens=False)
def _edit_player(pages: Pages, wanted: EditPlayer) -> Page:
    from tictacdice.ui.pages.players.edit import EditPlayerPage

    page = pages.once(EditPlayerPage, pages.session.players, pages.host)
    page.open(wanted.player)
    return page


@_route(SwitchPlayer)
def _switch_player(pages: Pages, wanted: SwitchPlayer) -> Page | None:
    """For another player, the window builds every page anew."""
    same = wanted.player == pages.session.archive.player
    pages.after_switch = None if same else To.PLAY
    pages.session.switch_player(wanted.player)
    return pages.play if same else None


@_route(DeletePlayers)
def _delete_players(pages: Pages, wanted: DeletePlayers) -> None:
    pages.after_switch = To.CLASS if To.CLASS in pages.trail.values() else To.PLAYERS
    pages.session.delete_players(wanted.players)


@_route(To.PRINT)
def _print(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.printing.page import PrintPage

    page = pages.once(PrintPage, pages.session.worker, pages.files.save, pages.host)
    page.open(pages.host.game_in_view)
    return page


@_route(To.BACK_UP)
def _back_up(pages: Pages, _: To) -> None:
    pages.backups.back_up()


@_route(To.RESTORE)
def _restore(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.restore.page import RestorePage

    page = pages.once(RestorePage, pages.session.paths, pages.session.notices, pages.host)
    page.open()
    return page


@_route(To.RESTORE_FROM_FILES)
def _restore_from_files(pages: Pages, _: To) -> None:
    pages.backups.choose()


@_route(RestoreCopy)
def _restore_copy(pages: Pages, wanted: RestoreCopy) -> None:
    pages.backups.restore([wanted.path])


@_route(To.WHO_IS_WHO, reopens=False)
def _who_is_who(pages: Pages, _: To) -> Page:
    return pages.keep(To.WHO_IS_WHO, lambda: pages.backups.who_is_who)


@_route(OfferBackups)
def _offer_backups(pages: Pages, wanted: OfferBackups) -> None:
    pages.backups.offer(wanted.paths)


@_route(To.ABOUT)
def _about(pages: Pages, _: To) -> Page:
    from tictacdice.ui.pages.reading.about import AboutPage

    return pages.once(AboutPage, pages.session.paths, pages.host)
