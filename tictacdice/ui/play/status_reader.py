"""What Read aloud says in a match. Its listener sees the board, so it says little, and only what holds now."""

from tictacdice.engine.rules import PASS
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.snapshot import Choosing, Coaching, Event, MatchOver, RoundOver, Snapshot, ToRoll
from tictacdice.ui.desktop.speech import say_aloud
from tictacdice.ui.play.panels import StatusLine
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.status import Status


class StatusReader:
    def __init__(self, line: StatusLine, hints: Hints) -> None:
        self._line, self._hints = line, hints
        self._tip = self._hint = ""
        """Those that have been said."""

    def tell(self, state: Snapshot, words: Words) -> None:
        if (sentence := _news(state, self._line.status, words)) is not None:
            # A tip is said once, and not while there is a move to think about.
            tip = self._line.tip if sentence and not state.rolled and self._line.tip != self._tip else ""
            self._tip = tip or self._tip
            say_aloud(self._line, f"{sentence} {tip}".strip())

    def add_hint(self, state: Snapshot) -> None:
        hint = self._line.status.detail if self._hints.advice.hint and state.choosing else ""
        if hint and hint != self._hint:
            say_aloud(self._line, hint)
        self._hint = hint

    def all_that_holds(self, state: Snapshot) -> str:
        status = self._line.status
        tip = "" if state.rolled else self._line.tip
        return str(status) if self._hint and state.choosing else f"{_what_holds(state, status)} {tip}".strip()


def _news(state: Snapshot, status: Status, words: Words) -> str | None:
    """It takes the place of what is being said. None lets that run on."""
    event, last = state.event, state.match.turns[-1] if state.match.turns else None
    local = state.match.seating.local
    if event in (Event.NOTHING, Event.HEARD, Event.CONCLUDED):
        return None
    if event is Event.PLAYED and state.passes and last and last.move == PASS:
        return f"{words.pass_reason(last)} {status.detail if isinstance(state.phase, ToRoll) else ''}".strip()
    if state.watching and event is not Event.OPENED:
        # The other side's turn is over before a sentence on it would be.
        return "" if event in (Event.PLAYED, Event.MOVED_ON) else None
    if state.tumbling or (isinstance(state.phase, Coaching) and not state.coached):
        return ""
    if isinstance(state.phase, MatchOver) and event is Event.PLAYED:
        return ""  # The result card is about to say it.
    if isinstance(state.phase, ToRoll) and event is Event.PLAYED and last and not local[last.player]:
        return f"{words.rolled(last.player, last.roll)} {_what_holds(state, status)}"
    if isinstance(state.phase, Choosing) and event is Event.SETTLED and str(sum(state.roll)) not in status.main:
        return f"{words.rolled(state.match.position.mover, state.roll)} {status.main}"
    return _what_holds(state, status)


def _what_holds(state: Snapshot, status: Status) -> str:
    """The status line, with its second sentence only where the first does not say what to do next."""
    if isinstance(state.phase, Choosing) and state.phase.added_up and state.event is Event.MOVED_ON:
        return f"{status.detail} {status.main}".strip()
    paused = isinstance(state.phase, RoundOver | MatchOver | Coaching)
    return str(status) if paused or state.passes or state.feedback else status.main
