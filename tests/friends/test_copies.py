"""Older copies, twins, restored friendships, and the files of version 2.0.0."""

import shutil

import msgspec
import pytest
from msgspec.structs import replace

from tests.friends.apps import mover_first, pair, play, settled, until
from tests.friends.sides import paired, played
from tests.support.databases import sql
from tests.support.matches import DATA
from tictacdice.model.friends.friendship import Connection, Stage
from tictacdice.model.friends.stored import row_to_keep
from tictacdice.model.storage.friendship_table import FriendshipTable


@pytest.fixture
def sides(apps, relay):
    sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 4)
    return settled(sides)


def put_back(app, row):
    sql(app.paths, "UPDATE friendships SET state = ?", row.state)


def stored_turns(app):
    return [len(app.archive.load(summary.uid).match.turns) for summary in app.archive.summaries()]


def test_a_file_of_format_1_is_brought_in_whole_with_its_relay_and_then_removed(apps, tmp_path):
    folder = shutil.copytree(DATA / "friends-format-1", tmp_path / "guest" / "friends")
    app = apps("guest")
    assert not folder.exists()
    app.restart()
    friend, match = app.friend, app.archive.load("id1-0").match
    assert (friend.player, friend.side, friend.our_move, friend.next_roll) == (1, 1, True, (1, 1))
    assert [player.name for player in match.players] == ["Ada", "Bo"]
    assert [turn.move for turn in match.record.turns] == ["8", "2", "3 5", "7", "2 6"]
    assert (app.friends.relays_agreed, app.notices.newest) == (("127.0.0.1:1",), "")


def test_a_file_that_cannot_be_brought_in_is_not_lost(apps, tmp_path):
    folder = tmp_path / "host" / "friends"
    folder.mkdir(parents=True)
    (folder / "a.json").write_text('{"id": "a"')
    assert "about a friend is damaged" in apps("host").notices.newest
    assert [file.read_text() for file in tmp_path.glob("host/copies/*/friends/a.json")] == ['{"id": "a"']


def test_a_match_that_ended_while_the_database_was_locked_is_filed(apps, tmp_path):
    state = played(paired(), 999)[0]
    text = msgspec.json.encode(replace(state, filed=False)).replace(b'"matches":', b'"bouts":')
    (folder := tmp_path / "host" / "friends").mkdir(parents=True)
    (folder / f"{state.id}.json").write_bytes(text)
    host = apps("host")
    assert stored_turns(host) == [len(state.current.moves)]
    host.archive.delete(state.entry.uid)
    host.restart()
    assert stored_turns(host) == []


def test_a_state_that_is_older_than_history_offers_history_s_turns(sides, relay):
    host, _ = sides
    (old,) = host.rows
    play(sides)
    whole = host.friend.entry.match
    host.quit()
    relay.kill()
    put_back(host, old)
    host.start()
    assert (host.friend.fuller_match, host.friend.our_move, stored_turns(host)) == (whole, False, [len(whole.turns)])
    host.friend.take_up()
    assert (host.friend.stage, host.friend.trouble, host.archive.summaries()[0].in_progress) == (Stage.FINISHED, "", 0)


def test_a_state_from_before_the_match_in_history_files_that_match_as_unfinished(sides):
    host, guest = sides
    (old,) = host.rows
    host.friend.leave()
    until(lambda: guest.friend.left_by_friend)
    host.friend.offer_rematch(), guest.friend.offer_rematch()
    until(lambda: host.friend.stage is guest.friend.stage is Stage.PLAYING)
    play(sides, 2)
    host.quit()
    put_back(host, old)
    host.start()
    assert ("no longer works" in host.friend.trouble, stored_turns(host)) == (True, [2, 4])
    assert [summary.in_progress for summary in host.archive.summaries()] == [0, 0]


