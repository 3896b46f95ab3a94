"""A file for each friendship, which only its owner can read."""

import os
from pathlib import Path

import msgspec

from tictacdice.engine.errors import Problem
from tictacdice.engine.registry import GAMES
from tictacdice.model.friends.code import CodeError, read_code
from tictacdice.model.friends.state import State
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import name_for_damaged, reason_of
from tictacdice.model.storage.save_file import save_file

_SUFFIX = ".json"


class _Format(msgspec.Struct):
    format: int = 1


class FriendFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self) -> tuple[list[State], list[str], str]:
        """The states, oldest first; the ids of those that were set aside; and a sentence if one was not read."""
        states, damaged, sentence = [], [], ""
        for path in self._folder.glob(f"*{_SUFFIX}"):
            if "-damaged-" in path.name:
                continue
            try:
                data = path.read_bytes()
                if _is_newer(data):
                    sentence = tr("A match with a friend needs a newer version of this app, and was left as it is.")
                elif state := _checked(data, path.stem):
                    states.append(state)
                else:
                    aside = path.rename(name_for_damaged(path))
                    damaged.append(path.stem)
                    sentence = tr("A match with a friend was damaged, and its file is now {path}.").format(path=aside)
            except OSError as error:
                sentence = tr("A match with a friend cannot be read: {reason}.").format(reason=reason_of(error))
        return sorted(states, key=lambda state: state.created), damaged, sentence

    def save(self, state: State) -> None:
        self._folder.parent.mkdir(parents=True, exist_ok=True)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        save_file(self._path(state), msgspec.json.encode(state), private=True)
        if os.name == "posix":
            # After a power cut we must not have forgotten a move that the friend has seen.
            folder = os.open(self._folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def delete(self, state: State) -> None:
        self._path(state).unlink(missing_ok=True)

    def _path(self, state: State) -> Path:
        return self._folder / f"{state.id}{_SUFFIX}"


def _is_newer(data: bytes) -> bool:
    try:
        return msgspec.json.decode(data, type=_Format).format > _Format().format
    except (ValueError, RecursionError):
        return False


def _checked(data: bytes, name: str) -> State | None:
    try:
        state = msgspec.json.decode(data, type=State)
        read_code(state.code)
        for bout in state.bouts:
            if bout.begun:
                state.match_of(bout)
    except (ValueError, LookupError, RecursionError, CodeError, Problem):
        return None
    return state if state.id == name and state.bouts and state.game in (None, *GAMES) else None
