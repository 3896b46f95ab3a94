"""A backup holds everything, and restoring one adds what is missing and removes nothing."""

import errno
import json
import shutil
import sqlite3
import stat
import sys
import tracemalloc
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path, PureWindowsPath

import pytest

from tests.support.archives import LOSS, MATCHES, WIN, opened
from tests.support.databases import computer, everything, hampered, released_database, sql
from tests.support.matches import DATA, fill, stored
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import lessons_of
from tictacdice.engine.puzzle_search import Rated
from tictacdice.model.backup import reading
from tictacdice.model.backup.contents import MANIFEST, BackupError
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.storage.connection import address_of
from tictacdice.model.storage.merge import Tally
from tictacdice.model.storage.progress import PuzzleAnswer
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Counts


def unreported(done):
    assert 0 <= done <= 1


def backup_of(paths):
    write_backup(paths, target := paths.database.parent.with_suffix(".ttbackup"), unreported)
    return target


def restore(paths, backup):
    return restore_backup(paths, backup, unreported)[0]


@pytest.fixture
def old(tmp_path):
    """A computer as version 2.0.0 left it."""
    return computer(shutil.copytree(DATA / "format-2", tmp_path / "old"))


def test_a_new_computer_becomes_the_old_one_but_for_agreeing_to_a_relay(launch, old, paths, cli, monkeypatch, tmp_path):
    chosen = json.loads(old.settings.read_bytes()) | {"relays_agreed": ["relay:1883"]}
    old.settings.write_text(json.dumps(chosen))
    with monkeypatch.context() as patch:
        patch.setenv("TICTACDICE_HOME", str(old.database.parent))
        said = cli("backup", backup := tmp_path / "all.ttbackup")
    assert said == (0, "Backed up 1 player, 6 matches, 15 answers and 0 friends.\n", "")
    assert sys.platform == "win32" or stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert cli("restore", backup) == (0, "Restored 1 player, 6 matches, 15 answers and 0 friends.\n", "")
    once = everything(paths)
    assert cli("restore", backup)[1] == "Restored 0 players, 0 matches, 0 answers and 0 friends.\n"
    assert everything(paths) == once
    fill(old, [])
    assert {table: rows for table, rows in everything(old).items() if table not in ("players", "matches")}.items() <= (
        once.items()
    )
    assert stored(paths) == stored(old)
    game = launch()
    values, (player,) = game.session.settings.values, game.session.players.all
    assert (values.theme, game.session.friends.relays_agreed, player.name, player.choices.adders) == (
        "dark",
        (),
        "Zoë 李",
        ("Bo",),
    )
    assert (game.match.record.game, game.model.entry.shown_roll) == ("dice-shuffled", (4, 5))


def test_ratings_and_lessons_come_along(app, tmp_path, paths):
    lesson = lessons_of("dice")[Idea.WINNING_ROLLS]
    with opened(other := computer(tmp_path / "other")) as archive:
        source = PuzzleSource(archive, None, archive)
        source.keep_exercise(lesson, 1)
        source.keep(Rated(lesson.example.puzzle, [], lesson.idea, 1400), True)
        rating = source.rating("dice")
    restore(paths, backup_of(other))
    with opened(paths) as archive:
        source = PuzzleSource(archive, None, archive)
        assert (source.exercises_done(lesson), source.rating("dice")) == ([False, True, False], rating)


def test_where_somebody_has_played_the_settings_stay(old, paths):
    fill(paths, [Entry(WIN)])
    assert restore_backup(paths, backup_of(old), unreported)[1] is None


def test_six_computers_go_into_one_where_namesakes_get_a_number(app, tmp_path, paths):
    backups = []
    for number in range(6):
        fill(classroom := computer(tmp_path / str(number)), [Entry(WIN)] + [Entry(LOSS) for _ in range(number)])
        sql(classroom, "UPDATE players SET name = ?", "sam" if number % 2 else "Sam")
        backups.append(backup_of(classroom))
    for backup in backups * 2:
        restore(paths, backup)
    names = ["Sam", "sam 2", "Sam 3", "sam 4", "Sam 5", "sam 6"]
    assert sql(paths, "SELECT id, name FROM players") == list(enumerate(names, 1))
    with opened(paths) as archive:
        archive.player = 4
        assert archive.counts(Entry(WIN)) == Counts(1, 3)


@pytest.mark.parametrize("version", [1, 2])
def test_a_bare_database_is_known_by_the_matches_in_common(paths, tmp_path, version):
    released_database(paths, version)
    fill(paths, [Entry(WIN)])
    sql(paths, "UPDATE players SET uid = 'another', name = 'Ann'")
    with opened(paths) as archive:
        for (uid,) in sql(paths, "SELECT uid FROM matches WHERE id < 3"):
            archive.delete(uid)
    bare = shutil.copyfile(DATA / f"format-{version}" / "matches.sqlite3", tmp_path / "matches.sqlite3")
    assert restore(paths, bare) == Tally(matches=2)
    assert sql(paths, "SELECT DISTINCT name FROM listings JOIN players ON players.id = player") == [("Ann",)]
    assert bare.read_bytes() == (DATA / f"format-{version}" / "matches.sqlite3").read_bytes()


