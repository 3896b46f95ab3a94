"""Letters as bytes, in libsodium's boxes. Importing this loads PyNaCl."""

from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from nacl.pwhash import argon2id
from nacl.secret import SecretBox

from tictacdice.engine.rules import PlayerNumber
from tictacdice.model.friends.letters import (
    MAX_MESSAGE_BYTES,
    MESSAGE_SIZES,
    PROTOCOL,
    Fault,
    Greeting,
    Key,
    Letter,
    LiveMessage,
    Refused,
    Report,
    Stamp,
)
from tictacdice.model.friends.state import Keys, State

T = TypeVar("T")

_SALT = b"tictacdice pairs"
_PASSES, _MEMORY = 3, 64 * 2**20
_LEAST_PADDING = 256
"""From here on, MessagePack writes the length of a field in the same number of bytes."""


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
    padding: bytes = b""


class Private(Struct, frozen=True):
    """Sealed with the two friends' own keys. Both directions share a box, so it names its writer."""

    side: PlayerNumber
    content: Report | LiveMessage
    stamp: Stamp | None = None


def derive_keys(letters: str, private_key: bytes) -> Keys:
    """Slow on purpose, so that nobody who reads the relay can try every code."""
    stretched = argon2id.kdf(64, letters.encode(), _SALT, opslimit=_PASSES, memlimit=_MEMORY)
    topics = (f"tictacdice/{stretched[:16].hex()}", f"tictacdice/{stretched[16:32].hex()}")
    return Keys(topics, stretched[32:], bytes(PrivateKey(private_key).public_key))


def seal(state: State, letter: Letter, stamp: Stamp | None = None) -> bytes:
    private = None
    if letter.private and state.friend:
        plain = msgspec.msgpack.encode(Private(state.side, letter.private, stamp))
        private = bytes(_box(state, state.friend.key).encrypt(plain))
    parts = state.side, letter.greeting, letter.guest, letter.withdrawn, private
    envelope = Envelope(PROTOCOL, *parts, bytes(_LEAST_PADDING))
    least = len(msgspec.msgpack.encode(envelope)) + SecretBox.NONCE_SIZE + SecretBox.MACBYTES
    size = min(size for size in MESSAGE_SIZES if size >= least)
    padded = replace(envelope, padding=bytes(_LEAST_PADDING + size - least))
    return bytes(_outer_box(state).encrypt(msgspec.msgpack.encode(padded)))


def unseal(state: State, message: bytes) -> Letter:
    """The other side's. Raises `Refused`, whatever is wrong."""
    envelope = _envelope(state, message, 1 - state.side)
    return _opened(state, envelope, envelope.greeting.key)[0]


def unseal_own(state: State, message: bytes) -> tuple[Letter, Stamp | None]:
    envelope = _envelope(state, message, state.side)
    if state.keys is None or envelope.greeting.key != state.keys.public:
        raise Refused(Fault.STRANGER)
    return _opened(state, envelope, state.friend.key if state.friend else envelope.guest)


def _envelope(state: State, message: bytes, writer: int) -> Envelope:
    if len(message) > MAX_MESSAGE_BYTES:
        raise Refused(Fault.RUBBISH)
    try:
        plain = _outer_box(state).decrypt(message)
    except CryptoError as error:
        raise Refused(Fault.RUBBISH) from error
    if _decode(plain, Version).protocol > PROTOCOL:
        raise Refused(Fault.NEWER)
    envelope = _decode(plain, Envelope)
    if envelope.side != writer:
        raise Refused(Fault.RUBBISH)
    return envelope


def _opened(state: State, envelope: Envelope, friends_key: bytes | None) -> tuple[Letter, Stamp | None]:
    letter = Letter(envelope.greeting, envelope.guest, envelope.withdrawn)
    try:
        box = _box(state, friends_key) if friends_key else None
    except CryptoError as error:
        raise Refused(Fault.RUBBISH) from error
    # If it does not open, it is for another guest.
    with suppress(CryptoError):
        private = _decode(box.decrypt(envelope.private), Private) if box and envelope.private else None
        if private and private.side == envelope.side:
            return replace(letter, private=private.content), private.stamp
    return letter, None


def _decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(Fault.RUBBISH) from error


def _outer_box(state: State) -> SecretBox:
    if state.keys is None:
        raise ValueError("the keys have not been derived")
    return SecretBox(state.keys.greeting)


def _box(state: State, friends_key: bytes) -> Box:
    return Box(PrivateKey(state.private_key), PublicKey(friends_key))
