"""The analysis board: set up a position, see every move's worth, and play on from there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import PERSON
from tictacdice.engine.review import loss_of
from tictacdice.engine.rules import Move
from tictacdice.model.analysis.study import Study
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.help import HelpRule
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.boards.board_view import BoardView
from tictacdice.ui.desktop.keyboard import letter_of, number_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Analyse
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.pages.analysis.moves import Moves
from tictacdice.ui.pages.analysis.play_on import PlayOn
from tictacdice.ui.pages.analysis.set_up import SetUp
from tictacdice.ui.pages.analysis.words import how_to_set_up, standing
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import PRESS_KEYS, Button, StepButton
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, from_the_left, row
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.words.explainer import Explainer
from tictacdice.ui.words.game import Reason

_SET_UP, _MOVES, _PLAY_ON = "set-up", "moves", "play-on"
# Room for the longest comment, so that the board keeps its size.
_COMMENT_HEIGHT = 72
_UNLIMITED = 1 << 20


class AnalysisPage(ScrollingPage):
    def __init__(
        self,
        matches: OpenMatches,
        help_rule: HelpRule,
        preferences: Preferences,
        worker: Worker,
        notices: Notices,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, tr("Analysis board"))
        self.study = Study(worker, notices, help_rule.waiting_in, self)
        self._help = help_rule
        self._explainer = Explainer(worker, notices, self)
        body = self.content
        self.board = BoardView(body)
        self._steps = QWidget(body)
        self.back = StepButton(self._steps, tr("Step back"), -1)
        self.forward = StepButton(self._steps, tr("Step forward"), 1)
        self.comment = Label(self._steps, 14, wrap=True)
        self._steps.setLayout(row(*from_the_left(self.back, self.forward), (self.comment, 1), gap=8))
        card = Card(body)
        modes = [
            (_SET_UP, tr("Set up", "a tab: arrange a position")),
            (_MOVES, tr("Moves", "a tab: the possible moves")),
            (_PLAY_ON, tr("Play", "a button or a tab: begin a match")),
        ]
        self.mode = Segments(card, tr("Analysis board"), modes)
        self.to_match = Button(card, tr("Back to what was played (R)", "to the real moves of the match; R is its key"))
        self.set_up = SetUp(self.study, card)
        self.moves = Moves(self.study, card)
        self.play_on = PlayOn(preferences, self.study, card)
        self._panels = {_SET_UP: self.set_up, _MOVES: self.moves, _PLAY_ON: self.play_on}
        card.setLayout(column(self.mode, self.to_match, *((panel, 1) for panel in self._panels.values()), margin=16))
        self._left, self._right = column((self.board, 100), None, gap=0), column((card, 1), gap=8)
        self.fill(row((self._left, 4), (self._right, 3), gap=16, folds=True))

        self.study.moved.connect(self._present)
        self.study.scored.connect(self._present_scores)
        self.mode.chosen.connect(self._change_mode)
        self.board.moved.connect(self.study.play)
        self.board.touched.connect(self._touch)
        self.board.remarked.connect(self._say)
        self.moves.worths.focused.connect(self._look_at)
        self._explainer.explained.connect(self._add_reason)
        self.back.clicked.connect(self._step_back)
        self.forward.clicked.connect(self._step_forward)
        self.to_match.clicked.connect(self.study.return_to_match)
        self.play_on.go.connect(self.go)
        self.moves.scores_wanted.connect(self._ask_for_scores)

    def open(self, wanted: Analyse, game_in_play: str) -> None:
        self.mode.choose(_MOVES if wanted.match else _SET_UP)
        match = wanted.match or new_match(Setup(game_in_play, PERSON, starter="first"))
        self.area.verticalScrollBar().setValue(0)
        self.study.open(match, wanted.position or match.position, wanted.roll or ())

    def take_key(self, event: QKeyEvent) -> bool:
        key, mode, board = Qt.Key(event.key()), self.mode.value, self.board
        if steps := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(key):
            self.study.step(steps)
        elif (step := {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(key)) and mode == _MOVES:
            self.moves.shift_roll(step)
        elif board.take_key(event) or is_held(event):
            pass
        elif key == Qt.Key.Key_Escape and (board.has_cursor or board.hasFocus()):
            board.hide_cursor()
            self.setFocus()
        elif letter_of(event) == "r" and self.study.off_the_match:
            self.study.return_to_match()
        elif letter_of(event) == "t" and (board.trying or board.editing):
            board.steer()
        elif key in PRESS_KEYS and mode != _SET_UP:
            (self.moves.play_in_focus if mode == _MOVES else self.play_on.confirm)()
        elif mode == _MOVES and (total := number_of(event)) in self.moves.pad.keys and total:
            self.study.choose_roll(total)
        else:
            return super().take_key(event)
        return True

    def read_out(self) -> str:
        return f"{self.board.read_out()} {self.comment.text()} {self.moves.text()}".strip()

    def restyle(self) -> None:
        # In a low window the board takes the whole height, and stays at the top while the page scrolls.
        self.board.setMaximumHeight(round(look.px(330)) if look.low else _UNLIMITED)
        for side in (self._left, self._right):
            side.removeWidget(self._steps)
        (self._right if look.low else self._left).insertWidget(0 if look.low else 1, self._steps)
        self.comment.setMinimumHeight(round(look.line(_COMMENT_HEIGHT)))
        super().restyle()

    def _change_mode(self) -> None:
        self._present()
        self._present_scores()

    def _present(self) -> None:
        moment = self.study.moment
        before, self.game = self.game, moment.match.record.game
        if self.game != before:
            self.game_changed.emit()
        self._explainer.cancel()
        self.board.use(views_of(self.game), moment.match)
        for mode, panel in self._panels.items():
            panel.setVisible(mode == self.mode.value)
        for part in (self.set_up, self.moves, self.play_on):
            part.present(self.board.words)
        self.to_match.setVisible(self.study.has_match)
        self.to_match.set_state(available=self.study.off_the_match)
        self.back.set_state(available=self.study.can_step(-1))
        self.forward.set_state(available=self.study.can_step(1))
        self._draw()
        self.comment.setText(self._standing())
        if not self.study.working:
            announce(self, self.comment.text())

    def _present_scores(self) -> None:
        self.moves.present(self.board.words)
        self.comment.setText(self._standing())
        move = self.moves.worths.in_focus
        # A move that the player has begun while the scores were worked out is left alone.
        if self.mode.value == _MOVES and move is not None and not self.board.selection:
            self._look_at(move, show=False)
        announce(self, f"{self.board.strip.text()} {self.comment.text()} {self.moves.text()}".strip())

    def _standing(self) -> str:
        words, setting_up = self.board.words, self.mode.value == _SET_UP
        return f"{standing(self.study, words)} {how_to_set_up(words) if setting_up else ''}".strip()

    def _draw(self, played: Move = 0, best: Move = 0) -> None:
        moment, mode = self.study.moment, self.mode.value
        trying = mode == _MOVES and moment.problem is None
        self.board.present(
            moment.position, moment.roll, trying=trying, played=played, best=best, editing=mode == _SET_UP
        )

    def _look_at(self, move: Move, *, show: bool = True) -> None:
        moment, ranked = self.study.moment, self.study.ranked
        best = ranked[0].move if loss_of(ranked, move) else move
        self._draw(move if show else 0, best if ranked[0].score > ranked[-1].score else 0)
        self.comment.setText(self._standing())
        self._explainer.ask(self.board.words, moment.position, moment.roll, ranked, move)

    def _add_reason(self, reason: Reason) -> None:
        self.comment.setText(f"{self._standing()} {reason.text}")
        self.board.point_out(reason)
        announce(self, reason.text)

    def _ask_for_scores(self) -> None:
        detail = tr("Your unfinished match is waiting in this position. It will count as played with help.")
        ask(self, tr("Show the scores?"), detail, {tr("Show the scores"): self._show_scores})

    def _show_scores(self) -> None:
        if entry := self.study.would_help:
            self._help.mark(entry)
        self.study.evaluate()

    def _touch(self, cell: int, owner: int | None) -> None:
        self.set_up.touch(cell, owner)
        held = self.set_up.held
        self._draw(0 if held is None else 1 << held)
        if held is not None:
            self._say(tr("Pick a number to swap with {number}.").format(number=held + 1))

    def _say(self, sentence: str) -> None:
        self._explainer.cancel()
        self.comment.setText(sentence)
        announce(self, sentence)

    def _step_back(self) -> None:
        self.study.step(-1)

    def _step_forward(self) -> None:
        self.study.step(1)
