"""The players' cards, the card under the die, and the key to the die's faces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.tactician.words import action_title
from tictacdice.ui.play.grid import Scene
from tictacdice.ui.play.titles import listed
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_card, draw_die, draw_mark, draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text


class PlayerCard(Picture):
    def __init__(self, parent: QWidget, player: int) -> None:
        super().__init__(parent)
        self._player = player
        self._scene = Scene()

    def present(self, scene: Scene) -> None:
        self._scene = scene
        text = tr("{name}, playing {marker}")
        if scene.in_front == self._player:
            text = tr("{name}, playing {marker}, has won") if scene.ended else tr("{name}, playing {marker}, to move")
        self.setText(text.format(name=scene.names[self._player], marker=scene.markers[self._player]))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        scene, player = self._scene, self._player
        accent = look.colours.players[player]
        draw_card(painter, box, accent if scene.in_front == player else None)
        side = min(box.height() * 0.36, look.px(22))
        mark, name = columns(inset(box, side * 0.9, 0), [side, REST], side * 0.7)
        draw_mark(painter, centred(mark, side), scene.markers[player], accent)
        size = look.line(16 if look.narrow else 19)
        draw_text(painter, name, scene.names[player], size, accent, LEFT, bold=True, elide=True)


class Table(Picture):
    """Beside the die it says what the roll means, or who has won."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title_box = QRectF()
        self._winner: int | None = None

    def present(self, title: str, winner: int | None) -> None:
        self._winner = winner
        self.setText(title)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        if self._winner is None:
            ink = colours.text
            draw_panel(painter, box, look.radius, colours.tray, colours.line)
        else:
            ink = colours.players[self._winner]
            draw_panel(painter, box, look.radius, colours.tints[self._winner], ink, 2)
        size = look.line(18 if look.narrow else 25)
        draw_text(painter, self.title_box, self.text(), size, ink, LEFT, bold=True, wrap=look.narrow)


class Legend(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._action: Action | None = None
        self._mover = 0
        self._faces = {action: [face for face in ACTIONS if ACTIONS[face] is action] for action in Action}
        self._titles: dict[Action, str] = {}

    def speak_to(self, words: Words) -> None:
        self._titles = {action: action_title(action, to_you=words.is_you(0)) for action in Action}
        self.setText(". ".join(f"{listed(self._faces[a], either=True)}: {title}" for a, title in self._titles.items()))

    def present(self, action: Action | None, mover: int) -> None:
        if action is not self._action or (action and mover != self._mover):
            for changed in filter(None, (self._action, action)):
                self.update(self._rows()[changed].toAlignedRect())
            self._action, self._mover = action, mover

    def _rows(self) -> dict[Action, QRectF]:
        return dict(zip(Action, rows(inset(whole(self), look.px(10)), [REST] * len(Action)), strict=True))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        draw_card(painter, box)
        for action, row in self._rows().items():
            current = action is self._action
            if current:
                draw_panel(painter, row, look.px(9), colours.tints[self._mover])
            side = min(look.px(22), row.height() * 0.75)
            *places, text = columns(inset(row, look.px(12), 0), [side, side, side, 1, REST], look.px(6))
            for face, place in zip(self._faces[action], places, strict=False):
                draw_die(painter, place.center(), side, face)
            ink = colours.text if current else colours.dim
            draw_text(
                painter,
                text.adjusted(look.px(8), 0, 0, 0),
                self._titles[action],
                look.line(14),
                ink,
                LEFT,
                bold=current,
            )
