"""Friends belong to one player of a computer, and move with a backup."""

import shutil

import pytest

from tests.friends.apps import until
from tests.friends.windows import meet, mover_first, play_out, take_turn
from tests.support.databases import released_database
from tests.support.matches import DATA
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.friends.friendship import Connection
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.storage.paths import Paths
from tictacdice.ui.destinations import DeletePlayers


@pytest.fixture
def sides(players, relay):
    return meet(players("host"), players("guest"), relay, "tactician-3x3")


def paths_in(folder):
    return Paths.within(folder, folder, folder)


def test_a_friend_s_move_shows_on_the_picture_of_the_player_who_is_awaited(sides):
    mover, waiter = mover_first(sides)
    waiter.window.follow(LaunchRequest(player="Cy"))
    waiter.settle()
    assert (waiter.session.friends.all, waiter.header.player.flagged) == ([], False)
    take_turn(mover)
    until(lambda: waiter.header.player.flagged)
    waiter.click(waiter.header.player)
    assert waiter.page.switch.flagged
    waiter.click(waiter.page.switch)
    assert [tile.label != "Cy" for tile in waiter.page.players.tiles] == [t.flagged for t in waiter.page.players.tiles]


def test_a_match_goes_on_at_a_new_computer_once_the_player_says_so(sides, players, relay, tmp_path):
    host, guest = sides
    for _ in range(2):
        take_turn(mover_first(sides)[0])
    until(lambda: host.friend.entry.match.turns == guest.friend.entry.match.turns)
    assert write_backup(host.paths, tmp_path / "all.ttbackup", float).friendships == 1
    players.quit("host")
    added = [restore_backup(paths_in(tmp_path / "new"), tmp_path / "all.ttbackup", float)[0] for _ in range(2)]
    assert [(tally.friendships, tally.matches) for tally in added] == [(1, 1), (0, 0)]
    new = players("new")
    assert (new.friend.stands_back, new.friend.connection) == (True, Connection.OFFLINE)
    assert new.session.friends.relays_agreed == ()
    new.session.friends.agree_to(relay.address)
    new.friend.play_here()
    new.session.resume(new.friend.entry)
    new.window.navigator.play()
    play_out((new, guest))
    assert new.match.record == guest.match.record


def test_a_backup_made_while_a_deleted_player_s_friend_is_yet_to_be_told_can_be_restored(sides, relay, tmp_path):
    host, _ = sides
    first = host.session.preferences.player
    host.window.follow(LaunchRequest(player="Cy"))
    host.settle()
    host.session.friends.stop_using(relay.address)
    host.window.navigator.go(DeletePlayers((first,)))
    assert host.session.database.read(lambda db: db.execute("SELECT player FROM friendships").fetchall(), []) == [
        (None,)
    ]
    write_backup(host.paths, tmp_path / "all.ttbackup", float)
    for number, file in enumerate((tmp_path / "all.ttbackup", host.paths.database)):
        added = restore_backup(paths_in(tmp_path / f"new {number}"), file, float)[0]
        assert (added.players, added.friendships) == (1, 0)


def test_a_deleted_player_s_friend_is_told_only_once_undo_has_gone(sides):
    host, guest = sides
    for undone in (True, False):
        host.window.navigator.go(DeletePlayers((host.session.preferences.player,)))
        host.settle()
        assert (host.session.friends.of_everyone, guest.friend.left_by_friend) == ([], False)
        host.click(host.window.host.notice.offer if undone else host.window.host.notice.dismiss)
        host.settle()
        if undone:
            host.session.resume(host.friend.entry)
            host.window.navigator.play()
            for _ in range(2):
                take_turn(mover_first(sides)[0])
    until(lambda: guest.friend.left_by_friend)


def test_one_player_s_agreement_to_a_relay_is_not_another_s(sides):
    host, _ = sides
    assert host.session.friends.relays_agreed
    host.window.follow(LaunchRequest(player="Cy"))
    assert host.session.friends.relays_agreed == ()


def test_the_friends_of_version_2_are_in_a_backup_that_is_made_before_the_upgrade(apps, tmp_path):
    folder = shutil.copytree(DATA / "friends-format-1", tmp_path / "old" / "friends")
    released_database(paths_in(tmp_path / "old"), 2)
    write_backup(paths_in(tmp_path / "old"), tmp_path / "all.ttbackup", float)
    restore_backup(paths_in(tmp_path / "new"), tmp_path / "all.ttbackup", float)
    new = apps("new")
    assert (new.friend.stands_back, len(new.friend.entry.match.turns), (folder / "id1.json").exists()) == (
        True,
        5,
        True,
    )
