"""Matches with a friend, in the archive."""

from contextlib import closing
from datetime import datetime

import pytest
from msgspec.structs import replace

from tests.friends.sides import NOW, paired, played
from tests.support import matches
from tests.support.archives import opened
from tests.support.matches import InProgress
from tictacdice.engine.match import Match
from tictacdice.model.friends import protocol
from tictacdice.model.friends.stored import row_of, row_to_keep
from tictacdice.model.storage.connection import connect
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Counts

DISTANT = read_match(matches.DATA / "format-2" / "distant.ttdice")
WINNER = DISTANT.outcome.winner


@pytest.fixture
def archive(qapp, paths):
    with opened(paths) as archive:
        yield archive


def with_friend(friend, here, turns=99):
    return Entry(replace(DISTANT, here=here).first_turns(turns), f"{friend}-{turns}", friend=friend, number=turns)


def save(archive, entry, *, is_open):
    when = datetime.now().astimezone()
    return archive.database.write(
        lambda db: FriendshipTable(db).put_match(archive.player, entry, when, is_open=is_open)
    )


def test_only_the_side_at_this_screen_is_local_and_a_record_alone_has_none():
    match = with_friend("bo", 1, 5).match
    seating, from_a_file = match.seating, Match.replay(match.record)
    assert (seating.local, seating.you, seating.home, seating.distant) == ((False, True), 1, 1, True)
    assert (match.resumable, from_a_file.resumable, from_a_file.seating.you) == (True, False, None)


def test_counts_are_kept_for_each_friend_whatever_their_names(archive):
    for entry in (with_friend("bo", WINNER), with_friend("bo", WINNER, 4), with_friend("other bo", 1 - WINNER)):
        save(archive, entry, is_open=not entry.match.outcome)
    game, both = DISTANT.record.game, [with_friend(friend, 0) for friend in ("bo", "other bo")]
    assert list(map(archive.counts, both)) == [Counts(1), Counts(0, 1)]
    assert archive.counts(Entry(matches.played(game, opponent="human"))) == Counts()
    archive.reset_counts(both[0])
    assert [archive.counts(entry).finished for entry in both] == [0, 1]


@pytest.mark.parametrize("locked", [False, True])
def test_they_stand_beside_the_local_match_in_progress(archive, paths, locked):
    local = InProgress(matches.played("tactician-3x3", turns=2))
    save(archive, with_friend("bo", 0, 3), is_open=True)
    archive.save_open(local)
    with closing(connect(paths.database)) as other:
        other.execute("BEGIN IMMEDIATE" if locked else "SELECT 1")
        assert save(archive, with_friend("cy", 1, 4), is_open=True) is not locked
        assert [entry.uid for entry in archive.in_progress()] == [local.uid]
        seen = [
            (s.friend, s.opponent, s.you, len(s.people_here) == 2, bool(s.in_progress)) for s in archive.summaries()
        ]
    assert seen[::2] == [("cy", "friend", 1, False, True), ("bo", "friend", 0, False, True)]
    assert seen[1] == ("", "alden", 0, False, True)


def test_the_friend_and_the_side_outlive_a_rescue(archive, paths):
    save(archive, entry := with_friend("bo", 1, 6), is_open=True)
    archive.database.close()
    paths.database.write_bytes(b"x" * 16 + paths.database.read_bytes()[16:])
    with opened(paths) as rescued:
        loaded = rescued.load(entry.uid)
        assert (loaded.match, loaded.friend, bool(rescued.summaries()[0].in_progress)) == (entry.match, "bo", True)
        assert rescued.in_progress() == []


def test_a_match_is_never_replaced_by_a_shorter_one(archive):
    save(archive, whole := with_friend("bo", 0), is_open=False)
    save(archive, replace(whole, match=whole.match.first_turns(4)), is_open=True)
    assert (archive.load(whole.uid).match, archive.summaries()[0].in_progress) == (whole.match, 0)


def test_a_row_from_a_backup_is_kept_only_if_it_adds_to_what_is_here():
    early = played(paired(), 2)
    late, end = played(early, 2), played(early, 999)
    rematch = protocol.offer_rematch(end[0], "ab" * 32, NOW)
    in_order = [early[0], late[0], end[0], rematch]
    for place, state in enumerate(in_order):
        offered = row_of(state, 7, restored=False)
        assert row_to_keep(offered, None) == row_of(state, 7, restored=True)
        for other, known in enumerate(in_order):
            here = row_of(known, 2, restored=False)
            assert row_to_keep(offered, here) == (row_of(state, 2, restored=True) if place > other else here)
    left = row_of(protocol.leave(early[0]), 2, restored=False)
    assert row_to_keep(row_of(late[0], 2, restored=False), left) == left


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("}", ""),
        ('"moves":[', '"moves":[7,7,'),
        ('"their_turn":3', '"their_turn":2000000000'),
        ('"their_turn":3', '"their_turn":2'),
        ('"tactician-3x3"', '"chess"'),
        ('"tictacdice/', '"#/'),
        ('"Bo"', '"B\\u001b[2J"'),
        ('"id":"id0"', '"id":"id1"'),
        ("@127.0.0.1:1", "@a b"),
        ('"forgotten":false', '"forgotten":true'),
        ('"touched":0.0', '"touched":1e300'),
    ],
)
def test_an_unsound_row_from_a_backup_is_not_kept(old, new):
    row = row_of(played(paired(), 3)[0], 1, restored=False)
    assert old in row.state
    assert row_to_keep(replace(row, state=row.state.replace(old, new)), None) is None
