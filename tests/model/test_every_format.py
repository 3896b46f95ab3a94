"""Every table of every format is rescued and read by the schema's own steps."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.databases import hampered, released_database, sql
from tests.support.matches import fill
from tictacdice.model.storage import schema
from tictacdice.model.storage.layout import fits, layout_of, layouts
from tictacdice.model.storage.rescue import table_contents
from tictacdice.model.storage.upgrading import reading

RELEASED = [1, 2, 3, 4]


def contents(connection):
    """Without what the rescue works out afresh."""
    found = {}
    for table, columns in layout_of(connection).items():
        names = ", ".join(column.name for column in columns if column.name != "feats")
        found[table] = connection.execute(f"SELECT {names} FROM {table} ORDER BY rowid").fetchall()
    return found


def once_upgraded(paths, version):
    released_database(paths, version)
    fill(paths, [])
    with closing(sqlite3.connect(paths.database)) as connection:
        return contents(connection)


def spoil(paths, start=0, length=200):
    data = bytearray(paths.database.read_bytes())
    data[start : start + length] = bytes(length)
    paths.database.write_bytes(data)


@pytest.mark.parametrize("version", RELEASED)
def test_reading_without_an_upgrade_gives_what_the_upgrade_would(archive, paths, monkeypatch, version):
    expected = once_upgraded(paths, version)
    assert all(expected[table] for table in layouts()[version - 1])
    released_database(paths, version)
    before = paths.database.read_bytes()
    with reading(paths) as connection:
        assert contents(connection) == expected
    with hampered(monkeypatch, "read-only"):
        assert archive.database.read(contents, None) == expected
    assert paths.database.read_bytes() == before


@pytest.mark.parametrize("version", RELEASED)
@pytest.mark.parametrize("upgraded", [False, True])
def test_the_rescue_keeps_every_table_and_column(archive, paths, notices, version, upgraded):
    expected = once_upgraded(paths, version)
    if not upgraded:
        released_database(paths, version)
    spoil(paths)
    assert archive.database.read(contents, None) == expected
    assert "was damaged" in notices.newest


@pytest.mark.parametrize("table", layouts()[-1])
def test_the_notice_names_just_what_was_lost(archive, paths, notices, table):
    once_upgraded(paths, 4)
    ((page,),) = sql(paths, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    spoil(paths, (page - 1) * schema.PAGE_SIZE, schema.PAGE_SIZE)
    archive.database.read(contents, None)
    assert notices.newest.endswith(f"Some or all of these may be lost: {table_contents()[table]}.")


def test_no_row_of_one_table_could_be_taken_for_another_s():
    samples = {"INTEGER": 1, "REAL": 0.5, "TEXT": "", "BLOB": b""}
    shapes = [(table, columns) for layout in layouts() for table, columns in layout.items()]
    for table, columns in shapes:
        for emptied in (False, True):
            row = [None if c.is_rowid or (emptied and not c.required) else samples[c.type] for c in columns]
            assert {other for other, shape in shapes if fits(row, shape)} == {table}
