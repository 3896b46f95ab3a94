"""How well someone plays, picked by the faces of three opponents."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.tiles import Tiles
from tictacdice.ui.words.titles import opponent_face, opponent_title

LEVELS = ("chick", "beginner", "alden")


class LevelTiles(Tiles):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("How well they play"), (64, 44), caption_lines=2)
        titles = (
            tr("Just starting", "how well someone plays"),
            tr("Knows the rules", "how well someone plays"),
            tr("Plays well", "how well someone plays"),
        )
        self.present([(title, opponent_face(level)) for title, level in zip(titles, LEVELS, strict=True)])
        for tile, level in zip(self.tiles, LEVELS, strict=True):
            tile.setAccessibleDescription(tr("Plays like {name}").format(name=opponent_title(level)))
        self.picked.connect(self._pick)

    @property
    def level(self) -> str | None:
        return None if self.chosen is None else LEVELS[self.chosen]

    def show_level(self, level: str | None) -> None:
        self.choose(*(place for place, each in enumerate(LEVELS) if each == level))

    def _pick(self, place: int) -> None:
        self.choose(place)
        self.changed.emit()
