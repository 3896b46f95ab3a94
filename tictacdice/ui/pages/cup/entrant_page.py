"""Changes who has a place in a cup, or adds someone late."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import Cup, Entrant
from tictacdice.model.messages.names import name_key
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.cups import Cups
from tictacdice.model.play.participants import Participant
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.cup.words import name_in
from tictacdice.ui.pages.new_match.people import PeoplePicker
from tictacdice.ui.pages.players.level import LevelTiles
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.words.titles import short_name

_WIDEST = 760


class EntrantPage(ScrollingPage):
    _cup: Cup

    def __init__(self, cups: Cups, parent: QWidget) -> None:
        super().__init__(parent, tr("Who plays"))
        self._cups, self._place = cups, 0
        card, self._form = Card(self.content), Form(stacked=True)
        self.heading = Label(card, 20, bold=True, wrap=True)
        self.people, self.level = PeoplePicker(cups.players, card), LevelTiles(card)
        self._form.add(self.people, labelled=False)
        self._form.add(self.level)
        card.setLayout(column(self.heading, self._form, margin=18))
        self.fill_centred(card, _WIDEST)
        self.note = Label(self, 14, wrap=True)
        self.note.player = 1
        self.save, self.cancel = Button(self, tr("Save"), size=17), Button(self, tr("Cancel"), size=17)
        self.drop_out = Button(self, size=17)
        self.save.set_state(primary=True)
        self.pin_below(column(self.note, row((self.save, 1), (self.cancel, 1), (self.drop_out, 1), gap=8), gap=8))
        self.default_action = self._save
        self.people.changed.connect(self._adapt)
        self.save.clicked.connect(self._save)
        self.cancel.clicked.connect(self._leave)
        self.drop_out.clicked.connect(self._drop_out_or_come_back)

    def open(self, cup: Cup, place: int) -> None:
        """A place after the last is a new one."""
        self._cup, self._place, self.game = cup, place, cup.game
        picked = []
        if (entrant := self._before) is None:
            self.heading.setText(tr("Who joins the cup?"))
        else:
            player = self._cups.players.get(entrant.player)
            picked = [Participant(entrant.kind, player, entrant.name if entrant.is_person and not player else "")]
            self.heading.setText(tr("Who plays as {name}? The results stay.").format(name=name_in(cup, place)))
        self.people.present(picked, 1, with_computers=True)
        self.level.show_level(None)
        is_out = place in cup.dropped_out
        self.drop_out.set_label(tr("Come back", "a button: into the cup") if is_out else tr("Drop out"))
        self.drop_out.setVisible(entrant is not None and (is_out or len(cup.stages[0].entrants) > 2))
        self._adapt()

    @property
    def _before(self) -> Entrant | None:
        return self._cup.entrants[self._place] if self._place < len(self._cup.entrants) else None

    def _entrant(self) -> Entrant | None:
        """In a cup that is made even, their level is empty for as long as it is unknown."""
        if not self.people.picked:
            return None
        (picked,), before = self.people.picked, self._before
        entrant = self._cups.identified(Entrant(picked.name(self._cups.players), picked.kind))
        if not any(each.level for each in self._cup.entrants):
            return entrant
        if before and (before.kind, before.player) == (entrant.kind, entrant.player):
            return replace(entrant, level=before.level)
        return replace(entrant, level=self._cups.level_of(entrant, self._cup.game) or "")

    def _lacks_level(self, entrant: Entrant | None) -> bool:
        return entrant is not None and not entrant.level and any(each.level for each in self._cup.entrants)

    def _adapt(self) -> None:
        self._form.show_row(self.level, self._lacks_level(self._entrant()))
        self.note.hide()

    def _save(self) -> None:
        entrant = self._entrant()
        others = {(e.kind, name_key(e.name)) for place, e in enumerate(self._cup.entrants) if place != self._place}
        if entrant is None or not entrant.name:
            self._refuse(tr("Pick someone, or type a guest’s name."))
        elif (entrant.kind, name_key(entrant.name)) in others:
            self._refuse(tr("Each name can be in the cup only once."))
        elif self._lacks_level(entrant) and not self.level.level:
            self._refuse(tr("Pick how well {name} plays.").format(name=short_name(entrant.name)))
        else:
            self._keep(self._cup.with_entrant(self._place, replace(entrant, level=entrant.level or self._asked_level)))

    @property
    def _asked_level(self) -> str:
        return (self.level.level or "") if self._lacks_level(self._entrant()) else ""

    def _drop_out_or_come_back(self) -> None:
        self._keep(self._cup.dropping(self._place, out=self._place not in self._cup.dropped_out))

    def _keep(self, cup: Cup) -> None:
        # Two computers may have finished their match meanwhile.
        self._cups.save(replace(cup, results=(self._cups.current() or cup).results))
        self.go.emit(To.CUP)

    def _refuse(self, sentence: str) -> None:
        self.note.say(sentence)
        announce(self, sentence)

    def _leave(self) -> None:
        self.go.emit(To.BACK)
