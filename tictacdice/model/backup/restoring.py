"""Restores backups: first they are read and checked, and then all are added in one transaction."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tictacdice.model.backup.contents import BackupError, Manifest, Report
from tictacdice.model.backup.reading import naming, staged
from tictacdice.model.friends.stored import row_to_keep
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.choices import with_valid_fields
from tictacdice.model.storage.connection import StorageError, connect, make_private, storage_errors, transaction
from tictacdice.model.storage.copies import list_copies
from tictacdice.model.storage.identities import Identity, IdentityResolver, identities_in
from tictacdice.model.storage.merge import Merge, Tally
from tictacdice.model.storage.merge_players import PlayerMerge
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.player_table import all_players
from tictacdice.model.storage.settings_file import Values, stored_settings
from tictacdice.model.storage.upgrade.former_files import NO_FILES, read_former_files
from tictacdice.model.storage.upgrading import reading, upgrade_file

_CHECKING_SHARE = 0.8
_FIRST_FORMAT_WITH_PLAYERS = 3


class Restore:
    """Between `check` and `finish`, the window may ask about those `in_doubt`."""

    def __init__(self, paths: Paths, files: Sequence[Path]) -> None:
        self._paths, self.files = paths, files
        self._backups: list[tuple[sqlite3.Connection, Manifest]] = []
        self._here: list[Identity] = []
        self._arrivals: list[list[Identity]] = []
        self._known: list[Identity] = []
        self._nobody_has_played = False

    @property
    def in_doubt(self) -> list[Identity]:
        return [arrival for arrivals in self._arrivals for arrival in arrivals if arrival.in_doubt]

    def candidates_for(self, arrival: Identity) -> list[Identity]:
        """The players here, and those who are new in earlier backups."""
        earlier = (each for each in self._known if each.backup is None or each.backup < (arrival.backup or 0))
        return [each for each in earlier if not each.makes_way or each is arrival.same_as]

    def answer(self, same_as: Mapping[Identity, Identity | None]) -> Identity | None:
        """Takes the answers, unless two players of one backup would be the same person. Then it returns that one."""

        def in_the_end(identity: Identity) -> Identity:
            joined = same_as.get(identity, identity.same_as)
            return in_the_end(joined) if joined else identity

        for arrivals in self._arrivals:
            for person, times in Counter(map(in_the_end, arrivals)).items():
                if times > 1:
                    return person
        for arrival, joined in same_as.items():
            arrival.same_as = joined
        return None

    def check(self, report: Report, *, will_ask: bool = False) -> None:
        """Changes nothing."""
        for number, path in enumerate(self.files):
            self._stage(path, partial(_part_of, report, number, len(self.files)))
        with _refusing_faults(), reading(self._paths) as here:
            self._here = identities_in(here)
        self._nobody_has_played = not any(each.finished for each in self._here)
        resolver = IdentityResolver(self._here, will_ask=will_ask)
        for number, (backup, manifest) in enumerate(self._backups):
            self._arrivals.append(identities_in(backup, number))
            resolver.place(self._arrivals[-1], predates_players=manifest.format < _FIRST_FORMAT_WITH_PLAYERS)
        self._known = resolver.known

    def finish(self, report: Report) -> tuple[Tally, Values | None]:
        """Returns what was added and, if nobody had played here, the settings that this computer should take."""
        path, added = self._paths.database, Tally()
        with _refusing_faults(), storage_errors(path):
            make_private(path)
            with closing(connect(path)) as here:
                upgrade_file(here, self._paths)
                with transaction(here):
                    placed = self._merge(here, added, report)
                    first = all_players(here)[0].id
        if not (self._nobody_has_played and self._backups[0][1].settings):
            return added, None
        theirs = with_valid_fields(stored_settings(self._paths.settings).values, self._backups[0][1].settings)[0]
        return added, replace(theirs, player=placed[0].get(theirs.player, first))

    def close(self) -> None:
        for backup, _ in self._backups:
            backup.close()

    def _stage(self, path: Path, report: Report) -> None:
        with naming(path, among=self.files):
            if self._paths.holds(path):
                raise BackupError(tr("That file is the one that the app is using, so there is nothing to restore."))
            # A copy from before an upgrade has its player's name and friends in files beside it.
            own = next((copy for copy in list_copies(self._paths) if copy.paths.database == path), None)
            with _refusing_faults(), storage_errors(path):
                former = read_former_files(own.paths) if own else NO_FILES
            self._backups.append(staged(path, report, former))

    def _merge(self, here: sqlite3.Connection, added: Tally, report: Report) -> list[dict[int, int]]:
        players, arrivals = PlayerMerge(here), [arrival for each in self._arrivals for arrival in each]
        begun: list[int] = []
        if any(arrival.has_played or arrival.player.name for arrival in arrivals):
            joined = {each.same_as.player.uid for each in arrivals if each.same_as and each.same_as.backup is None}
            for spare in identities_in(here):
                if spare.makes_way and spare.player.uid not in joined:
                    begun += players.make_way(spare.player)
        placed = [players.place(each) for each in self._arrivals]
        players.hand_over(begun, next((number for ids in placed for number in ids.values()), None))
        for number, ((backup, _), ids) in enumerate(zip(self._backups, placed, strict=True)):
            Merge(here, backup, ids, added).run(row_to_keep, partial(_part_of, report, number, len(placed)))
        added.players = len(players.added)
        return placed


def restore_backup(paths: Paths, path: Path, report: Report) -> tuple[Tally, Values | None]:
    """Without a question."""
    with closing(Restore(paths, [path])) as restore:
        restore.check(lambda done: report(_CHECKING_SHARE * done))
        return restore.finish(lambda done: report(_CHECKING_SHARE + (1 - _CHECKING_SHARE) * done))


def _part_of(report: Report, number: int, parts: int, done: float) -> None:
    report((number + done) / parts)


@contextmanager
def _refusing_faults() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise BackupError(tr("Nothing was restored, because {reason}.").format(reason=error)) from error
