"""The turns so far, newest first."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, columns, inset, place, whole
from tictacdice.ui.widgets.scrolling import scroll_by_touch
from tictacdice.ui.widgets.shapes import draw_card, draw_panel, smooth_painter
from tictacdice.ui.widgets.text import LEFT, draw_text, text_width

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


class _Row(QStyledItemDelegate):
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
        draw_text(
            painter, left, words.name(turn.player), size, colours.players[turn.player], LEFT, bold=True, elide=True
        )
        draw_text(
            painter, right, words.log_entry(turn), size, colours.dim if index.row() else colours.text, LEFT, wrap=True
        )


class _View(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every other key still plays."""
        if event.key() in LIST_KEYS:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()


class MoveList(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._turns = _Turns(self)
        self.view: QListView | None = None
        """Made for the first turn, so that a start does not pay for it."""

    def present(self, words: Words) -> None:
        known = self._turns.words
        if known is None or words.match.record is not known.match.record:
            self._turns.replace(words)
            if self.view is None and words.match.turns:
                self.view = self._make_view()
                self.restyle()
            if self.view:
                self.view.setVisible(bool(words.match.turns))
                self.view.scrollToTop()

    def restyle(self) -> None:
        if self.view:
            self.view.verticalScrollBar().setStyleSheet(style_sheet())
            place(self.view, inset(whole(self), look.px(8)))
            self.view.doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_card(painter, whole(self))
            if not self._turns.count:
                text = tr("Moves will be listed here.")
                draw_text(painter, inset(whole(self), look.px(10)), text, look.line(14), look.colours.dim, wrap=True)

    def _make_view(self) -> QListView:
        view = _View(self, uniformItemSizes=True)
        view.setAccessibleName(tr("Moves, newest first"))
        view.setFrameShape(QListView.Shape.NoFrame)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setModel(self._turns)
        view.setItemDelegate(_Row(self._turns, view))
        scroll_by_touch(view)
        return view
