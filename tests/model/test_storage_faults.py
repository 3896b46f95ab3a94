"""A database that is locked, unwritable, newer or gone."""

import shutil
import sqlite3
import stat
import sys

import pytest
from msgspec.structs import replace

from tests.support.archives import DRAW, LOSS, MATCHES, WIN, counts_of, emissions, opened
from tests.support.databases import hampered, locked, released_database, seated, sql
from tests.support.learn import DAY, answer_day
from tests.support.matches import InProgress, fill, played, stored
from tictacdice.engine.review import grade_turns
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.storage import database
from tictacdice.model.storage.match_table import load_match
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.progress import Progress
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.schema import FORMAT
from tictacdice.model.storage.statistics import Counts

BEGUN = WIN.first_turns(3)


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0)
    monkeypatch.setattr(database, "_RETRY_MS", 10)
    monkeypatch.setattr(database, "_RETRY_LOCK_MS", 10)


def test_a_lock_at_the_start_ends_by_itself_and_costs_nothing(archive, paths, notices, qtbot):
    fill(paths, [Entry(LOSS), old := InProgress(BEGUN)])
    with locked(paths):
        assert (archive.in_progress(), archive.summaries(), archive.database.readable) == ([], [], False)
        archive.database.retry()
        assert not archive.database.readable
        assert "cannot be read, because another program is holding" in notices.newest
    with qtbot.waitSignals([archive.database.reloaded, archive.changed]):
        pass
    assert (archive.database.readable, notices.newest) == (True, "")
    assert [entry.uid for entry in archive.in_progress()] == [old.uid]
    assert archive.counts(Entry(WIN)) == Counts(0, 1)


def test_a_lock_between_listing_and_loading_abandons_nothing(archive, paths, monkeypatch):
    def load_while_locked(connection, uid):
        with locked(paths):
            return load_match(connection, uid)

    fill(paths, [InProgress(BEGUN)])
    with monkeypatch.context() as patch:
        patch.setattr("tictacdice.model.storage.archive.load_match", load_while_locked)
        assert archive.in_progress() == []
    assert [entry.match for entry in archive.in_progress()] == [BEGUN]


def test_a_match_begun_during_a_lock_displaces_its_own_family_alone(archive, paths, notices):
    fill(paths, [dice := InProgress(played(turns=2)), InProgress(BEGUN)])
    recovered = emissions(archive.database.reloaded)
    with locked(paths):
        archive.in_progress()
        archive.save_open(new := Entry(LOSS.first_turns(1)))
    archive.save_open(new)
    assert not recovered
    archive.database.retry()
    assert (len(recovered), notices.newest) == (1, "")
    assert [entry.uid for entry in archive.in_progress()] == [new.uid, dice.uid]
    assert archive.counts(Entry(WIN)) == Counts(unfinished=1)


def test_a_lasting_lock_is_waited_for_only_once(archive, paths, monkeypatch):
    def connect(path, patience, real=database.connect):
        waits.append(patience)
        return real(path, patience)

    waits = []
    monkeypatch.setattr(database, "_PATIENCE", 0.1)
    monkeypatch.setattr(database, "connect", connect)
    fill(paths, [])
    with locked(paths):
        for turns in range(1, 4):
            archive.save_open(Entry(WIN.first_turns(turns)))
            archive.counts(Entry(WIN))
            archive.database.retry()
    assert waits[0] == 0.1
    assert max(waits[1:]) < 0.01


@pytest.mark.parametrize("own", [WIN, BEGUN], ids=["finished", "in progress"])
def test_ones_own_export_opened_during_a_lock_is_not_stored_twice(archive, paths, own):
    fill(paths, [mine := InProgress(own)])
    with locked(paths):
        assert archive.add(own) == archive.add(own)
    archive.database.retry()
    assert (stored(paths), archive.add(own).uid) == ([own], mine.uid)
    assert len(archive.in_progress()) == (own is BEGUN)
    assert archive.counts(Entry(WIN)) == Counts(own is WIN)


def test_a_file_that_was_played_on_earlier_is_not_stored_again_after_a_lock(archive, paths):
    entry = archive.add(BEGUN)
    archive.save_open(replace(entry, match=WIN), entry)
    with locked(paths):
        archive.add(BEGUN)
    archive.database.retry()
    assert (stored(paths), archive.database.unsaved) == ([WIN], [])


@pytest.mark.parametrize(("fault", "reason"), [("full", "disk is full"), ("read-only", "read-only")])
def test_saving_resumes_when_it_can(archive, paths, notices, monkeypatch, qtbot, fault, reason):
    fill(paths, [Entry(WIN)])
    with hampered(monkeypatch, fault):
        for match in MATCHES:
            archive.save(Entry(match))
        assert reason in notices.newest
        assert archive.database.unsaved
    with qtbot.waitSignal(archive.database.caught_up):
        pass
    assert (notices.newest, stored(paths)) == ("", [*MATCHES[::-1], WIN])


