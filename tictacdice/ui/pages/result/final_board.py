"""The board as it stood when the winner last finished a line."""

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.grid import Grid
from tictacdice.ui.boards.scene import scene_of
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import centred, place, whole
from tictacdice.ui.words.game import Words


class FinalBoard(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._grids: dict[str, list[Grid]] = {}
        self.grid: Grid | None = None

    def minimumSizeHint(self) -> QSize:
        return QSize(round(look.px(150)), round(look.px(150)))

    def present(self, words: Words) -> None:
        match, rules = words.match, words.rules
        winner = match.outcome.winner if match.outcome else None
        ends = [(turn, turn.ended) for turn in reversed(match.turns) if turn.ended]
        turn, ended = next((end for end in ends if end[1].winner == winner), ends[0])
        if rules.name not in self._grids:
            self._grids[rules.name] = views_of(rules.name).make_grids(rules, self)
        self.grid = next(grid for grid in self._grids[rules.name] if grid.owner in (None, turn.player))
        for grids in self._grids.values():
            for grid in grids:
                grid.setVisible(grid is self.grid)
        note = tr("Round {round}").format(round=turn.before.round) if rules.rounds > 1 else ""
        self.grid.present(replace(scene_of(turn.before, words), marks=ended.marks, ended=ended, notes=(note, note)))
        self.restyle()

    def restyle(self) -> None:
        if self.grid:
            tallness = 1 if self.grid.owner is None else 1.45
            width = min(self.width(), self.height() / tallness)
            place(self.grid, centred(whole(self), width, width * tallness))
            self.grid.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()
