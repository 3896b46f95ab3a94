"""The tutorial's own widgets."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.roll_picture import RollPicture
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.prizes import draw_medal
from tictacdice.ui.widgets.shapes import draw_card, draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text, text_width
from tictacdice.ui.words.characters import Character


class StepDots(Picture):
    """The page's title, and a dot for each step."""

    _step = _steps = 0

    def present(self, step: int, steps: int) -> None:
        self._step, self._steps = step, steps
        self.setText(tr("Step {number} of {count}").format(number=step + 1, count=steps))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, title, size, side = look.colours, tr("How to play"), 15 if look.compact else 22, look.px(10)
        room = min(text_width(title, size, bold=True) + look.px(10), box.width() - side * 1.6 * self._steps)
        heading, *dots = columns(box, [room, *[side] * self._steps], side * 0.6)
        draw_text(painter, heading, title, look.line(size), colours.text, LEFT, bold=True)
        for step, dot in enumerate(dots):
            reached = colours.players[0] if step <= self._step else None
            draw_panel(painter, centred(dot, side), side / 2, reached, reached or colours.dim)


class Teacher(Picture):
    """A face, and the one sentence that it says."""

    def __init__(self, parent: QWidget, face: Face) -> None:
        super().__init__(parent)
        self._face = face

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_card(painter, box)
        margin, side = (look.px(8), look.px(48)) if look.compact else (look.px(18), look.px(68))
        portrait, text = columns(inset(box, margin, margin / 2), [side, REST], margin)
        draw_portrait(painter, portrait, self._face, Mood.PLEASED)
        size = look.line(16 if look.compact else 22)
        draw_text(painter, text, self.text(), size, look.colours.text, LEFT, wrap=True)


class PracticeTray(Picture):
    """What the dice lie on. It says that they are not real rolls."""

    caption = ""
    caption_box = QRectF()
    roll_picture: RollPicture | None = None

    def present(self, caption: str, picture: RollPicture | None) -> None:
        self.caption, self.roll_picture = caption, picture
        self.update()
        self.setText(". ".join(filter(None, [tr("Practice dice"), caption])))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        draw_panel(painter, box, look.radius, colours.tray)
        room = self.caption_box.translated(-self.pos().toPointF())
        if self.roll_picture:
            total = self.roll_picture.paint(painter, inset(room, 0, look.px(4)), captioned=bool(self.caption))
            draw_text(painter, total, self.caption, look.line(28 if look.compact else 42), colours.text, bold=True)
        else:
            draw_text(painter, room, tr("Practice dice"), look.line(14), colours.dim, wrap=True)


class PenaltyCard(Picture):
    """The two faces, each over its penalty. The loser's counts up as the numbers land."""

    def __init__(self, parent: QWidget, faces: tuple[Face, Face]) -> None:
        super().__init__(parent)
        self.faces = faces
        self._penalty = self._to_come = 0

    def present(self, sum_up: str, penalty: int) -> None:
        self._penalty = penalty
        self.setText(sum_up)

    def hold_back(self, side: int, to_come: int) -> None:
        if to_come != self._to_come:
            self._to_come = to_come
            self.update()

    def landing_place(self) -> QPointF:
        return self._boxes()[0][1][1].center() + self.pos().toPointF()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, (sides, line) = look.colours, self._boxes()
        draw_panel(painter, box, look.radius, colours.tray)
        for side, (portrait, number) in enumerate(sides):
            square = centred(portrait, min(portrait.width(), portrait.height()))
            draw_portrait(painter, square, self.faces[side], Mood.WORRIED if side else Mood.PLEASED, side)
            penalty = str(self._penalty - self._to_come if side else 0)
            draw_text(painter, number, penalty, look.line(28 if look.compact else 48), colours.players[side], bold=True)
            if not side:
                badge = centred(square, square.width() * 0.62).translated(square.width() * 0.4, square.width() * 0.2)
                draw_medal(painter, badge)
        size = look.line(15 if look.compact else 26)
        draw_text(painter, line, "" if self._to_come else self.text(), size, colours.text, bold=True)

    def _boxes(self) -> tuple[list[list[QRectF]], QRectF]:
        """For each side the places of its face and its penalty, and then that of the sum."""
        inner = inset(whole(self), look.px(8 if look.compact else 24), look.px(4))
        inner = centred(inner, inner.width(), min(inner.height(), look.px(250)))
        both, line = rows(inner, [REST, look.line(20 if look.compact else 50)])
        halves = columns(both, [REST, REST], look.gap)
        return [
            columns(half, [REST, REST]) if look.compact else rows(half, [Share(1.6), REST]) for half in halves
        ], line


class OpponentButton(Button):
    def __init__(self, parent: QWidget, kind: str, character: Character, strength: str) -> None:
        super().__init__(parent, character.name)
        self.kind, self._face, self._strength = kind, character.face, strength
        self.setAccessibleName(f"{character.name}, {strength}")

    def paint_label(self, painter: QPainter, box: QRectF, ink: str, note: str) -> None:
        face, name, strength = rows(inset(box, 0, look.px(8)), [REST, look.line(30), look.line(20)])
        draw_portrait(painter, inset(face, look.px(4)), self._face, Mood.PLEASED if self.underMouse() else Mood.CALM)
        draw_text(painter, name, self.label, look.line(16 if look.compact else 20), ink, bold=True)
        draw_text(painter, strength, self._strength, look.line(14), note)