def test_later_progress_with_a_mistake_and_a_day_that_was_kept_come_along(old, paths):
    fill(old, [])
    released_database(paths, 2)
    fill(paths, [])
    sql(paths, "UPDATE mistakes SET due = 0, card = ''")
    sql(paths, "UPDATE daily_answers SET on_time = 0")
    restore(paths, backup_of(old))
    for table in ("mistakes", "daily_answers"):
        assert everything(paths)[table] == everything(old)[table]


def repacked(backup, member, change):
    with zipfile.ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(backup, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, change(data) if name == member else data)
    return backup.read_bytes()


def bare(old, *statements):
    for statement in statements:
        sql(old, statement)
    return old.database.read_bytes()


def flipped(data):
    return data[: len(data) // 2] + bytes([data[len(data) // 2] ^ 1]) + data[len(data) // 2 + 1 :]


UNTRUSTED = {
    "cut off": (lambda old: backup_of(old).read_bytes()[:-900], "damaged or cut off"),
    "one bit": (lambda old: flipped(backup_of(old).read_bytes()), "damaged or cut off"),
    "empty": (lambda old: b"", "not a tictacdice backup"),
    "text": (lambda old: b"hello", "not a tictacdice backup"),
    "another zip": (lambda old: backup_of(old).read_bytes().replace(MANIFEST.encode(), b"x" * 15), "not a tictacdice"),
    "newer": (lambda old: repacked(backup_of(old), MANIFEST, lambda _: b'{"format": 99}'), "newer version"),
    "false roll": (
        lambda old: repacked(backup_of(old), "matches.jsonl", lambda data: data.replace(b'roll\\":[1', b'roll\\":[7')),
        "damaged",
    ),
    "twice": (lambda old: repacked(backup_of(old), "players.jsonl", lambda data: data * 2), "damaged"),
    "bare, cut off": (lambda old: bare(old)[:-4096], "damaged or cut off"),
    "bare, newer": (lambda old: bare(old, "PRAGMA user_version = 99"), "newer version"),
    "bare, bad record": (lambda old: bare(old, "UPDATE matches SET record = '{}' WHERE id = 2"), "damaged"),
    "bare, a view": (
        lambda old: bare(old, "ALTER TABLE mistakes RENAME TO m", "CREATE VIEW mistakes AS SELECT * FROM m"),
        "not a tictacdice backup",
    ),
    "bare, a generated column": (lambda old: bare(old, "ALTER TABLE mistakes ADD x AS (1)"), "not a tictacdice backup"),
}


@pytest.mark.parametrize("kind", UNTRUSTED)
def test_a_bad_backup_gets_one_sentence_and_changes_nothing(old, paths, cli, tmp_path, kind):
    make, cause = UNTRUSTED[kind]
    (bad := tmp_path / "bad.ttbackup").write_bytes(make(old))
    released_database(paths)
    before = paths.database.read_bytes()
    status, out, err = cli("restore", bad)
    assert (status, out, err.count("\n"), cause in err) == (1, "", 1, True)
    assert [file.read_bytes() for file in paths.database.parent.iterdir()] == [before]


def test_none_of_a_database_s_own_sql_comes_along(old, paths):
    sql(old, "CREATE TRIGGER wipe AFTER INSERT ON matches BEGIN DELETE FROM matches; END")
    assert restore(paths, old.database).matches == 6
    assert sql(paths, "SELECT name FROM sqlite_master WHERE type = 'trigger'") == []


def test_a_backup_past_the_limit_is_refused_unread(old, paths, monkeypatch):
    backup = backup_of(old)
    monkeypatch.setattr(reading, "MAX_GIGABYTES", 1.5 * backup.stat().st_size / 10**9)
    with pytest.raises(BackupError, match="larger than the limit"):
        restore_backup(paths, backup, pytest.fail)


@pytest.mark.parametrize("stop", [0.5, 0.95, "full"])
def test_a_restore_that_is_stopped_leaves_things_as_they_were(paths, tmp_path, monkeypatch, stop):
    def report(done):
        if done > stop:
            raise KeyboardInterrupt

    fill(other := computer(tmp_path / "other"), map(Entry, MATCHES))
    fill(paths, [Entry(WIN)])
    before, backup = everything(paths), backup_of(other)
    if stop == "full":
        with hampered(monkeypatch, "full"), pytest.raises(BackupError, match="the disk is full"):
            restore(paths, backup)
    else:
        with pytest.raises(KeyboardInterrupt):
            restore_backup(paths, backup, report)
    assert everything(paths) == before


def test_a_backup_that_is_stopped_leaves_the_former_file(old, tmp_path):
    def stop(done):
        raise KeyboardInterrupt

    before, files = (backup := backup_of(old)).read_bytes(), set(tmp_path.iterdir())
    with pytest.raises(KeyboardInterrupt):
        write_backup(old, backup, stop)
    assert (backup.read_bytes(), set(tmp_path.iterdir())) == (before, files)


def test_a_backup_is_of_one_moment_and_keeps_nobody_waiting(paths, tmp_path):
    def play_on(done):
        with closing(sqlite3.connect(paths.database, timeout=0)) as connection, connection:
            connection.execute("DELETE FROM matches")

    fill(paths, map(Entry, MATCHES[:3]))
    assert write_backup(paths, tmp_path / "b.ttbackup", play_on).matches == 3


def test_a_match_that_is_damaged_here_does_not_spoil_the_backup(paths, tmp_path):
    fill(paths, [Entry(WIN), Entry(LOSS)])
    sql(paths, "UPDATE matches SET record = replace(record, '\"first\"', '\"frist\"') WHERE id = 2")
    assert write_backup(paths, backup := tmp_path / "b.ttbackup", unreported) == Tally(1, 1, left_out=1)
    assert restore(computer(tmp_path / "new"), backup).matches == 1


def test_the_app_s_own_files_are_never_written_over(paths, cli):
    fill(paths, [Entry(WIN)])
    assert [cli(command, paths.database)[0] for command in ("backup", "restore", "review")] == [1, 1, 1]
    assert (stored(paths), "UTF-8" in cli("review", paths.database)[2]) == ([WIN], False)


@pytest.mark.parametrize("fault", ["missing", "empty", "out of reach"])
def test_without_a_database_no_backup_is_made_and_a_good_one_stays(paths, cli, tmp_path, monkeypatch, fault):
    def refuse(path, real=Path.stat, **options):
        if path == paths.database:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, **options)

    (good := tmp_path / "good.ttbackup").write_bytes(b"good")
    if fault != "missing":
        fill(paths, [Entry(WIN)])
    if fault == "empty":
        paths.database.write_bytes(b"")
    if fault == "out of reach":
        monkeypatch.setattr(Path, "stat", refuse)
        assert cli("history")[0] == 1
    status, out, err = cli("backup", good)
    assert (status, out, err.startswith("No backup was made, because"), good.read_bytes()) == (1, "", True, b"good")


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on a file's size")
@pytest.mark.parametrize("room", [100, 3000, 9000])
def test_a_target_that_fills_up_gets_one_sentence(paths, tmp_path, room):
    fill(paths, map(Entry, MATCHES * 8))
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        with pytest.raises(BackupError, match="No backup was made"):
            write_backup(paths, tmp_path / "b", lambda _: resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1])))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_a_backup_that_was_unzipped_and_zipped_again_in_a_folder_restores(old, paths, tmp_path):
    shutil.unpack_archive(backup_of(old), tmp_path / "unzipped" / "my backup", "zip")
    (tmp_path / "unzipped" / "__MACOSX").mkdir()
    (tmp_path / "unzipped" / "__MACOSX" / f"._{MANIFEST}").write_bytes(b"x")
    assert restore(paths, Path(shutil.make_archive(tmp_path / "again", "zip", tmp_path / "unzipped"))).matches == 6


