"""Which sounds go with what happens in a match. The dice make their own."""

from tictacdice.engine.rules import PASS
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.ui.desktop.sound import Sound


def sounds_for(state: Snapshot) -> list[Sound]:
    if state.event is Event.SELECTED and state.choosing:
        return [Sound.PICK]
    if state.event is not Event.PLAYED:
        return []
    if state.match.turns[-1].move == PASS:
        return [Sound.PASS]
    # A marker is put down or picked up, and a number is crossed out.
    move = Sound.PICK if state.match.rules.shared_board else Sound.CROSS
    if state.ended is None:
        return [move]
    winner = (state.match.outcome or state.ended).winner
    return [move, Sound.WIN if winner is not None and state.match.seating.local[winner] else Sound.LOSE]
