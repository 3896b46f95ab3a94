"""The one question of a restore, where ids and names disagree. The likely answers are filled in."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.backup.restoring import Restore
from tictacdice.model.messages.names import shown_name, sorted_by_name
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.identities import Identity
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import To
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, restyle_parts, row, tab_after
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.words.titles import joined, short_name

_WIDEST = 680


class WhoIsWhoPage(ScrollingPage):
    answered = Signal()
    left = Signal()

    is_read_on_arrival = True
    _restore: Restore
    _names: list[str]

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Who is who?"))
        card = Card(self.content)
        self._heading = Label(card, 24, tr("Who is who?"), bold=True)
        about = tr("Say whether each of these players is new, or is someone who is here already.")
        self._about = Label(card, 14, about, dim=True, wrap=True)
        self._questions = QWidget(card)
        self._layout = column(self._heading, self._about, self._questions, margin=18)
        card.setLayout(self._layout)
        self.fill_centred(card, _WIDEST)
        self.answers: dict[Identity, Dropdown] = {}
        self.note = Label(self, 14, wrap=True)
        self.note.player = 1
        self.restore, self.cancel = Button(self, tr("Restore"), size=17), Button(self, tr("Cancel"), size=17)
        self.restore.set_state(primary=True)
        self.pin_below(column(self.note, row((self.restore, 1), (self.cancel, 1), gap=8), gap=8))
        self.default_action: Callable[[], None] | None = self._confirm
        self.restore.clicked.connect(self._confirm)
        self.cancel.clicked.connect(self._leave)

    def open(self, restore: Restore) -> None:
        self._restore, former, form = restore, self._questions, Form(stacked=True)
        self._questions = QWidget(former.parentWidget())
        self._questions.setLayout(form)
        form.setContentsMargins(0, 0, 0, 0)
        self._layout.replaceWidget(former, self._questions)
        former.deleteLater()
        self.answers = {}
        everyone = {each for arrival in restore.in_doubt for each in (arrival, *restore.candidates_for(arrival))}
        self._names = sorted({shown_name(each.player.label) for each in everyone})
        for arrival in sorted_by_name(restore.in_doubt, lambda each: each.player.label):
            candidates = self._candidates(arrival)
            options = [(str(place), self._title(each)) for place, each in enumerate(candidates)]
            question = joined(self._title(arrival), tr("%n match(es)", "", arrival.own_matches))
            answer = self.answers[arrival] = Dropdown(self._questions, question, [("", tr("A new player")), *options])
            answer.choose(str(candidates.index(arrival.same_as)) if arrival.same_as in candidates else "")
            form.add(answer)
        tab_after(self._questions, *self.answers.values())
        self.note.hide()
        restyle_parts(self)

    def read_out(self) -> str:
        return self._about.text()

    def restyle(self) -> None:
        self._heading.setVisible(not look.compact)
        super().restyle()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.left.emit()

    def _candidates(self, arrival: Identity) -> list[Identity]:
        return sorted_by_name(self._restore.candidates_for(arrival), lambda each: each.player.label)

    def _name(self, identity: Identity) -> str:
        return short_name(shown_name(identity.player.label), among=self._names)

    def _title(self, identity: Identity) -> str:
        name = self._name(identity)
        if identity.backup is None:
            return tr("{name}, on this computer").format(name=name)
        if len(self._restore.files) == 1:
            return name
        files = [file.stem for file in self._restore.files]
        return tr("{name}, in {file}").format(name=name, file=short_name(files[identity.backup], among=files))

    def _confirm(self) -> None:
        chosen = {
            arrival: self._candidates(arrival)[int(answer.value)] if answer.value else None
            for arrival, answer in self.answers.items()
        }
        if twice := self._restore.answer(chosen):
            sentence = tr("Two players of one backup cannot both be {name}.")
            self.note.say(sentence.format(name=self._name(twice)))
            announce(self, self.note.text())
        else:
            self.answered.emit()

    def _leave(self) -> None:
        self.go.emit(To.BACK)
