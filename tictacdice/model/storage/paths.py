"""The only module that knows where a player's files are."""

import os
import sys
from pathlib import Path
from typing import Self

from msgspec import Struct

from tictacdice import APP_NAME

PORTABLE_FOLDER = "data"


class Paths(Struct, frozen=True):
    settings: Path
    database: Path
    log: Path

    @classmethod
    def of_user(cls) -> Self:
        """`TICTACDICE_HOME` gathers all three in one folder, on every system. So does a portable copy."""
        if home := os.environ.get("TICTACDICE_HOME") or portable_folder():
            return cls.within(Path(home), Path(home), Path(home))
        from platformdirs import PlatformDirs

        folders = PlatformDirs(APP_NAME, appauthor=False)
        return cls.within(folders.user_config_path, folders.user_data_path, folders.user_log_path)

    @property
    def copies(self) -> Path:
        """The folder of the automatic copies."""
        return self.database.with_name("copies")

    def holds(self, path: Path) -> bool:
        """Whether this is the database or the settings, under any name."""
        return os.path.realpath(path) in map(os.path.realpath, (self.database, self.settings))

    @classmethod
    def within(cls, config: Path, data: Path, logs: Path) -> Self:
        return cls(config / "settings.json", data / "matches.sqlite3", logs / f"{APP_NAME}.log")


def portable_folder() -> Path | None:
    """Beside an installed or unpacked program, if a file named `portable` is there too."""
    program = Path(sys.executable)
    # Windows hides the ending that Notepad adds.
    marked = any(os.access(program.with_name(name), os.F_OK) for name in ("portable", "portable.txt"))
    return program.with_name(PORTABLE_FOLDER) if marked and program.stem == APP_NAME else None
