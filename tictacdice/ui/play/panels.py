"""The status line, the move list and the chances bar."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.status import Status
from tictacdice.ui.play.titles import percent
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_card, draw_panel
from tictacdice.ui.widgets.text import CENTRE, LEFT, RIGHT, draw_text, text_width, wrapped_height


class StatusLine(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.status = Status("")
        self.align = CENTRE
        self.sizes = (18.0, 14.0)

    def present(self, status: Status) -> None:
        self.status = status
        self.setText(str(status))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        texts = (self.status.main, self.status.detail)
        shrink = 1.0
        while True:
            sizes = [size * shrink for size in self.sizes]
            heights = [wrapped_height(text, size, int(box.width())) for text, size in zip(texts, sizes, strict=True)]
            if sum(heights) <= box.height() or look.line(sizes[1]) < 10:
                break
            shrink *= 0.93
        block = centred(box, box.width(), min(box.height(), sum(heights) + 2))
        if self.align == LEFT:
            # Beside a die it reads on from the title above it.
            block.moveTop(box.top())
        inks = (look.colours.text, look.colours.dim)
        for text, size, ink, part in zip(texts, sizes, inks, rows(block, [Share(h) for h in heights]), strict=True):
            draw_text(painter, part, text, look.line(size), ink, self.align, wrap=True)


class MoveList(Picture):
    """The newest turn is at the top. The wheel, a drag or the arrow keys scroll back."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._words: Words | None = None
        self._skipped = 0.0
        self._dragged_from = 0.0

    def present(self, words: Words) -> None:
        if self._words is None or words.match.record is not self._words.match.record:
            self._words, self._skipped = words, 0
            self._scroll(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._scroll(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll(-event.angleDelta().y() / 120)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged_from = event.position().y()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._scroll((self._dragged_from - event.position().y()) / look.line(26))
        self._dragged_from = event.position().y()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, lines = look.colours, self._lines()
        draw_card(painter, box)
        inner = inset(box, look.px(18), look.px(10))
        if not self._words or not lines:
            draw_text(painter, inner, tr("Moves will be listed here."), look.line(14), colours.dim)
            return
        names = [self._words.name(player) for player in (0, 1)]
        name_width = min(inner.width() * 0.3, max(text_width(name, 14, bold=True) for name in names) + 2)
        for index, ((player, text), row) in enumerate(zip(lines, rows(inner, [REST] * self._room()), strict=False)):
            left, right = columns(row, [name_width, REST], look.px(12))
            draw_text(
                painter,
                left,
                names[player],
                look.line(14),
                colours.players[player],
                LEFT,
                bold=True,
                elide=True,
            )
            newest = index == 0 and round(self._skipped) == 0
            draw_text(painter, right, text, look.line(14), colours.text if newest else colours.dim, LEFT)
        if (count := len(self._words.match.turns)) > len(lines):
            top = inner.top() + inner.height() * round(self._skipped) / count
            thumb = QRectF(box.right() - look.px(9), top, look.px(3), inner.height() * len(lines) / count)
            draw_panel(painter, thumb, look.px(1.5), colours.line)

    def _room(self) -> int:
        return max(1, int((self.height() - look.px(20)) // look.line(25)))

    def _lines(self) -> list[tuple[int, str]]:
        if self._words is None:
            return []
        turns = self._words.match.turns[::-1][round(self._skipped) :][: self._room()]
        return [(turn.player, self._words.log_entry(turn)) for turn in turns]

    def _scroll(self, by: float) -> None:
        if words := self._words:
            self._skipped = max(0, min(self._skipped + by, len(words.match.turns) - self._room()))
            spoken = "; ".join(f"{words.name(player)} {text}" for player, text in self._lines())
            self.setText(tr("Moves, newest first: {moves}").format(moves=spoken or tr("none")))
            self.update()


class ChancesBar(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._chances: float | None = None
        self._labels = ["", ""]

    def present(self, chances: float | None, words: Words) -> None:
        self._chances = chances
        shares = ("…", "…") if chances is None else (percent(chances), percent(1 - chances))
        self._labels = [f"{words.brief_name(player)} {shares[player]}" for player in (0, 1)]
        self.setText(tr("Chances: {first}, {second}").format(first=self._labels[0], second=self._labels[1]))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        widths = [min(box.width() * 0.4, text_width(label[:-3] + "100%", 13, bold=True)) for label in self._labels]
        left, middle, right = columns(box, [widths[0], REST, widths[1]], look.px(8))
        for player, (part, align) in enumerate(((left, LEFT), (right, RIGHT))):
            draw_text(painter, part, self._labels[player], look.line(13), colours.players[player], align, bold=True)
        track = centred(middle, middle.width(), look.px(8))
        if self._chances is None:
            draw_panel(painter, track, look.px(4), colours.tray)
            return
        for player, part in enumerate(columns(track, [Share(self._chances), Share(1 - self._chances)], look.px(3))):
            if part.width() >= 1:
                draw_panel(painter, part, look.px(4), colours.players[player], colours.players[player])
