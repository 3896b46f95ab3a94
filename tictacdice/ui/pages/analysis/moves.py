"""The roll to choose, and what each of its moves is worth."""

from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.study import Study
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.move_worths import MoveWorths, RollWorths
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.keypad import Keypad
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.words.game import Words


class Moves(QWidget):
    scores_wanted = Signal()

    def __init__(self, study: Study, parent: QWidget) -> None:
        super().__init__(parent)
        self._study = study
        name = tr("Pick the roll")
        counts = sorted({game.rules.dice for game in GAMES.values()})
        self._pads = {dice: Keypad(self, name, list(ways_to_roll(dice))) for dice in counts}
        self.worths = MoveWorths(self, 3.5)
        self.rolls = RollWorths(self, 3.5)
        self.play = Button(self, tr("Play this move"))
        heading = Label(self, 14, name, dim=True)
        self.setLayout(column(heading, *self._pads.values(), (self.worths, 1), (self.rolls, 1), self.play, gap=8))
        for pad in self._pads.values():
            pad.given.connect(self._toggle_roll)
        self.rolls.clicked.connect(self.play_in_focus)
        self.play.clicked.connect(self.play_in_focus)

    @property
    def pad(self) -> Keypad:
        return self._pads[self._study.moment.match.rules.dice]

    @property
    def _can_ask(self) -> bool:
        return self._study.would_help is not None and not self._study.would_help.friend

    def present(self, words: Words) -> None:
        moment, ranked = self._study.moment, self._study.ranked
        for pad in self._pads.values():
            pad.setVisible(pad is self.pad)
        for total, key in self.pad.keys.items():
            key.set_state(primary=total == sum(moment.roll))
        self.worths.present(words, moment.position.mover, ranked, self._study.played_move)
        if ranked:
            self.worths.point_at(ranked[0].move if self._study.next_move is None else self._study.next_move)
        self.rolls.present(words, moment.position.mover, self._study.by_roll)
        self.worths.setVisible(bool(moment.roll))
        self.rolls.setVisible(not moment.roll)
        self.play.set_label(tr("Show the scores") if self._can_ask else tr("Play this move"))
        self.play.set_state(available=bool(ranked) or self._can_ask, primary=True)

    def play_in_focus(self) -> None:
        move = self.worths.in_focus
        if self._can_ask:
            self.scores_wanted.emit()
        elif move is not None:
            self._study.play(move)
        elif total := self.rolls.in_focus:
            self._study.choose_roll(total)

    def text(self) -> str:
        return self.worths.text() or self.rolls.text()

    def shift_roll(self, step: int) -> None:
        totals, roll = list(self.pad.keys), self._study.moment.roll
        self._study.choose_roll(totals[(totals.index(sum(roll)) + step) % len(totals)] if roll else totals[0])

    def restyle(self) -> None:
        for pad in self._pads.values():
            lines = ceil(len(pad.keys) / (4 if look.low else 6))
            pad.setFixedHeight(round(lines * (look.target + look.gap * 0.4) + look.px(12)))

    def _toggle_roll(self, total: int) -> None:
        self._study.choose_roll(0 if total == sum(self._study.moment.roll) else total)
