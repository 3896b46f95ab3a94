"""Joins the model's parts, and keeps one match in progress for each game."""

from PySide6.QtCore import QObject

from tictacdice.engine.games import GAMES
from tictacdice.engine.match import Match
from tictacdice.model.analysis.evaluator import LiveEvaluator
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.setup import Setup, new_match, rematch
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.settings import Settings


class Session(QObject):
    def __init__(self, paths: Paths, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.paths = paths
        self.notices = Notices(self)
        self.settings = Settings(paths.settings, self.notices, self)
        self.archive = Archive(paths.database, self.notices, self)
        self.worker = Worker(self)
        evaluator = LiveEvaluator(self.worker, self.notices)
        self.model = MatchModel(self.archive, evaluator, self.settings, self)
        self.hints = Hints(self.model, evaluator, self.settings, self)
        self.model.rematch_wanted.connect(self._rematch)

        self.archive.changed.connect(self.settings.save_if_behind)

        left = self.archive.in_progress()
        self._entries = {entry.match.rules.family: entry for entry in reversed(left)}
        if left:
            self.model.open(left[0])
        else:
            self.start(Setup(names=self.settings.values.names))

    @property
    def assisted(self) -> bool:
        """Whether the live match is assisted, or will be from its first roll."""
        entry = self.model.entry
        return entry.match.record.assisted or (self.settings.values.helping and not entry.match.outcome)

    def follow_flags(self, request: LaunchRequest) -> None:
        if request.speed:
            self.settings.use_speed_for_this_run(request.speed)
        if request.starts_match:
            names = self.settings.values.names
            self.start(Setup(request.game or "dice", request.opponent or "alden", names, seed=request.seed))

    def usual_setup(self, family: str) -> Setup:
        """What the player last chose under New match."""
        values = self.settings.values
        game = values.form if values.form in GAMES and GAMES[values.form].rules.family == family else family
        return Setup(game, values.opponent, values.names, values.marker, values.starter)

    def remember(self, setup: Setup) -> None:
        self.settings.update(opponent=setup.opponent, names=setup.names)
        if GAMES[setup.game].rules.shared_board:
            self.settings.update(form=setup.game, marker=setup.marker, starter=setup.starter)

    def unfinished(self, family: str) -> Entry | None:
        """The match that starting another of this family would leave."""
        entry = self._entries.get(family)
        return entry if entry and entry.begun and not entry.match.outcome else None

    def start(self, setup: Setup) -> None:
        self._play(new_match(setup))

    def switch_to(self, family: str) -> None:
        if family not in self._entries:
            self.start(self.usual_setup(family))
        elif self._entries[family] is not self.model.entry:
            self.resume(self._entries[family])

    def resume(self, entry: Entry) -> None:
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

    def note_review(self, entry: Entry) -> None:
        """A review shows the exact chances, which is help if the match goes on."""
        if entry.match.resumable and not entry.imported and not entry.match.record.assisted:
            if entry is self.model.entry:
                self.model.mark_assisted()
            else:
                entry.match = entry.match.assisted()
                self.archive.save(entry)
            self.notices.post(Topic.FILE, tr("This match is not over, so reviewing it has made it assisted."))

    def live(self, uid: str) -> Entry | None:
        return next((entry for entry in self._entries.values() if entry.uid == uid), None)

    def delete(self, uid: str) -> None:
        entry = self.live(uid)
        if self.archive.delete(uid) and entry:
            del self._entries[entry.match.rules.family]
            if entry is self.model.entry:
                self._rematch()

    def close(self) -> None:
        self.model.halt()
        self.worker.stop()
        self.archive.save_waiting()
        self.archive.close()

    def _rematch(self) -> None:
        self._play(rematch(self.model.entry.match))

    def _play(self, match: Match) -> None:
        self.resume(Entry(match))
