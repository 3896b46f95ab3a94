"""Writes a backup."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec.structs import asdict

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.model.backup.contents import MANIFEST, MAX_GIGABYTES, BackupError, Manifest, Report, member_for
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import StorageError, connect, format_of, storage_errors
from tictacdice.model.storage.files import exists
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.layout import count_rows, fits, layout_of, rows_of
from tictacdice.model.storage.merge import Tally
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.rows import fingerprint, read_stored
from tictacdice.model.storage.save_file import Output, saving
from tictacdice.model.storage.schema import FORMAT
from tictacdice.model.storage.settings_file import stored_settings
from tictacdice.model.storage.sql import Values
from tictacdice.model.storage.upgrading import upgraded_copy


def write_backup(
    paths: Paths, target: Path, report: Report, unsaved: Iterable[Callable[[sqlite3.Connection], object]] = ()
) -> Tally:
    """From a copy of one moment, so play can go on. `unsaved` are changes that the database has yet to take."""
    if paths.holds(target):
        raise BackupError(tr("That file is where the app keeps its own data, so choose another name."))
    manifest = Manifest(FORMAT, asdict(stored_settings(paths.settings).values))
    try:
        with storage_errors(paths.database), closing(_passing_copy(paths)) as copy:
            for change in unsaved:
                change(copy)
            FriendshipTable(copy).keep_only_what_travels()
            with saving(target, private=True) as output:
                return _pack(copy, manifest, Output(output), report)
    except StorageError as error:
        raise BackupError(tr("No backup was made, because {reason}.").format(reason=error)) from error


def _passing_copy(paths: Paths) -> sqlite3.Connection:
    """An empty backup must never take the place of a good one."""
    if exists(paths.database):
        with closing(connect(paths.database)) as file:
            if format_of(file):
                return upgraded_copy(file, paths)
    raise StorageError(tr("there is no database at {path}").format(path=paths.database))


def _pack(copy: sqlite3.Connection, manifest: Manifest, output: Output, report: Report) -> Tally:
    layout = layout_of(copy)
    total, done, kept = sum(count_rows(copy, table) for table in layout), 0, dict.fromkeys(layout, 0)
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        for table, columns in layout.items():
            names = [column.name for column in columns]
            with archive.open(member_for(table), "w", force_zip64=True) as member:
                for rowid, values in rows_of(copy, table, columns):
                    report((done := done + 1) / total)
                    row = dict(zip(names, values, strict=True))
                    if fits(values, columns) and (table != "matches" or _can_be_replayed(row)):
                        member.write(msgspec.json.encode([rowid, values]) + b"\n")
                        kept[table] += 1
        if sum(member.file_size for member in archive.infolist()) > MAX_GIGABYTES * 10**9:
            raise BackupError(tr("The backup is larger than the limit of {size} GB.").format(size=MAX_GIGABYTES))
    answers = kept["daily_answers"] + kept["puzzle_answers"] + kept["adding_answers"]
    return Tally(kept["players"], kept["matches"], answers, kept["friendships"], total - sum(kept.values()))


def _can_be_replayed(row: Values) -> bool:
    """A restore refuses a backup that has a damaged match. One that still has its fingerprint needs no replay."""
    with suppress(Problem):
        record = read_stored(str(row["record"]).encode())
        return fingerprint(Match(record)) == row["fingerprint"] or bool(Match.replay(record))
    return False
