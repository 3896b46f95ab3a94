"""The dice in the air, and the sounds of their hitting the table."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import Roll
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.ui.boards.cube import draw_cube, draw_shadow
from tictacdice.ui.boards.die import Die
from tictacdice.ui.boards.tumble import FARTHEST, HIGHEST, Tumble
from tictacdice.ui.desktop.sound import Sound
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.shapes import smooth_painter

# How far a corner can be from the middle of a cube of side 1.
_REACH = 0.78
_chance = Random()


class Throw(QWidget):
    """Lies over the dice and paints them while they tumble, since they need more room than their own."""

    def __init__(self, page: Page, dice: Sequence[Die]) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.motion = Motion(self, self._advance)
        self.tumbles: dict[Die, Tumble] = {}
        """Those of the dice that have yet to land."""
        self._page, self._dice = page, dice
        self._time = 0.0
        self._to_land = False
        self.resize(0, 0)

    def present(self, state: Snapshot, milliseconds: int) -> None:
        if state.event is Event.THROWN and not state.match.real_dice:
            self.start(state.roll, milliseconds)
        elif state.event is Event.OPENED or not state.tumbling:
            self.land(quietly=state.event in (Event.OPENED, Event.REWOUND))

    def start(self, roll: Roll, milliseconds: int) -> None:
        """With no time to tumble, the dice make their one sound at `land`."""
        self.land(quietly=True)
        self._to_land = True
        self._page.sounded.emit(Sound.SILENCE)
        if milliseconds:
            left, right = self._dice[0], self._dice[-1]
            rooms = left.place_of_rest().x() / left.side, (self._page.width() - right.place_of_rest().x()) / right.side
            # They come in from a side where the page has room for them.
            leftmost, rightmost = (min(FARTHEST, room - _REACH) for room in rooms)
            drift = _chance.uniform(-leftmost, rightmost)
            for die, face in zip(self._dice, roll, strict=True):
                lands = 1.0 if die is self._dice[-1] else _chance.uniform(0.68, 0.8)
                self.tumbles[die] = Tumble(face, lands, drift, _chance)
                die.set_in_the_air(True)
            self._time = 0.0
            self.raise_()
            self.motion.start(milliseconds)

    def land(self, *, quietly: bool = False) -> None:
        self._to_land &= not quietly
        self.motion.finish()
        if self._to_land:
            self._to_land = False
            self._page.sounded.emit(Sound.LAND)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.tumbles:
            return
        with smooth_painter(self) as painter:
            painter.translate(-self.pos())
            for die, tumble in self.tumbles.items():
                rest, side, offset = die.place_of_rest(), die.side, tumble.offset(self._time)
                # Near the top of a small window there is less room to rise.
                room = min(1.0, max(0.0, rest.y() / side - _REACH) / HIGHEST)
                draw_shadow(painter, rest + QPointF(offset.x() * side, 0), side, -offset.y())
                centre = rest + QPointF(offset.x(), offset.y() * room) * side
                draw_cube(painter, centre, side, tumble.sides, tumble.turn(self._time))

    def _advance(self) -> None:
        before, self._time = self._time, self.motion.progress
        bounced = any(before < hit <= self._time for tumble in self.tumbles.values() for hit in tumble.bounces)
        landed = [die for die, tumble in self.tumbles.items() if tumble.lands <= self._time]
        self.setGeometry(self._room().toAlignedRect() & self._page.rect())
        self.update()
        for die in landed:
            del self.tumbles[die]
            die.set_in_the_air(False)
        if self._to_land and (landed or bounced):
            self._to_land = bool(self.tumbles)
            self._page.sounded.emit(Sound.LAND if landed else Sound.BOUNCE)

    def _room(self) -> QRectF:
        room = QRectF()
        for die in self._dice:
            place, across = die.place_of_rest(), die.side * (_REACH + FARTHEST)
            room |= QRectF(place, place).adjusted(-across, -die.side * (_REACH + HIGHEST), across, die.side * _REACH)
        return room
