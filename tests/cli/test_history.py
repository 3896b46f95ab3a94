import json
import sys
import tracemalloc

import msgspec
import pytest

from tests.support.databases import format_1, hampered, multiply, released_database, sql
from tests.support.matches import fill, played
from tictacdice.cli.main import main
from tictacdice.model.storage.rows import Entry

FORMS = pytest.mark.parametrize("flags", [[], ["--json"]], ids=["table", "json"])


class Pipe:
    """Keeps nothing but a count of what is written."""

    def __init__(self, on_write=lambda: None):
        self.on_write, self.size = on_write, 0

    def write(self, text):
        self.size += len(text)
        self.on_write()

    def flush(self):
        pass


def test_the_json_is_one_plain_array_with_every_match_once(cli, paths):
    matches = [played("dice-shuffled"), *(played("tactician-3x3", str(seed), turns=seed % 9) for seed in range(120))]
    fill(paths, map(Entry, matches))
    whole = [{**msgspec.to_builtins(m.record), "result": msgspec.to_builtins(m.outcome)} for m in reversed(matches)]
    assert cli("history", "--json") == (0, json.dumps(whole) + "\n", "")
    assert max(whole[-1]["result"]["wins"]) == 3


def test_the_table_is_aligned_to_its_widest_cell_however_late_it_comes(cli, paths):
    fill(paths, [Entry(played(turns=12, names=("李李李李", "")))])
    fill(paths, [Entry(played(turns=2, assisted=True)) for _ in range(60)])
    heading, first, *_, last = (line[16:] for line in cli("history")[1].splitlines())
    assert heading == "  Game  Players           Turns  Result"
    assert first == "  dice  You v Alden           2  unfinished (with help)"
    assert last == "  dice  李李李李 v Alden     12  unfinished"


@FORMS
def test_memory_does_not_grow_with_the_matches(paths, monkeypatch, flags):
    def peak():
        monkeypatch.setattr(sys, "stdout", Pipe())
        tracemalloc.start()
        try:
            assert main(["history", *flags]) == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    fill(paths, [Entry(played(turns=6))])
    multiply(paths, 150)
    peak()
    few, size = peak(), sys.stdout.size
    sql(paths, "UPDATE matches SET uid = 'old ' || id")
    multiply(paths, 10)
    assert peak() < 1.5 * few
    assert sys.stdout.size > 9 * size


@FORMS
def test_a_slow_reader_does_not_stop_the_window_from_saving(paths, monkeypatch, flags):
    fill(paths, [Entry(played(turns=2))])
    multiply(paths, 60)
    monkeypatch.setattr(sys, "stdout", Pipe(lambda: sql(paths, "BEGIN EXCLUSIVE")))
    assert main(["history", *flags]) == 0
    assert sys.stdout.size


@FORMS
def test_format_1_is_read_and_not_written_to(cli, paths, monkeypatch, flags):
    released_database(paths)
    before = paths.database.read_bytes()
    status, listed, err = cli("history", *flags)
    assert (status, err, len(json.loads(listed) if flags else listed.splitlines()[1:])) == (0, "", 5)
    assert [file.read_bytes() for file in paths.database.parent.iterdir()] == [before]
    for fault in ("read-only", "full"):
        with hampered(monkeypatch, fault):
            assert cli("history", *flags) == (0, listed, "")
    fill(paths, [])
    assert paths.database.read_bytes() != before
    assert cli("history", *flags) == (0, listed, "")


def test_only_damaged_matches_leave_an_empty_list(cli, paths):
    format_1(paths, [played()])
    sql(paths, "UPDATE matches SET record = '{'")
    left_out = "Left out 1 of the 1 stored matches as damaged.\n"
    assert cli("history", "--json") == (0, "[]\n", left_out)
    assert cli("history") == (0, "No matches are stored yet.\n", left_out)


def test_the_matches_before_a_damaged_page_still_make_an_array(cli, paths):
    fill(paths, [Entry(played(seed=str(number))) for number in range(4)])
    multiply(paths, 300)
    data = bytearray(paths.database.read_bytes())
    start = data.index(b'"turns"', len(data) // 10) // 4096 * 4096
    data[start : start + 4096] = b"\xff" * 4096
    paths.database.write_bytes(data)
    status, listed, err = cli("history", "--json")
    assert (status, err.count("\n")) == (1, 1)
    assert 0 < len(json.loads(listed)) < 1200