def test_unsaved_matches_are_listed_and_counted_as_they_will_be_once_saved(archive, paths, monkeypatch):
    people, swapped = (played("tactician", WIN.record.seed, opponent="human", names=n) for n in ("AB", "BA"))
    reset, left = Entry(DRAW.first_turns(2)), Entry(LOSS.first_turns(2))
    fill(paths, [reset])
    archive.reset_counts(Entry(WIN))
    archive.database.close()
    fill(paths, [Entry(WIN), left, InProgress(BEGUN), Entry(people)])

    def seen():
        going = [entry.uid for entry in archive.in_progress()]
        learnt = archive.progress(Progress.own_matches, [])
        return archive.summaries(), going, learnt, archive.counts(Entry(WIN)), archive.counts(Entry(people))

    with hampered(monkeypatch, "read-only"):
        archive.save_open(replace(reset, match=DRAW), reset)
        archive.save_open(lost := replace(left, match=LOSS), left)
        for match in (swapped, seated(LOSS, "alden", "human"), BEGUN):
            archive.save_open(Entry(match))
        archive.keep_grades(lost, list(grade_turns(LOSS)))
        archive.add(played(turns=3))
        assert (len(archive.database.unsaved), archive.load(left.uid)) == (6, lost)
        before = seen()
        assert before[3:] == (Counts(2, 1, 1, 1), Counts(1, 1))
    archive.database.retry()
    assert (archive.database.unsaved, seen()) == ([], before)
    assert sum(match.lost is not None for match in before[2]) == 1


def test_a_match_is_not_said_to_be_deleted_unless_it_is(archive, paths, notices, monkeypatch):
    fill(paths, [kept := Entry(WIN)])
    with hampered(monkeypatch, "read-only"):
        assert not archive.delete(kept.uid)
        assert notices.newest == "Nothing was changed, because the data folder is read-only."
    archive.database.retry()
    assert stored(paths) == [WIN]


@pytest.mark.parametrize("statement", ["SELECT mispelt FROM matches", "INSERT INTO matches (uid) VALUES ('x')"])
def test_a_fault_of_ours_shows_as_one_and_harms_nothing(archive, paths, notices, statement):
    fill(paths, [Entry(WIN)])
    with pytest.raises(sqlite3.Error):
        archive.database.read(lambda connection: connection.execute(statement), None)
    with pytest.raises(sqlite3.Error):
        archive.database.write(lambda connection: connection.execute(statement))
    archive.save(Entry(LOSS))
    assert (stored(paths), notices.newest) == ([LOSS, WIN], "")
    assert list(paths.database.parent.iterdir()) == [paths.database]


def test_a_missing_table_is_damage(archive, paths, notices):
    fill(paths, [Entry(WIN)])
    sql(paths, "DROP TABLE daily_answers")
    assert archive.progress(Progress.daily_answers, None) == []
    assert "1 match could be kept" in notices.newest


def test_an_index_that_disagrees_with_its_table_is_mended(archive, paths, qtbot):
    fill(paths, map(Entry, [WIN] * 13))
    ((page,),) = sql(paths, "SELECT rootpage FROM sqlite_master WHERE name = 'sides_by_player'")
    place = slice((page - 1) * 4096, page * 4096)
    before = paths.database.read_bytes()[place]
    fill(paths, [Entry(WIN)])
    torn = bytearray(paths.database.read_bytes())
    torn[place] = before
    paths.database.write_bytes(torn)
    assert (archive.counts(Entry(WIN)).wins, len(stored(paths))) == (13, 14)
    with qtbot.waitSignal(archive.changed):
        archive.database.check_integrity()
    assert archive.counts(Entry(WIN)).wins == 14


@pytest.mark.skipif(sys.platform == "win32", reason="files have no modes")
def test_only_its_owner_can_read_the_database(archive, paths):
    released_database(paths)
    paths.database.chmod(0o644)
    archive.summaries()
    assert stat.S_IMODE(paths.database.stat().st_mode) == 0o600


def test_a_reset_covers_matches_that_were_waiting_to_be_saved(archive, paths):
    fill(paths, [])
    with locked(paths, "IMMEDIATE"):
        archive.save(Entry(WIN))
    archive.reset_counts(Entry(WIN))
    assert (counts_of(archive), stored(paths)) == (Counts(), [WIN])


def test_a_newer_database_is_left_alone(archive, paths, notices):
    fill(paths, [Entry(WIN)])
    sql(paths, f"PRAGMA user_version = {FORMAT + 1}")
    before = paths.database.read_bytes()
    archive.save(Entry(LOSS))
    assert "not being saved, because the database is from a newer version" in notices.newest
    assert [file.read_bytes() for file in paths.database.parent.iterdir()] == [before]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
@pytest.mark.parametrize("then", ["turn", "count", "quit"])
@pytest.mark.parametrize("folder", [False, True], ids=["file", "folder"])
def test_everything_outlasts_a_deleted_database(archive, paths, notices, folder, then):
    fill(paths, [Entry(LOSS), behind := InProgress(played(turns=2)), InProgress(BEGUN)])
    matches = OpenMatches(archive)
    answer_day(DailyLog(archive, archive), DAY)
    shutil.rmtree(paths.database.parent) if folder else paths.database.unlink()
    if then == "turn":
        matches.save(WIN.first_turns(4), ())
    elif then == "count":
        assert archive.counts(Entry(WIN)) == Counts(0, 1)
    else:
        archive.database.retry()
    assert stored(paths) == [matches.entry.match, behind.match, LOSS]
    assert "written again" in notices.newest
    with opened(paths) as again:
        assert DailyLog(again, again).results(DAY) == [True] * 5


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced")
def test_a_database_that_is_put_in_place_is_kept_and_gains_what_is_open(archive, paths, qtbot):
    fill(paths, [Entry(LOSS)])
    paths.database.rename(older := paths.database.with_name("older"))
    (matches := OpenMatches(archive)).open(Entry(BEGUN))
    older.replace(paths.database)
    with qtbot.waitSignal(archive.database.reloaded):
        archive.summaries()
    assert stored(paths) == [matches.entry.match, LOSS]
