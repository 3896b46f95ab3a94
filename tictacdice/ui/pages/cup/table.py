"""The table of a cup, as large as the window allows. Each entrant and each square can be pressed."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from tictacdice.engine.cup import WIN, Cup, Fixture, RoundRobin
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.cup.words import fixture_text, name_in, result_sentence
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Card, Picture
from tictacdice.ui.widgets.layouts import restyle_parts, tab_after
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.text import CENTRE, draw_text

_TALLEST_ROW = 88
_ON_ONE_NARROW_LINE = 3


class _Part(Button):
    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent, label)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(round(look.target), round(look.target))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def restyle(self) -> None:
        self.setMaximumHeight(round(max(look.target, look.px(48 if look.narrow else _TALLEST_ROW))))


class EntrantButton(_Part):
    def __init__(self, parent: QWidget, cup: Cup, stage: RoundRobin, place: int, face: Face) -> None:
        self._names = [name_in(cup, each) for each in range(len(cup.entrants))]
        self.place, self._face = place, face
        self._points = stage.points(place) if place in stage.entrants else None
        name = self._names[place]
        standing = tr("{name}: %n point(s).", "", self._points or 0)
        super().__init__(
            parent, (tr("{name} has dropped out.") if self._points is None else standing).format(name=name)
        )
        self._in_front = place in (stage.waiting[0].sides if stage.waiting else stage.leaders)
        self._is_champion = place in cup.champions

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, high, radius = look.colours, box.height(), look.px(10)
        if self._in_front or self.underMouse():
            fill = colours.gold if self._is_champion else colours.tints[0] if self._in_front else colours.cell
            draw_panel(painter, box, radius, fill)
        size, is_out = max(look.line(15), min(high * 0.46, box.width() / 8)), self._points is None
        face, name, points = columns(box, [min(high, box.width() / 4), REST, size * (5 if is_out else 1.9)])
        painter.setOpacity(0.4 if is_out else 1)
        mood = Mood.PLEASED if self._in_front else Mood.CALM
        draw_portrait(painter, centred(face, face.width() * 0.9), self._face, mood, 0)
        painter.setOpacity(1)
        ink = colours.dim if is_out else colours.text
        draw_name(painter, inset(name, size * 0.25, 0), self._names[self.place], self._names, size, ink)
        if is_out:
            draw_text(painter, points, tr("dropped out", "of a cup"), size * 0.6, ink, wrap=True)
        else:
            draw_text(painter, points, str(self._points), size * 1.25, ink, bold=True)
        if self.hasFocus():
            draw_focus(painter, box, radius)


class Square(_Part):
    def __init__(self, parent: QWidget, cup: Cup, stage: RoundRobin, place: int, other: int) -> None:
        self.fixture = next(each for each in stage.results if {place, other} == set(each.sides))
        self._points = stage.points_against(place).get(other)
        result = tr("Not played yet.") if self._points is None else result_sentence(cup, other, self._points)
        super().__init__(parent, f"{name_in(cup, place)}: {result}")
        self.setAccessibleDescription(fixture_text(cup, self.fixture))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, square = look.colours, centred(box, min(box.width(), box.height()) * 0.86)
        radius, won = square.width() / 4, self._points == WIN
        if self._points is None:
            draw_panel(painter, square, radius, colours.cell if self.underMouse() else None, colours.dim, dashed=True)
        else:
            edge = colours.dim if self.underMouse() else colours.line
            draw_panel(painter, square, radius, colours.players[0] if won else colours.cell, edge)
            ink = colours.on_player if won else colours.text
            draw_text(painter, square, str(self._points), square.height() * 0.5, ink, bold=True)
        if self.hasFocus():
            draw_focus(painter, square, radius)


class _ColumnHeading(Picture):
    """Of a column: the opponent's face and name, or the word above the points."""

    def __init__(self, parent: QWidget, text: str, face: Face | None = None, among: tuple[str, ...] = ()) -> None:
        super().__init__(parent)
        self._face, self._among = face, among
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        self.least = (0, 44 if look.compact else 66)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = look.line(12 if look.compact else 17)
        above, below = rows(box, [REST, size * 1.4])
        if self._face:
            draw_portrait(painter, centred(above, min(above.height(), above.width())), self._face, Mood.CALM, 0)
            draw_name(painter, below, self.text(), self._among, size, look.colours.dim, CENTRE)
        else:
            spot = columns(below, [REST, min(below.width(), look.line(76))])[1]
            draw_text(painter, spot, self.text(), size, look.colours.dim, bold=True)


