"""The database, settings and backup that 3.0.0 wrote."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.archives import counts_of, opened, streaks
from tests.support.databases import computer, everything, sql
from tests.support.matches import DATA, stored
from tictacdice.engine.feats import Feat
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.friends.stored import read_state
from tictacdice.model.play.cups import Cups
from tictacdice.model.storage.copies import CopyKind, list_copies
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.match_table import derive_again
from tictacdice.model.storage.merge import Tally
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.settings import Settings
from tictacdice.model.storage.statistics import Counts

FORMAT_3 = DATA / "format-3"
FILES = ("matches.sqlite3", "settings.json")


@pytest.fixture
def old(app, paths):
    paths.database.parent.mkdir()
    for name in FILES:
        shutil.copyfile(FORMAT_3 / name, paths.database.with_name(name))
    return paths


def friendships(archive):
    return archive.database.read(lambda connection: FriendshipTable(connection).all(), None)


def test_the_record():
    match = read_match(FORMAT_3 / "chick.ttdice")
    assert (match.record.format, match.players[1].kind, match.outcome.winner) == (3, "chick", 0)


@pytest.mark.parametrize("way", ["upgraded", "restored"])
def test_every_match_is_whose_it_was(old, tmp_path, notices, way):
    paths = old if way == "upgraded" else computer(tmp_path / "new")
    if way == "restored":
        assert restore_backup(paths, FORMAT_3 / "all.ttbackup", float)[0] == Tally(3, 24, 15, 1)
    with opened(paths, notices) as zoe:
        players = Players(zoe.database, Settings(paths.settings, notices))
        bo, cy = zoe.of_player(2), zoe.of_player(3)
        assert ([player.name for player in players.all], len(stored(paths))) == (["Zoë 李", "Bo", "Cy"], 24)
        assert [len(archive.summaries()) for archive in (zoe, bo, cy)] == [11, 9, 6]
        # The third is from before there were players, and has her name on its second side.
        assert (counts_of(zoe, "", "human"), counts_of(bo, "", "human")) == (Counts(2, 1), Counts(1, 2))
        assert (counts_of(bo, "", "pup"), counts_of(bo, "", "chick")) == (Counts(), Counts(1, 1, unfinished=1))
        assert (counts_of(cy), streaks(bo)) == (Counts(0, 2, unfinished=1), (2, 2))
        assert zoe.results(ResultTable.feats, None).keys() >= {Feat.GIANT_KILLER, Feat.FLAWLESS}
        assert [(entry.uid, entry.shown_roll) for entry in cy.in_progress()] == [("two-versions", (5, 6))]
        assert sql(paths, "SELECT shown_roll FROM matches WHERE version_of = 'two-versions'") == [("[3,6]",)]
        assert sql(paths, "SELECT player, count(*) FROM mistakes WHERE match IS NULL") == [(3, 3)]

        cups = Cups(cy, players)
        cup = cups.current()
        assert ([cup.stage.points(place) for place in range(4)], cup.entrants[0].player, cup.host) == (
            [0, 3, 2, 3],
            3,
            3,
        )
        for fixture, points in list(cup.stage.results.items())[:4]:
            entry = cups.entry_for(cup, fixture)
            assert 2 * entry.match.outcome.score(entry.cup.entrants.index(fixture.starter)) == points
            assert entry.by_guest == (set(fixture.sides) == {1, 3})

        state = read_state(friendships(bo)[0])
        assert (friendships(bo)[0].player, bo.load(state.entry.uid), state.is_open) == (2, state.entry, True)
        assert [summary.uid for summary in bo.summaries() if summary.in_progress] == [state.entry.uid]
    assert (notices.newest, sql(paths, "PRAGMA foreign_key_check")) == ("", [])


def test_the_upgrade_gives_what_replaying_every_match_would(old):
    with opened(old) as archive:
        archive.summaries()
    before = everything(old)
    with closing(sqlite3.connect(old.database)) as connection, connection:
        for number in range(1, 25):
            derive_again(connection, number)
    assert everything(old) == before


def test_agreement_to_a_relay_stays_only_for_who_has_a_friend_there_and_a_forgotten_one_is_still_owed(old):
    with opened(old) as archive:
        _, forgotten = friendships(archive)
    state = read_state(forgotten)
    assert (forgotten.player, state.forgotten, state.pending.value) == (None, True, "send")
    assert sql(old, "SELECT * FROM relay_agreements") == [(2, "127.0.0.1:1"), (None, "127.0.0.1:1")]
    assert b"relays_agreed" not in old.settings.read_bytes()


@pytest.mark.parametrize("name", ["all.ttbackup", "matches.sqlite3"])
@pytest.mark.parametrize("opened_first", [False, True])
def test_a_backup_adds_nothing_to_its_own_upgraded_data(old, name, opened_first):
    if opened_first:
        with opened(old) as archive:
            archive.summaries()
        before = everything(old)
    assert restore_backup(old, FORMAT_3 / name, float) == (Tally(), None)
    assert not opened_first or everything(old) == before


def test_the_files_are_kept_untouched_once_and_can_be_restored(old, tmp_path):
    for _ in range(2):
        for name in FILES:
            shutil.copyfile(FORMAT_3 / name, old.database.with_name(name))
        with opened(old) as archive:
            archive.summaries()
    (copy,) = list_copies(old)
    assert copy.kind is CopyKind.BEFORE_UPGRADE
    assert [(copy.path / name).read_bytes() for name in FILES] == [(FORMAT_3 / name).read_bytes() for name in FILES]
    old.database.unlink()
    assert restore_backup(old, copy.paths.database, float)[0] == Tally(3, 24, 15, 1)


def test_a_seat_that_a_rescue_left_without_its_player_becomes_a_guest_s(old, tmp_path):
    sql(old, "UPDATE matches SET seat0 = 9 WHERE uid = 'with-di'")
    assert restore_backup(computer(tmp_path / "new"), old.database, float)[0].matches == 24
