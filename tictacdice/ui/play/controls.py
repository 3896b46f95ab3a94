"""Turns a play page's clicks and keys into requests to the match model."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import cells_of, union
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.snapshot import Choosing, Refusal, Rolling
from tictacdice.ui.boards.cursor import GridCursor
from tictacdice.ui.boards.grid import Grid
from tictacdice.ui.desktop.keyboard import ARROWS, CellTyping, letter_of, number_of
from tictacdice.ui.widgets.button import PRESS_KEYS
from tictacdice.ui.widgets.repeats import is_held

_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)


class Controls(QObject):
    touched = Signal()
    """Any input, before it takes effect."""
    cursor_moved = Signal()
    remarked = Signal(str)

    def __init__(
        self, page: QWidget, model: MatchModel, rules: Rules, grids: Sequence[Grid], *, confirms: bool
    ) -> None:
        """`confirms` is whether a complete move waits for Confirm."""
        super().__init__(page)
        self.cursor = GridCursor(page, grids)
        self.typing = CellTyping(rules.cell_names)
        self._page = page
        self._model = model
        self._confirms = confirms
        for grid in grids:
            grid.picked.connect(self._click_cell)

    def is_press(self, event: QKeyEvent) -> bool:
        """Of the keys that are held down, only an arrow goes on counting."""
        steering = event.key() in ARROWS and self.cursor.place is not None
        return event.key() not in _MODIFIER_KEYS and (steering or not is_held(event))

    def take_key(self, event: QKeyEvent) -> None:
        key, number = Qt.Key(event.key()), number_of(event)
        self.touched.emit()
        if key in PRESS_KEYS:
            self._step(space=key == Qt.Key.Key_Space)
        elif key == Qt.Key.Key_Escape or (self._confirms and letter_of(event) == "c"):
            self._escape()
        elif key in ARROWS:
            self._steer(*ARROWS[key])
        elif key == Qt.Key.Key_Backspace and self._model.state.faces:
            self._model.undo()
        elif not (number and not self.typing.column and self._model.give_number(number)):
            self._type(event)

    def note_click(self) -> None:
        self.touched.emit()
        self.cursor.hide()

    def go_on(self) -> None:
        self.note_click()
        self._model.go_on()

    def clear(self) -> None:
        self.note_click()
        self._model.clear()

    def confirm(self) -> None:
        self.note_click()
        self._model.confirm()

    def give_number(self, number: int) -> None:
        self.note_click()
        self._model.give_number(number)

    def _click_cell(self, cell: int, owner: int | None) -> None:
        self.note_click()
        self._pick(cell, owner)

    def _pick(self, cell: int, owner: int | None = None) -> None:
        self._model.pick(cell, owner=owner, play_if_complete=not self._confirms)

    def _step(self, *, space: bool) -> None:
        model, place = self._model, self.cursor.place
        if model.state.watching or not isinstance(model.state.phase, Rolling | Choosing):
            model.go_on()
        elif place and (space or not self._confirms):
            self._pick(place[1], place[0] if self._confirms else None)
        elif self._confirms:
            model.confirm()
        elif model.ready_to_choose():
            model.refuse(Refusal.INCOMPLETE)

    def _escape(self) -> None:
        if self.cursor.place and not self._model.state.choosing:
            self.cursor.hide()
            self.cursor_moved.emit()
        else:
            self._model.clear()

    def _steer(self, down: int, across: int) -> None:
        """Between moves the cursor only looks round."""
        if self._model.hurry():
            return
        state = self._model.state
        side = state.match.position.mover
        if state.choosing:
            start = (side, cells_of(state.selection or union(state.moves))[0])
        else:
            start = (side if state.match.seating.local[side] else 1 - side, state.match.rules.layout[0][0])
        self.cursor.steer(down, across, start, roam=not state.choosing)
        self.cursor_moved.emit()

    def _type(self, event: QKeyEvent) -> None:
        cell = self.typing.take(event)
        if cell is not None:
            # Whoever types a cell means Space to confirm it, wherever Tab had left the focus.
            self.cursor.hide()
            self._page.setFocus()
            self._pick(cell)
        elif not self.typing.column:
            self._model.hurry()
        elif self._model.ready_to_choose():
            self.remarked.emit(tr("Column {column}: now type the number of the row.").format(column=self.typing.column))
        else:
            self.typing.forget()
