"""Whatever happens to the apps, the relay and the messages, both friends end with the same records."""

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from tests.friends.sides import NOW, exchange, legal_moves, match_of, message_of, paired, person, played, receive
from tictacdice.engine.fair_dice import sha256
from tictacdice.engine.match import Match
from tictacdice.engine.record import read_record, write_record
from tictacdice.engine.registry import GAMES
from tictacdice.model.friends import older_copy, protocol
from tictacdice.model.friends.letters import MESSAGE_SIZES, Refused
from tictacdice.model.friends.sealing import seal, unseal, unseal_own
from tictacdice.model.friends.state import Pending, Stage, chain_of
from tictacdice.model.friends.stored import is_further, read_state, row_of

SIDES = st.sampled_from((0, 1))
OFFERS = st.sampled_from((None, None, "dice", "tactician-3x3"))
# Where the app is killed during a step, and what becomes of its message.
FATES = st.sampled_from(("fine", "fine", "fine", "killed before saving", "killed before sending", "lost"))


class TwoFriends(RuleBasedStateMachine):
    @initialize(game=st.sampled_from([*GAMES, "tactician-3x3", "tactician-3x3"]), dice=st.integers(0, 2))
    def invite(self, game, dice):
        self.sides = [person(0, game, "Ada", f"host {dice}"), person(1, secret=f"guest {dice}")]
        self.online = [False, False]
        self.kept = [None, None]
        self.sent = [[], []]
        self.rolls = {}
        self.records = [{}, {}]
        self.offers_made = 0
        self.copies = [[], []]

    def step(self, side, state, fate="fine"):
        if fate != "killed before saving":
            self.sides[side] = state
            self.note(side)
        if fate.startswith("killed"):
            self.sides[side] = read_state(row_of(self.sides[side], 1, restored=False))
            self.online[side] = False
        elif self.online[side] and state.pending is not Pending.NONE:
            if state.pending is Pending.CLEAR:
                self.check_both_have_the_end(state)
                self.kept = [None, None]
            else:
                letter = protocol.write(state)
                self.check_no_link_is_early(side, letter)
                self.sent[side].append(seal(state, letter))
                assert len(self.sent[side][-1]) == MESSAGE_SIZES[0]
                if fate != "lost":
                    self.kept[side] = self.sent[side][-1]
            self.sides[side] = replace(state, pending=Pending.NONE)

    def note(self, side):
        state = self.sides[side]
        self.copies[side].append(state)
        for match_state in state.matches:
            if match_state.begun:
                record = state.match_of(match_state).record
                earlier = self.records[side].get(match_state.number, record)
                assert record.turns[: len(earlier.turns)] == earlier.turns
                self.records[side][match_state.number] = record
                for turn, roll in enumerate([*(turn.roll for turn in record.turns), state.roll_after(match_state)]):
                    assert roll is None or self.rolls.setdefault((match_state.number, turn), roll) == roll

    def check_no_link_is_early(self, side, letter):
        saved, plain = self.sides[side], msgspec.json.encode(letter).decode()
        for match_state in saved.matches:
            if match_state.secret:
                allowed = len(match_state.moves) + 1 if saved.is_agreed(match_state) else 0
                assert match_state.secret not in plain
                assert not any(link in plain for link in chain_of(side, match_state.secret)[allowed : allowed + 20])

    def check_both_have_the_end(self, state):
        number = state.current.number
        assert self.records[0][number] == self.records[1][number]

    @rule(side=SIDES, fate=FATES, alone=st.booleans())
    def connect(self, side, fate="fine", alone=False):
        self.online[side] = True
        self.online[1 - side] &= not alone
        self.step(side, protocol.on_connection(self.sides[side]), fate)
        self.fetch(side, fate)

    @rule(side=SIDES, fate=FATES)
    def fetch(self, side, fate="fine"):
        if self.online[side] and self.kept[1 - side]:
            self.step(side, receive(self.sides[side], self.kept[1 - side]), fate)

    @rule(side=SIDES, which=st.integers(0, 999), fate=FATES)
    def get_a_late_or_repeated_message(self, side, which, fate):
        if self.online[side] and (sent := self.sent[1 - side]):
            self.step(side, receive(self.sides[side], sent[-1 - which % len(sent)]), fate)

    @rule(which=st.integers(0, 9), fate=FATES)
    def move(self, which, fate="fine"):
        for side, state in enumerate(self.sides):
            if state.our_move:
                moves = legal_moves(state)
                self.step(side, protocol.play(state, moves[which % len(moves)]), fate)

    @rule(turns=st.sampled_from((1, 2, 5, 30)), which=st.integers(0, 9))
    def play_never_online_together(self, turns, which):
        for _ in range(turns):
            for side in (0, 1):
                self.connect(side, alone=True)
                self.move(which)

    @rule(sides=st.sampled_from(((0,), (1,), (0, 1))), games=st.tuples(OFFERS, OFFERS), fate=FATES)
    def offer_rematch(self, sides, games, fate):
        for side in sides:
            self.offers_made += 1
            secret = sha256(f"rematch {self.offers_made}")
            self.step(side, protocol.offer_rematch(self.sides[side], secret, NOW, games[side]), fate)

    @rule(side=SIDES, fate=FATES)
    def leave(self, side, fate):
        if self.sides[side].friend:
            self.step(side, protocol.leave(self.sides[side]), fate)

    @rule()
    def wipe_the_relay(self):
        self.kept, self.online = [None, None], [False, False]

    @rule(side=SIDES)
    def a_stranger_erases_a_letter(self, side):
        self.kept[side] = None
        if self.online[side]:
            self.step(side, protocol.on_connection(self.sides[side]))

    @rule(side=SIDES, which=st.integers(0, 999))
    def an_older_copy_reads_the_relay(self, side, which):
        """It never blames the friend, and takes up nothing but what was played."""
        if not (self.copies[side] and self.kept[1 - side]):
            return
        copy, state = self.copies[side][which % len(self.copies[side])], self.sides[side]
        assert not is_further(copy, state)
        letter = unseal(copy, self.kept[1 - side])
        try:
            ahead = protocol.read(copy, letter, NOW)
        except Refused:
            ahead = older_copy.after_friends_letter(copy, letter, NOW)
        assert ahead.current or not copy.current
        for match_state in ahead.matches:
            if match_state.moves:
                turns = ahead.match_of(match_state).record.turns
                assert turns in (records[match_state.number].turns[: len(turns)] for records in self.records)
        assert not ahead.lacks_secret or [b.number for b in state.matches if b.secret][-1] > copy.matches[0].number

    @rule(side=SIDES, which=st.integers(0, 999))
    def a_stranger_replays_a_letter_of_our_own(self, side, which):
        if sent := self.sent[side]:
            state = self.sides[side]
            assert older_copy.after_own_letter(state, unseal_own(state, sent[which % len(sent)])[0]) == state

    @invariant()
    def nobody_knows_a_roll_before_the_moves_ahead_of_it_are_saved(self):
        for state, other in (self.sides, self.sides[::-1]):
            theirs = {match_state.number: match_state for match_state in other.matches}
            for match_state in state.matches:
                if match_state.their_link and match_state.number in theirs:
                    assert theirs[match_state.number].their_tip
                    assert match_state.their_turn <= len(theirs[match_state.number].moves)

    def teardown(self):
        if not hasattr(self, "sides"):
            return
        for _ in range(4):
            self.connect(0, alone=True)
            self.connect(1, alone=True)
        host, guest = self.sides
        assert self.records[0] == self.records[1] != {}
        assert (host.stage, host.offers, host.next_roll) == (guest.stage, guest.offers[::-1], guest.next_roll)
        assert host.offers != (True, True)
        assert host.offered_game == guest.offered_game
        if host.stage is Stage.PLAYING:
            assert host.our_move != guest.our_move
        elif not any(host.offers):
            assert not host.waiting
            assert not guest.waiting
        for record in self.records[0].values():
            assert Match.replay(read_record(write_record(record))).record == record
        self.online, said = [True, True], [len(sent) for sent in self.sent]
        for _ in range(5):
            self.fetch(0)
            self.fetch(1)
        if not any(host.offers):
            assert [len(sent) for sent in self.sent] == said, "they never stop talking"


