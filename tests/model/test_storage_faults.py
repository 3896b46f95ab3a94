"""A database that is locked, unwritable, newer or gone."""

import shutil
import sys

import pytest

from tests.support.archives import DRAW, LOSS, MATCHES, WIN, emissions, live
from tests.support.databases import hampered, locked, seated, sql
from tests.support.matches import fill, played, stored
from tictacdice.engine.review import grade_turns
from tictacdice.model.storage import archive as archive_module
from tictacdice.model.storage import link
from tictacdice.model.storage.migrations import FORMAT
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import counts_of
from tictacdice.model.storage.store import Counts, Tally

BEGUN = WIN.first_turns(3)


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(link, "_PATIENCE", 0)
    monkeypatch.setattr(archive_module, "_RETRY_MS", 10)
    monkeypatch.setattr(archive_module, "_RETRY_LOCK_MS", 10)


def test_a_lock_at_the_start_ends_by_itself_and_costs_nothing(archive, paths, notices, qtbot):
    fill(paths, [Entry(LOSS), old := live(BEGUN)])
    with locked(paths):
        assert (archive.in_progress(), archive.summaries(), archive.readable) == ([], [], False)
        archive.save(Entry(DRAW.first_turns(0), in_progress=True))
        archive.retry()
        assert not archive.readable
        assert "cannot be read, because another program is holding" in notices.newest
    with qtbot.waitSignals([archive.recovered, archive.changed]):
        pass
    assert (archive.readable, notices.newest) == (True, "")
    assert [entry.uid for entry in archive.in_progress()] == [old.uid]
    assert archive.counts(WIN.record) == Counts(Tally(0, 1))


def test_a_lock_between_listing_and_loading_abandons_nothing(archive, paths, monkeypatch):
    def load_while_locked(store, uid, load=link.Store.load):
        with locked(paths):
            return load(store, uid)

    fill(paths, [live(BEGUN)])
    with monkeypatch.context() as patch:
        patch.setattr(link.Store, "load", load_while_locked)
        assert archive.in_progress() == []
    assert [entry.match for entry in archive.in_progress()] == [BEGUN]


def test_a_match_begun_during_a_lock_displaces_its_own_family_alone(archive, paths, notices):
    fill(paths, [dice := live(played(turns=2)), live(BEGUN)])
    recovered = emissions(archive.recovered)
    with locked(paths):
        archive.in_progress()
        archive.save(new := live(LOSS.first_turns(1)))
    archive.save(new)
    assert not recovered
    archive.retry()
    assert (len(recovered), notices.newest) == (1, "")
    assert [entry.uid for entry in archive.in_progress()] == [new.uid, dice.uid]
    assert archive.counts(WIN.record) == Counts(Tally(unfinished=1))


def test_a_lasting_lock_is_waited_for_only_once(archive, paths, monkeypatch):
    def connect(path, real=link.connect, **options):
        waits.append(options["patience"])
        return real(path, **options | {"patience": 0})

    waits = []
    monkeypatch.setattr(link, "_PATIENCE", 1)
    monkeypatch.setattr(link, "connect", connect)
    fill(paths, [])
    with locked(paths):
        for turns in range(1, 4):
            archive.save(live(WIN.first_turns(turns)))
            archive.counts(WIN.record)
            archive.retry()
    assert waits[0] == 1
    assert sum(waits[1:]) < 0.1


@pytest.mark.parametrize("own", [WIN, BEGUN], ids=["finished", "in progress"])
def test_ones_own_export_opened_during_a_lock_is_not_stored_twice(archive, paths, own):
    fill(paths, [mine := live(own)])
    with locked(paths):
        opened = archive.add(own)
        assert archive.add(own) is opened
    archive.retry()
    assert (stored(paths), opened.uid, opened.imported) == ([own], mine.uid, False)
    assert len(archive.in_progress()) == (own is BEGUN)
    assert archive.counts(WIN.record) == Counts(Tally(own is WIN))


def test_ones_own_export_played_on_during_a_lock_is_still_one_match(archive, paths):
    fill(paths, [live(BEGUN.assisted())])
    with locked(paths):
        opened = archive.add(BEGUN)
        opened.match, opened.in_progress = WIN.first_turns(5), True
        archive.save(opened)
    archive.retry()
    assert stored(paths) == [WIN.first_turns(5).assisted()]


def test_a_file_that_was_played_on_earlier_is_not_stored_again_after_a_lock(archive, paths):
    entry = archive.add(BEGUN)
    entry.match = WIN
    archive.save(entry)
    with locked(paths):
        archive.add(BEGUN)
    archive.retry()
    assert (stored(paths), archive.all_saved) == ([WIN], True)


