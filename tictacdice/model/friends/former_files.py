"""Brings in the files in which version 2.0.0 kept its friendships."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from tictacdice.engine.errors import Problem
from tictacdice.model.friends import stored
from tictacdice.model.friends.state import State
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.files import name_for_damaged, reason_of
from tictacdice.model.storage.friendship_table import FriendshipRow, FriendshipTable, all_friendships
from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.schema import FIRST_PLAYER
from tictacdice.model.storage.settings import Settings


class _File(msgspec.Struct):
    """What it holds beside the state."""

    format: int = 1
    filed: bool = True
    """Whether the database had every match that had ended."""


def bring_in(folder: Path, database: Database, settings: Settings, notices: Notices) -> None:
    """A file goes once the database on the disk has all of it."""
    known = {row.id: row for row in database.read(all_friendships, list[FriendshipRow]())}
    for path in folder.glob("*.json") if database.readable else ():
        if "-damaged-" not in path.name:
            try:
                sentence = _bring_in_file(path, known.get(path.stem), database, settings)
            except OSError as error:
                sentence = tr("A match with a friend cannot be read: {reason}.").format(reason=reason_of(error))
            if sentence:
                notices.post(Topic.FRIENDS, sentence)
    with suppress(OSError):
        folder.rmdir()


def copy_in(folder: Path, connection: Connection) -> None:
    """For a backup made before the window has brought them in. The files stay."""
    known = {row.id for row in all_friendships(connection)}
    for path in folder.glob("*.json"):
        file, state = _read(path)
        if state and file.format == 1 and state.id not in known:
            _put(state, file, FIRST_PLAYER, connection)


def _read(path: Path) -> tuple[_File, State | None]:
    text, file = path.read_text("utf-8", errors="replace"), _File()
    with suppress(ValueError, RecursionError):
        file = msgspec.json.decode(text, type=_File)
    return file, stored.read_state(FriendshipRow(path.stem, FIRST_PLAYER, False, text))


def _bring_in_file(path: Path, here: FriendshipRow | None, database: Database, settings: Settings) -> str:
    file, state = _read(path)
    if file.format > 1:
        return tr("A match with a friend needs a newer version of this app, and was left as it is.")
    known = stored.read_state(here) if here else None
    if state is None:
        aside = path.rename(name_for_damaged(path))
        if known is None:
            database.write(lambda connection: FriendshipTable(connection).close_matches(path.stem))
        return tr("A match with a friend was damaged, and its file is now {path}.").format(path=aside)
    if known and not stored.is_further(state, known):
        # The row that was read may still be waiting for the disk.
        if database.write(lambda _: None):
            path.unlink()
        older = tr("An older copy of a match with a friend was put back. The newer one has been kept.")
        return older if stored.is_further(known, state) else ""
    if known is None and state.relay not in settings.values.relays_agreed:
        # `--relay` used a relay without storing that.
        settings.note(relays_agreed=(*settings.values.relays_agreed, state.relay))
    if database.write(partial(_put, state, file, here.player if here else FIRST_PLAYER)):
        path.unlink()
    return ""


def _put(state: State, file: _File, player: int, connection: Connection) -> None:
    if (match_state := state.current) and (entry := state.entry):
        with suppress(Problem):
            shown = MatchTable(connection, player).load(entry.uid)
            if shown and shown.shown_roll and shown.match.turns == entry.match.turns:
                state = state.with_match(replace(match_state, rolled_for=len(match_state.moves)))
    # A match that was deleted from History stays deleted.
    matches = [match_state for match_state in state.matches if not (file.filed and state.is_over(match_state))]
    stored.store(connection, state, stored.row_of(state, player, restored=False), matches, datetime.now().astimezone())
