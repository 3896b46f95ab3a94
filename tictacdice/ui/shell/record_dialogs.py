"""Opening and exporting `.ttdice` files."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import SUFFIX, write_record
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.files import BACKUP_SUFFIX, read_match, reason_of
from tictacdice.model.storage.save_file import save_file
from tictacdice.ui.destinations import OfferBackups, Resume, Review
from tictacdice.ui.games.registry import pairing_text
from tictacdice.ui.shell.file_dialogs import FileDialogs
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.words.titles import player_name


class RecordDialogs(QObject):
    go = Signal(object)

    def __init__(self, session: Session, files: FileDialogs, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._files, self._kind = files, tr("Match records ({pattern})").format(pattern=f"*{SUFFIX}")

    def open_all(self, paths: Sequence[Path]) -> None:
        """Backups that are dropped together are restored together."""
        backups = tuple(path for path in paths if path.suffix.lower() == BACKUP_SUFFIX)
        for path in paths:
            if path not in backups:
                self.open(path)
        if backups:
            self.go.emit(OfferBackups(backups))

    def open(self, path: Path) -> None:
        session = self._session
        session.notices.withdraw(Topic.FILE)
        try:
            match = read_match(path)
        except Problem as problem:
            if problem.cause is Cause.NO_RECORD_BUT_BACKUP:
                self.go.emit(OfferBackups((path,)))
                return
            sentence = tr("{name} was not opened: {cause}").format(name=isolated(path.name), cause=explain(problem))
            session.notices.post(Topic.FILE, sentence)
            return
        known = session.archive.find(match)
        friendship = session.friends.of_entry(known.uid) if known else None
        if not (
            friendship.is_open
            if friendship
            else (known.match if known else match).resumable and not match.seating.distant
        ):
            self._go(Review, match)
            return
        detail = tr("You can resume it where it stopped, or review it so far.")
        pairing = pairing_text(match.record.game, [player_name(each.name, each.kind) for each in match.players])
        answers: dict[str, Callable[[], object]] = {
            tr("Resume", "a button: take up what was left unfinished"): partial(self._go, Resume, match),
            tr("Review", "a button: look back at the match"): partial(self._go, Review, match),
        }
        ask(self._window, tr("Resume this unfinished match?"), f"{pairing}\n{detail}", answers)

    def choose(self) -> None:
        self._files.open(tr("Open a match"), self._kind, self.open)

    def export(self, match: Match, then: Callable[[], None] = lambda: None) -> None:
        name = _stem_for(match) + SUFFIX
        self._files.save(tr("Export the match"), self._kind, name, partial(self._export_as, match, then))

    def export_all(self, matches: Sequence[Match], then: Callable[[], None]) -> None:
        """`then` is called once every one is written."""
        if len(matches) == 1:
            self.export(matches[0], then)
            return
        self._files.folder(tr("Choose a folder for the matches"), self._kind, partial(self._export_into, matches, then))

    def _go(self, destination: type[Resume] | type[Review], match: Match) -> None:
        """A file is stored only once the player has said what to do with it."""
        self.go.emit(destination(self._session.open_matches.latest(self._session.archive.add(match))))

    def _export_as(self, match: Match, then: Callable[[], None], path: Path) -> None:
        if self._write(match, path):
            sentence = tr("The match was exported as {name}.").format(name=isolated(path.name))
            self._session.notices.post(Topic.NEWS, sentence)
            then()

    def _export_into(self, matches: Sequence[Match], then: Callable[[], None], folder: Path) -> None:
        for match in matches:
            names = (folder / f"{_stem_for(match)}-{number}{SUFFIX}" for number in count(1))
            if not self._write(match, next(name for name in names if not os.path.lexists(name))):
                return
        then()

    def _write(self, match: Match, path: Path) -> bool:
        try:
            save_file(path, write_record(match.record))
        except OSError as error:
            sentence = tr("The file {name} cannot be written: {reason}.")
            self._session.notices.post(Topic.FILE, sentence.format(name=isolated(path.name), reason=reason_of(error)))
            return False
        self._session.notices.withdraw(Topic.FILE)
        return True


def _stem_for(match: Match) -> str:
    """Names stay out of it: they may hold anything, and a file name may not."""
    digits = "".join(char for char in (match.record.started or "")[:16] if char in "0123456789")
    return "-".join(filter(None, [match.record.game, digits[:8], digits[8:]]))
