"""The copies that the app makes by itself."""

import shutil
import stat
import sys
from datetime import datetime, timedelta

import pytest

from tests.support.archives import LOSS, MATCHES, WIN
from tests.support.databases import everything, locked, sql
from tests.support.matches import DATA, fill, stored
from tictacdice.model.backup import automatic
from tictacdice.model.session import Session
from tictacdice.model.storage import copies
from tictacdice.model.storage.connection import Damaged, StorageError
from tictacdice.model.storage.copies import Copy, CopyKind, list_copies, make_copy, spare_copies
from tictacdice.model.storage.player_table import all_players
from tictacdice.model.storage.rows import Entry

NOON = datetime(2027, 3, 1, 12).astimezone()


def spoil_page_with(paths, text):
    data = bytearray(paths.database.read_bytes())
    start = data.rindex(text) // 4096 * 4096
    data[start : start + 4096] = b"\xff" * 4096
    paths.database.write_bytes(data)


def thinned(times):
    kept = []
    for number, (made, kind) in enumerate(times):
        kept.insert(0, Copy(DATA / str(number), made, kind))
        kept = [copy for copy in kept if copy not in spare_copies(kept, kept[0])]
    return kept


def test_closing_makes_a_copy_only_if_there_is_something_new(app, paths):
    made = []
    for entries in ([], [Entry(WIN)], [], [Entry(LOSS)]):
        session = Session(paths)
        for entry in entries:
            session.archive.save(entry)
        session.close()
        made.append(len(list_copies(paths)))
    assert made == [0, 1, 1, 2]
    assert stored(list_copies(paths)[0].paths) == [LOSS, WIN]
    if sys.platform != "win32":
        assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (paths.copies, *paths.copies.iterdir())} == {0}


def test_a_window_that_stays_open_makes_one_a_day(app, paths, monkeypatch, qtbot):
    session = Session(paths)
    session.archive.save(Entry(WIN))
    qtbot.wait(1)
    assert list_copies(paths) == []
    tomorrow = automatic.time.time() + automatic.DAY_SECONDS
    monkeypatch.setattr(automatic.time, "time", lambda: tomorrow)
    session.archive.save(Entry(LOSS))
    qtbot.waitUntil(lambda: bool(list_copies(paths)))
    assert stored(list_copies(paths)[0].paths) == [LOSS, WIN]
    session.close()


def test_play_is_saved_while_a_copy_is_being_made(paths, monkeypatch):
    def play_meanwhile(status, left, _pages):
        if left and not played:
            played.append(sql(paths, "UPDATE players SET name = 'Ann'"))

    played = []
    fill(paths, map(Entry, MATCHES))
    monkeypatch.setattr("tictacdice.model.storage.connection._PAGES_AT_ONCE", 4)
    monkeypatch.setattr("tictacdice.model.storage.connection._give_up_on_a_lock", play_meanwhile)
    assert (everything(make_copy(paths).paths), played) == (everything(paths), [[]])


def test_about_ten_stay_and_none_but_the_newest_is_over_thirty_days_old():
    kept = thinned((NOON + timedelta(hours=6 * step), CopyKind.ROUTINE) for step in range(400))
    ages = [(kept[0].made - copy.made).days for copy in kept]
    assert (8 <= len(kept) <= 11, 21 <= max(ages) <= 30) == (True, True)
    assert len(thinned((NOON + timedelta(days), CopyKind.ROUTINE) for days in (0, 1, 2, 90))) == 1


def test_many_copies_on_one_day_push_out_no_earlier_day_nor_the_one_with_everybody():
    earlier = [(NOON + timedelta(day), CopyKind.ROUTINE) for day in range(4)]
    upgrade = (NOON - timedelta(400), CopyKind.BEFORE_UPGRADE)
    today = [(NOON + timedelta(4, minutes=n), [CopyKind.BEFORE_DELETING, CopyKind.ROUTINE][n % 2]) for n in range(50)]
    kept = [(copy.made, copy.kind) for copy in thinned([upgrade, *earlier, *today])]
    assert kept[::-1] == [upgrade, *earlier, today[0], *today[-2:]]


def test_a_copy_that_fails_its_check_takes_no_other_s_place(paths):
    fill(paths, map(Entry, MATCHES))
    sound = make_copy(paths, now=NOON)
    spoil_page_with(paths, b'"turns"')
    with pytest.raises(Damaged):
        make_copy(paths, now=NOON + timedelta(99))
    assert list(paths.copies.iterdir()) == [sound.path]


def test_no_copy_takes_the_last_room_and_without_one_nobody_is_deleted(app, paths, monkeypatch):
    fill(paths, [Entry(WIN)])
    usage = shutil.disk_usage(paths.database)._replace(free=3 * paths.database.stat().st_size)
    monkeypatch.setattr(copies.shutil, "disk_usage", lambda _: usage)
    with pytest.raises(StorageError):
        make_copy(paths)
    session = Session(paths)
    session.delete_players(session.players.all)
    assert session.notices.newest == "Nothing was changed, because the disk is too full for a copy of the database."
    session.close()
    assert (stored(paths), list_copies(paths)) == ([WIN], [])


@pytest.mark.parametrize("text", [b'"turns"', b"guest", b'{"uses_keys"'], ids=["matches", "sides", "players"])
def test_what_the_rescue_cannot_read_comes_from_the_newest_sound_copy(archive, paths, notices, text):
    fill(paths, [*map(Entry, MATCHES), Entry(WIN, by_guest=True)])
    sql(paths, """UPDATE players SET name = 'Ann', choices = '{"uses_keys":true}'""")
    make_copy(paths, now=NOON)
    make_copy(paths, now=NOON + timedelta(1)).path.write_bytes(b"junk" * 2000)
    facts = ("SELECT * FROM players", "SELECT uid, player, result, rolls FROM results ORDER BY uid")
    before = [sql(paths, query) for query in facts]
    spoil_page_with(paths, text)
    archive.database.read(all_players, None)
    assert (len(archive.summaries()), [sql(paths, query) for query in facts]) == (41, before)
    assert "The rest comes from the copy of 2027-03-01 12:00" in notices.newest


def test_a_rescue_brings_back_no_deleted_player(app, paths):
    fill(paths, [Entry(WIN)])
    session = Session(paths)
    bo = session.players.add("Bo")
    session.delete_players(session.players.all[:1])
    session.close()
    paths.database.write_bytes(b"\xff" * 200 + paths.database.read_bytes()[200:])
    session = Session(paths)
    assert (session.players.all, "was damaged" in session.notices.newest, stored(paths)) == ([bo], True, [])
    session.close()


def test_a_name_or_a_choice_that_waits_for_a_locked_database_is_told_of_and_then_saved(app, paths, monkeypatch):
    monkeypatch.setattr("tictacdice.model.storage.database._PATIENCE", 0)
    fill(paths, [])
    session = Session(paths)
    for change in (
        lambda: session.players.rename(session.players.all[0], "Ann", ""),
        lambda: session.preferences.update(coach=True),
    ):
        with locked(paths):
            change()
            assert (session.players.all[0].name, len(session.database.unsaved)) == ("Ann", 1)
            assert "another program is holding" in session.notices.newest
        session.database.retry()
    assert sql(paths, "SELECT name, json_extract(choices, '$.coach') FROM players") == [("Ann", 1)]
    session.close()
