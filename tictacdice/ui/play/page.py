"""The part of a play page that is the same in every game."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import cells_of, union
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.pacer import Beat
from tictacdice.model.play.snapshot import Event, Phase, Snapshot
from tictacdice.model.session import Session
from tictacdice.ui.desktop.keyboard import ARROWS, CellTyping, letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import views_of, words_for
from tictacdice.ui.play.die import Die
from tictacdice.ui.play.grid import Grid, Scene
from tictacdice.ui.play.panels import ChancesBar, MoveList, StatusLine
from tictacdice.ui.play.prompts import Prompts
from tictacdice.ui.play.status import Status, announcement_of, status_of
from tictacdice.ui.play.titles import game_title
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, place, rows, whole
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.label import Bubble
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held, is_second_click
from tictacdice.ui.widgets.text import CENTRE

_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)


class PlayPage(Page):
    review_wanted = Signal()

    plays_at_once: bool
    """Whether a complete move is played without Confirm."""

    def __init__(self, session: Session, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(game_title(rules.name))
        self.model = session.model
        self._session = session
        self.cursor_cell: int | None = None
        self.prompts = Prompts(session.settings)
        self._typing = CellTyping(rules.cell_names)
        self._layout_key: object = None
        self._spoken_prompt = ""

        self.grids = views_of(rules).make_grids(rules, self)
        self.dice = [Die(self, number) for number in range(rules.dice)]
        self.status = StatusLine(self)
        self.chances = ChancesBar(self)
        self.roll_button = Button(self, tr("Roll"), tr("Space"), 17)
        self.clear_button = Button(self, tr("Clear"), tr("Esc"), 17)
        self.offer_button = Button(self)
        self.moves = MoveList(self)
        self.prompt = Bubble(self, 14)

        for grid in self.grids:
            grid.picked.connect(self._click_cell)
        self.roll_button.clicked.connect(self._go_on)
        self.clear_button.clicked.connect(self._clear)
        self.offer_button.clicked.connect(self._accept_offer)

    # For each game to fill in

    def arrange_wide(self, box: QRectF) -> None:
        raise NotImplementedError

    def arrange_narrow(self, box: QRectF) -> None:
        raise NotImplementedError

    def present_own(self, state: Snapshot, words: Words, scene: Scene) -> None:
        raise NotImplementedError

    def take_own_key(self, event: QKeyEvent) -> bool:
        return False

    def press_step_key(self, *, space: bool) -> None:
        """Space or Enter, while a person is choosing."""
        raise NotImplementedError

    def key_labels(self, state: Snapshot) -> Sequence[str]:
        return ()

    # Showing

    def present(self, state: Snapshot, *, animate: bool = True) -> None:
        """Shows a new snapshot."""
        moving = animate and state.event is not Event.OPENED and not self._session.settings.values.reduced_motion
        duration = self.model.pacer.duration
        if not state.choosing or state.event is Event.REWOUND:
            self.move_cursor(None)
        if state.event not in (Event.SETTLED, Event.NOTHING):
            self._typing.forget()
        for die in self.dice:
            die.present(state, duration(Beat.ROLL) if moving else 0)
        self.refresh(duration(Beat.RESULT if state.ended else Beat.MARK) if moving else 0)
        if state.ended and not state.busy:
            self._finish_marks()

    def speak(self, state: Snapshot) -> None:
        announce(self, announcement_of(state, self.status.status, words_for(state.match)))
        self.speak_prompt()

    def speak_prompt(self) -> None:
        if self.isVisible() and self.prompt.text() != self._spoken_prompt:
            self._spoken_prompt = self.prompt.text()
            announce(self, self._spoken_prompt)

    def introduce(self) -> None:
        announce(self, self.status.text())
        self.speak_prompt()

    def remark(self, sentence: str) -> None:
        """Takes over the status line until the next thing happens."""
        self.status.present(Status(sentence, self.status.status.detail))

    def refresh(self, milliseconds: int = 0) -> None:
        state, advice, values = self.model.state, self._session.hints.advice, self._session.settings.values
        words = words_for(state.match)
        scene = self._scene(state, words)
        for grid in self.grids:
            grid.present(scene, milliseconds)
        self.status.present(status_of(state, advice, words))
        self.moves.present(words)
        self.chances.present(advice.chances, words)
        self.chances.setVisible(values.chances_bar)
        self._present_buttons(state)
        self.prompt.say(self.prompts.current(state, words, assisted=self._session.assisted))
        self.present_own(state, words, scene)
        layout_key = (values.chances_bar, self.offer_button.label, scene.mover, bool(scene.ended))
        if layout_key != self._layout_key:
            self._layout_key = layout_key
            self.arrange()

    def arrange(self) -> None:
        bar, box = rows(whole(self), [0 if self.chances.isHidden() else look.line(18), REST], look.gap / 2)
        place(self.chances, bar)
        self.moves.setVisible(not look.narrow)
        if look.narrow:
            self.arrange_narrow(box)
        else:
            self.arrange_wide(box)
        for grid in self.grids:
            grid.arrange()

    def narrow_status_height(self) -> float:
        return look.line(52 if self.offer_button.isHidden() else 68)

    def place_status_and_offer(self, box: QRectF) -> None:
        """Side by side, for the narrow layout."""
        width = 0 if self.offer_button.isHidden() else min(self.offer_button.wanted_width(), box.width() * 0.3)
        status, offer = columns(box, [REST, width], look.gap)
        place(self.status, status)
        place(self.offer_button, centred(offer, width, look.target))
        self.status.sizes, self.status.align = (15, 12.5), CENTRE

    def read_out(self) -> str:
        state = self.model.state
        position = state.match.turns[-1].before if state.ended else state.match.position
        shown = (
            replace(position, marks=state.ended.marks, totals=state.match.position.totals) if state.ended else position
        )
        return f"{words_for(state.match).board(shown)} {self.status.text()}"

    def _scene(self, state: Snapshot, words: Words) -> Scene:
        match, ended = state.match, state.ended
        last = match.turns[-1] if match.turns else None
        hint = self._session.hints.advice.hint
        return Scene(
            marks=ended.marks if ended else match.position.marks,
            totals=match.position.totals,
            names=(words.name(0), words.name(1)),
            markers=match.record.markers,
            mover=last.player if last and ended else match.position.mover,
            pickable=union(state.moves) if state.choosing else 0,
            selection=state.selection,
            best=hint[0].move if hint and state.choosing else 0,
            last_move=last.move if last and (ended or not last.ended) else 0,
            ended=ended,
            cursor=self.cursor_cell,
            keys=tuple(self.key_labels(state)),
        )

    def _present_buttons(self, state: Snapshot) -> None:
        coached = state.coached_loss is not None
        labels = {Phase.ROUND_OVER: tr("Next round"), Phase.MATCH_OVER: tr("Rematch")}
        self.roll_button.set_label(tr("Play on") if coached else labels.get(state.phase, tr("Roll")))
        self.roll_button.set_state(available=coached or state.phase in (Phase.TO_ROLL, *labels), primary=True)
        self.clear_button.set_state(available=state.choosing and bool(state.selection))
        offer, key = "", ""
        if state.phase is Phase.MATCH_OVER:
            offer, key = tr("Review"), "R"
        elif coached:
            offer, key = tr("Take it back"), tr("Backspace")
        elif state.certain_winner is not None:
            offer, key = tr("Finish now"), "F"
        if not offer and self.offer_button.hasFocus():
            self.setFocus()
        self.offer_button.set_key(key)
        self.offer_button.set_label(offer)
        self.offer_button.setVisible(bool(offer))

    # Input

    def take_key(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if key in _MODIFIER_KEYS or (is_held(event) and not (key in ARROWS and self.model.state.choosing)):
            return True
        self._finish_marks()
        offer_key = {"r": "R", "f": "F"}.get(letter_of(event))
        if key in PRESS_KEYS:
            self._step(space=key == Qt.Key.Key_Space)
        elif key == Qt.Key.Key_Escape:
            self.model.clear()
        elif key in ARROWS:
            self._steer(*ARROWS[key])
        elif (key == Qt.Key.Key_Backspace and self.model.state.coached_loss is not None) or (
            offer_key == self.offer_button.key
        ):
            self._accept_offer()
        elif not self.take_own_key(event):
            self._type(event)
        return True

    def _type(self, event: QKeyEvent) -> None:
        cell = self._typing.take(event)
        if cell is not None:
            # Whoever types a cell means Space to confirm it, wherever Tab had left the focus.
            self.move_cursor(None)
            self.setFocus()
            self.pick(cell)
        elif not self._typing.column:
            self.model.hurry()
        elif self.model.ready_to_choose():
            self.remark(tr("Column {column}: now type the number of the row.").format(column=self._typing.column))
        else:
            self._typing.forget()

    def pick(self, cell: int, owner: int | None = None) -> None:
        self.model.pick(cell, owner=owner, play_if_complete=self.plays_at_once)

    def move_cursor(self, cell: int | None) -> None:
        previous, self.cursor_cell = self.cursor_cell, cell
        if cell is not None:
            self._movers_grid().cells[cell].setFocus()
        elif previous is not None and any(grid.cells[previous].hasFocus() for grid in self.grids):
            self.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if is_second_click(event):
            return
        self.note_click()
        on_dice = any(die.geometry().contains(event.position().toPoint()) for die in self.dice)
        if on_dice and self.model.state.phase is Phase.TO_ROLL and event.button() == Qt.MouseButton.LeftButton:
            self.model.go_on()
        elif not self.model.hurry():
            self.refresh()

    def _step(self, *, space: bool) -> None:
        if self.model.hurry():
            return
        if self.model.state.choosing:
            self.press_step_key(space=space)
        else:
            self.model.go_on()

    def _steer(self, down: int, across: int) -> None:
        if self.model.ready_to_choose():
            first = cells_of(self.model.state.selection or union(self.model.state.moves))[0]
            here = self.cursor_cell
            self.move_cursor(first if here is None else self._movers_grid().neighbour(here, down, across))
            self.refresh()

    def _movers_grid(self) -> Grid:
        return next(grid for grid in self.grids if grid.owner in (None, self.model.state.match.position.mover))

    def note_click(self) -> None:
        self._finish_marks()
        self.move_cursor(None)

    def _click_cell(self, cell: int, owner: int | None) -> None:
        self.note_click()
        self.pick(cell, owner)

    def _go_on(self) -> None:
        self.note_click()
        self.model.go_on()

    def _clear(self) -> None:
        self.note_click()
        self.model.clear()

    def _accept_offer(self) -> None:
        state = self.model.state
        if state.ended and self.model.hurry():
            return
        if state.phase is Phase.MATCH_OVER:
            self.review_wanted.emit()
        elif state.coached_loss is not None:
            self.model.undo()
        else:
            self.model.finish_now()

    def _finish_marks(self) -> None:
        for grid in self.grids:
            grid.motion.finish()