class CupTable(Card):
    """One stop for Tab. The arrows move about in it."""

    entrant_picked = Signal(int)
    fixture_picked = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._headings: list[_ColumnHeading] = []
        self.lines: list[list[_Part | None]] = []
        """Each is an entrant and then their squares, with None where they would meet themselves."""
        self._text = ""

    @property
    def parts(self) -> list[_Part]:
        return [part for line in self.lines for part in line if part]

    def text(self) -> str:
        return self._text

    def present(self, cup: Cup, stage: RoundRobin, faces: list[Face]) -> None:
        for widget in (*self.parts, *self._headings):
            widget.hide()
            widget.deleteLater()
        order = sorted(stage.entrants, key=stage.points, reverse=True)
        names = tuple(name_in(cup, place) for place in order)
        self._headings = [_ColumnHeading(self, tr("Points"))]
        self._headings += [
            _ColumnHeading(self, name, faces[place], names) for place, name in zip(order, names, strict=True)
        ]
        self.lines, sentences = [], []
        for place in (*order, *([] if stage.number else sorted(cup.dropped_out))):
            entrant = EntrantButton(self, cup, stage, place, faces[place])
            others = order if place in order else []
            self.lines.append([entrant, *(Square(self, cup, stage, place, o) if o != place else None for o in others)])
            sentences += [entrant.label, *(result_sentence(cup, *each) for each in stage.points_against(place).items())]
        self._text = " ".join(sentences)
        self.parts[0].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tab_after(self, *self.parts)
        for part in self.parts:
            part.clicked.connect(self._report)
        for widget in (*self.parts, *self._headings):
            widget.show()
        restyle_parts(self)
        self.restyle()

    def restyle(self) -> None:
        """In a narrow window the squares of a large cup go under their entrant's name."""
        while self._grid.takeAt(0):
            pass
        across = len(self._headings)
        stacked = look.narrow and across - 1 > _ON_ONE_NARROW_LINE
        self._grid.setSpacing(round(look.px(2 if look.compact else 4)))
        self._grid.setContentsMargins(*[round(look.px(6 if look.compact else 14))] * 4)
        for column in range(max(across, self._grid.columnCount())):
            self._grid.setColumnStretch(column, (0 if stacked else 4) if column == 0 else int(column < across))
        for column, heading in enumerate(self._headings):
            heading.setVisible(bool(column) or not stacked)
            self._grid.addWidget(heading, 0, column)
        for number, line in enumerate(self.lines):
            row = 1 + number * (1 + stacked)
            for column, part in enumerate(line):
                if part and stacked and not column:
                    self._grid.addWidget(part, row, 1, 1, across - 1)
                elif part:
                    self._grid.addWidget(part, row + stacked, column)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        right = -1 if self.isRightToLeft() else 1
        steps = {
            Qt.Key.Key_Right: (0, right),
            Qt.Key.Key_Left: (0, -right),
            Qt.Key.Key_Down: (1, 0),
            Qt.Key.Key_Up: (-1, 0),
        }
        places = {
            (row, column): part for row, line in enumerate(self.lines) for column, part in enumerate(line) if part
        }
        here = next((place for place, part in places.items() if part.hasFocus()), None)
        if here is None or (step := steps.get(Qt.Key(event.key()))) is None:
            event.ignore()
            return
        onwards = ((here[0] + step[0] * far, here[1] + step[1] * far) for far in (1, 2))
        places[next((place for place in onwards if place in places), here)].setFocus(Qt.FocusReason.TabFocusReason)

    def square_of(self, fixture: Fixture) -> Square:
        squares = [part for part in self.parts if isinstance(part, Square) and part.fixture == fixture]
        return next((each for each in squares if each.underMouse() or each.hasFocus()), squares[0])

    def _report(self) -> None:
        if isinstance(part := self.sender(), Square):
            self.fixture_picked.emit(part.fixture)
        elif isinstance(part, EntrantButton):
            self.entrant_picked.emit(part.place)
