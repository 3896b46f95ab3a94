"""Writes a backup."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec.structs import asdict

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.model.backup.contents import MANIFEST, BackupError, Manifest, Report, Tally, member_for
from tictacdice.model.friends.former_files import copy_in
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.connection import StorageError, connect, format_of, storage_errors, upgraded_copy
from tictacdice.model.storage.friendship_table import FORMER_FOLDER, FriendshipTable
from tictacdice.model.storage.layout import count_rows, fits, layout_of, rows_of
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.player_table import adopt_former_settings
from tictacdice.model.storage.rows import fingerprint, read_stored
from tictacdice.model.storage.save_file import saving
from tictacdice.model.storage.schema import newest_format
from tictacdice.model.storage.settings_file import stored_settings


def write_backup(
    paths: Paths, target: Path, report: Report, unsaved: Iterable[Callable[[sqlite3.Connection], object]] = ()
) -> Tally:
    """From a copy of one moment, so play can go on. `unsaved` are changes that the database has yet to take."""
    if paths.holds(target):
        raise BackupError(tr("That file is where the app keeps its own data, so choose another name."))
    settings = stored_settings(paths.settings)
    source = paths.database if paths.database.exists() else ":memory:"
    try:
        with storage_errors(paths.database), closing(connect(source)) as file:
            format_of(file)
            with closing(upgraded_copy(file, in_memory=False)) as copy:
                for change in unsaved:
                    change(copy)
                adopt_former_settings(copy, settings)
                copy_in(paths.database.with_name(FORMER_FOLDER), copy)
                FriendshipTable(copy).delete_ended()
                with saving(target, private=True) as output:
                    manifest = Manifest(newest_format(), asdict(settings.values))
                    return _pack(copy, manifest, cast(IO[bytes], output), report)
    except StorageError as error:
        raise BackupError(tr("No backup was made, because {reason}.").format(reason=error)) from error


def _pack(copy: sqlite3.Connection, manifest: Manifest, output: IO[bytes], report: Report) -> Tally:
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
    answers = kept["daily_answers"] + kept["puzzle_answers"]
    return Tally(kept["players"], kept["matches"], answers, kept["friendships"], total - sum(kept.values()))


def _can_be_replayed(row: Mapping[str, object]) -> bool:
    """A restore refuses a backup that has a damaged match. One that still has its fingerprint needs no replay."""
    with suppress(Problem):
        record = read_stored(str(row["record"]).encode())
        return fingerprint(Match(record)) == row["fingerprint"] or bool(Match.replay(record))
    return False