@pytest.mark.parametrize("which", [0, 1])
@pytest.mark.parametrize("moves_first", [False, True])
def test_an_older_copy_says_so_and_catches_up_when_asked(sides, relay, tmp_path, which, moves_first):
    app = mover_first(sides)[which]
    app.copy_to(tmp_path / "old")
    play(sides, 4)
    whole = settled(sides)[0].friend.entry.match
    app.quit()
    shutil.copytree(tmp_path / "old", app.folder, dirs_exist_ok=True)
    with relay.listening() as heard:
        app.start()
        if moves_first and app.friend.our_move:
            match = app.friend.entry.match
            app.friend.play(match.rules.moves(match.position, app.friend.next_roll)[0])
        until(lambda: app.friend.connection is Connection.CONNECTED)
        assert (app.friend.fuller_match.record, app.friend.our_move, heard()) == (whole.record, False, [])
    assert "on hold" in app.friend.trouble
    app.friend.take_up()
    play(sides, 2)
    assert [(stored_turns(each), each.friend.trouble) for each in sides] == [([10], "")] * 2


def test_an_older_copy_learns_its_own_last_move_from_the_relay(sides, tmp_path):
    mover, other = mover_first(sides)
    other.quit()
    mover.copy_to(tmp_path / "old")
    mover.move()
    until(lambda: mover.friend.delivered)
    whole = mover.friend.entry.match
    mover.quit()
    shutil.copytree(tmp_path / "old", mover.folder, dirs_exist_ok=True)
    mover.start()
    until(lambda: mover.friend.fuller_match == whole)


def test_an_older_copy_without_the_match_s_secret_files_its_match_as_unfinished(sides, tmp_path):
    host, guest = sides
    host.copy_to(tmp_path / "old")
    host.friend.leave()
    until(lambda: guest.friend.left_by_friend)
    host.friend.offer_rematch(), guest.friend.offer_rematch()
    until(lambda: host.friend.stage is guest.friend.stage is Stage.PLAYING)
    play(sides, 2)
    host.quit()
    shutil.copytree(tmp_path / "old", host.folder, dirs_exist_ok=True)
    host.start()
    until(lambda: host.friend.connection is Connection.CONNECTED or host.friend.state.lacks_secret)
    host.friend.take_up()
    host.restart()
    host.look()
    assert ("no longer works" in host.friend.trouble, host.friend.connection) == (True, Connection.OFFLINE)
    assert [(summary.in_progress, summary.outcome) for summary in host.archive.summaries()] == [(0, None)]
    assert stored_turns(guest) == [2, 4]


def test_of_two_apps_on_one_friendship_one_says_that_it_is_open_elsewhere(sides, apps, relay, tmp_path):
    host, guest = sides
    host.copy_to(tmp_path / "twin")
    with relay.listening() as heard:
        host.look(), guest.look()
        until(lambda: host.friend.friend_present)
        twin = apps("twin")
        twin.look()
        until(lambda: host.friend.stands_back and twin.friend.friend_present)
        assert (host.friend.connection, host.friend.our_move, twin.friend.trouble) == (Connection.OFFLINE, False, "")
        assert len(heard()) < 15
    play((twin, guest), 3)
    settled((twin, guest))
    host.friend.play_here()
    until(lambda: host.friend.fuller_match and host.friend.connection is Connection.CONNECTED)
    host.friend.take_up()
    until(lambda: twin.friend.stands_back)
    play(sides, 2)


def test_forgetting_on_the_app_that_stands_back_leaves_the_other_playing(sides, apps, tmp_path):
    host, guest = sides
    host.copy_to(tmp_path / "twin")
    twin = apps("twin")
    twin.look()
    until(lambda: host.friend.stands_back)
    host.friend.forget()
    assert (host.rows, host.archive.summaries()[0].in_progress) == ([], 0)
    play((twin, guest), 2)
    assert guest.friend.is_open


def test_a_friendship_outlives_a_rescue(sides):
    host, _ = sides
    host.quit()
    host.paths.database.write_bytes(b"x" * 16 + host.paths.database.read_bytes()[16:])
    host.start()
    play(sides, 2)
    assert stored_turns(host) == [6]


def test_a_restored_friendship_waits_for_play_here(sides, apps, relay):
    (host, guest), new = sides, apps("new")
    row = row_to_keep(host.rows[0], None)
    host.quit()
    new.archive.database.write(lambda connection: FriendshipTable(connection).put(row))
    new.friends.agree_to(relay.address)
    new.friends.reload()
    new.look()
    assert (new.friend.stands_back, new.friend.connection, new.friend.our_move) == (True, Connection.OFFLINE, False)
    assert stored_turns(new) == [4]
    new.friend.play_here()
    new.restart()
    play((new, guest), 2)
