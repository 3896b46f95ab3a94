"""The play page of Tic Tactician: its layout and its keys."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.tactician import ACTIONS
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.model.session import Session
from tictacdice.ui.games.tactician.panels import Legend, PlayerCard, Table
from tictacdice.ui.games.tactician.words import TacticianWords
from tictacdice.ui.play.grid import Scene
from tictacdice.ui.play.page import PlayPage
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows
from tictacdice.ui.widgets.text import LEFT

# Four cells that a finger can hit, with their labels.
_TOUCHABLE_BOARD = 4 * TOUCH_TARGET + 44


class TacticianPage(PlayPage):
    plays_at_once = True

    def __init__(self, session: Session, rules: Rules, parent: QWidget) -> None:
        super().__init__(session, rules, parent)
        self.players = [PlayerCard(self, player) for player in (0, 1)]
        self.table = Table(self)
        self.table.lower()
        self.legend = Legend(self)
        self.prompt.raise_()

    def present_own(self, state: Snapshot, words: Words, scene: Scene) -> None:
        for card in self.players:
            card.present(scene)
        passed = bool(state.passes) and state.passes[-1] is state.match.turns[-1] and not state.rolled
        action = ACTIONS[state.roll[0]] if (state.rolled and not state.busy) or passed else None
        self.legend.speak_to(words)
        self.legend.present(action, 1 - scene.mover if passed else scene.mover)
        if state.ended:
            title = words.result()
        elif action:
            title = tr("Pass") if passed else TacticianWords(state.match).roll_title(state.match.position, state.roll)
        else:
            title = tr("Turn {number}").format(number=len(state.match.turns) + 1)
        self.table.present(title, state.ended.winner if state.ended else None)

    def press_step_key(self, *, space: bool) -> None:
        if self.cursor_cell is None:
            self.model.confirm()
        else:
            self.pick(self.cursor_cell)

    def arrange_wide(self, box: QRectF) -> None:
        board, side = columns(box, [min(box.height(), box.width() * 0.58), REST], look.px(18))
        place(self.grids[0], board)
        heights = [Share(60), Share(164), Share(144), Share(104), max(look.target, look.line(58))]
        players, table, legend, moves, bottom = rows(side, heights, look.px(14))
        place_all(self.players, columns(players, [REST, REST], look.px(12)))
        place_all((self.table, self.legend, self.moves, self.prompt), (table, legend, moves, moves))
        inner = inset(table, look.px(14), look.px(10))
        die, text = columns(inner, [min(inner.height(), look.px(122)), REST], look.px(12))
        title, status = rows(text.adjusted(0, look.px(12), 0, 0), [Share(1), Share(2.1)])
        place_all((self.dice[0], self.status), (centred(die, die.width()), status))
        self.table.title_box = title.translated(-table.topLeft())
        self.status.sizes, self.status.align = (15, 13), LEFT
        place_all((self.roll_button, self.clear_button), columns(bottom, [REST, REST], look.px(12)))
        self.legend.setVisible(self.offer_button.isHidden())
        if self.legend.isHidden():
            moves, offer = rows(legend.united(moves), [REST, bottom.height()], look.px(14))
            place_all((self.moves, self.prompt, self.offer_button), (moves, moves, offer))

    def arrange_narrow(self, box: QRectF) -> None:
        status_height, button_height = self.narrow_status_height(), max(look.target, look.px(52))
        side = min(box.width(), max(_TOUCHABLE_BOARD, box.height() - status_height - button_height - look.px(130)))
        top, board, status, bottom = rows(box, [REST, side, status_height, button_height], look.px(6))
        players, table = columns(top, [Share(2), Share(3)], look.gap)
        place_all(self.players, rows(players, [REST, REST], look.px(6)))
        place_all((self.grids[0], self.table, self.prompt), (board, table, players))
        inner = inset(table, look.px(6))
        die, title = columns(inner, [min(inner.height(), inner.width() * 0.46), REST], look.px(4))
        place(self.dice[0], centred(die, die.width()))
        self.table.title_box = title.translated(-table.topLeft())
        self.place_status_and_offer(status)
        place_all((self.roll_button, self.clear_button), columns(bottom, [REST, REST], look.gap))
        self.legend.hide()
