"""Relays, strangers and disks that do not play along."""

import socket
from contextlib import closing

import pytest

from tests.friends.apps import mover_first, pair, play, settled, until
from tests.support.databases import sql
from tests.support.relay import free_port
from tictacdice.model.friends import error_messages, relay_client, relay_connection, sealing
from tictacdice.model.friends.friendship import Connection, Stage
from tictacdice.model.storage.connection import connect
from tictacdice.model.storage.match_table import MatchTable


def test_a_dead_relay_is_tried_again_after_a_growing_pause(apps, monkeypatch):
    app, pauses = apps("host"), []

    class Closing(relay_client.threading.Event):
        def wait(self, timeout=None):
            pauses.extend([timeout] if timeout else [])
            return super().wait(timeout)

    monkeypatch.setattr(relay_client.threading, "Event", Closing)
    app.invite("dice", "", f"127.0.0.1:{free_port()}")
    assert app.friend.connection is Connection.CONNECTING
    until(lambda: len(pauses) >= 5 and "cannot be used" in app.friend.trouble)
    assert pauses[:5] == [0.02, 0.04, 0.08, 0.1, 0.1]


@pytest.mark.parametrize(
    "answer", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n" * 9, b"\x20\x03\x00\x7f\x00"], ids=range(3)
)
def test_a_relay_that_is_silent_or_talks_nonsense_is_given_up(apps, monkeypatch, answer):
    monkeypatch.setattr(relay_connection, "PATIENCE", 0.2)
    app = apps("host")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        app.invite("dice", "", f"127.0.0.1:{server.getsockname()[1]}")
        with server.accept()[0] as caller:
            caller.sendall(answer)
            until(lambda: app.friend.connection is Connection.UNREACHABLE)
        with server.accept()[0]:
            app.quit()
            assert app.friend.connection is Connection.OFFLINE


def test_a_refusing_relay_is_named_and_the_invitation_kept(apps, relay):
    relay.restart(refusing=True)
    app = apps("host")
    code = app.invite("dice", "", relay.address).code
    until(lambda: "cannot be used" in app.friend.trouble)
    app.restart()
    relay.restart()
    until(lambda: app.friend.delivered)
    assert (app.friend.code, app.friend.stage, app.friend.trouble) == (code, Stage.INVITING, "")


def test_rubbish_a_huge_message_and_a_flood_leave_the_match_as_it_was(apps, relay, monkeypatch):
    monkeypatch.setattr(relay_connection, "PER_SECOND", 0)
    sides = pair(apps("host"), apps("guest"), relay)
    until(lambda: all(app.friend.delivered for app in sides))
    topics, outages = list(relay.kept()), []
    monkeypatch.setattr(error_messages, "outage", lambda kind, _: outages.append(kind) or "")
    for topic in topics:
        relay.publish(topic, bytes(1_000_000), b"rubbish", kept=True)
    until(lambda: min(map(len, relay.kept().values())) > 100)
    play(sides, 2)
    assert not outages
    relay.publish(topics[0], *[b"flood"] * (relay_connection.BURST + 1))
    until(lambda: relay_connection.Outage.FLOODED in outages)
    play(sides, 2)


def test_a_newer_friend_is_explained_until_a_letter_makes_sense(apps, relay, monkeypatch):
    sides = pair(apps("host"), apps("guest"), relay)
    mover, other = mover_first(sides)
    with monkeypatch.context() as patch:
        patch.setattr(sealing, "PROTOCOL", 2)
        mover.move()
    until(lambda: "newer version" in other.friend.trouble)
    assert not other.friend.entry.match.turns
    mover.restart()
    until(lambda: other.friend.our_move and not other.friend.trouble)


def test_nothing_is_sent_before_it_is_saved(apps, relay):
    mover, other = mover_first(settled(pair(apps("host"), apps("guest"), relay)))
    with closing(connect(mover.paths.database)) as holder, relay.listening() as heard:
        holder.execute("BEGIN IMMEDIATE")
        mover.move()
        mover.look()
        until(lambda: mover.friend.connection is Connection.CONNECTED)
        assert "until this match can be saved" in mover.friend.trouble
        assert (heard(), mover.friend.delivered) == ([], False)
    mover.archive.database.retry()
    until(lambda: other.friend.our_move and not mover.friend.trouble)


def test_a_friendship_and_its_match_are_saved_together_or_not_at_all(apps, relay, monkeypatch):
    mover, _ = mover_first(settled(pair(apps("host"), apps("guest"), relay)))
    before = mover.rows
    monkeypatch.setattr(MatchTable, "open", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        mover.move()
    assert (mover.rows, mover.archive.summaries()) == (before, [])


def test_a_match_that_was_deleted_from_history_stays_deleted(apps, relay):
    host, guest = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 2)
    guest.quit()
    host.friend.leave()
    (summary,) = host.archive.summaries()
    assert not summary.in_progress
    host.archive.delete(summary.uid)
    host.restart()
    guest.start()
    until(lambda: not relay.kept())
    assert (host.friend.stage, host.archive.summaries()) == (Stage.LEFT, [])


def test_a_damaged_row_is_set_aside_and_its_match_stays_in_history(apps, relay):
    host, _ = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 2)
    host.quit()
    sql(host.paths, "UPDATE friendships SET state = replace(state, 'moves\":[', 'moves\":[7,7,')")
    host.start()
    assert (host.friends.all, "damaged" in host.notices.newest) == ([], True)
    assert [summary.in_progress for summary in host.archive.summaries()] == [0]
    host.restart()
    assert (host.notices.newest, sql(host.paths, "SELECT count(*) FROM friendships")) == ("", [(1,)])


def test_a_database_that_is_swapped_for_an_older_one_during_play_gets_the_turns_back(apps, relay, tmp_path):
    host, _ = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 2)
    host.copy_to(tmp_path / "old")
    play(sides, 3)
    settled(sides)
    (tmp_path / "old" / "matches.sqlite3").replace(host.paths.database)
    until(lambda: len(host.archive.load(host.friend.entry.uid).match.turns) == 5)
    host.restart()
    assert len(host.friend.entry.match.turns) == 5
