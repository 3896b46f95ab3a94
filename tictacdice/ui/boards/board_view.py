"""Any position of any game with its dice, on which a move can be tried. Nothing done here reaches a match."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tictacdice.engine.bits import cells_of, union
from tictacdice.engine.match import Match
from tictacdice.engine.rules import Move, Position, Roll
from tictacdice.engine.selection import joinable, toggle
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.cursor import GridCursor
from tictacdice.ui.boards.grid import Grid
from tictacdice.ui.boards.scene import scene_of
from tictacdice.ui.boards.views import GameViews
from tictacdice.ui.desktop.keyboard import ARROWS, CellTyping
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, place, place_all, rows, whole
from tictacdice.ui.widgets.button import PRESS_KEYS
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.shapes import draw_die
from tictacdice.ui.widgets.text import LEFT, draw_text, wrapped_height
from tictacdice.ui.words.game import Reason

# Room for cells that a finger can hit.
_TOUCHABLE = (280, 250)
_STRIP = 48
_PLAIN = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class _RollStrip(Picture):
    """The dice, what they mean, and how the match stands."""

    _roll: Roll = ()
    _lines: tuple[str, ...] = ()

    def present(self, roll: Roll, *lines: str) -> None:
        self._roll, self._lines = roll, tuple(filter(None, lines))
        self.setText(" ".join(f"{line.rstrip('.')}." for line in self._lines))
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        *dice, text = columns(box, [*[box.height() * 0.85] * len(self._roll), REST], look.px(6))
        for face, spot in zip(self._roll, sorted(dice, key=QRectF.left), strict=True):
            draw_die(painter, spot.center(), spot.width() * 0.9, face)
        needs = [Share(wrapped_height(line, 0, text.width(), bold=True)) for line in self._lines]
        for number, (line, part) in enumerate(zip(self._lines, rows(text, needs), strict=True)):
            ink, size = (look.colours.dim, 13) if number else (look.colours.text, 15)
            draw_text(painter, part, line, look.line(size), ink, LEFT, bold=not number, wrap=True)


class BoardView(QWidget):
    """Call `open` for each match and `present` for each position.

    It takes its own keys while it has the focus. A page passes it the others through `take_key`.
    """

    moved = Signal(object)
    """A complete legal move. It stays selected until the next pick or `present`."""
    remarked = Signal(str)
    """A sentence on a pick that has not completed a move, for the page to show and announce."""
    touched = Signal(int, object)
    """While `editing`: a cell, and its grid's owner."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.strip = _RollStrip(self)
        self.grids: list[Grid] = []
        self.selection = 0
        self.editing = False
        self._moves: tuple[Move, ...] = ()
        self._made_for = ""
        self._cursor = GridCursor(self, self.grids)
        self._position = Position()

    @property
    def trying(self) -> bool:
        return bool(self._moves)

    def open(self, views: GameViews, match: Match) -> None:
        """The match gives the rules, the grid, the names and the markers; its turns do not matter."""
        self.use(views, match)
        self.present(match.opening)

    def use(self, views: GameViews, match: Match) -> None:
        """As `open`, for a `present` that follows at once. The cursor stays where it is."""
        self.words, rules = views.make_words(match), match.rules
        if rules.name != self._made_for:
            self._cursor.hide()
            for grid in self.grids:
                grid.hide()
                grid.deleteLater()
            self._made_for, self.grids = rules.name, views.make_grids(rules, self)
            self._cursor, self._typing = GridCursor(self, self.grids), CellTyping(rules.cell_names)
            for grid in self.grids:
                grid.picked.connect(self._click)
                grid.show()

    def present(
        self,
        position: Position,
        roll: Roll = (),
        *,
        trying: bool = False,
        played: Move = 0,
        best: Move = 0,
        editing: bool = False,
    ) -> None:
        """`played` is drawn as picked, and `best` gets bulbs. While `trying`, the mover's cells can be picked."""
        words = self.words
        self._position, self._roll, self._best, self._reason = position, roll, best, Reason()
        self.selection, self.editing = played, editing
        self._moves = tuple(filter(None, words.rules.moves(position, roll))) if trying and roll else ()
        self._typing.forget()
        place = self._cursor.place
        if not (self._moves or editing) or (place and not editing and place[0] != position.mover):
            self._cursor.hide()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._moves or editing else Qt.FocusPolicy.NoFocus)
        self.strip.present(roll, words.to_play(position, roll), words.situation(position))
        self._draw()
        self._arrange()

    def point_out(self, reason: Reason) -> None:
        """Outlines its lines, until the next pick or `present`."""
        self._reason = reason
        self._draw()

    def take_key(self, event: QKeyEvent) -> bool:
        """Cell names, arrows, Space or Enter on the cursor, and Escape for half a move. False for any other key."""
        if not (self._moves or self.editing) or event.modifiers() & ~_PLAIN:
            return False
        key, place = Qt.Key(event.key()), self._cursor.place
        if key in ARROWS:
            self.steer(*ARROWS[key])
        elif key in PRESS_KEYS and place:
            if not is_held(event):
                self._pick(place[1], place[0] if len(self.grids) > 1 else None)
        elif key == Qt.Key.Key_Escape and self.selection and self.selection not in self._moves:
            self.selection = 0
            self._draw()
        else:
            return not is_held(event) and self._type(event)
        return True

    def steer(self, down: int = 0, across: int = 0) -> None:
        """Shows the cursor, or moves it."""
        first = cells_of(union(self._moves))[0] if self._moves else self.words.rules.layout[0][0]
        self._cursor.steer(down, across, (self._position.mover, first), roam=self.editing)
        self._draw()

    def hide_cursor(self) -> None:
        if self._cursor.place:
            self._cursor.hide()
            self._draw()

    @property
    def has_cursor(self) -> bool:
        return self._cursor.place is not None

    def read_out(self) -> str:
        return f"{self.words.board(self._position)} {self.words.to_play(self._position, self._roll)}"

    def minimumSizeHint(self) -> QSize:
        width, height = _TOUCHABLE
        return QSize(width, round(max(height, look.line(height)) + look.line(_STRIP)))

    sizeHint = minimumSizeHint

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.steer()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes on from the board as a whole, wherever the cursor was."""
        self.hide_cursor()
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _type(self, event: QKeyEvent) -> bool:
        cell, place = self._typing.take(event), self._cursor.place
        if cell is not None:
            side = place[0] if place else self._position.mover
            if not self.editing:
                self.hide_cursor()
            self._pick(cell, side if len(self.grids) > 1 else None)
        elif column := self._typing.column:
            self.remarked.emit(tr("Column {column}: now type the number of the row.").format(column=column))
        return cell is not None or bool(self._typing.column)

    def _click(self, cell: int, owner: int | None) -> None:
        self.hide_cursor()
        self._pick(cell, owner)

    def _pick(self, cell: int, owner: int | None) -> None:
        if self.editing:
            self.touched.emit(cell, owner)
        elif self._moves and owner not in (None, self._position.mover):
            self.remarked.emit(
                self.words.about(self._position.mover, tr("It is your move."), tr("It is {name}’s move."))
            )
        elif self._moves:
            self._select(cell)

    def _select(self, cell: int) -> None:
        selection = toggle(self._moves, 0 if self.selection in self._moves else self.selection, cell)
        if selection is None:
            self.remarked.emit(self.words.misfit(self._position, self._roll, cell))
            return
        self.selection, self._reason = selection, Reason()
        self._draw()
        if selection in self._moves:
            self.moved.emit(selection)
        else:
            self.remarked.emit(tr("Pick the rest of the move.") if selection else tr("Nothing is picked yet."))

    def _draw(self) -> None:
        scene = replace(
            scene_of(self._position, self.words),
            pickable=joinable(self._moves, 0 if self.selection in self._moves else self.selection),
            selection=self.selection,
            best=self._best,
            traced=self._reason.traced,
            captions=self._reason.captions,
            cursor=self._cursor.place,
        )
        for grid in self.grids:
            grid.present(scene)

    def _arrange(self) -> None:
        strip, box = rows(whole(self), [look.line(_STRIP), REST], look.px(4))
        place(self.strip, strip)
        if len(self.grids) == 1:
            place(self.grids[0], centred(box, min(box.width(), box.height())))
        elif self.grids:
            # Where two grids that a finger can use do not fit, the mover's gets the room.
            even = self.editing or box.width() >= look.px(420)
            home = self.words.seating.home
            sides = (home, 1 - home)
            shares = [REST if even or side != self._position.mover else Share(1.55) for side in sides]
            parts = columns(box, shares, look.px(8))
            boxes = [centred(part, part.width(), min(part.height(), part.width() * 1.6)) for part in parts]
            place_all([self.grids[side] for side in sides], boxes)
        for grid in self.grids:
            grid.arrange()
