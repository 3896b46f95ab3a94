import sqlite3
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.archives import LOSS, MATCHES, WIN, flawless_match
from tests.support.databases import everything, format_1, seated, sql
from tests.support.learn import DAY, answer_day
from tests.support.matches import fill, played, stored
from tictacdice.engine.match import Match
from tictacdice.engine.review import grade_turns
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.sqlite_pages import rows_in
from tictacdice.model.storage.statistics import Counts


def last_page_of_rows(data):
    start = data.rindex(b'"turns"') // 4096 * 4096
    return data[:start] + b"\xff" * 4096 + data[start + 4096 :]


def root_of_matches_spoilt(data):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(data)
        ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'matches'")
    return data[: (page - 1) * 4096] + b"\xff" * 4096 + data[page * 4096 :]


DAMAGE = {
    "header": (lambda data: b"\xff" * 200 + data[200:], 40),
    "root of the rows": (root_of_matches_spoilt, 40),
    "page of rows": (last_page_of_rows, 35),
    "cut": (lambda data: data[: data.rindex(b'"turns"') - 4096], 15),
    "all": (lambda data: b"junk" * 1000, 0),
}


def spoil(paths, kind="header"):
    damaged = DAMAGE[kind][0](paths.database.read_bytes())
    paths.database.write_bytes(damaged)
    return damaged


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("version", [1, 4])
def test_a_damaged_database_is_set_aside_and_what_can_be_read_is_kept(archive, paths, notices, kind, version):
    format_1(paths, MATCHES) if version == 1 else fill(paths, map(Entry, MATCHES))
    damaged = spoil(paths, kind)
    kept = len(archive.summaries())
    assert kept >= DAMAGE[kind][1]
    assert f"{kept} matches could be kept" in notices.newest
    assert paths.database.with_name("matches-damaged-1.sqlite3").read_bytes() == damaged
    assert stored(paths) == [match for match in MATCHES[::-1] if match in stored(paths)]
    assert archive.counts(Entry(WIN)).finished == kept


def test_everything_beside_the_records_is_kept_too(archive, paths):
    flawless, deleted = Entry(flawless_match()), Entry(LOSS)
    going = Entry(played(turns=2), shown_roll=played(turns=2).seeded_roll())
    long = Entry(Match.replay(replace(WIN.record, started="李" * 9000)))
    for entry in (flawless, deleted, going, long, Entry(played("dice-shuffled"))):
        archive.save(entry)
    archive.save_open(going)
    archive.keep_grades(flawless, list(grade_turns(flawless.match)))
    archive.reset_counts(Entry(WIN))
    archive.add(seated(WIN, "alden", "human"))
    archive.delete(deleted.uid)
    archive.database.close()
    before = everything(paths)
    spoil(paths)
    archive.summaries()
    assert everything(paths) == before


def test_a_match_whose_sides_are_lost_is_still_its_player_s(archive, paths):
    fill(paths, map(Entry, [WIN, WIN, seated(LOSS, "alden", "human")]))
    sql(paths, "DELETE FROM sides WHERE match > 1")
    spoil(paths)
    assert archive.counts(Entry(WIN)) == Counts(3)


def test_format_1_rows_are_seated_afresh(archive, paths):
    format_1(paths, [WIN, seated(LOSS, "alden", "human")])
    spoil(paths)
    assert [summary.you for summary in archive.summaries()] == [1, 0]
    assert archive.counts(Entry(WIN)) == Counts(2)


def test_what_is_on_screen_and_the_rescue_could_not_read_is_saved_again(archive, paths):
    (matches := OpenMatches(archive)).open(Entry(WIN.first_turns(2)))
    answer_day(DailyLog(archive, archive), DAY)
    spoil(paths, "all")
    archive.summaries()
    archive.database.retry()
    assert stored(paths) == [matches.entry.match]
    assert len(sql(paths, "SELECT * FROM daily_answers")) == 5


def test_the_rescue_needs_no_writable_schema(archive, paths, monkeypatch):
    def defensive(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_authorizer(lambda _, name, *more: sqlite3.SQLITE_IGNORE if name == "writable_schema" else 0)
        return connection

    fill(paths, map(Entry, MATCHES))
    spoil(paths, "root of the rows")
    monkeypatch.setattr(sqlite3, "connect", defensive)
    assert len(archive.summaries()) == len(MATCHES)


def test_pages_are_read_as_sqlite_reads_them(tmp_path):
    numbers = [sign * (1 << bits) + step for bits in range(0, 63, 3) for sign in (1, -1) for step in (-1, 0)]
    sizes = [*range(4050, 4070), *range(8140, 8170), 100_000]
    values = [None, 0.1, "", "Zoë 李", b"\x00\xff", *numbers, *(Random(size).randbytes(size) for size in sizes)]
    rows = {1 << place // 2 | place << 8: [value, place] for place, value in enumerate(values[:120])}
    rows |= {2**62 + place: [value, place] for place, value in enumerate(values[120:])}
    with closing(sqlite3.connect(tmp_path / "file")) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("CREATE TABLE things (value, place)")
        connection.executemany(
            "INSERT INTO things (rowid, value, place) VALUES (?, ?, ?)", [(key, *row) for key, row in rows.items()]
        )
    assert dict(rows_in((tmp_path / "file").read_bytes())) == rows


def test_no_scattering_of_bad_bytes_stops_the_rescue(archive, paths):
    fill(paths, map(Entry, MATCHES[:8]))
    sound, generator = paths.database.read_bytes(), Random("bytes")
    for _ in range(25):
        archive.database.close()
        data = bytearray(b"\xff" * 100 + sound[100:])
        for _ in range(20):
            # The pages' headers and pointers, or anywhere.
            data[generator.randrange(0, len(data), 4096) + generator.randrange(generator.choice([16, 4096]))] ^= 0x8F
        paths.database.write_bytes(data)
        assert all(archive.load(summary.uid) for summary in archive.summaries())
        assert archive.database.readable
