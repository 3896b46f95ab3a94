"""Tells a screen reader what happens in a match, each thing once."""

from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import PASS, Position
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Adding, Coaching, Event, Snapshot, Waiting
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.words.friends import connection_text
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.status import Status


class Narrator:
    def __init__(self, page: QWidget) -> None:
        self._page = page
        self._threats: set[object] = set()
        self._asides: set[str] = set()
        self._turns, self._detail = 0, ""
        self._rolled_at: Position | None = None
        """Where a person here was last told a roll."""

    def tell(self, state: Snapshot, status: Status, words: Words, asides: list[str], *, threats: bool) -> None:
        """`asides` are what else is on the page, such as a tip or a remark."""
        position = state.match.position
        standing = {
            (player, key): sentence
            for player in ((0, 1) if threats and not state.ended else ())
            for key, sentence in words.threats(position, player).items()
        }
        known = set() if state.event is Event.OPENED else self._threats
        fresh = [sentence for key, sentence in standing.items() if key not in known]
        self._threats = set(standing)
        # Whether a friend is there is one of the asides, and is said only when it changes.
        status = Status(status.main, status.detail.removesuffix(connection_text(state, words)).strip())
        unheard = status if state.event is Event.OPENED else self._unheard(state, status, words, asides)
        news = _announcement_of(state, unheard, words, self._rolled_at)
        if news:
            self._turns = len(state.match.turns)
            self._detail = status.detail if status.detail in (self._detail, *asides) or status.detail in news else ""
        self._rolled_at = position if state.choosing and (news or self._rolled_at) else None
        announce(self._page, " ".join(filter(None, [news, *fresh, *self._new(asides)])), aloud="")

    def add(self, asides: list[str]) -> None:
        announce(self._page, " ".join(self._new(asides)), aloud="")

    def _unheard(self, state: Snapshot, status: Status, words: Words, asides: list[str]) -> Status:
        """A pass, a hint or a decided match stays in the status line for a while, but is said only as it arrives."""
        main = status.main
        if state.passes and main.endswith(words.pass_reason(state.passes[-1])):
            main = " ".join(words.pass_reason(turn) for turn in state.match.turns[self._turns :] if turn.move == PASS)
        return Status(main, "" if main and status.detail in (self._detail, *asides) else status.detail)

    def _new(self, asides: list[str]) -> list[str]:
        fresh = [aside for aside in asides if aside and aside not in self._asides]
        self._asides = set(asides)
        return fresh


def _announcement_of(state: Snapshot, status: Status, words: Words, rolled_at: Position | None) -> str:
    """What a screen reader says for this snapshot. It tells of what the eye gets from the board."""
    turn, position = state.match.turns[-1] if state.match.turns else None, state.match.position
    silent = state.event in (Event.THROWN, Event.NOTHING, Event.HEARD, Event.CONCLUDED)
    if silent or (state.watching and state.rolled):
        return ""
    # What hangs on a round is said as it begins, and not again at every turn.
    said = status.main if status.detail == words.stakes(position) and any(position.marks) else str(status)
    if state.event is Event.PLAYED and turn and turn.move != PASS:
        waiting = isinstance(state.phase, Waiting | Coaching)
        played = words.played(turn.before, turn.roll, turn.move)
        if turn.before == rolled_at:
            forms = tr("You played {cells}."), tr("{name} played {cells}.")
            played = words.about(turn.player, *forms, cells=words.cells(turn.move))
        return f"{played} {'' if waiting else said}".strip()
    if state.rolled and state.event in (Event.SETTLED, Event.REWOUND, Event.OPENED):
        if isinstance(state.phase, Adding):
            return (
                f"{tr('The dice show {first} and {second}.').format(first=state.roll[0], second=state.roll[1])} {said}"
            )
        return f"{words.rolled(position.mover, state.roll)} {said}"
    return said
