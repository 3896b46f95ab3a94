"""Joins the model's parts, and decides which match is the live one."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject

from tictacdice.engine.match import Match
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.friends.hub import Friends
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.messages.notices import Notices
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.play.help import HelpRule
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.last_setup import last_setup, names_against, setup_last_in_view
from tictacdice.model.play.live_grades import LiveGrades
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.setup import Setup, new_match, rematch
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings

if TYPE_CHECKING:
    from tictacdice.model.learn.hub import Learn


class Session(QObject):
    def __init__(self, paths: Paths, use_language: Callable[[str], object] = lambda chosen: None) -> None:
        """`use_language` is told the player's choice before any other part has something to say."""
        super().__init__()
        self.paths = paths
        self.notices = Notices(self)
        self.settings = Settings(paths.settings, self.notices, self)
        use_language(self.settings.values.language)
        self.database = Database(paths.database, self.notices, self)
        self.archive = Archive(self.database, self.notices, parent=self)
        self.open_matches = OpenMatches(self.archive, self)
        self.worker = Worker(self)
        evaluator = LiveEvaluator(self.worker, self.notices, self)
        self.model = MatchModel(self.open_matches, evaluator, self.settings, self)
        self.hints = Hints(self.model, evaluator, self.settings, self)
        self.live_grades = LiveGrades(self.model, self.worker, self.archive, self)
        self.friends = Friends(paths.database.parent, self.archive, self.notices, self)
        self.friend_matches = FriendMatches(self.friends, self.model, self.settings, self)
        self.help = HelpRule(self.open_matches, self.friends, self.model, self.hints, self.settings)
        self._by_flags = ""
        friend_in_view = self.settings.values.friend_in_view
        self._open_last_in_view()
        self.friend_matches.go_back_to(friend_in_view)
        self.friends.changed.connect(self._leave_forgotten_friend)
        self.model.rematch_wanted.connect(self._rematch)
        self.model.changed.connect(self._remember_view)
        self.archive.changed.connect(self.settings.save_if_behind)
        self.database.caught_up.connect(self.settings.save_if_behind)
        self.open_matches.front_replaced.connect(self._follow_front)
        self.open_matches.front_deleted.connect(self._replace_deleted)

    @cached_property
    def learn(self) -> "Learn":
        from tictacdice.model.learn.hub import Learn

        return Learn(self.archive, self.worker, self)

    def follow_flags(self, request: LaunchRequest) -> None:
        if request.speed:
            self.settings.use_speed_for_this_run(request.speed)
        if request.starts_match:
            setup = Setup(request.game or "dice", request.opponent or "alden", real_dice=request.real_dice)
            names = names_against(setup.opponent, self.settings.values)
            entry = Entry(new_match(replace(setup, names=names, seed=request.seed)))
            self._by_flags = entry.uid
            self.resume(entry)

    def switch_to(self, family: str) -> None:
        self.friend_matches.end()
        if (entry := self.open_matches.of_family(family)) is None:
            self._open_stand_in(last_setup(family, self.settings.values))
        elif entry is not self.model.entry:
            self.resume(entry)

    def resume(self, entry: Entry) -> None:
        if friendship := self.friends.of_entry(entry.uid):
            self.friend_matches.go_to(friendship)
        else:
            self.friend_matches.end()
            self.model.open(entry)

    def close(self) -> None:
        self.model.halt()
        self.friends.close()
        self.worker.stop()
        self.database.retry()
        self.database.close()

    def _open_last_in_view(self) -> None:
        setup = setup_last_in_view(self.settings.values)
        entry = self.open_matches.of_family(GAMES[setup.game].rules.family)
        # Until a view has been remembered, the database knows best which match was in front.
        if not self.settings.values.in_view and self.open_matches.all:
            entry = self.open_matches.entry
        self.model.open(entry) if entry else self._open_stand_in(setup)

    def _open_stand_in(self, setup: Setup) -> None:
        self.model.open(self.open_matches.stand_in(new_match(setup)))

    def _follow_front(self) -> None:
        if not self.model.distant:
            self.model.open(self.open_matches.entry)

    def _replace_deleted(self, match: Match) -> None:
        if not self.model.distant:
            self.model.open(Entry(rematch(match)))

    def _remember_view(self) -> None:
        """Flags last for one run, so their match counts as in view only once it is played."""
        entry = self.model.entry
        opponent = entry.match.seating.opponent
        if opponent != "random" and not entry.friend and (entry.begun or entry.uid != self._by_flags):
            self.settings.note(in_view=(entry.match.record.game, opponent))

    def _rematch(self) -> None:
        if self.friend_matches.friend:
            self.friend_matches.friend.offer_rematch()
        else:
            self.resume(Entry(rematch(self.model.entry.match)))

    def _leave_forgotten_friend(self) -> None:
        if self.friend_matches.friend and self.friend_matches.friend not in self.friends.all:
            self.switch_to(self.model.entry.match.rules.family)
