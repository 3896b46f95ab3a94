"""Faces to pick from, in as many rows as they need."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.faces import Face, Mood, people
from tictacdice.ui.widgets.layouts import tab_after
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.portraits import AnimalFace, draw_portrait
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.text import CENTRE, draw_text, text_width

_GAP = 4
_MOST_STRETCH = 1.4


class Tile(Button):
    def __init__(self, grid: "Tiles") -> None:
        super().__init__(grid)
        self._grid = grid
        self.face: Face = people
        self.badge = ""
        """Its place among several that are picked."""
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = look.px(self._grid.sides[look.compact])
        width = max(side + look.px(24), look.line(66)) if self._grid.caption_lines else side + look.px(8)
        return QSize(round(max(look.target, width)), round(max(look.target, side + self._caption() + look.px(10))))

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
        above, below = rows(inset(box, look.px(4), look.px(5)), [REST, self._caption()])
        square = centred(above, min(above.width(), above.height()))
        mood = Mood.PLEASED if self.isChecked() else Mood.CALM
        draw_portrait(painter, square, self.face, mood, 0 if isinstance(self.face, AnimalFace) else 1)
        if self._grid.caption_lines > 1:
            draw_text(painter, below, self.label, look.line(14), colours.text, bold=True, wrap=True)
        elif self._grid.caption_lines:
            names, size = [tile.label for tile in self._grid.tiles], max(look.line(14), square.width() / 6)
            draw_name(painter, below, self.label, names, size, colours.text, CENTRE)
        if self.badge:
            width = max(look.line(20), text_width(self.badge, 12, bold=True) + look.px(10))
            corner = columns(rows(inset(box, look.px(3)), [look.line(20), REST])[0], [width, REST])[0]
            draw_panel(painter, corner, corner.height() / 2, colours.players[0])
            draw_text(painter, corner, self.badge, look.line(12), colours.on_player, bold=True)
        self.paint_flag(painter, square)
        if self.hasFocus():
            draw_focus(painter, box, radius)

    def _caption(self) -> float:
        lines = self._grid.caption_lines
        return max(look.line(5 + 16 * lines), look.px(self._grid.sides[look.compact]) / 4) if lines else 0


class Tiles(QWidget):
    """One stop for Tab. The arrows move about in it, and so does a name's first letter."""

    picked = Signal(int)
    is_centred = False
    takes_several = False

    def __init__(self, parent: QWidget, name: str, sides: tuple[float, float], *, caption_lines: int = 1) -> None:
        """`sides` is the size of a face in a wide window, and in a compact one."""
        super().__init__(parent)
        self.setAccessibleName(name)
        self.tiles: list[Tile] = []
        self.sides, self.caption_lines, self._across = sides, caption_lines, 1
        self._grid = QGridLayout(self)
        self._grid.setSpacing(_GAP)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    @property
    def chosen(self) -> int | None:
        return next((place for place, tile in enumerate(self.tiles) if tile.isChecked()), None)

    def make_tile(self, place: int) -> Tile:
        return Tile(self)

    def present(self, options: Sequence[tuple[str, Face]], *chosen: int) -> None:
        if len(options) != len(self.tiles):
            self._make_tiles(len(options))
        for tile, (label, face) in zip(self.tiles, options, strict=True):
            tile.set_label(label)
            tile.face = face
        self.choose(*chosen)
        self.restyle()
        self.update()

    def choose(self, *chosen: int) -> None:
        stop = chosen[0] if chosen else 0
        for tile in self.tiles:
            # Among exclusive buttons, Qt lets none be unchecked.
            tile.setAutoExclusive(False)
        for place, tile in enumerate(self.tiles):
            tile.setChecked(place in chosen)
            tile.setAutoExclusive(not self.takes_several)
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if place == stop else Qt.FocusPolicy.NoFocus)

    def restyle(self) -> None:
        while self._grid.takeAt(0):
            pass
        if not self.tiles:
            return
        count, width = len(self.tiles), self.tiles[0].sizeHint().width() + _GAP
        lines = -(-count // max(1, (self.width() + _GAP) // width))
        self._across = -(-count // lines)
        spare = max(0, round(self.width() - self._across * width * _MOST_STRETCH))
        before = spare // 2 if self.is_centred else spare if look.mirrored else 0
        self._grid.setContentsMargins(before, 0, spare - before, 0)
        for column in range(max(self._across, self._grid.columnCount())):
            self._grid.setColumnStretch(column, int(column < self._across))
        for place, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(place, self._across))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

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

    def _make_tiles(self, count: int) -> None:
        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        self.tiles = [self.make_tile(place) for place in range(count)]
        tab_after(self, *self.tiles)
        for tile in self.tiles:
            tile.clicked.connect(self._report)
            tile.show()

    def _report(self) -> None:
        self.picked.emit(next(place for place, tile in enumerate(self.tiles) if tile is self.sender()))
