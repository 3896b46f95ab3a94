"""What a match has earned: a star, a feat, a word of praise."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.standing import MOST_STARS
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, whole
from tictacdice.ui.widgets.label import Label, Picture
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.shapes import draw_panel, smooth_painter
from tictacdice.ui.widgets.stars import draw_stars
from tictacdice.ui.widgets.text import CENTRE, LEFT, draw_text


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
        stars, text = columns(box, [min(box.height() * MOST_STARS, box.width() * 0.4), REST], look.px(8))
        draw_stars(painter, stars, self.stars, MOST_STARS)
        draw_text(painter, text, self.text(), look.line(16), look.colours.text, LEFT, bold=True, wrap=True)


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
