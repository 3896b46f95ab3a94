"""Whether the friend is there now, and the reactions that pass while both are."""

import time

from tictacdice.model.friends.letters import Reaction, Whisper

REACTION_SECONDS = 1.0
"""The least time between two reactions. The reader allows half of it, since messages can bunch up."""


class Presence:
    """Lasts for one connection. Each side proves that it is there by naming the other's token."""

    def __init__(self, token: bytes) -> None:
        self._token = token
        self._theirs: bytes | None = None
        self._present: bytes | None = None
        self._sent = self._heard = 0
        self._sent_at = self._heard_at = float("-inf")

    @property
    def friend_present(self) -> bool:
        return self._present is not None

    def hello(self) -> Whisper:
        return Whisper(self._token, self._theirs)

    def react(self, reaction: Reaction) -> Whisper | None:
        if self._present is None or time.monotonic() - self._sent_at < REACTION_SECONDS:
            return None
        self._sent, self._sent_at = self._sent + 1, time.monotonic()
        return Whisper(self._token, self._present, self._sent, reaction.value)

    def hear(self, whisper: Whisper) -> bool:
        """Whether it needs a `hello` in reply."""
        is_new, self._theirs = whisper.token != self._theirs, whisper.token
        if whisper.heard == self._token and whisper.token != self._present:
            self._present, self._heard = whisper.token, 0
        return is_new or whisper.heard != self._token

    def reaction_in(self, whisper: Whisper) -> Reaction | None:
        if whisper.heard != self._token or whisper.number <= self._heard:
            return None
        self._heard = whisper.number
        if time.monotonic() - self._heard_at < REACTION_SECONDS / 2:
            return None
        self._heard_at = time.monotonic()
        return next((reaction for reaction in Reaction if reaction.value == whisper.reaction), None)

    def note_will(self, payload: bytes) -> None:
        if payload == self._present:
            self._present = None
