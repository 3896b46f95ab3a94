"""Every player at a glance. Several can be added, copied or deleted at once."""

from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.learn.class_list import LATEST_ANSWERS, class_row
from tictacdice.model.messages.names import shown_name
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.players import Players
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import To
from tictacdice.ui.pages.players.deleting import ask_to_delete
from tictacdice.ui.pages.school_class.clipboard import Cell, spreadsheet_data
from tictacdice.ui.pages.school_class.table import ClassTable, Column
from tictacdice.ui.widgets.button import Button, Toggle
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage

_WIDEST = 880


class ClassPage(ScrollingPage):
    def __init__(self, players: Players, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent, tr("The class"))
        self._players, self._archive = players, archive
        self.everyone = Toggle(self.content, tr("Everyone", "a box that ticks all players"))
        self.count = Label(self.content, 14, dim=True)
        self.table = self.main_control = ClassTable(self.content)
        self.fill(column(row(self.everyone, None, self.count), (self.table, 1), gap=4))
        self.note = Label(self, 13, dim=True, wrap=True)
        self.add, self.copy = Button(self, tr("Add names…")), Button(self, tr("Copy"))
        self.delete = Button(self, tr("Delete…"))
        self.pin_below(column(self.note, row((self.add, 1), (self.copy, 1), (self.delete, 1), gap=8), gap=8), _WIDEST)
        self.everyone.clicked.connect(self._tick_everyone)
        self.table.selectionModel().selectionChanged.connect(self._follow_ticks)
        self.add.clicked.connect(self._add)
        for signal in (self.copy.clicked, self.table.copy_wanted):
            signal.connect(self._copy)
        for signal in (self.delete.clicked, self.table.delete_wanted):
            signal.connect(self._delete)
        players.changed.connect(self._reload)

    def read_out(self) -> str:
        return f"{self.count.text()} {self.note.text()}"

    def showEvent(self, event: QShowEvent) -> None:
        self.table.clearSelection()
        self._reload()

    def _reload(self) -> None:
        if self.isVisible():
            self.table.present([class_row(player, self._archive) for player in self._players.all])
            self._follow_ticks()

    def _follow_ticks(self) -> None:
        ticked, everyone = len(self.table.ticked), len(self.table.rows)
        self.everyone.setChecked(ticked == everyone)
        self.delete.set_state(available=bool(ticked))
        self.count.setText(tr("%n ticked", "players", ticked) if ticked else tr("%n player(s)", "", everyone))
        sentence = tr(
            "“Adding” shows how many of the latest {count} answers in “I add up myself” were right at the first try."
        )
        self.note.setText(sentence.format(count=LATEST_ANSWERS))

    def _tick_everyone(self, ticked: bool) -> None:
        self.table.selectAll() if ticked else self.table.clearSelection()

    def _say(self, sentence: str) -> None:
        self.note.setText(sentence)
        announce(self, sentence)

    def _add(self) -> None:
        self.go.emit(To.ADD_NAMES)

    def _copy(self) -> None:
        chosen = self.table.ticked or self.table.rows
        headings = [each.heading for each in Column]
        cells: list[list[Cell]] = [[*headings[:-1], f"{headings[-1]} (%)", tr("Answers", "to a worksheet")]]
        for each in chosen:
            share = None if each.share_right is None else round(100 * each.share_right)
            cells.append([shown_name(each.player.label), each.matches, each.lessons, share, each.answers])
        QGuiApplication.clipboard().setMimeData(spreadsheet_data(cells))
        self._say(tr("Copied %n player(s). Paste the table into a spreadsheet.", "", len(chosen)))

    def _delete(self) -> None:
        if ticked := self.table.ticked:
            ask_to_delete(self, [each.player for each in ticked], self._players.all)
        else:
            self._say(tr("Tick the players to delete first."))
