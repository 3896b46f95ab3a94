"""Joins the model's parts, and decides which match is the live one."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.backup.automatic import AutomaticCopies
from tictacdice.model.friends.hub import Friends
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.messages.notices import Notices
from tictacdice.model.play.adding_log import AddingLog
from tictacdice.model.play.friend_matches import FriendMatches
from tictacdice.model.play.help import HelpRule
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.last_setup import last_setup, setup_last_in_view, with_people
from tictacdice.model.play.live_grades import LiveGrades
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.setup import Setup, new_entry, rematch
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings
from tictacdice.model.storage.settings_file import Values

if TYPE_CHECKING:
    from tictacdice.model.backup.deleting import PlayerDeletion
    from tictacdice.model.learn.hub import Learn


class Session(QObject):
    reseated = Signal()
    """The parts that are one player's have been made anew. Connect it queued."""

    cup_wanted = Signal()
    """A match of a cup has no rematch."""

    preferences: Preferences
    archive: Archive
    model: MatchModel
    _learn: "Learn | None"

    def __init__(
        self,
        paths: Paths,
        use_language: Callable[[str], object] = lambda chosen: None,
        report_upgrade: Callable[[float], object] = float,
    ) -> None:
        """`use_language` is told the player's choice before any other part has something to say."""
        super().__init__()
        self.paths = paths
        self.notices = Notices(self)
        self.settings = Settings(paths.settings, self.notices, self)
        use_language(self.settings.values.language)
        self.database = Database(paths, self.notices, self)
        self.database_had_gone = _has_only_copies(paths)
        self.copies = AutomaticCopies(self.database, self)
        # Reading the players is what upgrades an older database.
        self.database.report_upgrade = report_upgrade
        self.players = Players(self.database, self.settings, self)
        self.database.report_upgrade = float
        self.worker = Worker(self)
        self.friends = Friends(self.database, self.notices, self)
        self.friends.matches_changed.connect(self._note_friends_matches)
        self._players_parts = QObject(self)
        self._seat(self.players.last.id)
        self.players.changed.connect(self._leave_deleted_player)
        self.friends.changed.connect(self._leave_forgotten_friend)
        self.database.caught_up.connect(self.settings.save_if_behind)

    @property
    def learn(self) -> "Learn":
        from tictacdice.model.learn.hub import Learn

        self._learn = self._learn or Learn(self.archive, self.preferences, self.worker, self._players_parts)
        return self._learn

    def switch_player(self, player: int) -> None:
        self.settings.note(player=player)
        if player != self.archive.player:
            self._seat(player)

    def delete_players(self, players: Sequence[Player]) -> None:
        """The notice that follows offers Undo."""
        self.model.halt()
        if not self._deletion.delete(players):
            self.model.recover()

    def take_up_restored(self, settings: Values | None = None) -> None:
        """Players or matches have come or gone. With settings if nobody had played here."""
        if settings:
            self.settings.update(**asdict(settings))
        self.players.reload()
        self.friends.reload()
        self._seat(self.players.last.id if settings else self.archive.player)

    @cached_property
    def _deletion(self) -> "PlayerDeletion":
        from tictacdice.model.backup.deleting import PlayerDeletion

        deletion = PlayerDeletion(self.database, self.copies, self.friends, self.notices, self)
        deletion.changed.connect(self.take_up_restored)
        return deletion

    def follow_flags(self, request: LaunchRequest) -> None:
        if request.speed:
            self.settings.use_speed_for_this_run(request.speed)
        if request.player and (player := self.players.find_or_add(request.player)) and player.id != self.archive.player:
            self._seat(player.id)
        if request.starts_match:
            setup = Setup(
                request.game or "dice", request.opponent or "alden", seed=request.seed, real_dice=request.real_dice
            )
            setup, own = with_people(setup, self.preferences), self.preferences.player
            with_guest = (own.label, ""), (own.id, None)
            if setup.two_people and (pair := with_guest if request.player else self.archive.last_pair()):
                setup = replace(setup, names=pair[0], seats=pair[1])
            entry = new_entry(setup)
            self._by_flags = entry.uid
            self.resume(entry)

    def switch_to(self, family: str) -> None:
        self.friend_matches.end()
        if (entry := self.open_matches.of_family(family)) is None:
            self._open_stand_in(last_setup(family, self.preferences))
        elif entry is not self.model.entry:
            self.resume(entry)

    def resume(self, entry: Entry) -> None:
        if entry.friend and (friendship := self.friends.of_entry(entry.uid)):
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
        self.copies.close()

    def _seat(self, player: int) -> None:
        """Makes every part that is one player's anew."""
        former, parts = self._players_parts, QObject(self)
        if former.children():
            self.model.halt()
            # News of a friend may come before the former player's pages have gone.
            self.model.blockSignals(True)
        self._players_parts, self._by_flags = parts, ""
        self._learn = None
        self.preferences = Preferences(self.players, player, parts)
        self.archive = Archive(self.database, self.notices, player, parts)
        self.open_matches = OpenMatches(self.archive, parts)
        evaluator = LiveEvaluator(self.worker, self.notices, parts)
        self.model = MatchModel(self.open_matches, evaluator, self.settings, self.preferences, parts)
        AddingLog(self.model, self.archive, parts)
        self.hints = Hints(self.model, evaluator, self.preferences, parts)
        self.live_grades = LiveGrades(self.model, self.worker, self.archive, parts)
        self.friend_matches = FriendMatches(self.friends, self.model, self.preferences, parts)
        self.help = HelpRule(self.open_matches, self.friends, self.model, self.hints, self.preferences)
        friend_in_view = self.preferences.values.friend_in_view
        self._open_last_in_view()
        self.friends.player = player
        self.friend_matches.go_back_to(friend_in_view)
        self.model.rematch_wanted.connect(self._rematch)
        self.model.changed.connect(self._remember_view)
        self.archive.changed.connect(self.settings.save_if_behind)
        self.open_matches.front_replaced.connect(self._follow_front)
        self.open_matches.front_deleted.connect(self._replace_deleted)
        # In this order, so that the pages go before the parts that they show.
        self.reseated.emit()
        former.deleteLater()

    def _leave_deleted_player(self) -> None:
        if self.players.get(self.archive.player) is None:
            self.switch_player(self.players.all[0].id)

    def _open_last_in_view(self) -> None:
        setup = setup_last_in_view(self.preferences)
        entry = self.open_matches.of_family(GAMES[setup.game].rules.family)
        # Until a view has been remembered, the database knows best which match was in front.
        if not self.preferences.values.in_view and self.open_matches.all:
            entry = self.open_matches.entry
        self.model.open(entry) if entry else self._open_stand_in(setup)

    def _open_stand_in(self, setup: Setup) -> None:
        self.model.open(self.open_matches.stand_in(new_entry(setup)))

    def _follow_front(self) -> None:
        if not self.model.distant:
            self.model.open(self.open_matches.entry)

    def _replace_deleted(self, entry: Entry) -> None:
        if not self.model.distant:
            self.model.open(new_entry(rematch(entry, self.preferences)))

    def _remember_view(self) -> None:
        """Flags last for one run, so their match counts as in view only once it is played."""
        entry = self.model.entry
        opponent = entry.match.seating.opponent
        if opponent != "random" and not entry.friend and (entry.begun or entry.uid != self._by_flags):
            self.preferences.note(in_view=(entry.match.record.game, opponent))

    def _rematch(self) -> None:
        if self.friend_matches.friend:
            self.friend_matches.friend.offer_rematch()
        elif self.model.entry.in_cup:
            self.cup_wanted.emit()
        else:
            self.resume(new_entry(rematch(self.model.entry, self.preferences)))

    def _note_friends_matches(self, player: int) -> None:
        if player == self.archive.player:
            self.archive.changed.emit()

    def _leave_forgotten_friend(self) -> None:
        if self.friend_matches.friend and self.friend_matches.friend not in self.friends.all:
            self.switch_to(self.model.entry.match.rules.family)


def _has_only_copies(paths: Paths) -> bool:
    if os.path.lexists(paths.database) or not os.path.lexists(paths.copies):
        return False
    from tictacdice.model.storage.copies import list_copies

    return bool(list_copies(paths))
