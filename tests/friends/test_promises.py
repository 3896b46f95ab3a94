"""Endings, withdrawals and offers reach the friend, however late. So does each player's match."""

import pytest

from tests.friends.apps import mover_first, pair, play, settled, until
from tests.support.databases import sql
from tictacdice.model.friends.code import read_code
from tictacdice.model.friends.friendship import Connection, Stage
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.player_table import Player, delete_players


@pytest.fixture
def sides(apps, relay):
    sides = pair(apps("host"), apps("guest"), relay, "tactician-3x3")
    play(sides, 2)
    return settled(sides)


def test_an_ending_is_sent_again_for_a_year(sides, relay, days_pass):
    host, guest = sides
    guest.quit()
    host.friend.leave()
    until(lambda: host.friend.delivered)
    host.quit()
    relay.wipe()
    relay.start()
    days_pass(366)
    host.start()
    assert host.friend.connection is Connection.OFFLINE
    days_pass(-2)
    host.restart()
    guest.start()
    until(lambda: guest.friend.left_by_friend)


def test_a_friend_who_is_forgotten_while_the_relay_is_down_is_told_later(sides, relay):
    host, guest = sides
    relay.kill()
    host.friend.forget()
    host.restart()
    assert (host.friends.all, host.friends.has_any, len(host.rows)) == ([], False, 1)
    relay.start()
    until(lambda: guest.friend.left_by_friend and not host.rows)
    assert (relay.kept(), len(host.archive.summaries())) == ({}, 1)


def test_a_forgotten_friend_who_never_answers_is_dropped_after_a_year(sides, days_pass):
    host, guest = sides
    guest.quit()
    host.friend.forget()
    days_pass(366)
    host.restart()
    assert host.rows == []


def test_an_offer_that_is_accepted_after_forgetting_is_left_at_once(sides, relay):
    host, guest = sides
    host.friend.leave()
    host.friend.offer_rematch()
    host.friend.forget()
    until(lambda: guest.friend.rematch_offered == (False, True))
    guest.friend.offer_rematch()
    until(lambda: guest.friend.state.current.number == 1 and guest.friend.left_by_friend and not host.rows)


def test_a_withdrawal_is_kept_until_the_relay_has_it(apps, relay):
    host, guest = apps("host"), apps("guest")
    code = read_code(host.invite("dice", "", relay.address).code)
    until(lambda: host.friend.delivered)
    relay.kill()
    host.friend.forget()
    host.restart()
    relay.start()
    until(lambda: not host.rows)
    guest.join(code, "")
    until(lambda: guest.friend.state.turned_away == "withdrawn")


def test_an_offer_is_heard_for_a_week_in_silence_and_then_under_friends(sides, relay, days_pass):
    host, guest = sides
    play(sides)
    until(lambda: not relay.kept())
    days_pass(6)
    with relay.listening() as heard:
        guest.restart()
        until(lambda: guest.friend.connection is Connection.CONNECTED)
        assert heard() == []
    days_pass(2)
    guest.restart()
    assert guest.friend.connection is Connection.OFFLINE
    host.friend.offer_rematch("dice")
    guest.look()
    until(lambda: guest.friend.other_game_offered == "dice")
    assert guest.friends.awaited_players == {1}
    guest.friend.offer_rematch()
    until(lambda: host.friend.stage is guest.friend.stage is Stage.PLAYING)
    play(sides, 2)
    assert [summary.game for summary in host.archive.summaries()] == ["dice", "tactician-3x3"]


def test_each_player_has_their_own_friends_and_a_deleted_one_s_are_told(apps, relay):
    family, friend = apps("family"), apps("friend")
    family.friends.player = 2
    sides = pair(family, friend, relay)
    play(sides, 1 + (mover_first(sides)[0] is friend))
    family.friends.player = 1
    assert (family.friends.all, family.friends.awaited_players) == ([], set())
    friend.move()
    until(lambda: family.friends.awaited_players == {2})
    theirs = Archive(family.archive.database, family.notices, 2)
    assert (len(family.archive.summaries()), len(theirs.summaries())) == (0, 1)
    relay.kill()
    family.friends.hold_back({2})
    family.archive.database.write(lambda connection: delete_players(connection, [Player(2)]))
    assert sql(family.paths, "SELECT count(*) FROM friendships WHERE player = 2") == [(0,)]
    family.restart()
    relay.start()
    until(lambda: friend.friend.left_by_friend and not family.rows)
