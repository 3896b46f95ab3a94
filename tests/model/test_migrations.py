import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from msgspec.structs import replace

from tests.support.archives import LOSS, MATCHES, WIN, feats, streaks
from tests.support.databases import format_1, hampered, locked, multiply, released_database, seated, sql
from tests.support.killing import kill_an_upgrade
from tests.support.matches import DATA, fill, stored
from tictacdice.engine.match import Match
from tictacdice.engine.review import grade_turns
from tictacdice.model.storage import database
from tictacdice.model.storage.avatars import Avatar, avatar_of
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.player_table import all_players
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.schema import FORMAT
from tictacdice.model.storage.statistics import Counts
from tictacdice.model.storage.upgrade.steps import upgrade

ODD_SEATS = [WIN, seated(LOSS, "alden", "human"), seated(WIN, "perfect", "alden"), seated(WIN, "human", "human")]


def version(paths):
    return sql(paths, "PRAGMA user_version")[0][0]


def test_an_upgraded_database_is_laid_out_like_a_new_one(paths):
    def layout():
        return sorted(sql(paths, "SELECT name, sql FROM sqlite_master"))

    fill(paths, [])
    new = layout()
    released_database(paths)
    fill(paths, [])
    assert (layout(), version(paths)) == (new, FORMAT)


def test_players_who_shared_an_animal_keep_it_in_colours_of_their_own(archive, paths):
    released_database(paths, 3)
    sql(paths, "UPDATE players SET picture = iif(id = 1, '', 'frog')")
    avatars = [avatar_of(player) for player in archive.database.read(all_players, [])]
    assert avatars == [Avatar("frog"), Avatar("frog", "blue"), Avatar("frog", "orange")]


def test_a_released_match_is_still_known_by_its_export(archive, paths):
    released_database(paths)
    assert archive.find(read_match(DATA / "format-1" / "match.ttdice"))


@pytest.mark.parametrize("fault", [None, "read-only", "full", "another writer"])
def test_old_matches_read_the_same_whether_or_not_they_can_be_upgraded(archive, paths, notices, monkeypatch, fault):
    def check():
        seats = [(s.you, s.opponent, len(s.people_here) == 2) for s in archive.summaries()[-5:]]
        assert seats == [
            (0, "alden", False),
            (None, "human", True),
            (None, "alden", False),
            (1, "alden", False),
            (0, "alden", False),
        ]
        assert archive.counts(Entry(WIN)) == Counts(2, unfinished=1)

    monkeypatch.setattr(database, "_PATIENCE", 0)
    format_1(paths, [*ODD_SEATS, WIN.first_turns(2)])
    sql(paths, "VACUUM")
    if fault:
        before = paths.database.read_bytes()
        with locked(paths, "IMMEDIATE") if fault == "another writer" else hampered(monkeypatch, fault):
            check()
            assert notices.newest == ""
            archive.save_open(Entry(LOSS.first_turns(1)))
            assert "not being saved" in notices.newest
            check()
        assert paths.database.read_bytes() == before
        archive.database.retry()
    check()
    assert (version(paths), notices.newest, archive.database.unsaved) == (FORMAT, "", [])


def test_damaged_records_and_odd_names_do_not_stop_the_upgrade(archive, paths, notices):
    format_1(paths, [WIN.first_turns(1)] * 4)
    for number, record in enumerate([b"\xff\x00", '{"kind":', "[]"], 1):
        sql(paths, "UPDATE matches SET record = ? WHERE id = ?", record, number)
    sql(paths, """UPDATE matches SET record = replace(record, '"You"', '"\\"kind\\":\\"alden\\""') WHERE id = 4""")
    assert [summary.you for summary in archive.summaries()] == [0] * 4
    assert (notices.newest, version(paths)) == ("", FORMAT)


def test_old_matches_gain_their_feats_when_graded(archive, paths):
    format_1(paths, [seated(WIN, "human", "perfect")])
    (summary,) = archive.summaries()
    assert feats(archive) == set()
    entry = archive.load(summary.uid)
    archive.keep_grades(entry, list(grade_turns(entry.match)))
    assert feats(archive)


def test_an_upgrade_that_another_copy_has_just_made_is_not_made_again(paths):
    released_database(paths)
    with closing(sqlite3.connect(paths.database, isolation_level=None)) as late:
        fill(paths, [])
        upgrade(late)
    assert len(stored(paths)) == 5


@pytest.mark.parametrize("before", ["DROP TABLE former_players", "COMMIT"])
def test_a_kill_in_the_middle_leaves_the_old_database_whole(archive, paths, notices, before):
    format_1(paths, [*ODD_SEATS, *MATCHES[:6]])
    multiply(paths, 20)
    original, matches = paths.database.read_bytes(), sql(paths, "SELECT * FROM matches")
    kill_an_upgrade(paths, before)
    assert paths.database.read_bytes() != original
    assert (version(paths), sql(paths, "SELECT * FROM matches")) == (1, matches)
    kill_an_upgrade(paths, before)
    assert (len(archive.summaries()), version(paths), notices.newest) == (200, FORMAT, "")
    assert sql(paths, "PRAGMA integrity_check") == [("ok",)]


def test_old_matches_that_were_left_after_a_move_end_a_run(archive, paths):
    first = WIN.record.first
    format_1(paths, [WIN, WIN.first_turns(first), WIN, WIN.first_turns(6), WIN])
    sql(paths, "UPDATE matches SET stored_at = '2026-01-01T10:00:0' || id")
    assert streaks(archive) == (1, 2)


def test_old_imported_matches_move_to_the_time_of_their_play(archive, paths):
    format_1(paths, [Match.replay(replace(WIN.record, started=f"{year}-01-01T10:00")) for year in (2020, 2010)], True)
    assert [summary.played_at[:4] for summary in archive.summaries()] == ["2020", "2010"]


def test_counting_and_saving_never_read_every_match(paths):
    fill(paths, [])
    with closing(sqlite3.connect(paths.database)) as connection:
        statements = []
        connection.set_trace_callback(statements.append)
        table, entry = MatchTable(connection, 1), Entry(WIN.first_turns(2))
        ResultTable(connection, 1).counts_like(entry)
        table.put(entry, datetime.now())
        table.bring_to_front(entry, datetime.now())
        table.in_progress()
        connection.rollback()
    queries = [statement for statement in statements if statement.startswith(("SELECT", "UPDATE", "INSERT", "DELETE"))]
    plans = [step[3] for query in queries for step in sql(paths, f"EXPLAIN QUERY PLAN {query}")]
    assert len(queries) > 4
    assert not [plan for plan in plans if plan.startswith(("SCAN matches", "SCAN sides", "SCAN own", "SCAN other"))]
