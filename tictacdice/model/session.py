"""Joins the model's parts, and keeps one match in progress for each family of games."""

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
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.last_setup import last_setup, names_against, setup_last_in_view
from tictacdice.model.play.live_grades import LiveGrades
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.setup import Setup, new_match, rematch
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings
from tictacdice.model.storage.store import Counts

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
        self.archive = Archive(paths.database, self.notices, self)
        self.worker = Worker(self)
        evaluator = LiveEvaluator(self.worker, self.notices)
        self.model = MatchModel(self.archive, evaluator, self.settings, self)
        self.hints = Hints(self.model, evaluator, self.settings, self)
        self.live_grades = LiveGrades(self.model, self.worker, self.archive, self)
        self.friends = Friends(paths.database.parent, self.archive, self.notices, self)
        self.friend_matches = FriendMatches(self.friends, self.model, self.settings, self)
        self._entries: dict[str, Entry] = {}
        self._unasked: list[Entry] = []
        """Matches that were opened only for want of another."""
        self._by_flags: Entry | None = None
        friend_in_view = self.settings.values.friend_in_view
        self._take_up_stored()
        self.friend_matches.go_back_to(friend_in_view)
        self.friends.changed.connect(self._leave_forgotten_friend)
        self.model.rematch_wanted.connect(self._rematch)
        self.model.changed.connect(self._remember_view)
        self.archive.changed.connect(self.settings.save_if_behind)
        self.archive.recovered.connect(self._take_up_stored)

    @cached_property
    def learn(self) -> "Learn":
        from tictacdice.model.learn.hub import Learn

        return Learn(self.archive, self.worker, self)

    @property
    def assisted(self) -> bool:
        """Whether the live match is assisted, or will be from its first roll."""
        match = self.model.entry.match
        return match.record.assisted or (self.settings.values.helping and self.model.help_allowed and not match.outcome)

    @property
    def counts(self) -> Counts:
        """Of the live match's game and opponent."""
        friend, record = self.model.entry.friend, self.model.entry.match.record
        return self.archive.counts_with(friend, record.game) if friend else self.archive.counts(record)

    def reset_counts(self) -> None:
        friend, record = self.model.entry.friend, self.model.entry.match.record
        self.archive.reset_counts_with(friend, record.game) if friend else self.archive.reset_counts(record)

    def follow_flags(self, request: LaunchRequest) -> None:
        if request.speed:
            self.settings.use_speed_for_this_run(request.speed)
        if request.starts_match:
            setup = Setup(request.game or "dice", request.opponent or "alden", real_dice=request.real_dice)
            names = names_against(setup.opponent, self.settings.values)
            self._by_flags = Entry(new_match(replace(setup, names=names, seed=request.seed)))
            self.resume(self._by_flags)

    def unfinished(self, family: str) -> Entry | None:
        """The match that starting another of this family would leave."""
        entry = self._entries.get(family)
        return entry if entry and entry.begun and not entry.match.outcome else None

    def start(self, setup: Setup, drawn_seed: str | None = None) -> None:
        self.resume(Entry(new_match(setup, drawn_seed)))

    def switch_to(self, family: str) -> None:
        self.friend_matches.end()
        if family not in self._entries:
            self._open_unasked(last_setup(family, self.settings.values))
        elif self._entries[family] is not self.model.entry:
            self.resume(self._entries[family])

    def can_resume(self, entry: Entry) -> bool:
        return self.friend_matches.is_being_played(entry.match) if entry.friend else entry.match.resumable

    def resume(self, entry: Entry) -> None:
        if friendship := self.friends.of_entry(entry.uid):
            self.friend_matches.go_to(friendship)
            return
        self.friend_matches.end()
        family = entry.match.rules.family
        entry = self.live(entry.uid) or entry
        left = self._entries.get(family)
        if left and left is not entry and not left.match.outcome:
            left.in_progress = False
            self.archive.save(left)
        self._entries[family] = entry
        entry.in_progress = True
        self.model.open(entry)
        if not entry.match.outcome:
            self.archive.save(entry)
        self._assist_twins_of_copy(entry)

    def note_review(self, entry: Entry) -> None:
        """A review shows the exact chances, which is help if the match goes on."""
        if entry.match.resumable and not (entry.imported or entry.friend or entry.match.record.assisted):
            self.assist(entry)
            self.notices.post(Topic.NEWS, tr("This match is not over, so reviewing it has made it assisted."))
        self._assist_twins(entry)

    def assist(self, entry: Entry) -> None:
        entry = self.live(entry.uid) or entry
        if entry is self.model.entry:
            self.model.mark_assisted()
        else:
            entry.match = entry.match.assisted()
            self.archive.save(entry)

    def live(self, uid: str) -> Entry | None:
        return next((entry for entry in self._entries.values() if entry.uid == uid), None)

    def find(self, match: Match) -> Entry | None:
        """The match that a file holds, if it is here already."""
        entry = self.archive.find(match)
        return (self.live(entry.uid) or entry) if entry else None

    def delete(self, uid: str) -> None:
        entry = self.live(uid)
        if self.archive.delete(uid) and entry:
            del self._entries[entry.match.rules.family]
            if entry is self.model.entry:
                self._rematch()

    def close(self) -> None:
        self.model.halt()
        self.friends.close()
        self.worker.stop()
        self.archive.save_waiting()
        self.archive.close()

    def _take_up_stored(self) -> None:
        """At the start, and again when a database that could not be read then has come back."""
        untouched = [entry for entry in self._unasked if not entry.begun]
        in_view = self.model.entry if self._entries else None
        for entry in self.archive.in_progress():
            family = entry.match.rules.family
            if family not in self._entries or self._entries[family] in untouched:
                self._entries[family] = entry
        if in_view:
            for entry in self._entries.values():
                self._assist_twins_of_copy(entry)
            if not in_view.friend and (stored := self._entries[in_view.match.rules.family]) is not in_view:
                self.model.open(stored)
            return
        setup = setup_last_in_view(self.settings.values)
        # Until a view has been remembered, the database knows best which match was in front.
        family = GAMES[setup.game].rules.family if self.settings.values.in_view else next(iter(self._entries), "")
        if family in self._entries:
            self.model.open(self._entries[family])
        else:
            self._open_unasked(setup)

    def _open_unasked(self, setup: Setup) -> None:
        self._unasked.append(Entry(new_match(setup)))
        self.resume(self._unasked[-1])

    def _remember_view(self) -> None:
        """Flags last for one run, so their match counts as in view only once it is played."""
        entry = self.model.entry
        opponent = entry.match.seating.opponent
        if opponent != "random" and not entry.friend and (entry.begun or entry is not self._by_flags):
            self.settings.note(in_view=(entry.match.record.game, opponent))

    def _assist_twins_of_copy(self, entry: Entry) -> None:
        if entry.imported or entry.match.record.assisted:
            self._assist_twins(entry)

    def _assist_twins(self, entry: Entry) -> None:
        """A copy of a match shows its dice to come, and whatever help the copy has had."""
        twins = [twin for twin in self.archive.unfinished_twins(entry.match) if twin.uid != entry.uid]
        for twin in twins:
            self.assist(twin)
        if twins:
            sentence = tr("An unfinished match of yours has these same dice, so it now counts as assisted.")
            self.notices.post(Topic.NEWS, sentence)

    def _rematch(self) -> None:
        if self.friend_matches.friend:
            self.friend_matches.friend.offer_rematch()
        else:
            self.resume(Entry(rematch(self.model.entry.match)))

    def _leave_forgotten_friend(self) -> None:
        if self.friend_matches.friend and self.friend_matches.friend not in self.friends.all:
            self.switch_to(self.model.entry.match.rules.family)
