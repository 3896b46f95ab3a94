"""Adds many players at once from a pasted list, after showing who they would be."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from tictacdice.model.messages.names import isolated, name_key
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.model.storage.players import Players
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.players.level import LevelTiles
from tictacdice.ui.pages.school_class.pasted_names import Line, Reading, likely_reading, lines_of
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.button import Button, Toggle
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.text import font_of, pixels_of
from tictacdice.ui.words.titles import listed, short_name

MOST_AT_ONCE = 200
_LONGEST_TEXT = 50_000
_WIDEST = 880


class AddNamesPage(ScrollingPage):
    def __init__(self, players: Players, parent: QWidget) -> None:
        super().__init__(parent, tr("Add names"))
        self._players = players
        self._lines: list[Line] = []
        self._new: list[str] = []
        self._picked_reading: Reading | None = None
        card, self._form = Card(self.content), Form()
        self.text = self.main_control = QPlainTextEdit(card)
        self.text.setAccessibleName(tr("Paste or type the names"))
        self.text.setPlaceholderText(tr("One on each line, or with commas between them"))
        self.text.setTabChangesFocus(True)
        self.reading = Dropdown(card, tr("Read as", "how a line with a comma is understood"))
        self.found = QListWidget(card)
        self.found.setAccessibleName(tr("Who will be added"))
        self.found.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.found.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.found.setWordWrap(True)
        self.level = LevelTiles(card)
        for control in (self.reading, self.level):
            self._form.add(control)
        self.adds_up = Toggle(card, tr("Turn on “I add up myself” for them"))
        self._form.add(self.adds_up, labelled=False)
        halves = (
            column(Label(card, 14, box.accessibleName(), dim=True, wrap=True), (box, 1), gap=6)
            for box in (self.text, self.found)
        )
        lists = row(*((half, 1) for half in halves), folds=True)
        card.setLayout(column((lists, 1), self._form, margin=18))
        self.fill(column(card))
        self.note = Label(self, 14, wrap=True)
        self.note.player = 1
        self.add, self.cancel = Button(self, size=17), Button(self, tr("Cancel"), size=17)
        self.pin_below(column(self.note, row((self.add, 1), (self.cancel, 1), gap=8), gap=8), _WIDEST)
        self.default_action = self._add
        self.text.textChanged.connect(self._read_text)
        self.reading.activated.connect(self._pick_reading)
        self.level.changed.connect(self.note.hide)
        self.add.clicked.connect(self._add)
        self.cancel.clicked.connect(self._leave)

    def open(self) -> None:
        self._picked_reading = None
        self.text.clear()
        self.level.show_level(None)

    def read_out(self) -> str:
        return f"{self.found.accessibleName()} {', '.join(self._new)}"

    def restyle(self) -> None:
        for box in (self.text, self.found):
            box.setStyleSheet(style_sheet())
            box.setFont(font_of(pixels_of(15)))
            box.setMinimumHeight(round(look.line(120)))
        self._show_names()
        super().restyle()

    def _read_text(self) -> None:
        """The readings are offered as what each would make of the first line that has several parts."""
        text = self.text.toPlainText()[:_LONGEST_TEXT]
        self._lines = lines_of(text)
        example = next((line for line in self._lines if len(line) > 1), None)
        self.reading.clear()
        for reading in Reading if example else ():
            names = [tr("“{name}”").format(name=short_name(name)) for name in reading.of(example or [])[:3]]
            self.reading.addItem(listed(names), reading.value)
        if not example:
            self._picked_reading = None
        self.reading.choose((self._picked_reading or likely_reading(text)).value)
        self._form.show_row(self.reading, bool(example))
        self._show_names()

    def _pick_reading(self) -> None:
        self._picked_reading = Reading(self.reading.value)
        self._show_names()

    def _show_names(self) -> None:
        reading = Reading(self.reading.value) if self.reading.count() else Reading.EACH_PART
        here = {name_key(player.label) for player in self._players.all}
        new: dict[str, str] = {}
        left_out = []
        for name in (name for line in self._lines for name in reading.of(line)):
            if name_key(name) in here:
                left_out.append((name, tr("{name} is already here.")))
            elif name_key(name) in new:
                left_out.append((name, tr("{name} is listed twice. Add an initial if there are two.")))
            elif len(name) > LONGEST_NAME:
                left_out.append((name, tr("{name} is too long for a name.")))
            else:
                new[name_key(name)] = name
        self._new = list(new.values())
        self.found.clear()
        # These come first, where a long list cannot hide them.
        for name, sentence in left_out[:MOST_AT_ONCE]:
            item = QListWidgetItem(sentence.format(name=short_name(name)), self.found)
            item.setForeground(QColor(look.colours.players[1]))
        self.found.addItems([isolated(name) for name in self._new[: MOST_AT_ONCE + 1]])
        self.add.set_label(tr("Add %n player(s)", "", len(new)) if new else tr("Add names"))
        self.add.set_state(available=bool(new), primary=True)
        self.note.say("")

    def _add(self) -> None:
        if not self._new:
            self._refuse(tr("There is no new name in the list."), self.text)
        elif len(self._new) > MOST_AT_ONCE:
            self._refuse(tr("At most {limit} players can be added at once.").format(limit=MOST_AT_ONCE), self.text)
        elif self.level.level is None:
            self._refuse(tr("Pick how well they play. You can change it for each one later."), self.level.tiles[0])
        elif self._players.add_all(self._new, self.level.level, adds_up=self.adds_up.isChecked()):
            self._leave()

    def _refuse(self, sentence: str, control: QWidget) -> None:
        self.note.say(sentence)
        control.setFocus()
        announce(self, sentence)

    def _leave(self) -> None:
        self.go.emit(To.BACK)
