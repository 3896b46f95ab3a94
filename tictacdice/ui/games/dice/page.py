"""The play page of Tic-Tac-Toe Dice: its layout and its keys."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.model.session import Session
from tictacdice.ui.desktop.key_labels import labels_of_last_three
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.games.dice.panels import Scoreboard, Tray, round_title
from tictacdice.ui.play.grid import Scene
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, place, place_all, rows
from tictacdice.ui.widgets.button import Button

# Four rows of cells that a finger can hit, under a heading.
_TOUCHABLE_GRID = 4 * TOUCH_TARGET + 74


class DicePage(PlayPage):
    plays_at_once = False

    def __init__(self, session: Session, rules: Rules, parent: QWidget) -> None:
        super().__init__(session, rules, parent)
        self.tray = Tray(self)
        self.tray.lower()
        self.scoreboard = Scoreboard(self)
        self.confirm_button = Button(self, tr("Confirm"), tr("Space"), 17)
        self.confirm_button.clicked.connect(self._confirm)
        self.setTabOrder(self.clear_button, self.confirm_button)
        self._labels: Sequence[str] = ()

    def title(self) -> str:
        return round_title(self.model.state)

    def present(self, state: Snapshot, *, animate: bool = True) -> None:
        # Asked once a turn, since the layout can change at any time.
        if state.choosing and state.event in (Event.SETTLED, Event.REWOUND):
            self._labels = [""] * 9 + labels_of_last_three()
        super().present(state, animate=animate)

    def key_labels(self, state: Snapshot) -> Sequence[str]:
        return self._labels if state.choosing else ()

    def present_own(self, state: Snapshot, words: Words, scene: Scene) -> None:
        self.tray.present(state, words)
        self.scoreboard.present(state, words)
        self.confirm_button.set_key(tr("Space") if self.cursor_cell is None else tr("Enter"))
        self.confirm_button.set_state(available=state.choosing and state.selection in state.moves, primary=True)

    def take_own_key(self, event: QKeyEvent) -> bool:
        if letter_of(event) == "c":
            self.model.clear()
        return letter_of(event) == "c"

    def press_step_key(self, *, space: bool) -> None:
        if space and self.cursor_cell is not None:
            self.pick(self.cursor_cell)
        else:
            self.model.confirm()

    def arrange_wide(self, box: QRectF) -> None:
        boards, status, bottom = rows(box, [REST, look.line(56), max(look.target, look.line(58))], look.px(4))
        left, middle, right = columns(boards, [Share(342), Share(312), Share(342)], look.px(18))
        place_all(self.grids, (left, right))
        score, tray, moves = rows(middle, [Share(136), Share(200), Share(112)], look.gap)
        place_all((self.scoreboard, self.moves, self.prompt, self.status), (score, moves, moves, status))
        self._place_tray(tray)
        self.status.sizes = (18, 14)
        _, *three, side = columns(bottom, [REST, *[look.px(160)] * 3, REST], look.px(12))
        place_all((self.roll_button, self.clear_button, self.confirm_button), three)
        place(self.offer_button, columns(side, [REST, look.px(160)])[1])
        self._show(scoreboard=True, tray=True)

    def arrange_narrow(self, box: QRectF) -> None:
        heights = [REST, self.narrow_status_height(), max(look.target, look.px(52))]
        boards, status, bottom = rows(box, heights, look.px(6))
        top, large = rows(boards, [REST, max(boards.height() * 0.64, _TOUCHABLE_GRID)], look.px(6))
        small, tray = columns(top, [REST, REST], look.gap)
        state, mover = self.model.state, self.grids[0].scene.mover
        front = mover if state.match.seating.local[mover] else 1 - mover
        place_all(
            (self.grids[front], self.grids[1 - front], self.scoreboard, self.prompt),
            (large, small, tray, small),
        )
        self._place_tray(tray)
        self.place_status_and_offer(status)
        place_all((self.roll_button, self.clear_button, self.confirm_button), columns(bottom, [REST] * 3, look.gap))
        if state.ended:
            # The final grids must stay in view.
            place(self.prompt, tray)
            self.prompt.raise_()
        self._show(scoreboard=state.ended is not None, tray=state.ended is None)

    def _place_tray(self, box: QRectF) -> None:
        place(self.tray, box)
        area = Tray.parts(box)[0]
        side = min(area.height(), area.width() / 2, look.px(118))
        place_all(self.dice, columns(centred(area, 2 * side, side), [REST, REST]))

    def _show(self, *, scoreboard: bool, tray: bool) -> None:
        self.scoreboard.setVisible(scoreboard)
        for widget in (self.tray, *self.dice):
            widget.setVisible(tray)

    def _confirm(self) -> None:
        self.note_click()
        self.model.confirm()