@pytest.mark.parametrize(("fault", "reason"), [("full", "disk is full"), ("read-only", "read-only")])
def test_saving_resumes_when_it_can(archive, paths, notices, monkeypatch, qtbot, fault, reason):
    fill(paths, [Entry(WIN)])
    with hampered(monkeypatch, fault):
        for match in MATCHES:
            archive.save(Entry(match, begun=True))
        assert reason in notices.newest
        assert not archive.all_saved
    with qtbot.waitSignal(archive.changed):
        pass
    assert (notices.newest, stored(paths)) == ("", [*MATCHES[::-1], WIN])


def test_unsaved_matches_are_listed_and_counted_as_they_will_be_once_saved(archive, paths, monkeypatch):
    people, swapped = (played("tactician", WIN.record.seed, opponent="human", names=n) for n in ("AB", "BA"))
    reset, left = Entry(DRAW.first_turns(2), begun=True), Entry(LOSS.first_turns(2), begun=True)
    fill(paths, [reset])
    archive.reset_counts(WIN.record)
    archive.close()
    fill(paths, [Entry(WIN), left, live(BEGUN), Entry(people)])

    def seen():
        listed = [(s.uid, s.counted, bool(s.in_progress), s.outcome, s.you, s.lost) for s in archive.summaries()]
        going = [entry.uid for entry in archive.in_progress()]
        return listed, going, archive.counts(WIN.record), archive.counts(people.record)

    with hampered(monkeypatch, "read-only"):
        reset.match, left.match = DRAW, LOSS
        fresh = [Entry(swapped, begun=True), Entry(seated(LOSS, "alden", "human"), begun=True), live(BEGUN)]
        for entry in (reset, left, *fresh):
            archive.save(entry)
        archive.keep_grades(left, list(grade_turns(LOSS)))
        imported = archive.add(played(turns=3))
        assert archive.unsaved == [reset, left, *fresh, imported]
        assert archive.load(left.uid) is left
        assert len(archive.unfinished_twins(WIN)) == 2
        before = seen()
        assert before[2:] == (Counts(Tally(2, 1, 0, 1)), Counts(Tally(1, 1)))
    archive.retry()
    assert (archive.unsaved, seen()) == ([], before)
    assert sum(summary.lost is not None for summary in archive.summaries()) == 1


def test_an_unsaved_match_can_be_deleted_but_a_stored_one_is_not_said_to_be(archive, paths, notices, monkeypatch):
    fill(paths, [kept := Entry(WIN)])
    with hampered(monkeypatch, "read-only"):
        archive.save(entry := live(BEGUN))
        assert archive.delete(entry.uid)
        assert (archive.all_saved, notices.newest) == (True, "")
        assert not archive.delete(kept.uid)
        assert notices.newest == "Nothing was changed, because the data folder is read-only."
    archive.retry()
    assert stored(paths) == [WIN]


def test_a_reset_covers_matches_that_were_waiting_to_be_saved(archive, paths):
    fill(paths, [])
    with locked(paths, "IMMEDIATE"):
        archive.save(Entry(WIN, begun=True))
    archive.reset_counts(WIN.record)
    assert (counts_of(archive.summaries()), stored(paths)) == (Counts(), [WIN])


def test_a_newer_database_is_left_alone(archive, paths, notices):
    fill(paths, [Entry(WIN)])
    sql(paths, f"PRAGMA user_version = {FORMAT + 1}")
    before = paths.database.read_bytes()
    archive.save(Entry(LOSS, begun=True))
    assert "not being saved, because the database is from a newer version" in notices.newest
    assert [file.read_bytes() for file in paths.database.parent.iterdir()] == [before]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
@pytest.mark.parametrize("then", ["turn", "count", "quit"])
@pytest.mark.parametrize("folder", [False, True], ids=["file", "folder"])
def test_the_live_matches_outlast_a_deleted_database(archive, paths, notices, qtbot, folder, then):
    fill(paths, [Entry(LOSS), live(played(turns=2)), live(BEGUN)])
    front, behind = archive.in_progress()
    archive.save(front)
    posted = emissions(notices.changed)
    shutil.rmtree(paths.database.parent) if folder else paths.database.unlink()
    with qtbot.waitSignal(archive.changed):
        if then == "turn":
            front.match = WIN.first_turns(4)
            archive.save(front)
        elif then == "count":
            assert archive.counts(WIN.record) == Counts()
        else:
            archive.save_waiting()
    assert stored(paths) == [front.match, behind.match]
    assert [entry.uid for entry in archive.in_progress()] == [front.uid, behind.uid]
    assert not posted