TestTwoFriends = TwoFriends.TestCase
TestTwoFriends.settings = settings(max_examples=50, stateful_step_count=30)


@pytest.mark.parametrize("game", GAMES)
def test_the_last_mover_waits_for_the_answer_and_then_clears_the_relay(game):
    sides = paired(game)
    while True:
        mover, other = sorted(sides, key=lambda state: not state.our_move)
        mover = protocol.play(mover, legal_moves(mover)[0])
        if mover.stage is Stage.FINISHED:
            break
        other = receive(other, message_of(mover))
        sides = receive(mover, message_of(other)), other
    other = receive(other, message_of(mover))
    assert (mover.waiting, other.waiting, other.pending) == (True, False, Pending.SEND)
    mover = receive(mover, message_of(other))
    assert (mover.waiting, mover.pending) == (False, Pending.CLEAR)


def test_of_two_offers_of_different_games_the_guest_is_asked_to_accept_the_hosts():
    sides = zip(played(paired(), 999), ("dice", "tactician"), strict=True)
    host, guest = (protocol.offer_rematch(state, sha256(game), NOW, game) for state, game in sides)
    late = message_of(guest)
    host, guest = exchange(host, guest)
    assert (host.offers, guest.offers, guest.offered_game) == ((True, False), (False, True), "dice")
    assert [protocol.write(state).private.matches[-1].link for state in (host, guest)] == [None, None]
    host, guest = exchange(host, protocol.offer_rematch(guest, sha256("another tip"), NOW))
    assert (match_of(receive(host, late)), match_of(host).record.game) == (match_of(guest), "dice")
    assert guest.current.secret == sha256("tactician")


