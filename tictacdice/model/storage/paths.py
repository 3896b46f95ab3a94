"""The only module that knows where a player's files are."""

import os
from pathlib import Path
from typing import Self

from msgspec import Struct

from tictacdice import APP_NAME


class Paths(Struct, frozen=True):
    settings: Path
    database: Path
    log: Path

    @classmethod
    def of_user(cls) -> Self:
        """`TICTACDICE_HOME` gathers all three in one folder, on every system."""
        if home := os.environ.get("TICTACDICE_HOME"):
            return cls.within(Path(home), Path(home), Path(home))
        from platformdirs import PlatformDirs

        folders = PlatformDirs(APP_NAME, appauthor=False)
        return cls.within(folders.user_config_path, folders.user_data_path, folders.user_log_path)

    def holds(self, path: Path) -> bool:
        """Whether this is the database or the settings, under any name."""
        return os.path.realpath(path) in map(os.path.realpath, (self.database, self.settings))

    @classmethod
    def within(cls, config: Path, data: Path, logs: Path) -> Self:
        return cls(config / "settings.json", data / "matches.sqlite3", logs / f"{APP_NAME}.log")
