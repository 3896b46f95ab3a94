"""What a match has earned: a star, a hat, a feat, a word of praise."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.standing import MOST_STARS
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.hats import HATS, draw_hat
from tictacdice.ui.widgets.label import Label, Picture
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.portraits import swaying
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel, smooth_painter
from tictacdice.ui.widgets.stars import GOLD, draw_stars
from tictacdice.ui.widgets.text import CENTRE, LEFT, draw_text, text_width
from tictacdice.ui.words.avatars import hat_titles


class NewStar(Picture):
    least = (200, 36)
    stars = 0

    def present(self, stars: int, opponent: str) -> None:
        """Hidden for no star."""
        forms = "", tr("A first star from {name}"), tr("A second star from {name}"), tr("All three stars from {name}")
        self.stars = stars
        self.setText(forms[stars].format(name=opponent))
        self.setVisible(bool(stars))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        widths = [min(box.height() * MOST_STARS, box.width() * 0.36), text_width(self.text(), 16, bold=True) + 4]
        whole_width = min(box.width(), sum(widths) + look.px(8))
        stars, text = columns(centred(box, whole_width, box.height()), [widths[0], REST], look.px(8))
        draw_stars(painter, stars, self.stars, MOST_STARS)
        draw_text(painter, text, self.text(), look.line(16), look.colours.text, LEFT, bold=True, wrap=True)


class NewHat(Button):
    """The hat that has just been won. A click puts it on, or takes it off."""

    hat: str | None = None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.arrival = Motion(self, self.update)

    def present(self, hat: str | None, *, worn: bool) -> None:
        self.hat = hat if hat in HATS else None
        self.set_label(tr("A new hat: {hat}!").format(hat=hat_titles()[self.hat]) if self.hat else "")
        self.setChecked(worn)
        self.setVisible(self.hat is not None)

    def sizeHint(self) -> QSize:
        return QSize(round(look.target), round(max(look.target, look.line(44 if look.low else 64))))

    minimumSizeHint = sizeHint

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(12)
        draw_panel(painter, box, radius, colours.gold, GOLD, 3 if self.underMouse() else 1.5)
        inner, room = inset(box, look.px(8), look.px(4)), box.height() * 1.2
        width = min(inner.width(), room + text_width(self.label, 17, bold=True) + look.px(14))
        spot, text = columns(centred(inner, width, inner.height()), [room, REST], look.px(8))
        if self.hat:
            draw_panel(painter, spot, look.px(8), colours.tints[0])
            with swaying(painter, spot, self.arrival.progress):
                draw_hat(painter, inset(spot, 2), self.hat)
        lines = centred(text, text.width(), min(text.height(), look.line(56 if look.narrow else 44)))
        title, note = rows(lines, [REST, look.line(17)])
        draw_text(painter, title, self.label, look.line(17), colours.text, LEFT, bold=True, wrap=True)
        state = tr("You are wearing it.") if self.isChecked() else tr("Pick it to wear it.")
        draw_text(painter, note, state, look.line(13), colours.text, LEFT)
        if self.hasFocus():
            draw_focus(painter, box, radius)


class Ribbon(QWidget):
    """A sentence on a tinted ground. It is hidden while it has none."""

    def __init__(self, parent: QWidget, *, golden: bool = False) -> None:
        super().__init__(parent)
        self._golden = golden
        self._label = Label(self, 14 if golden else 15, bold=golden, wrap=True, align=CENTRE)
        self.setLayout(column(self._label, margin=10))

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str) -> None:
        self._label.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(
                painter, whole(self), look.px(12), look.colours.gold if self._golden else look.colours.right_tint
            )