def test_a_copy_from_before_an_offer_that_the_friend_holds_cannot_go_on():
    older, guest = played(paired(), 999)
    host, guest = (
        protocol.offer_rematch(older, sha256("ours"), NOW),
        protocol.offer_rematch(guest, "0" * 64, NOW, "dice"),
    )
    letter = unseal(older, message_of(receive(guest, message_of(host))))
    assert older_copy.after_friends_letter(older, letter, NOW).lacks_secret


def test_another_game_is_offered_only_to_an_app_that_has_said_that_it_can():
    host = replace(played(paired(), 999)[0], friends_abilities=())
    with pytest.raises(ValueError, match="has not said"):
        protocol.offer_rematch(host, sha256("tip"), NOW, "dice")


def test_the_longest_letter_still_fits_a_size():
    host, _ = paired("tactician", ("\U0001f600" * 40, "Bo"))
    letter = protocol.write(host)
    sizes = set()
    for turns in (0, 300, 1000, 5000):
        match_report = replace(letter.private.matches[0], moves=(2**15,) * turns)
        sizes.add(
            len(seal(host, replace(letter, private=replace(letter.private, matches=(match_report, match_report)))))
        )
        assert turns > 300 or sizes == {MESSAGE_SIZES[0]}
    assert sizes == set(MESSAGE_SIZES)


def test_a_move_that_crosses_a_leaving_is_in_both_records_and_offers_that_cross_accept_each_other():
    sides = [protocol.play(s, legal_moves(s)[0]) if s.our_move else protocol.leave(s) for s in played(paired(), 3)]
    sides = [protocol.offer_rematch(protocol.leave(state), sha256(str(state.side)), NOW) for state in sides]
    assert [protocol.offer_rematch(state, sha256("another tip"), NOW) for state in sides] == sides
    sides = exchange(*sides)
    first, second = (state.match_of(state.matches[0]) for state in sides)
    assert (first, len(first.turns)) == (second, 4)
    assert [(state.stage, state.current.number) for state in sides] == [(Stage.PLAYING, 1)] * 2
    assert match_of(sides[0]) == match_of(sides[1])
