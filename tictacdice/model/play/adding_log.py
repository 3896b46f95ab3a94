"""Keeps how each roll of "I add up myself" was answered, for whichever player rolled it."""

from datetime import datetime

from PySide6.QtCore import QObject

from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.storage.archive import Archive


class AddingLog(QObject):
    def __init__(self, model: MatchModel, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._archive = model, archive
        model.total_given.connect(self._keep)

    def _keep(self, number: int) -> None:
        """Only the first try at a roll counts, even if Undo or a restart makes it come up again."""
        from tictacdice.model.storage.progress import AddingAnswer

        entry = self._model.entry
        turn, total = len(entry.match.turns), sum(entry.shown_roll)
        player = entry.player_at(entry.match.position.mover, self._archive.player)
        if player is not None:
            answer = AddingAnswer(entry.uid, turn, datetime.now().astimezone(), total, number == total)
            self._archive.of_player(player).keep_answers(answer)
