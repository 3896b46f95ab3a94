"""Matches with a friend, in the archive."""

import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.support import matches
from tests.support.archives import opened
from tests.support.matches import DATA, InProgress
from tictacdice.engine.match import Match
from tictacdice.model.friends.friend_files import FriendFiles
from tictacdice.model.storage.connection import connect
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Counts

DISTANT = read_match(matches.DATA / "format-2" / "distant.ttdice")
WINNER = DISTANT.outcome.winner


@pytest.fixture
def archive(qapp, paths):
    with opened(paths) as archive:
        yield archive


def with_friend(friend, here, turns=99):
    return Entry(replace(DISTANT, here=here).first_turns(turns), friend=friend)


def test_only_the_side_at_this_screen_is_local_and_a_record_alone_has_none():
    match = with_friend("bo", 1, 5).match
    seating, from_a_file = match.seating, Match.replay(match.record)
    assert (seating.local, seating.you, seating.home, seating.distant) == ((False, True), 1, 1, True)
    assert (match.resumable, from_a_file.resumable, from_a_file.seating.you) == (True, False, None)


def test_counts_are_kept_for_each_friend_whatever_their_names(archive):
    for entry in (with_friend("bo", WINNER), with_friend("bo", WINNER, 4), with_friend("other bo", 1 - WINNER)):
        archive.save_with_friend(entry, is_open=not entry.match.outcome)
    game, both = DISTANT.record.game, [with_friend(friend, 0) for friend in ("bo", "other bo")]
    assert list(map(archive.counts, both)) == [Counts(1), Counts(0, 1)]
    assert archive.counts(Entry(matches.played(game, opponent="human"))) == Counts()
    archive.reset_counts(both[0])
    assert [archive.counts(entry).finished for entry in both] == [0, 1]


@pytest.mark.parametrize("locked", [False, True])
def test_they_stand_beside_the_local_match_in_progress(archive, paths, locked):
    local = InProgress(matches.played("tactician-3x3", turns=2))
    archive.save_with_friend(with_friend("bo", 0, 3), is_open=True)
    archive.save_open(local)
    with closing(connect(paths.database)) as other:
        other.execute("BEGIN IMMEDIATE" if locked else "SELECT 1")
        assert archive.save_with_friend(with_friend("cy", 1, 4), is_open=True) is not locked
        assert [entry.uid for entry in archive.in_progress()] == [local.uid]
        seen = [(s.friend, s.opponent, s.you, s.two_people, bool(s.in_progress)) for s in archive.summaries()]
    assert seen[::2] == [("cy", "friend", 1, False, True), ("bo", "friend", 0, False, True)]
    assert seen[1] == ("", "alden", 0, False, True)


def test_the_friend_and_the_side_outlive_a_rescue(archive, paths):
    archive.save_with_friend(entry := with_friend("bo", 1, 6), is_open=True)
    archive.database.close()
    paths.database.write_bytes(b"x" * 16 + paths.database.read_bytes()[16:])
    with opened(paths) as rescued:
        loaded = rescued.load(entry.uid)
        assert (loaded.match, loaded.friend, bool(rescued.summaries()[0].in_progress)) == (entry.match, "bo", True)
        assert rescued.in_progress() == []


def test_a_friendship_as_format_1_wrote_it_opens_whole(tmp_path):
    (state,), damaged, sentence = FriendFiles(shutil.copytree(DATA / "friends-format-1", tmp_path / "friends")).load()
    match = state.match_of(state.current)
    assert (damaged, sentence, state.side, state.our_move, state.next_roll) == ([], "", 1, True, (1, 1))
    assert [player.name for player in match.players] == ["Ada", "Bo"]
    assert [turn.move for turn in match.record.turns] == ["8", "2", "3 5", "7", "2 6"]
