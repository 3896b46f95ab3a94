"""Pictures to pick from, in as many rows as they need."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, inset, rows
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.text import draw_text


class Tile(Button):
    def __init__(self, parent: QWidget, label: str, face: Face, *, captioned: bool) -> None:
        super().__init__(parent, label)
        self._face, self._captioned = face, captioned
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def sizeHint(self) -> QSize:
        side = look.px(62 if look.compact else 84) if self._captioned else max(look.target, look.px(56))
        caption = look.line(22) if self._captioned else 0
        return QSize(round(side + look.px(30 if self._captioned else 12)), round(side + caption + look.px(14)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def nextCheckState(self) -> None:
        """The grid decides which is chosen."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(14)
        if self.isChecked():
            draw_panel(painter, box, radius, colours.tints[0], colours.players[0], 2)
        elif self.underMouse():
            draw_panel(painter, box, radius, colours.cell)
        above, below = rows(inset(box, look.px(6)), [REST, look.line(22) if self._captioned else 0])
        square = centred(above, min(above.width(), above.height()))
        draw_portrait(painter, square, self._face, Mood.PLEASED if self.isChecked() else Mood.CALM, 0)
        if self._captioned:
            draw_text(painter, below, self.label, look.line(14), colours.text, bold=True, elide=True)
        self.paint_flag(painter, square)
        if self.hasFocus():
            draw_focus(painter, box, radius)


class Tiles(QWidget):
    """One stop for Tab. The arrows move about in it, and so does a name's first letter."""

    picked = Signal(int)

    def __init__(self, parent: QWidget, name: str, *, captioned: bool) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.tiles: list[Tile] = []
        self._captioned, self._across = captioned, 1
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    @property
    def chosen(self) -> int:
        return next(place for place, tile in enumerate(self.tiles) if tile.isChecked())

    def present(self, options: Sequence[tuple[str, Face]], chosen: int) -> None:
        for tile in self.tiles:
            tile.setAutoExclusive(False)
            tile.hide()
            tile.deleteLater()
        self.tiles = [Tile(self, label, face, captioned=self._captioned) for label, face in options]
        for tile in self.tiles:
            tile.clicked.connect(self._report)
            tile.show()
        self.choose(chosen)
        self.restyle()

    def choose(self, chosen: int) -> None:
        for place, tile in enumerate(self.tiles):
            tile.setChecked(place == chosen)
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if place == chosen else Qt.FocusPolicy.NoFocus)

    def restyle(self) -> None:
        while self._grid.takeAt(0):
            pass
        fitting = self.width() // (self.tiles[0].sizeHint().width() + 4) if self.tiles else 1
        self._across = max(1, fitting if self._captioned else next(n for n in (6, 4, 3, 0) if n <= fitting))
        for column in range(max(self._across, self._grid.columnCount())):
            self._grid.setColumnStretch(column, int(column < self._across))
        for place, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(place, self._across))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = next((place for place, tile in enumerate(self.tiles) if tile.hasFocus()), 0)
        right = -1 if self.isRightToLeft() else 1
        steps = {Qt.Key.Key_Right: right, Qt.Key.Key_Left: -right}
        step = (steps | {Qt.Key.Key_Down: self._across, Qt.Key.Key_Up: -self._across}).get(Qt.Key(event.key()))
        if step:
            there = self.tiles[min(max(here + step, 0), len(self.tiles) - 1)]
        elif (letter := event.text().casefold()).isalpha():
            onwards = self.tiles[here + 1 :] + self.tiles[:here]
            there = next((tile for tile in onwards if tile.label.casefold().startswith(letter)), self.tiles[here])
        else:
            event.ignore()
            return
        there.setFocus(Qt.FocusReason.TabFocusReason)

    def _report(self) -> None:
        self.picked.emit(next(place for place, tile in enumerate(self.tiles) if tile is self.sender()))
