"""Whether the friend is there now, and the reactions that pass while both are."""

import time

from tictacdice.model.friends.letters import LiveMessage, Reaction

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

    def hello(self) -> LiveMessage:
        return LiveMessage(self._token, self._theirs)

    def react(self, reaction: Reaction) -> LiveMessage | None:
        if self._present is None or time.monotonic() - self._sent_at < REACTION_SECONDS:
            return None
        self._sent, self._sent_at = self._sent + 1, time.monotonic()
        return LiveMessage(self._token, self._present, self._sent, reaction.value)

    def hear(self, live_message: LiveMessage) -> bool:
        """Whether it needs a `hello` in reply."""
        is_new, self._theirs = live_message.token != self._theirs, live_message.token
        if live_message.heard == self._token and live_message.token != self._present:
            self._present, self._heard = live_message.token, 0
        return is_new or live_message.heard != self._token

    def reaction_in(self, live_message: LiveMessage) -> Reaction | None:
        if live_message.heard != self._token or live_message.number <= self._heard:
            return None
        self._heard = live_message.number
        if time.monotonic() - self._heard_at < REACTION_SECONDS / 2:
            return None
        self._heard_at = time.monotonic()
        return next((reaction for reaction in Reaction if reaction.value == live_message.reaction), None)

    def note_will(self, payload: bytes) -> None:
        if payload == self._present:
            self._present = None
