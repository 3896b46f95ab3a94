"""The play page of Tic Tactician: a shared board, with a key to the die."""

from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.tactician import ACTIONS
from tictacdice.engine.rules import Rules
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.boards.views import GameViews, Titles
from tictacdice.ui.games.tactician.legend import Legend
from tictacdice.ui.play.board_page import BoardPage
from tictacdice.ui.play.page import PlayModels
from tictacdice.ui.words.game import Words


class TacticianPage(BoardPage):
    legend: Legend

    def __init__(self, models: PlayModels, rules: Rules, views: GameViews, titles: Titles, parent: QWidget) -> None:
        super().__init__(models, rules, views, titles, parent)
        self.legend = Legend(self)
        self.legend.lower()

    def present_own(self, state: Snapshot, words: Words, scene: Scene, milliseconds: int) -> None:
        super().present_own(state, words, scene, milliseconds)
        action = ACTIONS[state.roll[0]] if (state.rolled and not state.busy) or state.passes else None
        mover = state.passes[-1].player if state.passes else scene.mover
        self.legend.speak_to(words, mover)
        self.legend.present(action, mover)
