"""Restores a backup, in one transaction."""

from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from tictacdice.model.backup.contents import BackupError, Report, Tally
from tictacdice.model.backup.merge import Merge
from tictacdice.model.backup.reading import staged
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.choices import with_valid_fields
from tictacdice.model.storage.connection import (
    StorageError,
    connect,
    format_of,
    make_private,
    storage_errors,
    transaction,
)
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.player_table import adopt_former_settings, all_players
from tictacdice.model.storage.schema import upgrade
from tictacdice.model.storage.settings_file import Values, stored_settings

_CHECKING_SHARE = 0.85


def restore_backup(paths: Paths, path: Path, report: Report) -> tuple[Tally, Values | None]:
    """Returns what was added and, if nobody had played here, the settings that this computer should take."""
    if paths.holds(path):
        raise BackupError(tr("That file is the one that the app is using, so there is nothing to restore."))
    settings = stored_settings(paths.settings)
    with staged(path, lambda done: report(_CHECKING_SHARE * done)) as (backup, manifest):
        try:
            with storage_errors(paths.database):
                make_private(paths.database)
                with closing(connect(paths.database)) as here:
                    format_of(here)
                    upgrade(here)
                    with transaction(here):
                        adopt_former_settings(here, settings)
                        merge = Merge(here, backup)
                        merge.run(lambda done: report(_CHECKING_SHARE + (1 - _CHECKING_SHARE) * done))
                        first = all_players(here)[0].id
        except StorageError as error:
            raise BackupError(tr("Nothing was restored, because {reason}.").format(reason=error)) from error
    if not merge.was_unplayed:
        return merge.added, None
    # Agreeing to a relay is for the person at this computer to do.
    fields = {key: value for key, value in manifest.settings.items() if key not in ("format", "relays_agreed")}
    theirs = with_valid_fields(settings.values, fields)[0]
    return merge.added, replace(theirs, player=merge.players.get(theirs.player) or first)
