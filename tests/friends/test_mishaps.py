"""Relays, strangers and disks that do not play along."""

import errno
import os
import socket

import pytest

from tests.friends.apps import mover_first, pair, play, until
from tests.support.relay import free_port
from tictacdice.model.friends import friendship, relay_client, relay_connection, sealing
from tictacdice.model.friends.friendship import Connection, Stage


def test_a_dead_relay_is_tried_again_after_a_growing_pause(apps, monkeypatch):
    app, pauses = apps("host"), []

    class Closing(relay_client.threading.Event):
        def wait(self, timeout=None):
            pauses.extend([timeout] if timeout else [])
            return super().wait(timeout)

    monkeypatch.setattr(relay_client.threading, "Event", Closing)
    app.friends.invite("dice", "", f"127.0.0.1:{free_port()}")
    assert app.friend.connection is Connection.CONNECTING
    until(lambda: len(pauses) >= 5 and "cannot be reached" in app.friend.trouble)
    assert pauses[:5] == [0.02, 0.04, 0.08, 0.1, 0.1]


@pytest.mark.parametrize(
    "answer", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n" * 9, b"\x20\x03\x00\x7f\x00"], ids=range(3)
)
def test_a_relay_that_is_silent_or_talks_nonsense_is_given_up(apps, monkeypatch, answer):
    monkeypatch.setattr(relay_connection, "PATIENCE", 0.2)
    app = apps("host")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        app.friends.invite("dice", "", f"127.0.0.1:{server.getsockname()[1]}")
        with server.accept()[0] as caller:
            caller.sendall(answer)
            until(lambda: app.friend.connection is Connection.UNREACHABLE)
        with server.accept()[0]:
            app.quit()
            assert app.friend.connection is Connection.OFFLINE


def test_a_refusing_relay_is_named_and_the_invitation_kept(apps, relay):
    relay.restart(refusing=True)
    app = apps("host")
    code = app.friends.invite("dice", "", relay.address).code
    until(lambda: "refuses" in app.friend.trouble)
    app.restart()
    relay.restart()
    until(lambda: app.friend.delivered)
    assert (app.friend.code, app.friend.stage, app.friend.trouble) == (code, Stage.INVITING, "")


def test_rubbish_a_huge_message_and_a_flood_leave_the_match_as_it_was(apps, relay, monkeypatch):
    sides = pair(apps("host"), apps("guest"), relay)
    until(lambda: all(app.friend.delivered for app in sides))
    topics, outages = list(relay.kept()), []
    monkeypatch.setattr(friendship.error_messages, "outage", lambda kind, _: outages.append(kind) or "")
    for topic in topics:
        relay.publish(topic, bytes(1_000_000), b"rubbish", kept=True)
    until(lambda: min(map(len, relay.kept().values())) > 100)
    play(sides, 2)
    assert not outages
    monkeypatch.setattr(relay_connection, "PER_SECOND", 0)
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


def test_nothing_is_sent_before_it_is_saved(apps, relay, monkeypatch):
    monkeypatch.setattr(friendship, "SAVE_AGAIN_MS", 1)
    sides = pair(apps("host"), apps("guest"), relay)
    mover, other = mover_first(sides)
    until(lambda: all(app.friend.delivered for app in sides))
    before, tries = relay.kept(), []

    def full(_):
        tries.append(1)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        mover.move()
        until(lambda: len(tries) > 20)
        assert "no space left" in mover.friend.trouble
        assert (relay.kept(), mover.friend.delivered) == (before, False)
    until(lambda: other.friend.our_move and not mover.friend.trouble)


def test_the_archive_catches_up_after_a_kill_but_a_deleted_match_stays_deleted(apps, relay, monkeypatch):
    host, _ = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 2)
    with monkeypatch.context() as patch:
        patch.setattr(friendship.Filing, "file", lambda *_: False)
        host.friend.leave()
    host.restart()
    (summary,) = host.archive.summaries()
    assert not summary.in_progress
    host.archive.delete(summary.uid)
    host.restart()
    assert (host.friend.stage, host.archive.summaries()) == (Stage.LEFT, [])


@pytest.mark.parametrize(("old", "new"), [(b"}", b""), (b'"moves":[', b'"moves":[7,7,'), (b'"dice"', b'"chess"')])
def test_a_damaged_file_is_set_aside_and_its_match_stays_in_history(apps, relay, old, new):
    host, _ = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 2)
    host.quit()
    (file,) = host.folder.glob("friends/*")
    file.write_bytes(damaged := file.read_bytes().replace(old, new))
    host.start()
    (aside,) = host.folder.glob("friends/*")
    assert (host.friends.all, aside.read_bytes()) == ([], damaged)
    assert str(aside) in host.notices.newest
    assert [summary.in_progress for summary in host.archive.summaries()] == [0]
    host.restart()
    assert not host.notices.newest


def test_a_file_of_a_newer_version_is_left_alone(apps, tmp_path):
    file = tmp_path / "host" / "friends" / "a.json"
    file.parent.mkdir(parents=True)
    file.write_text('{"format": 2}')
    assert "newer version" in apps("host").notices.newest
    assert file.exists()


def test_a_friend_who_never_answers_is_waited_for_thirty_days(apps, relay, monkeypatch):
    host, guest = pair(apps("host"), apps("guest"), relay)
    guest.quit()
    host.friend.leave()
    host.restart()
    until(lambda: host.friend.connection is Connection.CONNECTED)
    monkeypatch.setattr(friendship, "KEPT_SECONDS", 0)
    host.restart()
    assert host.friend.connection is Connection.OFFLINE
