"""Two friends' states, with neither Qt nor a network between them."""

from functools import cache

from msgspec.structs import replace

from tictacdice.engine.fair_dice import sha256
from tictacdice.model.friends import protocol, sealing
from tictacdice.model.friends.sealing import derive_keys, seal, unseal

NOW = "2027-01-31T10:00:00+01:00"
CODE = "0000-0000-00000@127.0.0.1:1"


@cache
def keys_of(person, _memory):
    """Some tests lower the memory that pairing takes, which gives other keys."""
    return derive_keys("0" * 13, bytes([person + 1]) * 32)


def person(number, game=None, name="", secret=None):
    secret = sha256(secret or f"dice {number}")
    state = protocol.begin(f"id{number}", CODE, name, game, bytes([number + 1]) * 32, secret, 0.0)
    return replace(state, keys=keys_of(number, sealing._MEMORY))


def message_of(state):
    return seal(state, protocol.write(state))


def receive(state, message):
    return protocol.read(state, unseal(state, message), NOW)


def exchange(host, guest):
    for _ in range(2):
        guest = receive(guest, message_of(host))
        host = receive(host, message_of(guest))
    return host, guest


def paired(game="tactician-3x3", names=("Ada", "Bo")):
    return exchange(person(0, game, names[0]), person(1, name=names[1]))


def match_of(state):
    return state.match_of(state.current)


def legal_moves(state):
    match = match_of(state)
    return match.rules.moves(match.position, state.next_roll)


def played(sides, turns):
    """Both sides, that many turns later or at the end."""
    for _ in range(turns):
        sides = exchange(*(protocol.play(s, legal_moves(s)[0]) if s.our_move else s for s in sides))
        if match_of(sides[0]).outcome:
            break
    return sides
