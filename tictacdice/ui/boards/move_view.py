"""Qt's view of the turns so far."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, columns, inset
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text, text_width
from tictacdice.ui.words.game import Words

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_MOST_TURNS = 200
LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End)


class _Turns(QAbstractListModel):
    words: Words | None = None
    count = 0

    def replace(self, words: Words) -> None:
        self.beginResetModel()
        self.words, self.count = words, min(_MOST_TURNS, len(words.match.turns))
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if self.words is None or role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        turn = self.words.match.turns[-1 - index.row()]
        return f"{self.words.name(turn.player)} {self.words.log_entry(turn)}"


class _MoveDelegate(QStyledItemDelegate):
    def __init__(self, turns: _Turns, view: QListView) -> None:
        super().__init__(view)
        self._turns, self._view = turns, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """A whole number of rows fills the view."""
        height = self._view.height()
        return QSize(1, height // max(1, int(height // look.line(26))))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (words := self._turns.words) is None:
            return
        colours, turn, box = look.colours, words.match.turns[-1 - index.row()], QRectF(option.rect)
        if self._view.hasFocus() and index == self._view.currentIndex():
            draw_panel(painter, box, look.px(6), colours.cell)
        name_width = min(box.width() * 0.3, max(text_width(words.name(side), 14, bold=True) for side in (0, 1)) + 2)
        left, right = columns(inset(box, look.px(8), 0), [name_width, REST], look.px(10))
        size = look.line(14)
        names = words.name(0), words.name(1)
        draw_name(painter, left, names[turn.player], names, size, colours.players[turn.player])
        draw_text(
            painter, right, words.log_entry(turn), size, colours.dim if index.row() else colours.text, LEFT, wrap=True
        )


class MoveView(QListView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, uniformItemSizes=True)
        self._turns = _Turns(self)
        self.setAccessibleName(tr("Moves, newest first"))
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setModel(self._turns)
        self.setItemDelegate(_MoveDelegate(self._turns, self))

    def present(self, words: Words) -> None:
        self._turns.replace(words)
        self.setVisible(bool(words.match.turns))
        self.scrollToTop()

    def restyle(self) -> None:
        if self.verticalScrollBar().styleSheet() != style_sheet():
            self.verticalScrollBar().setStyleSheet(style_sheet())
        self.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every other key still plays."""
        if event.key() in LIST_KEYS:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()
