"""What a stranger with no code can do on a relay, and what every reader of it learns."""

import pytest

from tests.friends.apps import mover_first, pair, play, relay_threads, settled, until
from tests.support.relay import running_relay
from tictacdice.model.friends import channel, lifetimes, relay_connection
from tictacdice.model.friends.code import read_code
from tictacdice.model.friends.friendship import Connection, Reaction, Stage
from tictacdice.model.friends.letters import MESSAGE_SIZES

BYTE_ORDER_MARK = b"\x00\x03\xef\xbb\xbf"
AWKWARD_PROPERTIES = {
    "user property": b"\x26\x00\x01a" + BYTE_ORDER_MARK,
    "content type": b"\x03" + BYTE_ORDER_MARK,
    "response topic": b"\x08" + BYTE_ORDER_MARK,
    "format that is untrue": b"\x01\x01",
}


@pytest.fixture
def sides(apps, relay):
    return settled(pair(apps("host"), apps("guest"), relay))


def topic_of(app):
    return app.friend.state.keys.topics[app.friend.side]


def connected(*apps):
    until(lambda: all(app.friend.connection is Connection.CONNECTED for app in apps))


@pytest.mark.parametrize("kind", AWKWARD_PROPERTIES)
def test_no_properties_on_a_message_break_the_connection(sides, relay, kind):
    troubles = set()
    sides[0].quit()
    sides[1].friends.changed.connect(lambda: troubles.add(sides[1].friend.trouble))
    for app in sides:
        relay.publish(topic_of(app), b"x", kept=True, raw_properties=AWKWARD_PROPERTIES[kind])
    sides[0].start()
    sides[0].friends.changed.connect(lambda: troubles.add(sides[0].friend.trouble))
    play(sides, 2)
    assert troubles == {""}


@pytest.mark.parametrize("eraser", [b"", b"rubbish", bytes(100_000), "an earlier letter"], ids=range(4))
def test_an_erased_move_is_mended_and_only_the_friend_s_word_says_that_they_have_it(apps, relay, monkeypatch, eraser):
    if len(eraser) > MESSAGE_SIZES[-1]:
        monkeypatch.setattr(relay_connection, "CHECK_SECONDS", 0.05)
    mover, other = mover_first(settled(pair(apps("host"), apps("guest"), relay)))
    eraser = relay.kept()[topic_of(mover)] if isinstance(eraser, str) else eraser
    other.quit()
    mover.move()
    until(lambda: mover.friend.delivered)
    assert not mover.friend.received
    relay.publish(topic_of(mover), eraser, kept=True)
    other.start()
    until(lambda: other.friend.our_move and mover.friend.received)
    assert mover.friend.trouble == ""


def test_an_erased_confirmation_is_mended(sides, relay):
    host, guest = sides
    guest.quit()
    host.friend.leave()
    until(lambda: host.friend.delivered)
    host.quit()
    guest.start()
    until(lambda: guest.friend.stage is Stage.LEFT and guest.friend.delivered)
    relay.publish(topic_of(guest), b"", kept=True)
    host.start()
    until(lambda: not host.friend.state.waiting)


def test_a_stranger_who_keeps_erasing_draws_only_so_many_letters(apps, relay, monkeypatch):
    monkeypatch.setattr(channel, "REPEATS_PER_SECOND", 0.001)
    monkeypatch.setattr(channel, "REPEATS_AT_ONCE", 2)
    host = apps("host")
    host.invite("dice", "", relay.address)
    until(lambda: host.friend.delivered)
    for _ in range(2):
        relay.publish(topic_of(host), b"", kept=True)
        until(relay.kept)
    relay.publish(topic_of(host), b"", kept=True)
    until(lambda: not host.friend.delivered)
    assert relay.kept() == {}


@pytest.mark.parametrize(
    "limit",
    ["retain_available false", "max_qos 0", "max_packet_size 1000", "max_packet_size 4100", "message_size_limit 1000"],
)
def test_an_unfit_relay_is_not_tried_again_until_the_player_asks(apps, relay, limit):
    relay.restart(limit=limit)
    app = apps("host")
    app.invite("dice", "", relay.address)
    until(lambda: "cannot carry a match" in app.friend.trouble and not relay_threads())
    relay.restart()
    app.look()
    assert ("cannot carry a match" in app.friend.trouble, relay_threads()) == (True, [])
    app.friend.change_relay(relay.address)
    until(lambda: app.friend.delivered)


def test_a_match_moves_to_the_relay_that_both_name(sides, relay, tmp_path):
    play(sides, 2)
    relay.kill()
    mover_first(sides)[0].move()
    with running_relay(tmp_path / "second") as second:
        for app in sides:
            assert app.friend.can_change_relay
            app.friends.agree_to(second.address)
            app.friend.change_relay(second.address)
            app.restart()
        play(sides, 2)
        assert (len(sides[0].friend.entry.match.turns), len(second.kept())) == (5, 2)


def test_every_message_of_a_match_has_one_size(apps, relay):
    with relay.listening() as heard:
        host, guest = sides = pair(apps("host"), apps("guest"), relay, "dice-shuffled", ("\U0001f600" * 40, ""))
        host.look(), guest.look()
        until(lambda: host.friend.friend_present)
        assert host.friend.react(Reaction.WELL_PLAYED)
        play(sides)
        assert {len(payload) for payload in heard()} - {0} == {MESSAGE_SIZES[0]}


def test_a_start_with_nothing_to_deliver_publishes_nothing_and_leaves_no_will(sides, apps, relay):
    play(sides, 3)
    settled(sides)
    inviter = apps("inviter")
    inviter.invite("dice", "", relay.address)
    until(lambda: inviter.friend.delivered)
    with relay.listening() as heard:
        for app in (*sides, inviter):
            app.restart()
            connected(app)
            until(lambda app=app: app.friend.delivered)
            app.quit()
        until(lambda: not relay_threads())
        assert heard() == []


def test_presence_is_shown_only_while_the_friend_is_in_view(sides):
    host, guest = sides
    host.look()
    play(sides, 2)
    assert not host.friend.friend_present
    assert not guest.friend.friend_present
    guest.friends.watch(guest.friend)
    until(lambda: host.friend.friend_present and guest.friend.friend_present)
    guest.friends.watch(None)
    until(lambda: not host.friend.friend_present)
    play(sides, 2)


def test_withdrawing_agreement_stops_everything_at_that_relay(sides, relay):
    mover, other = mover_first(sides)
    mover.friends.stop_using(relay.address)
    mover.move()
    mover.restart()
    mover.look()
    assert (mover.friend.connection, "on hold" in mover.friend.trouble) == (Connection.OFFLINE, True)
    mover.friends.agree_to(relay.address)
    until(lambda: other.friend.our_move)


def test_an_invitation_lapses_after_thirty_days(apps, relay, days_pass):
    host, guest = apps("host"), apps("guest")
    code = read_code(host.invite("dice", "", relay.address).code)
    until(lambda: host.friend.delivered)
    state = host.friend.state
    assert lifetimes.seconds_on_relay(state, state.created + 29 * lifetimes.DAY) == lifetimes.DAY
    host.quit()
    guest.join(code, "")
    until(lambda: guest.friend.friend_name and guest.friend.delivered)
    days_pass(31)
    host.start()
    host.look()
    guest.restart()
    until(lambda: guest.friend.connection is Connection.OFFLINE)
    for app in (host, guest):
        assert (app.friend.is_open, app.friend.connection) == (False, Connection.OFFLINE)
        assert "no longer works" in app.friend.trouble
