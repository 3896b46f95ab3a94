"""Everything that arrives is refused, or adds something true."""

from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from nacl.public import Box, PrivateKey, PublicKey
from nacl.secret import SecretBox

from tests.friends.sides import NOW, exchange, legal_moves, match_of, message_of, paired, person, played, receive
from tictacdice.engine.match import Match
from tictacdice.model.friends import older_copy, presence, protocol
from tictacdice.model.friends.letters import MAX_MESSAGE_BYTES, Fault, Reaction, Refused
from tictacdice.model.friends.presence import Presence
from tictacdice.model.friends.sealing import seal, unseal
from tictacdice.model.friends.state import Stage, chain_of

OTHER = "ab" * 32


@pytest.fixture(scope="module")
def moved():
    """A side that has just moved, and the one that is about to hear of it."""
    mover, other = sorted(played(paired(), 4), key=lambda state: not state.our_move)
    return protocol.play(mover, legal_moves(mover)[0]), other


def fault_of(state, message):
    with pytest.raises(Refused) as refusal:
        receive(state, message)
    return refusal.value.fault


def forged(writer, **changes):
    letter = protocol.write(writer)
    match_report = replace(letter.private.matches[-1], **changes)
    return seal(writer, replace(letter, private=replace(letter.private, matches=(match_report,))))


def link(state, turn):
    return chain_of(state.side, state.current.secret)[turn]


def enveloped(state, fields):
    return bytes(SecretBox(state.keys.greeting).encrypt(msgspec.msgpack.encode(fields)))


def test_cheating_is_refused_by_its_name(moved):
    cheat, honest = moved
    moves = cheat.current.moves
    cases = [
        (Fault.ILLEGAL_MOVE, {"moves": (*moves[:-1], 0b111)}),
        (Fault.ILLEGAL_MOVE, {"moves": (*moves[:-1], 2**30)}),
        (Fault.FALSE_LINK, {"link": OTHER}),
        (Fault.FALSE_LINK, {"link": link(cheat, 4)}),
        (Fault.FALSE_LINK, {"link": link(cheat, 6)}),
        (Fault.FALSE_LINK, {"link": None}),
        (Fault.REWRITTEN, {"moves": (moves[0] ^ 1, *moves[1:])}),
        (Fault.REWRITTEN, {"moves": (*moves, 0), "link": link(cheat, 6)}),
        (Fault.REWRITTEN, {"tip": OTHER}),
        (Fault.REWRITTEN, {"left": (True, True)}),
        (Fault.REWRITTEN, {"number": 1, "moves": (), "link": None}),
        (Fault.RUBBISH, {"started": "<b>now</b>"}),
        (Fault.RUBBISH, {"moves": (0,) * 5001}),
        (Fault.RUBBISH, {"moves": (-1,)}),
    ]
    assert [fault_of(honest, forged(cheat, **changes)) for _, changes in cases] == [fault for fault, _ in cases]
    assert len(match_of(receive(honest, forged(cheat))).turns) == 5


def test_a_friend_cannot_move_for_us(moved):
    cheat, honest = moved[0], receive(moved[1], message_of(moved[0]))
    moves = (*honest.current.moves, legal_moves(honest)[0])
    assert fault_of(honest, forged(cheat, moves=moves, link=link(cheat, 6))) is Fault.ILLEGAL_MOVE


def test_turns_that_an_older_copy_lacks_must_fit_the_rules_and_the_dice(moved):
    later = played(exchange(*sorted(moved, key=lambda state: state.side)), 2)[moved[0].side]
    older, moves = moved[1], later.current.moves

    def taken_up(**changes):
        return older_copy.after_friends_letter(older, unseal(older, forged(later, **changes)), NOW)

    assert match_of(taken_up()) == match_of(later)
    assert taken_up(moves=(*moves[:-1], 0b111)) is taken_up(link=OTHER) is None
    assert taken_up(moves=(moves[0] ^ 1, *moves[1:])) is None


def test_the_tip_of_an_offer_cannot_change():
    host, guest = played(paired(), 999)
    host = protocol.offer_rematch(host, "cd" * 32, NOW)
    assert fault_of(receive(guest, message_of(host)), forged(host, tip=OTHER)) is Fault.REWRITTEN


def test_the_host_keeps_the_first_guest_and_the_second_is_told():
    invitation = person(0, "dice")
    late = receive(person(2), message_of(invitation))
    host, guest = exchange(invitation, person(1))
    assert fault_of(host, message_of(late)) is Fault.STRANGER
    for third in (late, person(2)):
        assert unseal(third, message_of(host)).private is None
        third = receive(third, message_of(host))
        assert (third.turned_away, protocol.write(third), third.is_open) == ("taken", None, False)
    assert fault_of(guest, message_of(person(2, "dice"))) is Fault.STRANGER


def test_someone_with_the_code_cannot_end_a_match_in_the_name_of_the_host():
    invitation = person(0, "dice")
    lie = seal(person(2, "dice"), replace(protocol.write(invitation), withdrawn=True))
    guest = receive(person(1), message_of(invitation))
    host, misled = receive(invitation, message_of(guest)), receive(guest, lie)
    guest = receive(misled, message_of(host))
    assert (misled.turned_away, guest.turned_away, guest.stage) == ("withdrawn", None, Stage.PLAYING)
    assert receive(guest, lie) == guest


