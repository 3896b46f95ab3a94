"""Which sound goes with what happens in a match."""

from PySide6.QtCore import QObject

from tictacdice.engine.rules import PASS
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.ui.desktop.sound import Sounds


def sound_for(state: Snapshot) -> str | None:
    if state.event is Event.THROWN and not state.match.real_dice:
        return "roll"
    if state.event is not Event.PLAYED or state.match.turns[-1].move == PASS:
        return None
    if state.ended is None:
        return "mark"
    winner = (state.match.outcome or state.ended).winner
    return "win" if winner is not None and state.match.seating.local[winner] else "lose"


class MatchSounds(QObject):
    def __init__(self, sounds: Sounds, parent: QObject) -> None:
        super().__init__(parent)
        self._sounds = sounds

    def follow(self, state: Snapshot) -> None:
        if name := sound_for(state):
            self._sounds.play(name)
