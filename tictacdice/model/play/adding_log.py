"""Keeps how each roll of "I add up myself" was answered, for whichever player rolled it."""

from datetime import datetime

from PySide6.QtCore import QObject

from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.storage.archive import Archive


class AddingLog(QObject):
    def __init__(self, model: MatchModel, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._archive = model, archive
        self._answered: set[object] = set()
        model.total_given.connect(self._keep)

    def _keep(self, number: int) -> None:
        """Only the first try at a roll counts, even if Undo or another page makes it come up again."""
        from tictacdice.model.storage.progress import AddingAnswer

        entry = self._model.entry
        turn, total = (entry.uid, len(entry.match.turns), entry.shown_roll), sum(entry.shown_roll)
        player = entry.player_at(entry.match.position.mover, self._archive.player)
        if player is not None and turn not in self._answered:
            self._answered.add(turn)
            # With its fraction of a second, since the time is what tells two answers apart in a backup.
            answer = AddingAnswer(datetime.now().astimezone(), total, number == total)
            self._archive.of_player(player).keep_answers(answer)
