"""One-line prompts for a newcomer. Each is shown once, until the player's next step."""

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Choosing, Event, Snapshot, Watching
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.play.words import Words

_ASSISTED = "assisted"


class Prompts:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._name = self._text = ""
        self._moment: object = None

    def current(self, state: Snapshot, words: Words, *, assisted: bool) -> str:
        # The dice coming to rest is no step of the player's.
        step = Watching if state.watching else Choosing if state.tumbling else type(state.phase)
        moment = (state.match.record.started, state.match.record.game, len(state.match.turns), step)
        prompt = words.prompt(state)
        if assisted and self._is_new(_ASSISTED):
            prompt = _ASSISTED, tr("This match has had some help. It still counts, but it earns no feat.")
        if moment != self._moment or (prompt and prompt[0] == _ASSISTED != self._name):
            # Only playing on uses a prompt up; leaving the match does not.
            if self._name and state.event is not Event.OPENED:
                self._preferences.note_prompt(self._name)
            self._name = self._text = ""
        if not self._name and prompt and self._is_new(prompt[0]) and not state.watching:
            self._name, self._text = prompt
        self._moment = moment
        return self._text

    def _is_new(self, name: str) -> bool:
        return name not in self._preferences.values.prompts_seen
