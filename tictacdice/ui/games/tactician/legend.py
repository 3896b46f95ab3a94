"""The key to the die's faces."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.engine.rules import Position
from tictacdice.ui.games.tactician.action_picture import ActionPicture, picture_of
from tictacdice.ui.games.tactician.words import action_title
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.shapes import draw_card, draw_die, draw_ground, draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import either_of


class Legend(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._action: Action | None = None
        self._mover = 0
        self._faces = {action: tuple(face for face in ACTIONS if ACTIONS[face] is action) for action in Action}
        self._titles: dict[Action, str] = {}
        self._pictures: dict[Action, ActionPicture] = {}

    def speak_to(self, words: Words, mover: int) -> None:
        """Between two people nobody is "you", so it names the marker that the mover's roll would remove."""
        self._titles = {
            action: words.roll_title(Position(mover=mover), faces[:1])
            if words.seating.you is None
            else action_title(action)
            for action, faces in self._faces.items()
        }
        # The pictures are of the markers of whoever the titles speak to.
        side = mover if words.seating.you is None else words.seating.you
        pictures = {action: picture_of(action, side, words.match.record.markers) for action in Action}
        if pictures != self._pictures:
            self._pictures = pictures
            self.update()
        self.setText(". ".join(f"{either_of(self._faces[a])}: {title}" for a, title in self._titles.items()))

    def present(self, action: Action | None, mover: int) -> None:
        if action is not self._action or (action and mover != self._mover):
            for changed in filter(None, (self._action, action)):
                self.update(self._rows()[changed].toAlignedRect())
            self._action, self._mover = action, mover

    def _rows(self) -> dict[Action, QRectF]:
        return dict(zip(Action, rows(inset(whole(self), look.px(10)), [REST] * len(Action)), strict=True))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_card(painter, box)
        for action, row in self._rows().items():
            lit_for = self._mover if action is self._action else None
            facts = self._faces[action], self._pictures[action], self._titles[action], lit_for
            pixmap_cache.draw(painter, row, partial(_draw_row, *facts), Legend, facts)


def _draw_row(
    faces: tuple[int, ...], picture: ActionPicture, title: str, lit_for: int | None, painter: QPainter, row: QRectF
) -> None:
    colours, lit = look.colours, lit_for is not None
    draw_ground(painter, row, colours.card)
    if lit_for is not None:
        draw_panel(painter, row, look.px(9), colours.tints[lit_for])
    side = min(look.px(22), row.height() * 0.75)
    tile = min(look.px(30), row.height() * 0.92)
    *places, tiles, text = columns(
        inset(row, look.px(12), 0), [side, side, side, 2 * tile + side / 2, REST], look.px(6)
    )
    picture.paint_tiles(painter, centred(tiles, tile * picture.count, tile))
    for face, place in zip(faces, places, strict=False):
        draw_die(painter, place.center(), side, face)
    ink = colours.text if lit else colours.dim
    draw_text(painter, text, title, look.line(14), ink, LEFT, bold=lit)
