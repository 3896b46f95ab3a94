"""The form for all of a position but its marks. Each game's `PositionSyntax` says which rows it needs."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from tictacdice.engine.editing import with_cell_changed, with_numbers_swapped
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.study import Study
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.widgets.button import Button, Toggle
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.words.game import Words

_DIGITS = 3


def side_choice(parent: QWidget, name: str) -> Segments:
    return Segments(parent, name, [("0", ""), ("1", "")])


def name_sides(choice: Segments, words: Words) -> None:
    for side, button in enumerate(choice.buttons.values()):
        button.set_label(words.brief_name(side))


def _numbers(parent: QWidget, name: str, numbers: range) -> Segments:
    return Segments(parent, name, [(str(number), str(number)) for number in numbers])


def _side_by_side(pair: QWidget, controls: Sequence[QWidget]) -> list[Label]:
    """Returns the labels above them, which are for the players' names."""
    names = [Label(pair, 12, dim=True) for _ in controls]
    pair.setLayout(row(*((column(*both, gap=2), 1) for both in zip(names, controls, strict=True)), gap=6))
    return names


class SetUp(QWidget):
    def __init__(self, study: Study, parent: QWidget) -> None:
        super().__init__(parent)
        self._study = study
        self.held: int | None = None
        """The first of two cells that are to change places."""
        rounds = max(game.rules.rounds for game in GAMES.values())
        self.game = Segments(self, tr("Game"), [(game, titles_of(game).short) for game in GAMES])
        self.mover = side_choice(self, tr("To move", "the side whose turn it is"))
        self.starter = side_choice(self, tr("Began the round"))
        self.round = _numbers(self, tr("Round", "which round of the match"), range(1, rounds + 1))
        totals, wins = QWidget(self), QWidget(self)
        totals.setAccessibleName(tr("Penalties", "points against a player; not a punishment"))
        wins.setAccessibleName(tr("Rounds won"))
        self.totals = [TextField(totals, "", _DIGITS) for _ in (0, 1)]
        self.wins = [_numbers(wins, "", range(rounds // 2 + 1)) for _ in (0, 1)]
        self._names = [_side_by_side(totals, self.totals), _side_by_side(wins, self.wins)]
        self.swapping = Toggle(self, tr("Swap numbers: pick two"))
        self.shuffle = Button(self, tr("Shuffle the grid"), size=14)
        self.clear = Button(self, tr("Clear the board"), size=14)

        self._form = Form(stacked=True)
        self._form.add(self.game, labelled=False)
        self._form.add(self.mover)
        self._rows = {"starter": self.starter, "round": self.round, "totals": totals, "wins": wins}
        for control in self._rows.values():
            self._form.add(control)
        self.setLayout(column(self._form, self.swapping, row((self.clear, 1), (self.shuffle, 1), gap=8), None, gap=8))

        self.game.chosen.connect(self._change_game)
        for choice in (self.mover, self.starter, self.round, *self.wins):
            choice.chosen.connect(self._read)
        for field in self.totals:
            field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]*"), field))
            field.setPlaceholderText("0")
            field.textEdited.connect(self._read)
        self.shuffle.clicked.connect(self._deal)
        self.clear.clicked.connect(self._clear)

    def present(self, words: Words) -> None:
        position, game = self._study.moment.position, words.rules.name
        syntax, self.held = GAMES[game].syntax, None
        self.game.choose(game)
        for option, control in self._rows.items():
            self._form.show_row(control, syntax.has(option))
        for control in (self.swapping, self.shuffle):
            control.setVisible(syntax.has("grid"))
        for choice, side in ((self.mover, position.mover), (self.starter, position.starter)):
            name_sides(choice, words)
            choice.choose(str(side))
        self.round.choose(str(min(position.round, len(self.round.buttons))))
        for side, (total, wins) in enumerate(zip(self.totals, self.wins, strict=True)):
            for names in self._names:
                names[side].setText(words.brief_name(side))
            total.setAccessibleName(tr("Penalty of {name}").format(name=words.name(side)))
            if int(total.text() or 0) != position.totals[side]:
                total.setText(str(position.totals[side]))
            wins.setAccessibleName(tr("Rounds won by {name}").format(name=words.name(side)))
            wins.choose(str(min(position.wins[side], len(wins.buttons) - 1)))

    def touch(self, cell: int, owner: int | None) -> None:
        """A cell of the board has been picked."""
        moment = self._study.moment
        if self.swapping.isHidden() or not self.swapping.isChecked():
            self._study.set_position(with_cell_changed(moment.position, cell, owner))
        elif self.held is None or self.held == cell:
            self.held = cell if self.held is None else None
        else:
            self._study.set_grid(with_numbers_swapped(moment.match.rules, self.held, cell))

    def _change_game(self, game: str) -> None:
        if game != self._study.moment.match.record.game:
            self._study.set_game(game)

    def _read(self) -> None:
        totals, wins = [int(field.text() or 0) for field in self.totals], [int(each.value) for each in self.wins]
        self._study.set_position(
            replace(
                self._study.moment.position,
                mover=int(self.mover.value),
                starter=int(self.starter.value),
                round=int(self.round.value),
                totals=tuple(totals),
                wins=tuple(wins),
            )
        )

    def _deal(self) -> None:
        self._study.set_grid(self._study.moment.match.rules.deal(new_seed()))

    def _clear(self) -> None:
        self._study.set_position(replace(self._study.moment.position, marks=(0, 0)))
