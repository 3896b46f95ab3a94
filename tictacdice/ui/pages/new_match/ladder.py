"""The computer's players, from the weakest up, with the stars won from each."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import ladder
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.standing import MOST_STARS
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import RIGHT_ROLE
from tictacdice.ui.widgets.boxes import REST, centred, inset, rows, whole
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.segments import Segment, Segments
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.stars import draw_stars
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.words.titles import opponent_face, opponent_note, opponent_title

_CLIMB = 84
"""How much higher the last one stands than the first."""


def _level_mark() -> str:
    return tr("About your strength", "of an opponent who plays about as well as the player")


class Rung(Segment):
    stars = 0
    is_level = False

    def present(self, wins: int, *, is_level: bool) -> None:
        self.stars, self.is_level = min(wins, MOST_STARS), is_level
        parts = opponent_note(self.value), tr("%n star(s) won.", "", self.stars), _level_mark() * is_level
        self.setAccessibleDescription(" ".join(parts).strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(look.target), round(look.line(92 if look.compact else 136 + _CLIMB)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius, rungs = look.colours, look.px(12), ladder()
        climb = 0 if look.compact else look.line(_CLIMB)
        below = climb * rungs.index(self.value) / (len(rungs) - 1)
        tile = box.adjusted(1, climb - below + 1, -1, -below - 1)
        if self.isChecked():
            draw_panel(painter, tile, radius, colours.tints[0], colours.players[0], 2)
        elif self.underMouse():
            draw_panel(painter, tile, radius, colours.cell)
        face, name, stars = rows(inset(tile, 3, look.px(4 if look.compact else 10)), [REST, *[look.line(19)] * 2], 1)
        face = centred(face, min(face.width(), face.height()) - look.px(4))
        draw_portrait(painter, face, opponent_face(self.value), Mood.PLEASED if self.isChecked() else Mood.CALM)
        if self.is_level:
            draw_panel(painter, inset(face, -look.px(2)), face.width(), None, colours.right, look.px(4))
        draw_text(painter, name, self.label, look.line(14), colours.right if self.is_level else colours.text, bold=True)
        draw_stars(painter, stars, self.stars, MOST_STARS)
        if self.hasFocus():
            draw_focus(painter, tile, radius)


class Ladder(Segments):
    def __init__(self, parent: QWidget) -> None:
        self.rungs: dict[str, Rung] = {}
        super().__init__(parent, tr("Opponent"), [(kind, opponent_title(kind)) for kind in ladder()])

    def make_segment(self, value: str, label: str) -> Segment:
        self.rungs[value] = Rung(self, value, label)
        return self.rungs[value]

    def present(self, wins: dict[str, int], level: str | None) -> None:
        for kind, rung in self.rungs.items():
            rung.present(wins.get(kind, 0), is_level=kind == level)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The faces stand on the card itself."""


class RungNote(QWidget):
    """Who the chosen one is, and which one is about the player's strength."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.description = Label(self, 14, wrap=True)
        self.level = Label(self, 14, bold=True, wrap=True)
        self.level.setForegroundRole(RIGHT_ROLE)
        self.setLayout(row((self.description, 1), self.level, gap=6, margin=13, folds=True))

    def present(self, rungs: Ladder) -> None:
        level = next((kind for kind, rung in rungs.rungs.items() if rung.is_level), None)
        self.description.setText(opponent_note(rungs.value))
        other = tr("About your strength: {name}").format(name=opponent_title(level)) if level else ""
        self.level.say(_level_mark() if level == rungs.value else other)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(painter, whole(self), look.px(12), look.colours.cell)
