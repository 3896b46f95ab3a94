"""Letters as bytes, in libsodium's boxes. Importing this loads PyNaCl."""

from typing import TypeVar

import msgspec
from msgspec import Struct
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from nacl.pwhash import argon2id
from nacl.secret import SecretBox

from tictacdice.engine.rules import PlayerNumber
from tictacdice.model.friends.letters import (
    MAX_MESSAGE_BYTES,
    PROTOCOL,
    Fault,
    Greeting,
    Key,
    Letter,
    Refused,
    Report,
    Whisper,
)
from tictacdice.model.friends.state import Keys, State

T = TypeVar("T")

_SALT = b"tictacdice pairs"
_PASSES, _MEMORY = 3, 64 * 2**20


class Version(Struct, frozen=True):
    """All that a later protocol has to keep, with the keys that the code gives."""

    protocol: int


class Envelope(Version, frozen=True):
    """Sealed with the code's key."""

    side: PlayerNumber
    greeting: Greeting
    guest: Key | None
    withdrawn: bool
    private: bytes | None


class Private(Struct, frozen=True):
    """Sealed with the two friends' own keys. Both directions share a box, so it names its writer."""

    side: PlayerNumber
    content: Report | Whisper


def derive_keys(letters: str, private_key: bytes) -> Keys:
    """Slow on purpose, so that nobody who reads the relay can try every code."""
    stretched = argon2id.kdf(64, letters.encode(), _SALT, opslimit=_PASSES, memlimit=_MEMORY)
    topics = (f"tictacdice/{stretched[:16].hex()}", f"tictacdice/{stretched[16:32].hex()}")
    return Keys(topics, stretched[32:], bytes(PrivateKey(private_key).public_key))


def seal(state: State, letter: Letter) -> bytes:
    private = None
    if letter.private and state.friend:
        plain = msgspec.msgpack.encode(Private(state.side, letter.private))
        private = bytes(_box(state, state.friend).encrypt(plain))
    envelope = Envelope(PROTOCOL, state.side, letter.greeting, letter.guest, letter.withdrawn, private)
    return bytes(_outer_box(state).encrypt(msgspec.msgpack.encode(envelope)))


def unseal(state: State, message: bytes) -> Letter:
    """Raises `Refused`, whatever is wrong."""
    if len(message) > MAX_MESSAGE_BYTES:
        raise Refused(Fault.RUBBISH)
    try:
        plain = _outer_box(state).decrypt(message)
        if _decode(plain, Version).protocol > PROTOCOL:
            raise Refused(Fault.NEWER)
        envelope = _decode(plain, Envelope)
        box = _box(state, envelope.greeting)
    except CryptoError as error:
        raise Refused(Fault.RUBBISH) from error
    if envelope.side == state.side:
        raise Refused(Fault.RUBBISH)
    content = _open(box, envelope.private, envelope.side) if envelope.private else None
    return Letter(envelope.greeting, envelope.guest, envelope.withdrawn, content)


def _open(box: Box, sealed: bytes, writer: int) -> Report | Whisper | None:
    try:
        private = _decode(box.decrypt(sealed), Private)
    except CryptoError:
        # It is for another guest.
        return None
    return private.content if private.side == writer else None


def _decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(Fault.RUBBISH) from error


def _outer_box(state: State) -> SecretBox:
    if state.keys is None:
        raise ValueError("the keys have not been derived")
    return SecretBox(state.keys.greeting)


def _box(state: State, friend: Greeting) -> Box:
    return Box(PrivateKey(state.private_key), PublicKey(friend.key))