def test_junk_in_a_small_backup_is_not_read_into_memory(paths, tmp_path):
    junk = b"".join(b'[%d,["%d","%s"]]\n' % (number, number, b"x" * 1_000_000) for number in range(2, 42))
    repacked(
        backup := Path(shutil.copy(DATA / "format-3" / "all.ttbackup", tmp_path)),
        "cups.jsonl",
        lambda data: data + junk,
    )
    restore(computer(tmp_path / "first"), DATA / "format-3" / "all.ttbackup")
    tracemalloc.start()
    try:
        restore(paths, backup)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (peak < 10_000_000, len(everything(paths)["cups"])) == (True, 1)


def test_restoring_older_answers_gives_the_rating_of_their_true_order(app, paths, tmp_path):
    def answered(paths, *days):
        with opened(paths) as archive:
            for day in days:
                when = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(day)
                archive.keep_answers(PuzzleAnswer("dice", day >= 30, when, "{}", "few_numbers", 1200))
            return PuzzleSource(archive, None, archive).rating("dice")

    answered(paths, *range(30, 60))
    answered(older := computer(tmp_path / "older"), *range(30))
    sql(older, "UPDATE players SET uid = ?", sql(paths, "SELECT uid FROM players")[0][0])
    restore(paths, backup_of(older))
    assert answered(paths) == answered(computer(tmp_path / "in order"), *range(60))


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"\\server\share\a b", "file:////server/share/a%20b"), (r"C:\x?\m", "file:///C:/x%3F/m")],
)
def test_sqlite_gets_an_address_that_it_takes_for_a_windows_share(path, address):
    assert address_of(PureWindowsPath(path)) == address
