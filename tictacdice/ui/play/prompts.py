"""One-line tips for a newcomer. Each is shown once, until the player's next step."""

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Choosing, Event, Snapshot, ToRoll, Watching
from tictacdice.model.storage.preferences import Preferences

Prompt = tuple[str, str]
"""The name by which it is remembered, and its text."""


class Prompts:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._name = self._text = ""
        self._moment: object = None

    def current(
        self, state: Snapshot, of_game: Prompt | None, on_threats: Prompt | None, *, assisted: bool, has_room: bool
    ) -> str:
        """A tip waits until the status line has room for it."""
        # The dice coming to rest is no step of the player's.
        step = Watching if state.watching else Choosing if state.tumbling else type(state.phase)
        moment = (state.match.record.started, state.match.record.game, len(state.match.turns), step)
        if moment != self._moment:
            # Only playing on uses a tip up; leaving the match does not.
            if self._name and state.event is not Event.OPENED:
                self._preferences.note_prompt(self._name)
            self._name = self._text = ""
        self._moment = moment
        if not self._name and has_room and not state.watching:
            on_help = "assisted", tr("This match has had some help. It still counts, but it earns no star or feat.")
            due = (of_game, on_threats if step is ToRoll else None, on_help if assisted else None)
            self._name, self._text = next((tip for tip in due if tip and self._preferences.is_new(tip[0])), ("", ""))
        return self._text if has_room else ""