def test_a_withdrawn_invitation_takes_no_guest():
    invitation = person(0, "dice")
    guest, host = receive(person(1), message_of(invitation)), protocol.leave(invitation)
    assert receive(host, message_of(guest)) == host
    assert receive(guest, message_of(host)).turned_away == "withdrawn"


def test_rubbish_echoes_and_newer_protocols(moved):
    writer, reader = moved
    fields = msgspec.msgpack.decode(SecretBox(reader.keys.greeting).decrypt(message_of(writer)))
    rubbish = [
        b"",
        message_of(writer)[:-1],
        message_of(reader),
        enveloped(writer, fields | {"padding": bytes(MAX_MESSAGE_BYTES)}),
        enveloped(writer, fields | {"greeting": fields["greeting"] | {"key": bytes(32)}}),
        enveloped(writer, fields | {"deep": msgspec.Raw(b"\x91" * 60_000)}),
    ]
    assert {fault_of(reader, message) for message in rubbish} == {Fault.RUBBISH}
    assert fault_of(reader, enveloped(writer, {"protocol": 2})) is Fault.NEWER
    assert fault_of(person(1), message_of(person(0, "chess"))) is Fault.NEWER
    ours = msgspec.msgpack.decode(SecretBox(reader.keys.greeting).decrypt(message_of(reader)))["private"]
    assert unseal(reader, enveloped(writer, fields | {"private": ours})).private is None


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("<b>Bo</b>", "<b>Bo</b>"),
        ("B\x1b[2Jo\u202e\n\tx", "B\ufffd[2Jo\ufffd x"),
        ("B" * 9000, "B" * 40),
        (" \u200b\u200d ", "Friend"),
        ("", "Friend"),
    ],
    ids=range(5),
)
def test_a_name_is_made_short_and_printable_by_its_owner_and_by_its_reader(name, kept):
    host, guest = paired(names=("Ada", name))
    assert match_of(host) == match_of(guest)
    assert match_of(host).players[1].name == kept
    host, _ = exchange(person(0, "dice"), replace(person(1), name=name))
    assert host.friend.name == kept


def test_a_recording_neither_shows_a_friend_as_present_nor_repeats_a_reaction(monkeypatch):
    ours, theirs = Presence(b"a" * 32), Presence(b"b" * 32)
    assert theirs.hear(ours.hello())
    assert ours.hear(theirs.hello())
    assert not theirs.hear(ours.hello())
    live_message = theirs.react(Reaction.OUCH)
    monkeypatch.setattr(presence, "REACTION_SECONDS", 10**6)
    assert theirs.react(Reaction.OUCH) is None
    assert [ours.reaction_in(w) for w in (live_message, replace(live_message, number=2))] == [Reaction.OUCH, None]
    monkeypatch.setattr(presence, "REACTION_SECONDS", 0)
    assert ours.reaction_in(live_message) is None
    restarted = Presence(b"c" * 32)
    restarted.hear(live_message)
    assert (restarted.friend_present, restarted.reaction_in(live_message)) == (False, None)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 600) | st.text(max_size=5) | st.binary(max_size=33) | st.just(OTHER),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


def mutated(data, value):
    """With one part, at any depth, replaced or taken out."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 7)):
        value = value.copy()
        place = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        if data.draw(st.integers(0, 9)):
            value[place] = mutated(data, value[place])
        else:
            del value[place]
        return value
    return data.draw(st.integers(0, 600) if type(value) is int else VALUES)


def garbled(data, fields):
    plain = msgspec.msgpack.encode(fields)
    if data.draw(st.integers(0, 3)):
        return msgspec.msgpack.encode(mutated(data, fields))
    at = data.draw(st.integers(0, len(plain)))
    return plain[:at] + data.draw(st.binary(max_size=3)) + plain[at + 1 :]


@pytest.fixture(scope="module")
def moments(moved):
    invitation = person(0, "dice-shuffled")
    host, guest = played(paired(), 999)
    return [
        moved,
        (receive(person(1), message_of(invitation)), invitation),
        (receive(invitation, message_of(receive(person(1), message_of(invitation)))), person(1)),
        (protocol.offer_rematch(host, OTHER, NOW), protocol.offer_rematch(guest, "cd" * 32, NOW)),
    ]


@settings(max_examples=500)
@given(data=st.data())
def test_no_message_from_a_friend_with_every_key_breaks_the_reader_or_the_match(moments, data):
    writer, reader = moments[data.draw(st.integers(0, len(moments) - 1))]
    outer, inner = SecretBox(writer.keys.greeting), Box(PrivateKey(writer.private_key), PublicKey(reader.keys.public))
    envelope = msgspec.msgpack.decode(outer.decrypt(message_of(writer))) | {"padding": b""}
    if data.draw(st.integers(0, 2)):
        private = garbled(data, msgspec.msgpack.decode(inner.decrypt(envelope["private"])))
        message = enveloped(writer, envelope | {"private": bytes(inner.encrypt(private))})
    else:
        message = bytes(outer.encrypt(garbled(data, envelope)))
    with suppress(Refused):
        ahead = older_copy.after_friends_letter(reader, unseal(reader, message), NOW)
        assert ahead is None or ahead.stage in Stage
        after = receive(reader, message)
        assert after.stage in Stage
        assert msgspec.json.decode(msgspec.json.encode(after), type=type(after)) == after
        for match_state in after.matches:
            if match_state.begun:
                assert Match.replay(after.match_of(match_state).record) == after.match_of(match_state)
        assert after.matches[0].moves[: len(reader.matches[0].moves)] == reader.matches[0].moves
