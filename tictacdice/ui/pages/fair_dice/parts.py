"""A line to copy, and the table of a match's rolls."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from tictacdice.engine.fair_dice import die_label
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import TextField
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.text import font_of, pixels_of
from tictacdice.ui.words.game import Words

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_LONGEST_LINE = 32_000


class CopyLine(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.caption = Label(self, 14, wrap=True)
        self.field = TextField(self, "", _LONGEST_LINE)
        self.field.setReadOnly(True)
        self.field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.copy = Button(self, tr("Copy"), size=14)
        self.setLayout(column(self.caption, row((self.field, 1), self.copy, gap=8), gap=4))
        self.copy.clicked.connect(self._copy)

    def present(self, caption: str, line: str) -> None:
        self.caption.setText(caption)
        self.field.setAccessibleName(caption)
        self.field.setText(line)
        self.field.setCursorPosition(0)
        self.copy.set_label(tr("Copy"))

    def restyle(self) -> None:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(pixels_of(13))
        self.field.setFont(font)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.field.text())
        self.copy.set_label(tr("Copied"))
        announce(self, tr("Copied"))


class _Rolls(QAbstractTableModel):
    def __init__(self, words: Words, parent: QWidget) -> None:
        super().__init__(parent)
        self._words = words
        self._headings = (
            tr("Turn", "a heading: its number"),
            tr("Player"),
            tr("Code of each die", "a heading: the text that follows the seed"),
            tr("Roll", "a heading: what was rolled"),
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._words.match.turns)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        return (
            self._headings[section]
            if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        turn = self._words.match.turns[index.row()]
        codes = (die_label("", turn.before.round, turn.player, turn.first_die + die) for die in range(len(turn.roll)))
        cells = (
            str(index.row() + 1),
            self._words.brief_name(turn.player),
            " ".join(codes),
            " ".join(map(str, turn.roll)),
        )
        return cells[index.column()]


class RollTable(QTableView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, showGrid=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(tr("Every roll"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeading)
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setStretchLastSection(True)

    def present(self, words: Words) -> None:
        previous = self.model()
        self.setModel(_Rolls(words, self))
        if previous:
            previous.deleteLater()

    def restyle(self) -> None:
        self.setStyleSheet(style_sheet())
        self.setFont(font_of(pixels_of(13)))
        self.verticalHeader().setDefaultSectionSize(round(look.line(26)))
        self.setFixedHeight(round(look.line(250)))
