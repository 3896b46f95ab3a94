"""The rows of the form that say who is in a cup."""

from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import FEWEST_ENTRANTS, MOST_ENTRANTS, Entrant
from tictacdice.engine.levels import marks_of
from tictacdice.engine.opponents import ladder
from tictacdice.model.messages.names import usual_names
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.player_table import Player, tidy_name
from tictacdice.model.storage.players import Players
from tictacdice.ui.pages.new_match.even import USUAL_LEVEL, LevelChoice
from tictacdice.ui.pages.new_match.person import PersonField
from tictacdice.ui.widgets.button import Toggle
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.layouts import restyle_parts, row
from tictacdice.ui.words.titles import opponent_title, short_name


class EntrantField(PersonField):
    """Its list has the computer's players too."""

    def list_people(self) -> None:
        super().list_people()
        for kind in ladder():
            self.addItem(tr("{name} (computer)").format(name=opponent_title(kind)), kind)

    @property
    def entrant(self) -> Entrant | None:
        kind = self.itemData(self.findText(self.field.typed, Qt.MatchFlag.MatchFixedString))
        if kind in ladder():
            return Entrant(usual_names(kind)[1], kind, kind)
        return Entrant(tidy_name(self.name)) if self.name else None


class EntrantRows(QObject):
    changed = Signal()

    def __init__(self, players: Players, database: Database, form: Form, after: QWidget, parent: QWidget) -> None:
        """They are made late, so they need to be told which control they come `after`."""
        super().__init__(parent)
        self._players, self._database, self._form = players, database, form
        self._rows = [QWidget(parent) for _ in range(MOST_ENTRANTS)]
        self.fields: list[EntrantField] = []
        self.levels: list[LevelChoice] = []
        for number, line in enumerate(self._rows, 1):
            line.setAccessibleName(tr("Name {number}", "a noun: in a list of who takes part").format(number=number))
            self.fields.append(EntrantField(players, line.accessibleName(), "", line))
            self.levels.append(LevelChoice(line, tr("Level", "a heading: how strongly someone plays")))
            self.fields[-1].field.setPlaceholderText(tr("Type a name, or pick one"))
            self.fields[-1].editTextChanged.connect(self.changed)
            line.setLayout(row((self.fields[-1], 1), (self.levels[-1], 1), gap=8, folds=True))
            form.add(line)
        self.even = Toggle(parent, tr("Make it even", "with a head start for the weaker side"))
        form.add(self.even, labelled=False)
        self.even.clicked.connect(self.changed)
        controls = (control for pair in zip(self.fields, self.levels, strict=True) for control in pair)
        for first, second in pairwise((after, *controls, self.even)):
            QWidget.setTabOrder(first, second)
        restyle_parts(parent)

    def open(self, own: Player) -> None:
        for field, level in zip(self.fields, self.levels, strict=True):
            field.present(own.label if field is self.fields[0] else "")
            level.forget()

    def adapt(self, game: str, *, offered: bool) -> None:
        """One more row shows than is filled."""
        last = max((number for number, field in enumerate(self.fields, 1) if field.name), default=0)
        self._form.show_row(self.even, offered and bool(marks_of(game)))
        for number, (line, field, level) in enumerate(zip(self._rows, self.fields, self.levels, strict=True)):
            self._form.show_row(line, offered and number < max(FEWEST_ENTRANTS, last + 1))
            level.setVisible(self.even.isChecked() and field.entrant is not None and field.entrant.is_person)
            level.setAccessibleName(tr("{name}’s level").format(name=short_name(field.name)))
            if offered:
                level.suggest(self._database, field.player.id if field.player else None, game, USUAL_LEVEL)

    def entrants(self) -> tuple[Entrant, ...]:
        return tuple(
            replace(entrant, level=(entrant.level or level.value) if self.even.isChecked() else "")
            for field, level in zip(self.fields, self.levels, strict=True)
            if (entrant := field.entrant)
        )

    def fault(self) -> str:
        entrants = self.entrants()
        if len({(entrant.kind, entrant.name.casefold()) for entrant in entrants}) < len(entrants):
            return tr("Each name can be in the cup only once.")
        return tr("A cup needs three to six names.") if len(entrants) < FEWEST_ENTRANTS else ""
