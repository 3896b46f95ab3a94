import sqlite3
from contextlib import closing

import pytest

from tests.support.matches import example, fill, played, stored
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import counts_of, roll_counts, streaks
from tictacdice.model.storage.store import Counts, Tally

MATCHES = [played("tactician", str(seed)) for seed in range(40)]
WIN, LOSS, DRAW = (next(m for m in MATCHES if m.outcome.winner == winner) for winner in (0, 1, None))


@pytest.fixture
def notices(app):
    return Notices()


@pytest.fixture
def archive(paths, notices):
    with closing(Archive(paths.database, notices)) as archive:
        yield archive


def sql(paths, statement):
    with closing(sqlite3.connect(paths.database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_counts_are_per_game_and_opponent(archive, paths):
    others = [played("dice"), played("tactician", opponent="perfect"), played("tactician-3x3")]
    fill(paths, map(Entry, [WIN, WIN, LOSS, DRAW, WIN.assisted(), WIN.first_turns(2), *others]))
    fill(paths, [Entry(WIN, imported=True), Entry(LOSS.first_turns(3), in_progress=True)])
    assert archive.counts(WIN.record) == Counts(Tally(2, 1, 1, 1), Tally(1))


def test_two_people_are_counted_as_a_pair_in_either_seat(archive, paths):
    def between(*names):
        return played("tactician", WIN.record.seed, opponent="human", names=names)

    odd = "x'); DROP TABLE matches; --"
    fill(paths, map(Entry, [between(odd, "Bo"), between(odd, "Bo"), between("Bo", odd), between("Bo", "Cy")]))
    assert archive.counts(between(odd, "Bo").record).plain == Tally(2, 1)
    assert archive.counts(between("Bo", odd).record).plain == Tally(1, 2)


def test_a_reset_deletes_no_match_and_spares_other_counts(archive, paths):
    dice = played("dice")
    fill(paths, map(Entry, [WIN, LOSS, dice]))
    archive.reset_counts(WIN.record)
    assert archive.counts(WIN.record) == Counts()
    assert archive.counts(dice.record).plain.finished == 1
    assert len(stored(paths)) == 3


def test_statistics_come_from_the_summaries(archive, paths):
    matches = [WIN, WIN, WIN, LOSS, WIN, LOSS.assisted(), WIN]
    fill(paths, [*map(Entry, matches), Entry(LOSS, imported=True)])
    summaries = archive.summaries()
    assert counts_of(summaries) == Counts(Tally(5, 1), Tally(0, 1))
    assert streaks(summaries) == (1, 3)
    sixes = sum(turn.roll == (6,) and turn.player == 1 for match in matches for turn in match.turns)
    assert roll_counts(summaries, 1).seen[1][5] == sixes > 0


def test_dice_totals_are_counted_against_their_chances(archive, paths):
    fill(paths, [Entry(example("dice"))])
    counts = roll_counts(archive.summaries(), 2)
    assert counts.chances[7] == 1 / 6
    assert counts.seen[0] == [sum(sum(t.roll) == n and t.player == 0 for t in example().turns) for n in range(2, 13)]


def test_a_file_is_stored_once_even_after_playing_on(archive, paths):
    begun = WIN.first_turns(3)
    entry = archive.add(begun)
    entry.match = WIN
    archive.save(entry)
    assert archive.add(begun).uid == archive.add(WIN).uid == entry.uid
    assert stored(paths) == [WIN]
    assert archive.counts(WIN.record) == Counts()


def test_two_copies_lose_nothing_and_count_once(archive, paths, notices):
    fill(paths, [Entry(WIN.first_turns(2), in_progress=True)])
    with closing(Archive(paths.database, notices)) as other:
        (mine,), (theirs,) = archive.in_progress(), other.in_progress()
        for count in range(3, len(WIN.turns) + 1):
            for copy, entry in ((archive, mine), (other, theirs)):
                entry.match = WIN.first_turns(count)
                copy.save(entry)
    assert stored(paths) == [WIN, WIN]
    assert archive.counts(WIN.record) == Counts(Tally(1))


def test_one_bad_row_does_not_cost_the_others(archive, paths, notices, cli):
    fill(
        paths,
        [
            Entry(WIN),
            Entry(LOSS),
            Entry(played("dice", turns=2), in_progress=True),
            Entry(DRAW.first_turns(2), in_progress=True),
        ],
    )
    sql(paths, "UPDATE matches SET record = x'ff00', rolls = 'no' WHERE id = 4")
    sql(paths, "UPDATE matches SET result = 'what', name0 = CAST(x'ff' AS TEXT) WHERE id = 2")
    assert [entry.match.record.game for entry in archive.in_progress()] == ["dice"]
    assert "damaged" in notices.newest
    assert len(archive.summaries()) == 3
    assert sum(roll_counts(archive.summaries(), 1).seen[0]) > 0
    status, out, err = cli("history")
    assert (status, len(out.splitlines()), err) == (0, 3, "Left out 2 of the 4 stored matches as damaged.\n")


DAMAGE = {
    "header": (lambda data: b"\xff" * 200 + data[200:], 40),
    "root of the rows": (lambda data: data[:4096] + b"\xff" * 4096 + data[8192:], 40),
    "last page": (lambda data: data[:-4096] + b"\xff" * 4096, 35),
    "cut": (lambda data: data[: len(data) * 2 // 3], 15),
    "all": (lambda data: b"junk" * 1000, 0),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_and_what_can_be_read_is_kept(archive, paths, notices, kind):
    damage, least = DAMAGE[kind]
    fill(paths, map(Entry, MATCHES))
    damaged = damage(paths.database.read_bytes())
    paths.database.write_bytes(damaged)
    kept = len(archive.summaries())
    assert kept >= least
    assert f"{kept} matches could be kept" in notices.newest
    assert paths.database.with_name("matches-damaged-1.sqlite3").read_bytes() == damaged
    assert stored(paths) == [match for match in MATCHES[::-1] if match in stored(paths)]
    assert archive.counts(WIN.record).plain.finished == kept


def test_a_newer_database_is_left_alone(archive, paths, notices):
    fill(paths, [Entry(WIN)])
    sql(paths, "PRAGMA user_version = 3")
    before = paths.database.read_bytes()
    archive.save(Entry(LOSS, begun=True))
    assert "not being saved, because the database is from a newer version" in notices.newest
    assert [file.read_bytes() for file in paths.database.parent.iterdir()] == [before]


@pytest.mark.parametrize(
    ("pragma", "reason"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")]
)
def test_saving_resumes_when_it_can(archive, paths, notices, monkeypatch, pragma, reason):
    from tictacdice.model.storage import link as module

    def hampered(*arguments, connect=module.connect, **options):
        connection = connect(*arguments, **options)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    fill(paths, [Entry(WIN)])
    with monkeypatch.context() as patch:
        patch.setattr(module, "connect", hampered)
        for match in MATCHES:
            archive.save(Entry(match, begun=True))
        assert reason in notices.newest
        assert not archive.all_saved
    assert archive._timer.isActive()
    archive._timer.timeout.emit()
    assert (notices.newest, stored(paths)) == ("", [*MATCHES[::-1], WIN])
