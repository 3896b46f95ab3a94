"""Who to play on against, and with which side."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import offered_kinds
from tictacdice.model.analysis.study import Study
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import with_people
from tictacdice.model.play.playing_on import entry_from
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.destinations import Resume
from tictacdice.ui.pages.analysis.set_up import name_sides, side_choice
from tictacdice.ui.pages.new_match.opponents import Opponents
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import opponent_title


class PlayOn(QWidget):
    go = Signal(object)

    def __init__(self, preferences: Preferences, study: Study, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences, self._study = preferences, study
        self.opponent = Opponents(self, tr("Opponent"), [(k, opponent_title(k)) for k in offered_kinds()])
        self.opponent.choose(preferences.values.opponent)
        self.side = side_choice(self, tr("The side that you take"))
        note = tr("The match begins at this position, with the roll that you chose. It counts as played with help.")
        self.start = Button(self, tr("Start"), size=17)
        form = Form(stacked=True)
        for control in (self.opponent, self.side):
            form.add(control)
        self.setLayout(column(form, Label(self, 13, note, dim=True, wrap=True), self.start, None, gap=12))
        self.start.clicked.connect(self.confirm)

    def present(self, words: Words) -> None:
        moment = self._study.moment
        name_sides(self.side, words)
        self.side.choose(str(moment.position.mover if words.seating.you is None else words.seating.you))
        self.start.set_state(available=moment.problem is None, primary=True)

    def confirm(self) -> None:
        if self.start.available:
            self._begin()

    def _begin(self) -> None:
        moment, people = self._study.moment, with_people(Setup(opponent=self.opponent.value), self._preferences)
        self.go.emit(Resume(entry_from(moment.match, moment.position, moment.roll, int(self.side.value), people)))
